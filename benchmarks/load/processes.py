"""The process under test, and what Linux says of it."""

import asyncio
import os
import re
import resource
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path


class LoadError(Exception):
    """The run gave no figure that can be trusted."""


def allow_files(count):
    """Raise this process's limit on open files, which the floor inherits."""
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard < count:
        raise LoadError(f"this run needs {count} open files, and the hard limit is {hard}")
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))


def file_system(folder):
    mounts = [line.split()[1:3] for line in Path("/proc/mounts").read_text().splitlines()]
    holding = [mount for mount in mounts if folder.resolve().is_relative_to(mount[0])]
    return max(reversed(holding), key=lambda mount: len(mount[0]))[1]


class Process:
    """One server, or several that are measured as one."""

    def __init__(self, pids, ports):
        self.pids, self.ports = pids, ports

    def __add__(self, other):
        return Process(self.pids + other.pids, self.ports + other.ports)

    def cpu_seconds(self):
        """User and system time of all its threads. This is the clock that clock_getcpuclockid names."""
        return sum(time.clock_gettime(~pid << 3 | 2) for pid in self.pids)

    def peak_bytes(self):
        return sum(map(_peak_bytes, self.pids))

    def childrens_peak_bytes(self):
        lists = (path for pid in self.pids for path in Path(f"/proc/{pid}/task").glob("*/children"))
        return sum(_peak_bytes(child) for path in lists for child in path.read_text().split())


def _peak_bytes(pid):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024


def serving(database, *arguments):
    # The made-up tables must not reach a broker that the shell happens to name.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("OVERCALL_MQTT")}
    serve = ["-m", "overcall_cli", "serve", "--host", "127.0.0.1", "--port", "0", "--db", database]
    return started([sys.executable, *serve, *arguments], environment)


@asynccontextmanager
async def started(command, environment=None):
    """Run a server that prints its address first. It logs as usual, and its troubles are shown at the end."""
    with tempfile.TemporaryFile("w+") as log:
        try:
            async with _running(command, environment, log) as process:
                yield process
        finally:
            log.seek(0)
            sys.stderr.writelines(line for line in log if " INFO " not in line)


@asynccontextmanager
async def _running(command, environment, log):
    process = await asyncio.create_subprocess_exec(
        *command, stdout=asyncio.subprocess.PIPE, stderr=log, env=environment
    )
    try:
        address = re.search(rb"http://127\.0\.0\.1:(\d+)", await process.stdout.readline())
        if address is None:
            raise LoadError("the server did not start")
        yield Process([process.pid], [int(address[1])])
    finally:
        if process.returncode is None:
            process.terminate()
            try:
                await asyncio.wait_for(process.wait(), 30)
            except TimeoutError:
                process.kill()
                await process.wait()
