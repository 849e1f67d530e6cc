"""A worker: engine processes on another machine, which take their jobs from a broker."""

import asyncio
import logging
import socket
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from overcall_protocol.errors import OvercallError
from overcall_protocol.wire.notation import MalformedError, read_object
from overcall_server.engines import messages as msg
from overcall_server.engines.effort import with_time_left
from overcall_server.engines.process import EngineFailedError, EngineProcess
from overcall_server.mqtt.broker import Broker
from overcall_server.mqtt.link import Link, Post, stay_connected
from overcall_server.tasks import cancel

DRAIN_SECONDS = 10.0
_RESTART_SECONDS = 5.0
_MOST_SERVERS = 1024
# Servers that see the same free slot each send a job. Those that lose wait their turn, which is only fair.
_HELD_PER_SLOT = 4
log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Job:
    id: str
    request: Mapping[str, Any]
    server: str
    link: Link
    expires_at: float
    answer_by: float | None

    def request_now(self) -> Mapping[str, Any]:
        """The request, with the time that it has waited here, behind other servers' jobs, taken off."""
        if self.answer_by is None:
            return self.request
        return with_time_left(self.request, self.answer_by - time.monotonic())


@dataclass(slots=True)
class _Server:
    met_at: float
    heard_at: float
    settled: bool = False
    """It has sent something, or the log has said why not."""


