"""Naming why a board swung: where the two auctions parted, and what kind of result came of it."""

from __future__ import annotations

from collections.abc import Sequence

from overcall_bots.arena.tables import BoardResult, TableResult
from overcall_protocol.rules import PASS, Bid, Call, Contract, Risk, Side, Strain, declarer_score

_SAME_AUCTION = "same auction"
_LONGEST_PATTERN = 4
_PART_SCORE, _GAME, _SLAM, _GRAND_SLAM = range(4)


def pattern(result: BoardResult) -> str:
    """The first call at which the players chose differently with the same hand, in the same auction.

    `1M (P): 2M, not 3M` is a raise of partner's major by the first player, where the second jumped.
    Opponents' calls are in brackets, and opening passes are left out. A suit is `m` or `M`, and the
    other minor or major to be named is `om` or `oM`.
    """
    parting = _parting(result)
    if parting is None:
        return _SAME_AUCTION
    before, ours, theirs = parting
    named: list[Strain] = []
    words = [_general(call, named) for call in before]
    words = [f"({word})" if (len(words) - place) % 2 else word for place, word in enumerate(words)]
    if len(words) > _LONGEST_PATTERN:
        return " ".join([*words[: _LONGEST_PATTERN - 1], "..."])
    return f"{' '.join(words) or 'opening'}: {_general(ours, named)}, not {_general(theirs, named)}"


def stage(result: BoardResult) -> str:
    """The part of the auction in which the players first chose differently."""
    parting = _parting(result)
    if parting is None:
        return _SAME_AUCTION
    before = parting[0]
    if not before:
        return "opening"
    partnership, opponents = before[-2::-2], before[::-2]
    if len(before) % 2:
        acted = sum(call is not PASS for call in partnership)
        if not acted:
            return "balancing" if before[-2:] == (PASS, PASS) else "overcall or double"
        return "advance" if acted == 1 and partnership[0] is not PASS else "later, defending side"
    turn = {2: "response", 4: "opener's rebid", 6: "responder's rebid"}.get(len(before), "later")
    return f"{turn}, {'contested' if any(call is not PASS for call in opponents) else 'uncontested'}"


def kind(result: BoardResult) -> str:
    """What the loser of the board did wrong, judged by the two results. Empty if it is flat."""
    if not result.imps:
        return ""
    # The tables at which the loser sat North-South and East-West.
    seated = (result.open, result.closed) if result.imps < 0 else (result.closed, result.open)
    declared: list[TableResult] = []
    defended: list[TableResult] = []
    for side, table in zip(Side, seated, strict=True):
        if table.contract is not None:
            (declared if table.contract.declarer.side is side else defended).append(table)
    if any(_contract(table).risk and not table.failed for table in defended):
        return "doubled a making contract"
    if declared and defended:
        return _same_cards(declared[0], defended[0])
    if declared:
        return "competed too high" if len(declared) == 2 else "overbid"
    return "sold out" if len(defended) == 2 else "passed out"


def _same_cards(lost: TableResult, won: TableResult) -> str:
    """Both teams declared with the same two hands."""
    ours, theirs = _contract(lost), _contract(won)
    same_strain = ours.bid.strain is theirs.bid.strain
    if not won.failed and _bonus(theirs) > _bonus(ours) and (same_strain or not lost.failed):
        return "missed game" if _bonus(theirs) == _GAME else "missed slam"
    if won.failed and ours.risk > theirs.risk and ours.bid <= theirs.bid:
        return "missed double"
    if lost.failed and (_bonus(ours) > _bonus(theirs) or (same_strain and ours.bid > theirs.bid)):
        return ("overbid", "overbid to game", "overbid to slam", "overbid to slam")[_bonus(ours)]
    if not same_strain:
        return "wrong strain"
    if lost.tricks < won.tricks:
        return "card play" if lost.cards else "wrong declarer"
    return "doubled for a penalty" if lost.failed else "missed redouble"


def _bonus(contract: Contract) -> int:
    if contract.bid.level >= 6:
        return _SLAM if contract.bid.level == 6 else _GRAND_SLAM
    undoubled = Contract(contract.bid, Risk.UNDOUBLED, contract.declarer)
    return _GAME if declarer_score(undoubled, False, contract.tricks_needed) >= 400 else _PART_SCORE


def _contract(table: TableResult) -> Contract:
    assert table.contract is not None
    return table.contract


def _parting(result: BoardResult) -> tuple[Sequence[Call], Call, Call] | None:
    """The calls that the auctions share from the opening bid on, then each player's next call."""
    for place, (in_open, in_closed) in enumerate(zip(result.open.calls, result.closed.calls, strict=False)):
        if in_open != in_closed:
            shared = result.open.calls[:place]
            opening = next((at for at, call in enumerate(shared) if call is not PASS), place)
            if result.board.dealer.after(place).side is Side.NS:
                return shared[opening:], in_open, in_closed
            return shared[opening:], in_closed, in_open
    return None


def _general(call: Call, named: list[Strain]) -> str:
    """A call with its suit made general. `named` gathers the suits in the order that they appear."""
    if not isinstance(call, Bid) or call.strain is Strain.NOTRUMP:
        return str(call)
    if call.strain not in named:
        named.append(call.strain)
    major = call.strain >= Strain.HEARTS
    first = next(strain for strain in named if (strain >= Strain.HEARTS) == major)
    return f"{call.level}{'' if call.strain is first else 'o'}{'M' if major else 'm'}"
