"""Writing LIN as BBO writes its hand records: a board to a line."""

from collections.abc import Iterable, Iterator

from overcall_protocol.formats.escapes import escape_lin, plain_lin_name
from overcall_protocol.formats.lin_reader import DEALERS, OWN_KEY, SEAT_ORDER
from overcall_protocol.formats.record import PASSED_OUT, UNPROVEN, HandRecord
from overcall_protocol.formats.writing import declarer_value, finished_auction, play_of, result_value
from overcall_protocol.rules import DOUBLE, PASS, REDOUBLE, Call, Card, Vulnerability, write_holding

_DEALER_DIGITS = {seat: digit for digit, seat in DEALERS.items()}
_VULNERABLE = dict(zip(Vulnerability, "oneb", strict=True))
_CALLS: dict[Call, str] = {PASS: "p", DOUBLE: "d", REDOUBLE: "r"}


def write_lin(records: Iterable[HandRecord]) -> Iterator[str]:
    """The file's text, a board at a time, to be saved as UTF-8. Transcripts are left out.

    What LIN has no field for goes into fields of our own, so no auction is ever made up to hold a
    contract. Raises IllegalActionError as `write_pbn` does.
    """
    for record in records:
        yield "".join(f"{key}|{value}|" for key, value in (*_heading(record), *_actions(record))) + "\n"


def _heading(record: HandRecord) -> Iterator[tuple[str, str]]:
    if record.board is not None:
        closed = dict(record.tags).get("Room", "").lower() == "closed"
        yield "qx", f"{'c' if closed else 'o'}{record.board}"
    names = {seat.full_name: record.players[seat.number] for seat in SEAT_ORDER}
    yield "pn", ",".join(map(plain_lin_name, names.values()))
    yield "st", ""
    hands = [_hand(record.hands[seat.number]) for seat in SEAT_ORDER]
    if record.deal:
        hands[-1] = ""
    yield "md", (_DEALER_DIGITS[record.dealer] if record.dealer else "0") + ",".join(hands)
    yield "rh", ""
    if record.board is not None:
        yield "ah", f"Board {record.board}"
    if record.vulnerable:
        yield "sv", _VULNERABLE[record.vulnerable]
    if record.prepared:
        yield _own("OvercallDeal", UNPROVEN)
    yield from (_own(seat, escape_lin(name)) for seat, name in names.items() if name != plain_lin_name(name))
    texts = {"Event": record.event, "Site": record.site, "Date": record.date, "Scoring": record.scoring}
    yield from (_own(name, escape_lin(text)) for name, text in (*texts.items(), *record.tags) if text)
    yield from (("nt", escape_lin(text)) for text in record.commentary)


def _hand(cards: frozenset[Card] | None) -> str:
    holdings = write_holding(cards).split(".") if cards else []
    return "".join(suit + ranks for suit, ranks in zip("SHDC", holdings, strict=False))


def _own(name: str, value: object) -> tuple[str, str]:
    return OWN_KEY, f"{name}={value}"


def _actions(record: HandRecord) -> Iterator[tuple[str, str]]:
    notes = {note.position: note for note in record.notes}
    for position, call in enumerate(record.calls):
        note = notes.get(position)
        yield "mb", (_CALLS.get(call) or str(call)[:2]) + ("!" if note and note.alert else "")
        if note and note.explanation:
            yield "an", escape_lin(note.explanation)
    auction, play = finished_auction(record), play_of(record)
    declarer, result = declarer_value(record, auction), result_value(record, play)
    if auction and auction.contract == record.played_contract:
        for place, card in enumerate(record.cards):
            if place % 4 == 0:
                yield "pg", ""
            yield "pc", str(card)
    else:
        if record.contract:
            yield _own("Contract", record.contract)
        if record.declarer:
            yield _own("Declarer", declarer)
        if record.cards:
            yield _own("Play", "".join(map(str, record.cards)))
    if record.tricks is not None and (not auction or result.startswith("^")):
        yield _own("Result", result)
    elif record.tricks is not None and len(record.cards) < 52:
        yield "mc", result
    follows = record.contract == PASSED_OUT or None not in (
        record.played_contract,
        record.tricks,
        record.vulnerable,
    )
    if record.score_ns is not None and not follows:
        yield _own("Score", f"NS {record.score_ns}")
    yield "pg", ""
