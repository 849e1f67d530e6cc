"""The workers that a server can reach through its broker, and the jobs that each of them holds."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from overcall_protocol.errors import quoted
from overcall_protocol.wire.notation import MalformedError, read_object
from overcall_server.engines import messages as msg
from overcall_server.engines.process import EngineFailedError, EngineRefusedError
from overcall_server.mqtt.broker import Broker
from overcall_server.mqtt.link import Link, Post, stay_connected
from overcall_server.tasks import cancel

REST_SECONDS = 30.0
# A worker reports its own engine's time-out, and this lets that report arrive first.
TRAVEL_SECONDS = 2.0
_FAILURES_BEFORE_REST = 3
_MOST_WORKERS = 1024
log = logging.getLogger(__name__)

Reply = asyncio.Future[dict[str, Any]]


@dataclass(eq=False)
class RemoteWorker:
    """A worker on the broker. It is `proven` once it answers a ping, since an ACL denies in silence."""

    name: str
    link: Link
    heard_at: float = 0
    host: str = ""
    slots: int = 0
    held_by_others: int = 0
    matches: bool = False
    proven: bool = False
    pings: int = 0
    failures: int = 0
    resting_until: float = 0
    replies: dict[str, Reply] = field(default_factory=dict)
    complaints: set[str] = field(default_factory=set)

    def __str__(self) -> str:
        return f"worker {self.name}" + (f" on {quoted(self.host)}" if self.host else "")

    @property
    def usable(self) -> bool:
        return self.matches and self.proven and self.slots > 0

    @property
    def free(self) -> int:
        """Its free slots. Our own jobs are counted here, since an announcement is always behind."""
        return max(0, self.slots - self.held_by_others - len(self.replies)) if self.usable else 0

    def complain(self, trouble: str) -> None:
        """Log this, unless it has been said of this worker before."""
        if trouble not in self.complaints and len(self.complaints) < 20:
            self.complaints.add(trouble)
            log.warning("%s %s", self, trouble)

    def ask(self, request: Mapping[str, Any], seconds: float) -> Reply:
        """Send a job, which takes a slot at once. The reply is the answer, or raises EngineFailedError."""
        loop, job_id = asyncio.get_running_loop(), secrets.token_hex(8)
        job = self._letter({**request, "id": job_id, "wait_ms": round(seconds * 1000)})
        reply: Reply = loop.create_future()
        if len(job.payload) > msg.LARGEST_JOB:
            reply.set_exception(EngineRefusedError("too_large", "the job is too large for the broker"))
            return reply
        self.replies[job_id] = reply
        timer = loop.call_later(seconds + TRAVEL_SECONDS, self.rest, "timeout", "left a job unanswered")
        reply.add_done_callback(lambda _: timer.cancel())
        self.link.send(job, acknowledged=False)
        return reply

    def ping(self) -> None:
        self.pings += 1
        self.link.send(self._letter({"id": msg.PING, "kind": msg.PING, "wait_ms": 0}))

    def judge(self, *, failed: bool) -> None:
        """Note a job's outcome, and rest the worker after several failures in a row."""
        self.failures = self.failures + 1 if failed else 0
        if self.failures >= _FAILURES_BEFORE_REST and self.proven:
            self.rest("lost", f"failed {self.failures} jobs in a row")

    def rest(self, reason: str, trouble: str) -> None:
        if self.proven:
            log.warning("%s %s, and gets no more for %g s", self, trouble, REST_SECONDS)
        self.resting_until, self.failures = time.monotonic() + REST_SECONDS, 0
        self.give_up(reason)

    def give_up(self, reason: str) -> None:
        """Fail its jobs, so that they are tried elsewhere."""
        replies, self.replies, self.proven, self.pings = self.replies, {}, False, 0
        for reply in replies.values():
            if not reply.done():
                reply.set_exception(EngineFailedError(reason, "the worker gave no answer"))

    def _letter(self, body: Mapping[str, Any]) -> Post:
        return msg.letter(msg.JOBS, self.name, self.link.name, body)


