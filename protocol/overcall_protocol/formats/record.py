"""One board at one table, as far as it is known."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from overcall_protocol.dealing import Transcript
from overcall_protocol.errors import quoted
from overcall_protocol.rules import (
    Board,
    Call,
    Card,
    Contract,
    Deal,
    Game,
    Hand,
    NotationError,
    Seat,
    Vulnerability,
    write_holding,
)

Hands = tuple[frozenset[Card] | None, ...]
PASSED_OUT = "Pass"
UNPROVEN = "Prepared deal: unproven"

# A tag that ends in "Table" heads rows of data, which a record does not keep.
_FREE_TAG = re.compile(
    r"(?!(?:event|site|date|board|west|north|east|south|dealer|vulnerable|deal|scoring|declarer|contract"
    r"|result|score|auction|play|note|overcall\w*|\w+table)\Z)[a-z]\w{0,63}",
    re.ASCII | re.IGNORECASE,
)


def is_free_tag(name: str) -> bool:
    """Whether a PBN tag of this name belongs in `HandRecord.tags`, having no field of its own."""
    return _FREE_TAG.fullmatch(name) is not None


@dataclass(frozen=True, slots=True)
class CallNote:
    """The alert and the explanation of the call at `position`, counted from 0."""

    position: int
    alert: bool = False
    explanation: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class HandRecord:
    """One board at one table. What is unknown is None, or empty if it is text or a sequence.

    In a record that was read, `calls` and `cards` are legal as far as the known hands can show, and
    either may stop early. Text is as its author wrote it, control characters included.
    """

    board: int | None = None
    dealer: Seat | None = None
    vulnerable: Vulnerability | None = None
    hands: Hands = (None, None, None, None)
    """From North. Thirteen cards each, or fewer in an end position."""
    players: tuple[str, ...] = ("", "", "", "")
    """From North."""
    calls: tuple[Call, ...] = ()
    notes: tuple[CallNote, ...] = ()
    cards: tuple[Card, ...] = ()
    """In the order played."""
    contract: str | None = None
    """`4S`, `3NTX`, `6HXX` or `Pass`."""
    declarer: Seat | None = None
    tricks: int | None = None
    """Declarer's total."""
    score_ns: int | None = None
    event: str = ""
    site: str = ""
    date: str = ""
    """As PBN writes it: `2026.01.31`."""
    scoring: str = ""
    """As PBN writes it: `IMP`, `MP`."""
    tags: tuple[tuple[str, str], ...] = ()
    """Other PBN tags, such as `("Room", "Open")` or `("Table", "3")`."""
    commentary: tuple[str, ...] = ()
    """Each of its comments, with any markup."""
    transcript: Transcript | None = None
    prepared: bool = False
    """Somebody supplied the deal, so nothing proves that it was dealt fairly."""

    def __post_init__(self) -> None:
        if len(self.hands) != 4 or len(self.players) != 4:
            raise NotationError("a hand record has four hands and four players, known or not")
        if self.calls and self.dealer is None:
            raise NotationError("calls need a dealer")
        if self.cards and (self.declarer is None or self.contract in (None, PASSED_OUT)):
            raise NotationError("cards need a contract and a declarer")
        for name, _ in self.tags:
            if not is_free_tag(name):
                raise NotationError(f"{quoted(name)} cannot be the name of an extra tag")

    @classmethod
    def from_game(
        cls,
        game: Game,
        *,
        players: Sequence[str] = ("", "", "", ""),
        notes: Iterable[CallNote] = (),
        event: str = "",
        site: str = "",
        date: str = "",
        scoring: str = "",
        tags: Iterable[tuple[str, str]] = (),
        transcript: Transcript | None = None,
        prepared: bool = False,
    ) -> HandRecord:
        """The record of a game, finished or not. Notes that say nothing are left out."""
        contract = game.contract
        return cls(
            board=game.board.number,
            dealer=game.board.dealer,
            vulnerable=game.board.vulnerable,
            hands=tuple(hand.cards for hand in game.deal.hands),
            players=tuple(players),
            calls=game.auction.calls,
            notes=tuple(note for note in notes if note.alert or note.explanation),
            cards=game.cards,
            contract=str(contract) if contract else PASSED_OUT if game.is_over else None,
            declarer=contract.declarer if contract else None,
            tricks=game.tricks,
            score_ns=game.score_ns,
            event=event,
            site=site,
            date=date,
            scoring=scoring,
            tags=tuple(tags),
            transcript=transcript,
            prepared=prepared,
        )

    @property
    def deal(self) -> Deal | None:
        """The deal, if all 52 cards are known."""
        full = tuple(Hand(cards) for cards in self.hands if cards and len(cards) == 13)
        return Deal(full) if len(full) == 4 else None

    @property
    def deal_text(self) -> str | None:
        """The hands as PBN writes them from North, with `-` for an unknown one. None if all are unknown."""
        if not any(self.hands):
            return None
        return "N:" + " ".join(write_holding(cards) if cards else "-" for cards in self.hands)

    @property
    def played_contract(self) -> Contract | None:
        """The contract with its declarer, if both are known and the board was not passed out."""
        if self.contract is None or self.contract == PASSED_OUT or self.declarer is None:
            return None
        return Contract.parse(self.contract, self.declarer)

    def board_to_play(self, number: int) -> Board:
        """The board for playing this deal again. `number`, and then Law 2, fill in what is unknown."""
        usual = Board.standard(self.board or number)
        return Board(usual.number, self.dealer or usual.dealer, self.vulnerable or usual.vulnerable)
