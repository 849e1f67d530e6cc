"""One engine process, asked one thing at a time over its standard input and output."""

import asyncio
import json
import logging
import os
import shutil
import signal
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from overcall_protocol.errors import OvercallError, quoted
from overcall_protocol.wire.notation import MalformedError, read_object
from overcall_server.logs import ENGINE_OUTPUT

BIDDING_PROBE: Mapping[str, Any] = {"kind": "systems"}
"""It makes our engine load its bidding database."""
OWN_PROBE: Mapping[str, Any] = {**BIDDING_PROBE, "try_solver": True}
"""And its solver too."""

_LONGEST_ANSWER = 4 * 2**20
_STARTUP_SECONDS = 60
_LAST_WORDS = 1000
_LOGINS = ("OVERCALL_MQTT", "OVERCALL_DB", "PGPASS")
log = logging.getLogger(__name__)


class EngineFailedError(Exception):
    """The engine gave no answer. `reason` is one word, like `crashed`, `timeout` or `garbled`."""

    def __init__(self, reason: str, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason


class EngineRefusedError(EngineFailedError):
    """The engine answered with an error."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__("refused", message)
        self.code = code


class GarbledAnswerError(EngineFailedError):
    """The engine's `line` is no answer. It may name a card, so the message leaves it out."""

    def __init__(self, detail: str, line: bytes) -> None:
        super().__init__("garbled", detail)
        self.line = line[:_LAST_WORDS].decode(errors="replace").strip()


def require_program(command: Sequence[str], named_by: str) -> None:
    """Raises OvercallError unless the command's first word is a program that can be run."""
    program = command[0]
    if shutil.which(program):
        return
    if os.path.isfile(program):  # noqa: PTH113 - `Path` raises for a name that is too long
        cause = "cannot be run by itself; give its path and make it executable, or put its interpreter first"
    else:
        cause = "cannot be found"
    raise OvercallError(f"{named_by} names the program {quoted(program, 200)}, which {cause}")


class EngineProcess:
    """An engine's process, started on demand and after any failure. Each start sends it the `probe`.

    The log calls it by the `title`.
    """

    def __init__(
        self, command: Sequence[str], probe: Mapping[str, Any] = OWN_PROBE, title: str = "an engine"
    ) -> None:
        self._command, self._probe, self._title = command, probe, title
        self._process: asyncio.subprocess.Process | None = None
        self._asked = 0
        self._listening: asyncio.Task[None] | None = None

    async def start(self) -> asyncio.subprocess.Process:
        """Have the engine running and reading. Raises EngineFailedError."""
        if self._process and self._process.returncode is None:
            return self._process
        try:
            # In a session of its own, a Ctrl-C meant for the server does not reach it.
            process = self._process = await asyncio.create_subprocess_exec(
                *self._command,
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.PIPE,
                limit=_LONGEST_ANSWER,
                start_new_session=True,
                env=without_logins(),
            )
        except OSError as fault:
            raise EngineFailedError("crashed", f"cannot start {self._command[0]}: {fault.strerror}") from None
        # Nearly any answer will do. It keeps the time that start-up takes out of the first decision's.
        said = bytearray()
        self._listening = asyncio.create_task(_listen(process, said))
        try:
            error = (await self._exchange(process, self._probe, _STARTUP_SECONDS)).get("error")
        except EngineFailedError:
            # It has been shown nobody's hand yet, so its words can give none away.
            if said:
                log.warning("%s said as it started: %s", self._title, said.decode(errors="replace").strip())
            raise
        if isinstance(error, dict) and error.get("code") == "no_solver":
            await self.stop()
            raise EngineRefusedError("no_solver", str(error.get("message")))
        return process

    async def ask(self, request: Mapping[str, Any], seconds: float) -> dict[str, Any]:
        """The engine's answer, which may be an `error`. Raises EngineFailedError."""
        return await self._exchange(await self.start(), request, seconds)

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process is None:
            return
        with suppress(ProcessLookupError, PermissionError):
            if sys.platform == "win32":
                process.kill()
            elif process.returncode is None:
                os.killpg(process.pid, signal.SIGKILL)
        # Waiting alone would never end while output is left unread.
        assert process.stdin is not None
        assert process.stdout is not None
        process.stdin.close()
        with suppress(TimeoutError):
            async with asyncio.timeout(5):
                await process.stdout.read()
                if self._listening:
                    await self._listening
                await process.wait()

    async def _exchange(
        self, process: asyncio.subprocess.Process, request: Mapping[str, Any], seconds: float
    ) -> dict[str, Any]:
        self._asked += 1
        try:
            async with asyncio.timeout(seconds):
                return await _round_trip(process, {**request, "id": str(self._asked)})
        except TimeoutError:
            failure = EngineFailedError("timeout", f"no answer in {seconds:g} s")
        except EngineFailedError as error:
            failure = error
        if isinstance(failure, GarbledAnswerError):
            ENGINE_OUTPUT.warning("%s answered: %s", self._title, failure.line)
        await self.stop()
        raise failure


async def _listen(process: asyncio.subprocess.Process, last_words: bytearray) -> None:
    """Keep the end of an engine's standard error. It may quote a hand, so it is logged only on request."""
    assert process.stderr is not None
    while said := await process.stderr.read(2**16):
        last_words[:] = (last_words + said)[-_LAST_WORDS:]
        if ENGINE_OUTPUT.isEnabledFor(logging.WARNING):
            for line in said.decode(errors="replace").splitlines():
                ENGINE_OUTPUT.warning("engine %d: %s", process.pid, line)


def without_logins() -> dict[str, str]:
    """The environment without the logins, either of which would let an outside engine read every hand."""
    return {name: value for name, value in os.environ.items() if not name.upper().startswith(_LOGINS)}


async def _round_trip(process: asyncio.subprocess.Process, request: dict[str, Any]) -> dict[str, Any]:
    assert process.stdin is not None
    assert process.stdout is not None
    try:
        process.stdin.write(json.dumps(request).encode() + b"\n")
        await process.stdin.drain()
        line = await process.stdout.readline()
    except ConnectionError:
        line = b""
    except ValueError:
        raise EngineFailedError("garbled", "the answer is too long") from None
    if not line:
        raise EngineFailedError("crashed", "it ended without an answer")
    try:
        answer = read_object(line)
    except MalformedError:
        raise GarbledAnswerError("the answer is not a JSON object", line) from None
    if answer.get("id") != request["id"]:
        raise GarbledAnswerError("the answer does not carry the request's id", line)
    return answer
