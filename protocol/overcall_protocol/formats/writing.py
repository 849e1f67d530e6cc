"""What the PBN and LIN writers both need to know of a record."""

from overcall_protocol.formats.record import PASSED_OUT, HandRecord
from overcall_protocol.rules import Auction, Play


def finished_auction(record: HandRecord) -> Auction | None:
    """The auction, if the record has all of it."""
    auction = Auction.of(record.dealer, record.calls) if record.dealer else None
    return auction if auction and auction.is_over else None


def play_of(record: HandRecord) -> Play | None:
    contract = record.played_contract
    return Play.of(contract, record.cards) if contract and record.cards else None


def declarer_value(record: HandRecord, auction: Auction | None) -> str:
    """PBN's Declarer tag, in which `^` says that declarer and dummy changed places."""
    if record.declarer is None:
        return "" if record.contract == PASSED_OUT else "?"
    reached = auction.contract if auction else None
    return f"^{record.declarer}" if reached and reached.dummy is record.declarer else record.declarer


def result_value(record: HandRecord, play: Play | None) -> str:
    """PBN's Result tag, in which `^` says that a ruling overrides the play."""
    if record.tricks is None:
        return "" if record.contract == PASSED_OUT else "?"
    ruled = play is not None and not 0 <= record.tricks - play.declarer_tricks <= play.tricks_left
    return f"^{record.tricks}" if ruled else str(record.tricks)
