"""The hand record of a deal that was made to order."""

from overcall_protocol.formats.record import HandRecord
from overcall_protocol.rules import Seat
from overcall_protocol.wire.orders import Dealt

MADE_TO_ORDER = "Made to order"
_GENERATOR = "overcall generate"


def ordered_record(dealt: Dealt, seed: int, topic: str | None, pupil: Seat | None) -> HandRecord:
    tags = [("Generator", f"{_GENERATOR}, seed {seed}"), *([("Student", pupil.value)] if pupil else [])]
    return HandRecord(
        board=dealt.board,
        dealer=dealt.dealer,
        vulnerable=dealt.vulnerable,
        hands=tuple(hand.cards for hand in dealt.deal.hands),
        event=f"{MADE_TO_ORDER}: {topic}" if topic else MADE_TO_ORDER,
        tags=tuple(tags),
        prepared=True,
    )


def was_made_to_order(record: HandRecord) -> bool:
    """Either mark will do, since an editor may give the file another title, or drop a tag."""
    generator = dict(record.tags).get("Generator", "")
    return record.event.startswith(MADE_TO_ORDER) or generator.startswith(_GENERATOR)
