"""Deals to order. Each order has a process of its own, at a low priority, so that no move waits for it."""

import asyncio
import logging
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from overcall_protocol.formats import HandRecord, write_pbn
from overcall_protocol.formats.ordered import ordered_record
from overcall_protocol.rules import Deal
from overcall_protocol.text import decode_text, why_not_text
from overcall_protocol.wire import orders
from overcall_protocol.wire.engine import Systems
from overcall_protocol.wire.frames import OrderProgress
from overcall_protocol.wire.practice import OrderDeals, OrderedDeals, TopicChoice
from overcall_server.addresses import Address
from overcall_server.club.limits import Limits, Quota
from overcall_server.club.systems import SystemCatalogue
from overcall_server.engines.process import without_logins
from overcall_server.refusals import RefusedError
from overcall_server.store import accounts
from overcall_server.store.database import Database
from overcall_server.tasks import cancel

AT_ONCE, MOST_WAITING = 2, 40
# With -P, a file in the working directory cannot stand in for a module.
_COMMAND = (sys.executable, "-P", "-m", "overcall_bots.generator")
# The generator counts its work in steps, which take longer when play has the processor.
_SLOWEST_PACE, _STARTING_SECONDS = 4, 60
_MOST_WARNINGS = 20
_REPORT: TypeAdapter[orders.Report] = TypeAdapter(orders.Report)
log = logging.getLogger(__name__)


@dataclass
class _Search:
    """What has come of an order so far."""

    boards: list[orders.Dealt] = field(default_factory=list)
    cautions: list[str] = field(default_factory=list)
    shortfall: str = "the order was stopped"
    """Why there are too few boards, if there are."""


class Orders:
    """Fills each guest's latest order. `seconds` is the most work that one may take."""

    def __init__(self, database: Database, systems: SystemCatalogue, limits: Limits, seconds: float) -> None:
        self._database, self._systems, self._limits, self._seconds = database, systems, limits, seconds
        self._turns = asyncio.Semaphore(AT_ONCE)
        words = "many other orders are waiting; try again in a minute"
        self._queue = Quota("waiting_orders", MOST_WAITING, "too_many_orders", words, limits.breaches)
        self._searches: dict[str, asyncio.Task[None]] = {}

    def stop(self, guest: str) -> None:
        if searching := self._searches.pop(guest, None):
            searching.cancel()

    async def fill(
        self, guest: str, address: Address, command: OrderDeals, send: Callable[[str], None]
    ) -> OrderedDeals:
        """The boards, or as many as were found. `send` is given frames of progress. Raises RefusedError."""
        self.stop(guest)
        self._queue.check(len(self._searches), address)
        self._limits.order_seconds.take(address.account, 0)
        self._limits.uploads.take(guest)
        search, seed = _Search(), secrets.randbelow(10**9) if command.seed is None else command.seed
        searching = self._searches[guest] = asyncio.create_task(
            self._search(command, seed, search, address, send)
        )
        try:
            await asyncio.wait([searching])
        finally:
            if self._searches.get(guest) is searching:
                del self._searches[guest]
            if not searching.done():
                await cancel(searching)
        if not searching.cancelled():
            searching.result()
        if not search.boards:
            raise RefusedError("bad_order", search.shortfall)
        return _delivered(command, seed, search)

    async def _search(
        self, command: OrderDeals, seed: int, search: _Search, address: Address, send: Callable[[str], None]
    ) -> None:
        def tell(*, waiting: bool = False) -> None:
            send(
                OrderProgress(
                    waiting=waiting, found=len(search.boards), wanted=command.count
                ).model_dump_json()
            )

        order = orders.Order(
            form=command.form,
            script=command.text if command.file is None else await _script(command.file),
            topic=await self._topic(command.topic) if command.topic else None,
            dealer=command.dealer,
            vulnerable=command.vulnerable,
            count=command.count,
            seed=seed,
            limits=orders.Limits(total=self._seconds),
        )
        if self._turns.locked():
            tell(waiting=True)
        async with self._turns:
            began = time.monotonic()
            try:
                tell()
                async with asyncio.timeout(_STARTING_SECONDS + _SLOWEST_PACE * self._seconds):
                    await _generate(order, search, tell)
            except TimeoutError:
                search.shortfall = "the server is too busy with play to look any longer"
            finally:
                self._limits.order_seconds.charge(address.account, time.monotonic() - began)

    async def _topic(self, choice: TopicChoice) -> orders.TopicOrder:
        ours = await self._systems.pinned(choice.system)
        theirs = await self._systems.pinned(choice.opponents) if choice.opponents else ours
        parts = {part for name in (ours, theirs) if "@" in name for part in name.split("+")}
        texts = {part: await accounts.system_text(self._database, part) or "" for part in parts}
        systems = Systems(**{choice.seat.side.value: ours, choice.seat.side.other.value: theirs})
        return orders.TopicOrder(name=choice.name, seat=choice.seat, systems=systems, system_texts=texts)


async def _script(file: bytes) -> str:
    if complaint := why_not_text(file):
        raise RefusedError("bad_order", f"the file is not a dealer script: {complaint}")
    return await asyncio.to_thread(decode_text, file)


async def _generate(order: orders.Order, search: _Search, tell: Callable[[], None]) -> None:
    # In a group of its own, a Ctrl-C meant for the server does not reach it. In a session of its own, Linux
    # would give it an equal share of the processor.
    process = await asyncio.create_subprocess_exec(
        *_COMMAND,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env=without_logins(),
        process_group=0,
    )
    assert process.stdin is not None
    assert process.stdout is not None
    try:
        process.stdin.write(order.model_dump_json().encode())
        process.stdin.close()
        async for line in process.stdout:
            report = _REPORT.validate_json(line)
            if report.kind == "dealt":
                search.boards.append(report)
            elif report.kind == "caution":
                search.cautions.append(report.message)
            elif report.kind == "refused":
                search.shortfall = report.message
            else:
                tell()
        if status := await process.wait():
            log.error("the generator of deals failed with status %d", status)
            search.shortfall = "the search for deals failed; the server's log says how"
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()


def _delivered(command: OrderDeals, seed: int, search: _Search) -> OrderedDeals:
    def records() -> Iterator[HandRecord]:
        name, seat = (command.topic.name, command.topic.seat) if command.topic else (None, None)
        for board in search.boards:
            if command.in_turn and board.board % 2 == 0:
                yield ordered_record(_turned_round(board), seed, name, seat and seat.partner)
            else:
                yield ordered_record(board, seed, name, seat)

    warnings, found = search.cautions[:_MOST_WARNINGS], len(search.boards)
    if found < command.count:
        warnings.insert(0, f"only {found} of the {command.count} boards could be made: {search.shortfall}")
    return OrderedDeals(boards=found, pbn="".join(write_pbn(records())), warnings=tuple(warnings))


def _turned_round(board: orders.Dealt) -> orders.Dealt:
    hands = board.deal.hands
    return board.model_copy(update={"deal": Deal((*hands[2:], *hands[:2])), "dealer": board.dealer.partner})
