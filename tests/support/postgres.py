"""A real PostgreSQL cluster on loopback, which a test can kill, freeze and start again."""

import itertools
import os
import pwd
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psycopg
import pytest

from tests.support.folders import memory_folder
from tests.support.processes import free_ports

USER, PASSWORD = "overcall", "sesame-of-the-database"
_PATIENCE_SECONDS = 120


def _programs():
    """The folder that holds `postgres` and `initdb`: Debian's newest, or else one on the PATH."""
    debian = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    found = max(debian, key=lambda path: float(path.parts[-3]), default=None) or shutil.which("initdb")
    return Path(found).resolve().parent if found else None


PROGRAMS = _programs()


class Postgres:
    """Use it with `with`. Its port and data stay the same when it is killed and started again.

    Its methods block, so call them through `asyncio.to_thread` where an event loop must keep running.
    `settings` are PostgreSQL's own, like `max_connections=20`. With `in_memory`, its files are kept off
    the disk where there is room, which makes it far quicker to start again and to remove.
    """

    def __init__(self, *, in_memory=False, **settings):
        if PROGRAMS is None:
            pytest.skip("PostgreSQL is not installed")
        [self.port], self.process = free_ports(1), None
        self._parent = memory_folder() if in_memory else None
        self._settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "shared_buffers": "32MB",
            "max_wal_size": "128MB",
            # This leaves nothing behind in the system when the cluster is killed.
            "dynamic_shared_memory_type": "mmap",
            "jit": "off",
        } | settings
        self._numbers = itertools.count(1)
        self._as_owner = {}
        if os.getuid() == 0:
            # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            self._as_owner = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}

    def __enter__(self):
        # Not under pytest's own folder, which another user could not enter.
        self.folder = Path(tempfile.mkdtemp(prefix="overcall-postgres-", dir=self._parent))
        try:
            self._initialise()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop(signal.SIGQUIT)
        shutil.rmtree(self.folder)

    @property
    def log(self):
        return (self.folder / "log").read_text(errors="replace")

    @property
    def is_running(self):
        return self.process is not None and self.process.poll() is None

    def url(self, database="postgres"):
        return f"postgresql://{USER}:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def new_database(self, options=""):
        """The URL of an empty database. `options` follow CREATE DATABASE."""
        name = f"club{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def drop_databases(self):
        for (name,) in self.execute("SELECT datname FROM pg_database WHERE datname LIKE 'club%'"):
            self.execute(f"DROP DATABASE {name} WITH (FORCE)")

    def execute(self, statement, url=None):
        """Commit one statement, and return its rows if it has any."""
        with psycopg.connect(url or self.url(), autocommit=True, connect_timeout=30) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def start(self):
        """Return when it takes connections. It may be running already."""
        options = [f"--{name}={value}" for name, value in self._settings.items()]
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            # It ends at once while a process of the killed cluster still holds the shared memory.
            if not self.is_running:
                with (self.folder / "log").open("a") as log:
                    self.process = subprocess.Popen(
                        [PROGRAMS / "postgres", "-D", self.folder / "data", *options],
                        stdin=subprocess.DEVNULL,
                        stdout=log,
                        stderr=log,
                        cwd=self.folder,
                        **self._as_owner,
                    )
            with suppress(psycopg.OperationalError):
                self.execute("SELECT 1")
                return
            assert time.monotonic() < deadline, self.log
            time.sleep(0.05)

    def kill(self):
        """SIGKILL to every process of the cluster, so that the next start must recover from a crash."""
        if self.is_running:
            self._signal_all(signal.SIGKILL)
            self.process.wait()

    def freeze(self):
        """Connections stay open, and nothing answers on them, until `thaw`."""
        self._signal_all(signal.SIGSTOP)

    def thaw(self):
        self._signal_all(signal.SIGCONT)

    def stop(self, how=signal.SIGINT):
        """A clean shutdown, which ends the open connections."""
        if self.is_running:
            self.thaw()
            self.process.send_signal(how)
            self.process.wait(_PATIENCE_SECONDS)

    def _initialise(self):
        password = self.folder / "password"
        password.write_text(PASSWORD)
        if self._as_owner:
            for path in (self.folder, password):
                os.chown(path, self._as_owner["user"], self._as_owner["group"])
        options = [f"--username={USER}", f"--pwfile={password}", "--auth=scram-sha-256", "--no-sync"]
        made = subprocess.run(
            [PROGRAMS / "initdb", *options, "--encoding=UTF8", "--locale=C", self.folder / "data"],
            capture_output=True,
            text=True,
            cwd=self.folder,
            **self._as_owner,
        )
        assert made.returncode == 0, made.stderr

    def _signal_all(self, number):
        """Each child has a process group of its own. The parent is stopped first, so as to start no more."""
        self.process.send_signal(signal.SIGSTOP)
        for pid in [*_children(self.process.pid), self.process.pid]:
            with suppress(ProcessLookupError):
                os.kill(pid, number)


def _children(parent):
    with suppress(FileNotFoundError):
        return [int(pid) for pid in Path(f"/proc/{parent}/task/{parent}/children").read_text().split()]
    listed = subprocess.run(["ps", "-A", "-o", "pid=,ppid="], capture_output=True, text=True, check=True)
    pairs = (map(int, line.split()) for line in listed.stdout.splitlines())
    return [pid for pid, its_parent in pairs if its_parent == parent]
