"""What the clients sent and were shown, noted as it happened, and what the server kept."""

from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass
class Sent:
    """A command. `effect` names the event that it must cause, with a `seq` above `after` and up to `until`.

    `reply` is `ok`, a refusal's code, or None while there has been none.
    """

    effect: tuple | None
    after: int
    until: float = float("inf")
    reply: str | None = None


class Heard(NamedTuple):
    """An update, and the numbers of its events."""

    seq: int
    snapshot: bool
    events: tuple[int, ...]


class Position(NamedTuple):
    """The table as a view had it. `lock` is None between boards."""

    seq: int
    boards: int
    lock: str | None
    calls: str
    cards: str


class Alarm(NamedTuple):
    """A fairness warning. `absent` says that its client had been cut off for long while the set was open."""

    code: str
    message: str
    seq: int
    absent: bool


@dataclass
class PlayerRecord:
    """`held` has the locks of the boards in which the player was shown a hand of their own."""

    name: str
    sent: list[Sent] = field(default_factory=list)
    heard: list[Heard] = field(default_factory=list)
    held: set[str] = field(default_factory=set)
    receipts: list = field(default_factory=list)
    alarms: list[Alarm] = field(default_factory=list)
    pauses: int = 0


@dataclass
class TableRecord:
    """`notices` are tuples of pairs. `stuck` is the state of a table that did not play to its end."""

    title: str
    boards: int
    id: str | None = None
    players: list[PlayerRecord] = field(default_factory=list)
    notices: set[tuple] = field(default_factory=set)
    positions: set[Position] = field(default_factory=set)
    stuck: str | None = None


@dataclass
class DuplicateRecord:
    """A duplicate event. `boards` counts each board at each table, and `tables` go by their ids.

    `log` has every line that the organiser was shown, and `standings` the last. `served` is what the routes
    gave after the last crash.
    """

    title: str
    boards: int
    id: str | None = None
    players: list[PlayerRecord] = field(default_factory=list)
    tables: dict[str, TableRecord] = field(default_factory=dict)
    log: set[tuple[str, str]] = field(default_factory=set)
    standings: list[dict] = field(default_factory=list)
    served: dict[str, object] = field(default_factory=dict)
    stuck: str | None = None


class Event(NamedTuple):
    """A row of the server's journal, with its JSON read."""

    seq: int
    kind: str
    body: dict


class Resumption(NamedTuple):
    """How long after a server was killed or drained a game had all its players back, and had moved.

    The `seconds` leave out any outage that it `overlapped`.
    """

    fault: str
    title: str
    seconds: float
    overlapped: bool = False


@dataclass
class Evidence:
    """`events` and `transcripts` go by table id, and are read after a last crash. `logs` go by process.

    Only a run with several servers has `writes` and `resumptions`.
    """

    tables: list[TableRecord]
    events: dict[str, list[Event]]
    transcripts: dict[str, list]
    logs: dict[str, str]
    duplicates: list[DuplicateRecord] = field(default_factory=list)
    event_facts: dict[str, list[Event]] = field(default_factory=dict)
    writes: list = field(default_factory=list)
    resumptions: list[Resumption] = field(default_factory=list)
    patient: bool = False


def position_of(update):
    view, board = update.view, update.view.board
    if board is None:
        return Position(update.seq, view.tally.boards, None, "", "")
    calls = " ".join(made.call for made in board.calls)
    return Position(update.seq, view.tally.boards, board.lock, calls, " ".join(board.cards))


def pairs_of(notice):
    """What a notice says, with a person as their id and a record as its text."""
    told = {name: value for name, value in vars(notice).items() if value is not None}
    if notice.seat:
        told["seat"] = str(notice.seat)
    if notice.player:
        told["player"] = notice.player.id
    if notice.record:
        told["record"] = notice.record.text
    return tuple(told.items())
