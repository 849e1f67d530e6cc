"""Listening for programs, and giving each the seat that a host has opened to it."""

import asyncio
import logging
import socket
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import Seat
from overcall_protocol.wire import table_manager as tm
from overcall_server.club.club import Club
from overcall_server.club.limits import LimitError
from overcall_server.gateways.listener import accepting
from overcall_server.gateways.table_manager.connection import Connection, DroppedError
from overcall_server.gateways.table_manager.program import Program
from overcall_server.gateways.table_manager.session import Session
from overcall_server.logs import short_name
from overcall_server.refusals import RefusedError
from overcall_server.tables.machine import programs
from overcall_server.tasks import cancel

# A refusal cannot hold a double quote, so this has to speak of them.
_GREETING = (
    f"the first line must be like: Connecting TEAM as North using protocol version {tm.VERSION}, "
    "with TEAM in double quotes and CR LF at the end"
)
_REFUSALS_LOGGED_A_MINUTE = 10
log = logging.getLogger(__name__)


@asynccontextmanager
async def table_manager_port(club: Club, listener: socket.socket) -> AsyncIterator[None]:
    """Accept programs while the block runs, and then close each without a word, as no session has ended."""
    port = _Port(club)
    try:
        async with accepting(listener, lambda: Connection(port.admit)):
            yield
    finally:
        await port.close()


class _Port:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._limits = club.limits
        self._visits: set[asyncio.Task[None]] = set()
        self._holders: dict[tuple[str, Seat], Program] = {}
        """By table and seat, from before the table knows of them."""
        self._logged_at = deque([float("-inf")], maxlen=_REFUSALS_LOGGED_A_MINUTE)

    def admit(self, connection: Connection) -> None:
        quota = self._limits.tm_connections
        try:
            quota.check(quota.total, connection.address)
        except LimitError as error:
            self._refuse(connection, error)
            connection.close()
            return
        quota.enter(None)

        def forget(visit: asyncio.Task[None]) -> None:
            self._visits.discard(visit)
            connection.close()
            quota.leave(None)

        self._visits.add(visit := asyncio.create_task(self._visit(connection)))
        visit.add_done_callback(forget)

    async def close(self) -> None:
        await cancel(*self._visits)

    async def _visit(self, connection: Connection) -> None:
        try:
            await self._seat(connection, await self._greeting(connection))
        except OvercallError as error:
            self._refuse(connection, error)
        except Exception:
            log.exception("a Table Manager connection failed")
        await connection.part()

    async def _greeting(self, connection: Connection) -> tm.Connecting:
        """Read the program's first line, which asks for a seat. Raises RefusedError."""
        try:
            async with asyncio.timeout(self._limits.greeting_seconds):
                await connection.until(lambda: any(connection.lines))
            while not (text := connection.lines.popleft()):
                pass
            line = tm.read_line(text)
        except TimeoutError:
            self._limits.breaches.note("greeting_seconds", connection.address)
            raise RefusedError("hello_first", _GREETING) from None
        except (DroppedError, tm.GarbledLineError):
            raise RefusedError("hello_first", _GREETING) from None
        if not isinstance(line, tm.Connecting):
            raise RefusedError("hello_first", _GREETING)
        if line.version != tm.VERSION:
            raise RefusedError("unsupported_protocol", f"this manager speaks protocol version {tm.VERSION}")
        return line

    async def _seat(self, connection: Connection, wish: tm.Connecting) -> None:
        """Seat a program and run its session. Raises OvercallError only before it is told it is seated."""
        name = programs.shown_name(wish.team)
        runners = {runner.table.id: runner for runner in self._club.runners if runner.table.programs}
        held = {place: holder.name for place, holder in self._holders.items() if not holder.dismissed}
        place = programs.choose_seat([runner.table for runner in runners.values()], held, name, wish.seat)
        table_id, seat = place
        program = Program(runners[table_id], self._club.services.dealer, seat, name, connection.stirred)
        self._holders[place] = program
        try:
            await program.join()
            log.info("table %s: the program %r has come for %s", short_name(table_id), name, seat.full_name)
            reason, text = await _play(connection, program, wish.team)
            await program.leave(reason, text)
            why = f"{reason}: {text}" if text else reason
            log.info("table %s: the program in %s has left (%s)", short_name(table_id), seat.full_name, why)
        finally:
            program.part()
            if self._holders.get(place) is program:
                del self._holders[place]

    def _refuse(self, connection: Connection, error: OvercallError) -> None:
        """Send a refusal, and log it, since few programs show one. It cannot name a card yet."""
        self._limits.refusals[error.code] += 1
        if (now := time.monotonic()) >= self._logged_at[0] + 60:
            self._logged_at.append(now)
            log.info("a Table Manager program was refused: %s", error)
        log.debug("a program at %s was refused: %s", connection.address, error.code)
        connection.send(tm.Refusal(f"Refused: {error}"))


async def _play(connection: Connection, program: Program, team: str) -> tuple[programs.Reason, str]:
    """Run a program's session, and return why it ended."""
    if program.seat not in program.view.programs:
        await program.leave("removed", "")
        raise RefusedError("not_invited", "the host has just closed that seat")
    try:
        await Session(connection, program, team).run()
    except DroppedError as drop:
        return drop.reason, drop.text
    return "removed" if program.dismissed else "finished", ""