class RemoteWorkers:
    """The workers that are heard on the broker. Create it in its event loop, and `close` it there."""

    def __init__(self, broker: Broker) -> None:
        self.on_change: Callable[[], None] = lambda: None
        """Called when there may be a slot more, or a worker less."""
        self.connected = False
        self.stray_messages = 0
        """Late or doubled answers, and messages that could not be read."""
        self._broker = broker
        self._workers: dict[str, RemoteWorker] = {}
        self._task = asyncio.create_task(stay_connected(broker, "bots", self._converse))

    @property
    def workers(self) -> int:
        return sum(worker.usable for worker in self._workers.values())

    @property
    def slots(self) -> int:
        return sum(worker.slots for worker in self._workers.values() if worker.usable)

    @property
    def free_slots(self) -> int:
        return sum(worker.free for worker in self._workers.values())

    def freest(self, other_than: Collection[RemoteWorker] = ()) -> RemoteWorker | None:
        """The worker with the most free slots, if any has one."""
        free = (worker for worker in self._workers.values() if worker.free and worker not in other_than)
        return max(free, key=lambda worker: worker.free, default=None)

    async def close(self) -> None:
        await cancel(self._task)

    async def _converse(self, link: Link) -> None:
        heartbeat = msg.Heartbeat(protocol=msg.PROTOCOL, release=msg.RELEASE).model_dump_json().encode()
        try:
            await link.listen(f"{msg.ANSWERS}/{link.name}", self._hear_answer)
            await link.listen(msg.WORKERS, lambda post: self._hear_worker(link, post))
            self.connected = True
            while True:
                link.send(Post(f"{msg.SERVERS}/{link.name}", heartbeat))
                await asyncio.sleep(msg.HEARTBEAT_SECONDS)
                self._call_roll()
        finally:
            self.connected = False
            workers, self._workers = self._workers, {}
            for worker in workers.values():
                worker.give_up("lost")
            self.on_change()

    def _call_roll(self) -> None:
        now, root = time.monotonic(), self._broker.root
        for worker in list(self._workers.values()):
            if now > worker.heard_at + msg.SILENCE_SECONDS:
                self._drop(worker, "has fallen silent")
            elif worker.matches and not worker.proven and now >= worker.resting_until:
                if worker.pings * msg.HEARTBEAT_SECONDS >= msg.SILENCE_SECONDS:
                    worker.complain(
                        "announces itself but does not answer; the broker's ACL must let servers write, and "
                        f"workers read, {root}/{msg.JOBS}/#, and the reverse for {root}/{msg.ANSWERS}/#"
                    )
                worker.ping()

    def _drop(self, worker: RemoteWorker, cause: str) -> None:
        log.info("%s %s", worker, cause)
        del self._workers[worker.name]
        worker.give_up("lost")
        self.on_change()

    def _hear_worker(self, link: Link, post: Post) -> None:
        name = msg.sender(post)
        known = self._workers.get(name or "")
        if not post.payload:
            if known:
                self._drop(known, "has left")
            return
        heard = msg.Announcement.read(post) or msg.Heartbeat.read(post)
        if not name or not heard or (not known and len(self._workers) >= _MOST_WORKERS):
            self.stray_messages += 1
            return
        worker = self._workers[name] = known or RemoteWorker(name, link)
        worker.heard_at, worker.matches = time.monotonic(), not heard.mismatch
        if isinstance(heard, msg.Announcement):
            worker.host, worker.slots = heard.host, heard.slots
            worker.held_by_others = sum(heard.held.values()) - heard.held.get(link.name, 0)
        if heard.mismatch:
            worker.complain(f"gets no work: it {heard.mismatch}")
        elif not known:
            worker.ping()
        self.on_change()

    def _hear_answer(self, post: Post) -> None:
        worker = self._workers.get(msg.sender(post) or "")
        if worker is None:
            self.stray_messages += 1
            return
        try:
            answer = read_object(post.payload)
            header = msg.AnswerHeader.model_validate(answer)
        except (MalformedError, ValidationError):
            self.stray_messages += 1
            # There is no telling which job it was for.
            worker.rest("garbled", "sent an answer that cannot be read")
            self.on_change()
            return
        if header.id == msg.PING:
            if worker.pings and not worker.proven:
                worker.proven = True
                log.info("%s is ready, with slots: %d", worker, worker.slots)
                self.on_change()
        elif (reply := worker.replies.pop(header.id, None)) is None or reply.done():
            self.stray_messages += 1
        elif header.failure:
            reply.set_exception(EngineFailedError(header.failure, f"its engine failed ({header.failure})"))
        else:
            reply.set_result(answer)
