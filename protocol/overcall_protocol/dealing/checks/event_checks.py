"""The checks on an event: that it was played under its locked terms, and ranked by its results."""

from collections import Counter
from itertools import zip_longest

from overcall_protocol.dealing.checks.draw_checks import check_draw, check_draws_fit
from overcall_protocol.dealing.checks.ruling_checks import check_numbers, check_rulings
from overcall_protocol.dealing.event_progress import EventProgress, board_scores
from overcall_protocol.dealing.ledger import Ledger, LockedSet, OfferedRanking
from overcall_protocol.dealing.records import Lock, Slot
from overcall_protocol.dealing.rulings import BoardRuling
from overcall_protocol.dealing.seating import first_slots
from overcall_protocol.dealing.verdict import Check, FailedCheckError
from overcall_protocol.dealing.wording import count, numbered
from overcall_protocol.duplicate.scoring import BoardScores
from overcall_protocol.duplicate.terms import Terms
from overcall_protocol.rules import SEATS


def check_events(ledger: Ledger) -> None:
    """Check sets that have passed `check_sets`, as far as their terms are known. Raises FailedCheckError."""
    for locked in ledger.values():
        check_numbers(locked)
        if (progress := locked.progress) is None:
            continue
        check_lock(locked.lock, progress.terms)
        check_draws_fit(progress)
        if undrawn := [board for board in locked.reveals if not progress.played.pairings_on(board)]:
            raise FailedCheckError(Check.DRAW, f"board {min(undrawn)} was played without its round's draw")
        check_rulings(locked, progress)
        _check_players(locked, progress.terms)
        scores = board_scores(locked.lock, locked.results.values()) if locked.draws or locked.rankings else {}
        for draw in locked.provable_draws:
            assert locked.start is not None
            check_draw(progress, draw, locked.start.hash, scores)
        for offered in locked.rankings:
            _check_cover(locked, progress.terms, offered)
            _check_ranking(progress, {board: scores[board] for board in offered.boards}, offered)


def check_lock(lock: Lock, terms: Terms) -> None:
    """Raises FailedCheckError unless the lock has the boards and the seats that the terms call for."""
    if [locked.board.number for locked in lock.boards] != sorted(terms.round_of):
        raise FailedCheckError(Check.TERMS, "the event's terms do not name the boards that were locked")
    if odd := {seat.slot for seat in lock.seats} ^ first_slots(terms).keys():
        raise FailedCheckError(Check.SEATING, f"the lock and the event's terms differ over seat {min(odd)}")
    [(player, seats)] = Counter(seat.player for seat in lock.seats).most_common(1)
    if seats > 1:
        raise FailedCheckError(Check.SEATING, f"{player} has {seats} seats in the event's lock")


def _check_players(locked: LockedSet, terms: Terms) -> None:
    holders = locked.holders
    seated: dict[tuple[int, str], Slot] = {}
    for (board, table), result in sorted(locked.results.items()):
        played = terms.round_of[board].number
        for seat, player in zip(SEATS, result.players, strict=True):
            slot = Slot(table, seat)
            if player not in holders[played][slot]:
                raise FailedCheckError(
                    Check.PLAYERS,
                    f"{player} played board {board} at {slot}, where the movement and the substitutions "
                    f"put {' or '.join(sorted(holders[played][slot]))}",
                )
            # All tables have the same cards, so a second seat shows a second hand.
            if (other := seated.setdefault((played, player), slot)) != slot:
                raise FailedCheckError(
                    Check.PLAYERS, f"{player} played at both {other} and {slot} in round {played}"
                )


def _check_cover(locked: LockedSet, terms: Terms, offered: OfferedRanking) -> None:
    """Check that a ranking covers just its own transcript, so that an early one cannot pass for the last."""
    ranking = offered.ranking
    if locked.start is None:
        raise FailedCheckError(Check.RANKING, f"{locked} has a ranking, but was never dealt")
    for noun, claimed, shown, due in (
        ("board", ranking.boards, offered.boards, list(terms.round_of)),
        ("ruling", ranking.rulings, offered.rulings, sorted(locked.rulings)),
    ):
        if claimed != len(shown):
            raise FailedCheckError(
                Check.RANKING,
                f"the ranking comes after {count(claimed, noun)}, and its transcript has {len(shown)}",
            )
        if skipped := set(due[:claimed]) - shown:
            raise FailedCheckError(Check.RANKING, f"the ranking's transcript skips {numbered(noun, skipped)}")
    for ruling in locked.rulings_in_order[: ranking.rulings]:
        if isinstance(ruling, BoardRuling) and ruling.board not in offered.boards:
            raise FailedCheckError(
                Check.RULING,
                f"ruling {ruling.number} is on board {ruling.board}, and comes before its reveal",
            )


def _check_ranking(progress: EventProgress, scores: BoardScores, offered: OfferedRanking) -> None:
    ranking = offered.ranking
    proper = progress.until(ranking.rulings).ranking(ranking.lock, scores)
    for found, due in zip_longest(ranking.text.splitlines(), proper.text.splitlines(), fillvalue="nothing"):
        if found != due:
            raise FailedCheckError(
                Check.RANKING, f"the ranking has '{found}' where the results and rulings give '{due}'"
            )
