"""What follows from an event's records: who may sit where in each round, and what each table scored."""

from collections import defaultdict
from collections.abc import Iterable

from overcall_protocol.dealing.records import Lock, Result, Slot
from overcall_protocol.dealing.rulings import Adjustment, Ruling, Substitution
from overcall_protocol.dealing.verdict import Check, FailedCheckError
from overcall_protocol.duplicate.scoring import Averages, BoardScores, Score
from overcall_protocol.duplicate.terms import Terms
from overcall_protocol.rules import Auction, Board, Side, score_ns

Holders = dict[int, dict[Slot, set[str]]]
"""By round, everybody who held each seat at some time in it."""
_Place = tuple[int, int]
"""A pair, and 0 for its North or East or 1 for its South or West."""


def first_slots(terms: Terms) -> dict[Slot, _Place]:
    """The seats that a lock with these terms must have, and whose they are."""
    return {
        Slot(table, seat): (pair, index)
        for pair, (table, side) in terms.first_places.items()
        for index, seat in enumerate(side.seats)
    }


def holders(lock: Lock, terms: Terms, rulings: Iterable[Ruling]) -> Holders:
    """Who held each seat in each round. The lock must fit the terms. Raises FailedCheckError."""
    places = first_slots(terms)
    players = {places[seat.slot]: seat.player for seat in lock.seats}
    waiting = [ruling for ruling in rulings if isinstance(ruling, Substitution)]
    by_round: Holders = {}
    for each in terms.rounds:
        held = {place: {player} for place, player in players.items()}
        while waiting and waiting[0].round == each.number:
            change = waiting.pop(0)
            place = _place_left(change, players)
            players[place] = change.enters
            held[place].add(change.enters)
        by_round[each.number] = {
            Slot(pairing.table, seat): held[pairing.pair_at(side), index]
            for pairing in each.pairings
            for side in Side
            for index, seat in enumerate(side.seats)
        }
    if waiting:
        raise _impossible(waiting[0], f"round {waiting[0].round} was over, or is not in the event")
    return by_round


def _place_left(change: Substitution, players: dict[_Place, str]) -> _Place:
    places = {player: place for place, player in players.items()}
    place = places.get(change.leaves)
    if place is None or place[0] != change.pair:
        raise _impossible(change, f"{change.leaves} is not in pair {change.pair}")
    if places.get(change.enters, place) != place:
        raise _impossible(change, f"{change.enters} has a place already")
    return place


def _impossible(change: Substitution, cause: str) -> FailedCheckError:
    return FailedCheckError(Check.RULING, f"ruling {change.number} is an impossible substitution: {cause}")


def table_score(result: Result, board: Board) -> int | None:
    """North-South's points, or None if the board was abandoned. The calls must be legal."""
    if result.abandoned:
        return None
    contract = Auction.of(board.dealer, result.calls).contract
    return (
        score_ns(contract, board.vulnerable, result.tricks) if contract and result.tricks is not None else 0
    )


def awards(rulings: Iterable[Ruling]) -> dict[tuple[int, int], int | Averages]:
    """By board and table, the adjusted scores that stand after these rulings."""
    last = {(each.board, each.table): each.award for each in rulings if isinstance(each, Adjustment)}
    return {where: award for where, award in last.items() if award is not None}


def board_scores(lock: Lock, results: Iterable[Result], rulings: Iterable[Ruling]) -> BoardScores:
    """The scores of these results, with any adjusted score in place of the table's own."""
    boards = {locked.board.number: locked.board for locked in lock.boards}
    adjusted = awards(rulings)
    scores: dict[int, dict[int, Score]] = defaultdict(dict)
    for result in results:
        own = table_score(result, boards[result.board])
        scores[result.board][result.table] = adjusted.get((result.board, result.table), own)
    return dict(scores)
