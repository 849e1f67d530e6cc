"""Reading a database through, apart from any server: each journal is replayed, each transcript verified."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import URL, Connection, MetaData, Row
from sqlmodel import col, select

from overcall_protocol.dealing import SignedRecord, Signer, Transcript, sha256_hex, verify
from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import Deal
from overcall_protocol.wire.engine import Explanations
from overcall_protocol.wire.event_views import EventSummary
from overcall_protocol.wire.views import FinishedBoard, TableSummary
from overcall_server.duplicate import journal as event_journal
from overcall_server.duplicate import results
from overcall_server.store.address import DatabaseError, place
from overcall_server.store.backend import backend_for
from overcall_server.store.damage import DamagedError, Kind, read_or_refuse
from overcall_server.store.journal import EVENTS, TABLES
from overcall_server.store.models import (
    BoardRow,
    DuplicateRow,
    MeaningsRow,
    PlayerRow,
    SecretRow,
    SystemRow,
    TableRow,
)
from overcall_server.store.opening import explained
from overcall_server.store.schema import revision_of
from overcall_server.store.sqlite import Sqlite
from overcall_server.tables.machine import table_facts
from overcall_server.tables.machine.fold import fold
from overcall_server.tables.machine.state import Table
from overcall_server.tables.running import journal as table_journal
from overcall_server.tables.views.view import finished_board

_FIRST_RELEASED = "0003"
_KINDS = {"game_table": "table", "duplicate_event": "event", "bidding_system": "system"}


@dataclass
class Findings:
    """What an inspection found. `counts` are of what was read, by kind. No fault quotes a row."""

    counts: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    playable: bool = True
    """False if the damage is to more than some rows, so that no server will use the database."""


def inspect(url: URL) -> Findings:
    """Check a database, read-only, even beside a server. Raises DatabaseError if there is nothing to read."""
    backend, findings = backend_for(url), Findings()
    with ExitStack() as stack:
        stack.callback(backend.engine.dispose)
        stack.enter_context(explained(backend, f"cannot read {place(url)}"))
        # Rows that are read through spoilt pages would only add confusion.
        if isinstance(backend, Sqlite) and (spoilt := backend.file_faults()):
            return Findings(faults=[f"the file: {fault}" for fault in spoilt], playable=False)
        connection = stack.enter_context(backend.snapshot())
        if (revision := revision_of(connection)) is None:
            raise DatabaseError(f"{place(url)} is empty: no server has used it")
        if revision >= _FIRST_RELEASED:
            findings.faults += _Inspection(connection, findings).faults()
    return findings


class _Inspection:
    def __init__(self, connection: Connection, findings: Findings) -> None:
        self._connection, self._findings = connection, findings
        self._signer: Signer | None = None
        # A backup may be older than this program.
        self._schema = MetaData()
        self._schema.reflect(connection)
        self._people: set[str] = set()

    def faults(self) -> Iterator[str]:
        connection = self._connection
        try:
            key = connection.scalar(select(SecretRow.value).where(SecretRow.name == "signing_key"))
            self._signer = Signer(key or "")
        except OvercallError:
            if TABLES.owners(connection) or EVENTS.owners(connection):
                self._findings.playable = False
                yield "the server's signing key cannot be read, so no transcript was verified"
        for journal, look_at in ((TABLES, self._table), (EVENTS, self._event)):
            for owner in journal.owners(connection):
                self._findings.counts[journal.kind] += 1
                try:
                    yield from look_at(owner)
                except DamagedError as damage:
                    yield _line(damage)
        if MeaningsRow.__tablename__ in self._schema.tables:
            for board_id, text in connection.execute(select(MeaningsRow.board_id, MeaningsRow.document)):
                yield from _unreadable("meanings", board_id, text, Explanations.model_validate_json)
        for name, text in connection.execute(select(SystemRow.name, SystemRow.text)):
            own_hash = name.partition("+")[0].rpartition("@")[2]
            if not sha256_hex(text.encode(errors="replace").decode()).startswith(own_hash):
                yield f"system {name}: its text is not the one that it was named for"
        yield from self._missing_rows()

    def _missing_rows(self) -> Iterator[str]:
        """Report rows that are named but missing. SQLite holds only the server to the foreign keys."""
        connection = self._connection
        players = connection.scalars(select(PlayerRow.id)).all()
        missing = {("player", player) for player in self._people.difference(players)}
        for key in (key for table in self._schema.tables.values() for key in table.foreign_keys):
            is_there = select(key.column).where(key.column == key.parent).exists()
            named = select(key.parent).where(key.parent.is_not(None), ~is_there)
            kind = _KINDS.get(key.column.table.name, key.column.table.name)
            missing |= {(kind, name) for name in connection.scalars(named.distinct())}
        return (f"{kind} {name}: its row is missing" for kind, name in sorted(missing))

    def _last_seq(self, owners: str, owner: str) -> int | None:
        row = self._schema.tables[owners].c
        return (
            self._connection.scalar(select(row.last_seq).where(row.id == owner))
            if "last_seq" in row
            else None
        )

    def _table(self, table_id: str) -> Iterator[str]:
        summary = self._connection.scalar(select(TableRow.summary).where(TableRow.id == table_id))
        yield from _unreadable("summary", table_id, summary or "", TableSummary.model_validate_json)
        records: list[SignedRecord] = []
        ended: dict[int, FinishedBoard] = {}
        closed = 0

        def step(table: Table, row: Row[Any]) -> Table:
            nonlocal closed
            table = fold(table, fact := table_facts.read_fact(row.kind, row.body))
            if isinstance(fact, table_facts.Recorded):
                records.append(fact.record)
                closed = (
                    len(records) if isinstance(fact, table_facts.Published | table_facts.Voided) else closed
                )
            elif isinstance(fact, table_facts.Ended) and table.board and table.sitting is None:
                ended[table.board.records_from] = finished_board(table.board, table.finishers, "imps")
            elif isinstance(fact, table_facts.Ended) and table.board and table.lesson:
                ended[table.seq] = finished_board(table.board, table.finishers, "imps")
            return table

        table = TABLES.replay(self._connection, table_id, Table(table_id), 0, step)
        table_journal.require_whole(self._connection, table, self._last_seq("game_table", table_id))
        self._people |= table_journal.people_at(table)
        if table.sitting and not table.lesson:
            return  # Its event has its boards, once they are revealed.
        yield from self._boards(table_id, ended)
        if closed and self._signer:
            yield from _unverified(
                "table",
                table_id,
                Transcript(public_key=self._signer.public_key, records=tuple(records[:closed])),
            )

    def _event(self, event_id: str) -> Iterator[str]:
        summary = self._connection.scalar(select(DuplicateRow.summary).where(DuplicateRow.id == event_id))
        yield from _unreadable("summary", event_id, summary or "", EventSummary.model_validate_json)
        event = event_journal.replayed(self._connection, event_id)
        event_journal.require_whole(self._connection, event, self._last_seq("duplicate_event", event_id))
        self._people |= event.participants
        revealed = event.published.results.values() if event.published else ()
        by_table: dict[str, dict[int, FinishedBoard]] = {}
        for played in (result.played for tables in revealed for result in tables.values()):
            if played:
                by_table.setdefault(played.table_id, {})[played.seq] = played.board
        for table_id, boards in by_table.items():
            yield from self._boards(table_id, boards)
        if revealed and not event.prepared and self._signer:
            yield from _unverified("event", event_id, results.whole_transcript(event, self._signer))

    def _boards(self, table_id: str, due: Mapping[int, FinishedBoard]) -> Iterator[str]:
        """Hold a table's rows in the archive to the boards that a journal gives, by their `first_seq`."""
        columns = select(BoardRow.first_seq, BoardRow.id, BoardRow.document, BoardRow.shuffled_deal)
        rows = self._connection.execute(columns.where(col(BoardRow.table_id) == table_id)).all()
        self._findings.counts["board"] += len(rows)
        for first_seq in due.keys() - {row.first_seq for row in rows}:
            yield f"board {due[first_seq].id}: it is missing from the archive"
        for first_seq, board_id, document, deal in rows:
            try:
                kept = read_or_refuse("board", board_id, document, FinishedBoard.model_validate_json)
                if deal is not None:
                    read_or_refuse("board", board_id, deal, Deal.parse)
            except DamagedError as damage:
                yield _line(damage)
                continue
            if first_seq not in due or _facts(kept) != _facts(due[first_seq]):
                yield f"board {board_id}: it is not what its journal gives"


def _facts(board: FinishedBoard) -> Iterable[object]:
    return board.number, board.deal, [made.call for made in board.calls], board.cards, board.outcome


def _line(damage: DamagedError) -> str:
    return f"{damage.kind} {damage.key}: {damage.fault}"


def _unreadable(kind: Kind, key: str, text: str, read: Callable[[str], object]) -> Iterator[str]:
    try:
        read_or_refuse(kind, key, text, read)
    except DamagedError as damage:
        yield _line(damage)


def _unverified(kind: Kind, key: str, transcript: Transcript) -> Iterator[str]:
    if check := verify([transcript]).failed_check:
        yield f"{kind} {key}: its transcript fails the check `{check}`"
