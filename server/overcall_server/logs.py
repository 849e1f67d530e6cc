"""The log: one line for each thing that happens, with nothing in it that a player could use or forge."""

import atexit
import logging
import re
import time
import traceback
from logging.handlers import QueueHandler, QueueListener
from queue import SimpleQueue

ENGINE_OUTPUT = logging.getLogger("overcall_server.engines.output")
"""What engines write to standard error once they have seen a hand. It is off unless asked for."""
ENGINE_OUTPUT.setLevel(logging.CRITICAL)

_LONGEST_LINE = 2000
_QUIET_SECONDS = 60
_MOST_WAITING = 10_000
# Asyncio goes on to quote a callback's arguments, or a task's result.
_BEFORE_THE_VALUES = re.compile(r"[^(<\n]*")


class Lines(logging.Formatter):
    """The log's formatter. Only a record's own first line begins in the first column."""

    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        if record.name == "asyncio" and (start := _BEFORE_THE_VALUES.match(message)):
            message = start.group()
        lines = [f"{self.formatTime(record)} {record.levelname} {message[:_LONGEST_LINE]}"]
        lines += _whereabouts(record.exc_info[1] if record.exc_info else None)
        return "\n    ".join(map(_printable, lines))


class _WarningThrottle(logging.Filter):
    """A filter that thins out uvicorn's warnings of bad requests, which any passer-by can cause."""

    def __init__(self) -> None:
        super().__init__()
        self._quiet_until = 0.0

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno != logging.WARNING or not record.name.startswith("uvicorn"):
            return True
        if (now := time.monotonic()) < self._quiet_until:
            return False
        self._quiet_until = now + _QUIET_SECONDS
        return True


class _Backlog(QueueHandler):
    """Holds lines until the console takes them. When it is full it drops them, and later says how many."""

    def __init__(self) -> None:
        self.lines: SimpleQueue[logging.LogRecord] = SimpleQueue()
        super().__init__(self.lines)
        self._dropped = 0

    def enqueue(self, record: logging.LogRecord) -> None:
        if self.lines.qsize() >= _MOST_WAITING:
            self._dropped += 1
        else:
            self.own_up()
            self.lines.put(record)

    def own_up(self) -> None:
        dropped, self._dropped = self._dropped, 0
        if dropped:
            message = f"{dropped:,} lines of the log were dropped, because nothing was reading it"
            self.lines.put(self.prepare(logging.makeLogRecord({"levelname": "WARNING", "msg": message})))


def short_name(invitation: str) -> str:
    """The start of a table's or an event's id, for the log. The whole id would let the reader in."""
    return invitation[:4]


def start_logging(level: str, *, engine_output: bool = False) -> None:
    """Log to standard error from a thread, since writing there waits for as long as a console is paused.

    Libraries stay at `warning`, since below that they quote frames and rows.
    """
    handler, number = _Backlog(), logging.getLevelNamesMapping()[level.upper()]
    handler.setFormatter(Lines())
    handler.addFilter(_WarningThrottle())
    writer = QueueListener(handler.lines, logging.StreamHandler())
    writer.start()
    atexit.register(writer.stop)
    atexit.register(handler.own_up)
    logging.captureWarnings(True)
    logging.basicConfig(handlers=[handler], level=max(number, logging.WARNING))
    logging.getLogger("overcall_server").setLevel(number)
    ENGINE_OUTPUT.setLevel(logging.WARNING if engine_output else logging.CRITICAL)


def _whereabouts(error: BaseException | None) -> list[str]:
    """A fault's kind and place, and those of its causes. Its own words may quote a hand or a token."""
    lines: list[str] = []
    seen: set[int] = set()
    while error and id(error) not in seen:
        lines.append(f"{'after ' if seen else ''}{type(error).__name__}. Traceback (most recent call last):")
        seen.add(id(error))
        for frame in traceback.extract_tb(error.__traceback__):
            lines.append(f"  {frame.filename}:{frame.lineno} in {frame.name}")
        error = error.__cause__ or error.__context__
    return lines


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
