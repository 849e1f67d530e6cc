"""One error for each way to break the rules. Each `code` is part of the wire protocol."""

from overcall_protocol.errors import OvercallError


class NotationError(OvercallError):
    """The text or value is not a seat, card, hand, deal, call or contract."""

    code = "bad_notation"


class IllegalActionError(OvercallError):
    """The Laws do not allow this call, card or claim here."""

    code = "illegal_action"


class OutOfTurnError(IllegalActionError):
    """It is another seat's turn (Laws 17 and 44)."""

    code = "out_of_turn"


class AuctionOverError(IllegalActionError):
    """A call came after the final pass (Law 39)."""

    code = "auction_over"


class AuctionOpenError(IllegalActionError):
    """A card or a claim came before the final pass (Law 24)."""

    code = "auction_open"


class InsufficientBidError(IllegalActionError):
    """The bid does not outrank the one before it (Law 18)."""

    code = "insufficient_bid"


class IllegalDoubleError(IllegalActionError):
    """Only an opponent's undoubled bid can be doubled (Law 19A)."""

    code = "illegal_double"


class IllegalRedoubleError(IllegalActionError):
    """Only an opponent's double can be redoubled (Law 19B)."""

    code = "illegal_redouble"


class CardNotHeldError(IllegalActionError):
    """The card was not dealt to the hand that is to play."""

    code = "card_not_held"


class CardAlreadyPlayedError(IllegalActionError):
    """The card has been played to this trick or an earlier one."""

    code = "card_already_played"


class RevokeError(IllegalActionError):
    """The hand can follow suit, and must (Law 44C)."""

    code = "must_follow_suit"


class DummyCannotActError(IllegalActionError):
    """Dummy neither plays nor claims (Law 43)."""

    code = "dummy_cannot_act"


class ImpossibleClaimError(IllegalActionError):
    """The claim is for fewer tricks than are won or sure, or more than are left (Laws 68 and 71)."""

    code = "impossible_claim"


class BoardOverError(IllegalActionError):
    """The board has been played out, passed out or claimed."""

    code = "board_over"
