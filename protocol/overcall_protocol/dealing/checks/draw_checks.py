"""The checks on a Swiss event's draws: that none is missing, and that each is the one that the rule gives."""

from bisect import bisect_left
from itertools import zip_longest

from overcall_protocol.dealing.event_progress import EventProgress
from overcall_protocol.dealing.event_records import Draw
from overcall_protocol.dealing.verdict import Check, FailedCheckError
from overcall_protocol.duplicate.scoring import BoardScores
from overcall_protocol.duplicate.soundness import flaw_in


def check_draws_fit(progress: EventProgress) -> None:
    """Check all that needs no result. The other checks may then rely on `progress.played`."""
    terms, draws = progress.terms, progress.draws
    if len(draws) > (len(terms.rounds) if terms.is_swiss else 0):
        raise FailedCheckError(Check.DRAW, "there is a draw for a round that the terms do not leave to one")
    counted = 0
    for number, draw in enumerate(draws, 1):
        if draw.round != number:
            raise FailedCheckError(Check.DRAW, f"the draw of round {number} is left out")
        if not counted <= draw.rulings <= len(progress.rulings):
            raise FailedCheckError(Check.DRAW, f"the draw of round {number} miscounts the rulings before it")
        counted = draw.rulings
    counts = [draw.rulings for draw in draws]
    for ruling in progress.rulings:
        if ruling.draws != (made := bisect_left(counts, ruling.number)):
            fault = "leaves out" if ruling.draws < made else "is missing, or counts too early"
            raise FailedCheckError(
                Check.DRAW, f"the draw of round {min(ruling.draws, made) + 1} {fault} ruling {ruling.number}"
            )
    if terms.is_swiss and (late := progress.sit_out_entry):
        played = terms.round_of[late.board]
        if late.draws != played.number and (late.draws + 1, late.board) != (played.number, played.boards[0]):
            raise FailedCheckError(
                Check.RULING, f"ruling {late.number} lets a pair in neither in this round nor with the next"
            )
    if draws and (flaw := flaw_in(progress.played)):
        raise FailedCheckError(Check.DRAW, f"the draws are unsound: {flaw}")


def check_draw(progress: EventProgress, draw: Draw, start_hash: str, scores: BoardScores) -> None:
    """Work a draw out again, from the scores of all the boards before it. Raises FailedCheckError."""
    proper = progress.before(draw).next_draw(draw.lock, start_hash, scores)
    for found, due in zip_longest(draw.text.splitlines(), proper.text.splitlines(), fillvalue="nothing"):
        if found != due:
            raise FailedCheckError(
                Check.DRAW,
                f"the draw of round {draw.round} has '{found}' where the results and rulings give '{due}'",
            )
