"""A board's review as `overcall analyse` prints it: as text, or as the fields of its JSON."""

from collections.abc import Iterator

from overcall_bots.play.review import Review
from overcall_protocol.formats import HandRecord
from overcall_protocol.formats.json_boards import board_fields
from overcall_protocol.formats.record import PASSED_OUT, UNPROVEN
from overcall_protocol.rules import SEATS, Side, Strain, write_holding
from overcall_protocol.wire.engine import Analysis, CardCost


def review_fields(review: Review) -> dict[str, object]:
    record, analysis, par = review
    solved = analysis.model_dump(mode="json") if analysis else {}
    played = solved.get("played")
    return {
        **board_fields(record),
        "table": solved.get("table"),
        "par": par.model_dump(mode="json") if par else None,
        "double_dummy": played if record.vulnerable or not played else {**played, "score_ns": None},
        "costs": solved.get("costs", []),
    }


def review_text(review: Review) -> str:
    """A review as text. It ends in an empty line, which parts it from the next."""
    return "\n".join(_lines(review)) + "\n\n"


def _lines(review: Review) -> Iterator[str]:
    record, analysis, _ = review
    tags = dict(record.tags)
    place = [f"{name.lower()} {_printable(tags[name])}" for name in ("Room", "Table") if name in tags]
    dealer = record.dealer.full_name if record.dealer else "unknown"
    title = ", ".join([f"Board {record.board or '?'}", *place])
    yield f"{title}: dealer {dealer}, vulnerable {record.vulnerable or 'unknown'}"
    if record.prepared:
        yield UNPROVEN
    if analysis is None:
        yield "Not solved: the record does not have all 52 cards."
        return
    yield ""
    yield from _table(record, analysis)
    yield ""
    yield from _results(review, analysis)
    if analysis.costs:
        yield ""
        yield from _tricks(analysis.costs)


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else "?" for character in text[:24])


def _table(record: HandRecord, analysis: Analysis) -> Iterator[str]:
    yield "Double-dummy tricks for each declarer"
    yield " " * 24 + "".join(f"{strain!s:>4}" for strain in Strain)
    for seat, hand, name in zip(SEATS, record.hands, record.players, strict=True):
        tricks = "".join(f"{analysis.table[seat][str(strain)]:>4}" for strain in Strain)
        yield f"{seat.full_name:<8}{write_holding(hand or ())}{tricks}   {_printable(name)}".rstrip()


def _outcome(contract: str, tricks: int | None, score_ns: int | None) -> str:
    known = [contract]
    if tricks is not None:
        known.append(f"{tricks} trick{'s' * (tricks != 1)}")
    if score_ns is not None:
        known.append(f"NS {score_ns:+}" if score_ns else "NS 0")
    return ", ".join(known)


def _results(review: Review, analysis: Analysis) -> Iterator[str]:
    record, par, played = review.record, review.par, analysis.played
    yield "Par (best bidding and play by both sides, whatever was bid at the table)"
    if par is None:
        yield f"  unknown, since it depends on the {'dealer' if record.vulnerable else 'vulnerability'}"
    elif not par.contracts:
        yield "  passed out, NS 0"
    for best in par.contracts if par else ():
        named = f"{best.contract} by {best.declarer.full_name}"
        yield f"  {_outcome(named, best.tricks, analysis.par.score_ns)}"
    if played:
        named = f"{played.contract} by {played.declarer.full_name}"
        yield "The contract played (this is not par)"
        score_ns = played.score_ns if record.vulnerable else None
        yield f"  double dummy:  {_outcome(named, played.tricks, score_ns)}"
        if record.tricks is not None:
            yield f"  at the table:  {_outcome(named, record.tricks, record.score_ns)}"
    elif record.contract == PASSED_OUT:
        yield "At the table the board was passed out."


def _tricks(costs: tuple[CardCost, ...]) -> Iterator[str]:
    yield "The play (> leads; a number is the tricks that the card cost)"
    yield ("Trick  " + "".join(f"{seat.full_name:<9}" for seat in SEATS)).rstrip()
    for start in range(0, len(costs), 4):
        trick = costs[start : start + 4]
        cells = {
            each.seat: f"{'>' if each is trick[0] else ' '}{each.card} {-each.cost or ''}" for each in trick
        }
        row = f"{start // 4 + 1:>5} " + "".join(f"{cells.get(seat, ''):<9}" for seat in SEATS)
        better = [f"{each.seat}: {' '.join(map(str, each.best))}" for each in trick if each.cost]
        yield (row + (f"best for {'; '.join(better)}" if better else "")).rstrip()
    lost = (f"{side.upper()} {sum(each.cost for each in costs if each.seat.side is side)}" for side in Side)
    yield f"Tricks given away: {', '.join(lost)}"
