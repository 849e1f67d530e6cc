"""Who can play a match: any callable that decides, such as our own engine or an outside command."""

from __future__ import annotations

import contextlib
import os
import queue
import re
import subprocess
import tempfile
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import IO

from pydantic import ValidationError

from overcall_protocol.errors import OvercallError, quoted
from overcall_protocol.rules import Seat
from overcall_protocol.shell import command_words
from overcall_protocol.wire.engine import DEFAULT_SYSTEM, DecideRequest, Decision, EngineError, Level
from overcall_protocol.wire.notation import MalformedError, describe, read_object

Decide = Callable[[DecideRequest], Decision]

_LONGEST_ANSWER = 1 << 20
_SECONDS_TO_EXIT = 1.0


class EngineFaultError(OvercallError):
    """An engine would not start, hung, died, refused a request or broke the rules."""

    code = "engine_fault"


@dataclass(frozen=True, slots=True)
class Player:
    """One team. If `engine` has a `close` method, it is called when the match ends."""

    name: str
    engine: Decide
    system: str = DEFAULT_SYSTEM
    level: Level = "fast"
    partner: Player | None = None
    """Another engine, which sits South and West, and bids the team's system."""
    system_texts: Mapping[str, str] = field(default_factory=dict)

    def at(self, seat: Seat) -> Player:
        """The member of the team who has this seat."""
        return self.partner if self.partner and seat in (Seat.SOUTH, Seat.WEST) else self


class OwnEngine:
    """Our engine, in the process that first calls it."""

    def __init__(self, bidding_db: str | None = None) -> None:
        self._bidding_db = bidding_db
        self._decide: Decide | None = None

    def __call__(self, request: DecideRequest) -> Decision:
        if self._decide is None:
            # A match between other engines should not pay for loading the bidding database.
            from overcall_bots.engine import Engine

            self._decide = Engine(self._bidding_db).decide
        return self._decide(request)

    def close(self) -> None:
        """Let go of the database, whose connection must not cross into another process."""
        self._decide = None


class CommandEngine:
    """A program that speaks the engine contract, started by the process that first calls it.

    A call raises EngineFaultError unless a decision comes back within `timeout` seconds.
    """

    def __init__(self, command: str | Sequence[str], timeout: float = 60.0) -> None:
        self._words = _split(command) if isinstance(command, str) else list(command)
        self._timeout = timeout
        self._child: _Child | None = None
        self._asked = 0

    def __call__(self, request: DecideRequest) -> Decision:
        self._child = self._child or _Child(self._words)
        self._asked += 1
        request = request.model_copy(update={"id": str(self._asked)})
        unused = {name for name in ("deadline_ms", "system_texts") if getattr(request, name) in (None, {})}
        line = self._child.exchange(request.model_dump_json(exclude=unused), self._timeout)
        try:
            answer = read_object(line)
            if answer.get("error") is not None:
                error = EngineError.model_validate(answer["error"])
                raise EngineFaultError(f"it refused with {quoted(error.code)}: {quoted(error.message, 200)}")
            if str(answer.get("id")) != request.id:
                raise EngineFaultError(f"it answered request {request.id} with {_shown(line)}, not that id")
            return Decision.model_validate({key: value for key, value in answer.items() if value is not None})
        except MalformedError:
            raise EngineFaultError(f"it answered {_shown(line)}, which is not a JSON object") from None
        except ValidationError as fault:
            raise EngineFaultError(f"it answered {_shown(line)}: {describe(fault)}") from None

    @property
    def pid(self) -> int | None:
        """The id of its process, once that has been started."""
        return self._child.pid if self._child else None

    def close(self) -> None:
        child, self._child = self._child, None
        if child is not None:
            child.stop()


class _Child:
    """A running engine. A thread reads its answers, since Windows cannot wait on a pipe with a time-out."""

    def __init__(self, words: list[str]) -> None:
        self._stderr = tempfile.TemporaryFile()  # noqa: SIM115 - `stop` closes it
        try:
            self._process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._stderr
            )
        except OSError as error:
            self._stderr.close()
            raise EngineFaultError(f"cannot start {quoted(words[0], 200)}: {error.strerror}") from None
        assert self._process.stdin is not None
        self._stdin, self.pid = self._process.stdin, self._process.pid
        self._lines: queue.Queue[bytes] = queue.Queue(maxsize=16)
        threading.Thread(target=self._read, args=(self._process.stdout,), daemon=True).start()

    def exchange(self, line: str, timeout: float) -> bytes:
        # An engine that has died is noticed below, by the end of its output.
        with contextlib.suppress(OSError):
            self._stdin.write(line.encode() + b"\n")
            self._stdin.flush()
        try:
            answer = self._lines.get(timeout=timeout)
        except queue.Empty:
            self._process.kill()
            raise EngineFaultError(
                f"it gave no answer in {timeout:g} s; an engine must flush its output after each line"
            ) from None
        if not answer:
            raise EngineFaultError(f"it ended with status {self._wait()}{self._last_words()}")
        return answer

    def stop(self) -> None:
        with contextlib.suppress(OSError):
            self._stdin.close()
        self._wait()
        self._stderr.close()

    def _read(self, stdout: IO[bytes]) -> None:
        with stdout:
            while line := stdout.readline(_LONGEST_ANSWER):
                self._lines.put(line)
        self._lines.put(b"")

    def _wait(self) -> int:
        try:
            return self._process.wait(_SECONDS_TO_EXIT)
        except subprocess.TimeoutExpired:
            self._process.kill()
            return self._process.wait()

    def _last_words(self) -> str:
        self._stderr.seek(max(self._stderr.seek(0, os.SEEK_END) - 1000, 0))
        lines = [line for line in self._stderr.read().splitlines() if line.strip()]
        # Node and Java print the place of a fault after its cause.
        causes = [line for line in lines if re.search(rb"(Error|Exception)\b.*:", line)]
        return f", saying {_shown((causes or lines)[-1])}" if lines else ""


def _split(command: str) -> list[str]:
    try:
        words = command_words(command)
    except ValueError as error:
        raise EngineFaultError(f"cannot read the command {quoted(command, 200)}: {error}") from None
    if not words:
        raise EngineFaultError("an engine's command is empty")
    return words


def _shown(line: bytes) -> str:
    return quoted(line.decode(errors="replace").strip(), 200)