class Worker:
    def __init__(self, broker: Broker, command: Sequence[str], slots: int) -> None:
        self._broker = broker
        self._engines = [EngineProcess(command) for _ in range(slots)]
        self._working = slots
        self._jobs: asyncio.Queue[_Job] = asyncio.Queue()
        self._held: Counter[str] = Counter()
        self._servers: dict[str, _Server] = {}
        self._link: Link | None = None
        self._stopping = False
        self._host = socket.gethostname()

    async def run(self, stop: asyncio.Event) -> None:
        """Work until `stop` is set, and then finish the jobs in hand.

        Raises OvercallError if an engine cannot start, or if the broker refuses the first login.
        """
        working, stopped = asyncio.create_task(self._work()), asyncio.create_task(stop.wait())
        try:
            await asyncio.wait([working, stopped], return_when=asyncio.FIRST_COMPLETED)
            if working.done():
                working.result()
            self._stopping = True
            self._announce()
            with suppress(TimeoutError):
                async with asyncio.timeout(DRAIN_SECONDS):
                    await self._jobs.join()
        finally:
            await cancel(working, stopped)
            await asyncio.gather(*(engine.stop() for engine in self._engines))

    async def _work(self) -> None:
        starts = (engine.start() for engine in self._engines)
        for started in await asyncio.gather(*starts, return_exceptions=True):
            if isinstance(started, BaseException):
                raise OvercallError(f"an engine did not start: {started}")
        slots = [asyncio.create_task(self._fill_slot(engine)) for engine in self._engines]
        try:
            await stay_connected(
                self._broker,
                "worker",
                self._converse,
                will=lambda name: Post(f"{msg.WORKERS}/{name}"),
                give_up_if_refused=True,
            )
        finally:
            await cancel(*slots)

    async def _converse(self, link: Link) -> None:
        await link.listen(f"{msg.JOBS}/{link.name}", lambda post: self._hear_job(link, post))
        await link.listen(msg.SERVERS, self._hear_server)
        self._link, self._servers = link, {}
        lonely_at: float | None = time.monotonic() + msg.SILENCE_SECONDS
        try:
            while True:
                self._announce(acknowledged=True)
                await asyncio.sleep(msg.HEARTBEAT_SECONDS)
                self._check_servers()
                if self._servers:
                    lonely_at = time.monotonic()
                elif lonely_at and time.monotonic() > lonely_at:
                    lonely_at = None
                    log.warning(
                        "no server is heard: none is running, or the broker's ACL hides %s/%s/# from %s",
                        *(self._broker.root, msg.SERVERS, self._broker.login),
                    )
        finally:
            self._link = None

    def _announce_load(self) -> None:
        """Announce the load if there are several servers. A lone server counts its own jobs."""
        if len(self._servers) > 1:
            self._announce()

    def _announce(self, *, acknowledged: bool = False) -> None:
        if self._link is None:
            return
        slots = 0 if self._stopping else self._working
        announcement = msg.Announcement(
            protocol=msg.PROTOCOL,
            release=msg.RELEASE,
            host=self._host,
            slots=slots,
            free=max(0, slots - self._held.total()),
            held=self._held,
        )
        post = Post(f"{msg.WORKERS}/{self._link.name}", announcement.model_dump_json().encode())
        self._link.send(post, acknowledged=acknowledged)

    def _meet(self, name: str) -> _Server:
        now = time.monotonic()
        server = self._servers.get(name) or _Server(now, now)
        server.heard_at = now
        if len(self._servers) < _MOST_SERVERS:
            self._servers[name] = server
        return server

    def _hear_server(self, post: Post) -> None:
        name, heartbeat = msg.sender(post), msg.Heartbeat.read(post)
        if not name or not heartbeat:
            return
        if name not in self._servers:
            self._announce()
        server = self._meet(name)
        if heartbeat.mismatch and not server.settled:
            server.settled = True
            log.warning("server %s will send no work: it %s", name, heartbeat.mismatch)

    def _check_servers(self) -> None:
        root = self._broker.root
        for name, server in list(self._servers.items()):
            if time.monotonic() > server.heard_at + msg.SILENCE_SECONDS:
                del self._servers[name]
            elif not server.settled and server.heard_at > server.met_at + msg.SILENCE_SECONDS:
                server.settled = True
                log.warning(
                    "server %s is heard but sends nothing; the broker's ACL must let workers write, and "
                    "servers read, %s/%s/#, and the reverse for %s/%s/#",
                    *(name, root, msg.WORKERS, root, msg.JOBS),
                )

    def _hear_job(self, link: Link, post: Post) -> None:
        if not (server := msg.sender(post)):
            return
        try:
            request = read_object(post.payload)
            header = msg.JobHeader.model_validate(request)
        except (MalformedError, ValidationError):
            log.warning("server %s sent a job that cannot be read", server)
            return
        now = time.monotonic()
        answer_by = None if header.deadline_ms is None else now + header.deadline_ms / 1000
        job = _Job(header.id, request, server, link, now + header.wait_ms / 1000, answer_by)
        self._meet(server).settled = True
        if header.kind == msg.PING:
            log.info("server %s has found this worker, which it knows as %s", server, link.name)
            _answer(job, {})
        elif self._stopping or self._held.total() >= _HELD_PER_SLOT * self._working:
            _answer(job, {"failure": "busy"})
        else:
            self._jobs.put_nowait(job)
            self._held[server] += 1
            self._announce_load()

    async def _fill_slot(self, engine: EngineProcess) -> None:
        while True:
            job, failed = await self._jobs.get(), False
            seconds = job.expires_at - time.monotonic()
            try:
                wanted = seconds > 0 and job.link is self._link
                _answer(job, await engine.ask(job.request_now(), seconds) if wanted else {"failure": "busy"})
            except EngineFailedError as error:
                log.warning("an engine failed, and will be started again: %s", error)
                failed = True
                self._working -= 1
                # The slot is withdrawn first, so that the server does not fill it again.
                self._announce()
                _answer(job, {"failure": error.reason})
            self._held -= Counter([job.server])
            self._announce_load()
            self._jobs.task_done()
            if failed:
                await _restart(engine)
                self._working += 1
                self._announce()


def _answer(job: _Job, answer: Mapping[str, Any]) -> None:
    letter = msg.letter(msg.ANSWERS, job.server, job.link.name, {**answer, "id": job.id})
    job.link.send(letter, acknowledged=job.id == msg.PING)


async def _restart(engine: EngineProcess) -> None:
    while True:
        try:
            await engine.start()
        except EngineFailedError as error:
            log.warning("an engine did not start: %s", error)
            await asyncio.sleep(_RESTART_SECONDS)
        else:
            return
