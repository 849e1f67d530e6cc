"""Starting and stopping the processes of tests and benchmarks, and finding their children on Linux."""

import random
import socket
import sys
from contextlib import suppress
from pathlib import Path

OVERCALL = (sys.executable, "-m", "overcall_cli")


class Started:
    """For `async with`: calls `start`, which sets `process`, and at the end `stop` unless that has ended."""

    process = None

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        if self.process.returncode is None:
            await self.stop()

    async def kill(self):
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.process.wait()

    async def stop(self):
        """Send SIGTERM, and return the exit status."""
        self.process.terminate()
        return await self.process.wait()


def free_ports(count):
    """From below the range that outgoing connections use, so that none takes them during a restart."""
    ports = set()
    while len(ports) < count:
        port = random.SystemRandom().randrange(15_000, 32_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            ports.add(port)
    return ports


def children_of(parent):
    pids = []
    with suppress(OSError):
        for path in Path(f"/proc/{parent}/task").glob("*/children"):
            with suppress(OSError):
                pids += map(int, path.read_text().split())
    return sorted(filter(birth_of, pids))


def birth_of(pid):
    """When a live process began, which tells it from a later one with its id. None if it has ended."""
    with suppress(OSError, IndexError):
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        return None if fields[0] == "Z" else fields[19]
    return None
