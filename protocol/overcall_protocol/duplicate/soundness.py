"""Whether a movement, whoever made it, treats its pairs as a movement should."""

from collections import Counter
from collections.abc import Iterator

from overcall_protocol.duplicate.terms import Round, Terms


def flaw_in(terms: Terms) -> str | None:
    """The first thing that is wrong with the movement, in words, or None if it is sound."""
    return next(_flaws(terms), None)


def _flaws(terms: Terms) -> Iterator[str]:
    """The movement's flaws. Each check may rely on those before it, as only the first is ever asked for."""
    teams = terms.form == "teams"
    if teams != (terms.movement == "round_robin"):
        yield "teams play a round robin, and pairs a Mitchell or a Howell"
    if terms.tables < 2 or (teams and terms.tables % 2):
        yield "a table has no other to be compared with"
    if terms.pairs - 2 * terms.tables not in (0, 2 if teams else 1):
        yield f"{terms.pairs} pairs do not fit {terms.tables} tables"
    boards = Counter(board for each in terms.rounds for board in each.boards)
    yield from (f"board {board} is played twice" for board, times in boards.items() if times > 1)
    for each in terms.rounds:
        yield from (f"in round {each.number}, {flaw}" for flaw in _round_flaws(terms, each))
    yield from _second_meetings(terms)
    rests = Counter(
        pair for each in terms.rounds for pair in set(range(1, terms.pairs + 1)) - set(each.pairs)
    )
    yield from (f"pair {pair} sits out twice" for pair, times in rests.items() if times > 1)


def _round_flaws(terms: Terms, played: Round) -> Iterator[str]:
    if len(played.pairings) != terms.tables or len(played.boards) != len(terms.rounds[0].boards):
        yield "there are not as many tables and boards as in round 1"
    for pair, times in Counter(played.pairs).items():
        if pair > terms.pairs:
            yield f"pair {pair} is not in the event"
        if times > 1:
            yield f"pair {pair} has two places"
    if terms.movement == "mitchell":
        for pairing in played.pairings:
            if (terms.field_of(pairing.ns), terms.field_of(pairing.ew)) != ("ns", "ew"):
                yield f"a pair at table {pairing.table} sits the other way from those that it is ranked with"
    if terms.form == "teams":
        for first, second in played.matches:
            mirrored = (second.ew, first.ew) == (first.ns + 1, second.ns + 1)
            if not (mirrored and first.ns % 2 and second.ns % 2):
                yield f"tables {first.table} and {second.table} are not the two rooms of one match"


def _second_meetings(terms: Terms) -> Iterator[str]:
    """A flaw for each second meeting of two pairs. That covers teams, whose pairs always sit the same way."""
    met: set[frozenset[int]] = set()
    for each in terms.rounds:
        for pairing in each.pairings:
            if (pairs := frozenset((pairing.ns, pairing.ew))) in met:
                yield f"pairs {pairing.ns} and {pairing.ew} meet again in round {each.number}"
            met.add(pairs)
