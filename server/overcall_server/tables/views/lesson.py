"""What a viewer is shown of a lesson at a table. No text comes before the question that it answers."""

from overcall_protocol.rules import Seat
from overcall_protocol.wire.lesson_notes import TableLesson
from overcall_server.tables.machine.script import Script, position_in
from overcall_server.tables.machine.state import LessonTable, TableBoard


def lesson_at_table(lesson: LessonTable, board: TableBoard | None, seat: Seat | None) -> TableLesson:
    """The prompts tell of the pupil's hand, so only that seat has them, and the teacher, who has none."""
    view = TableLesson(waits=lesson.rules.together)
    if board is None or board.script is None:
        return view
    if board.is_public:
        return view.model_copy(update={"notes": board.script.notes})
    if seat not in (None, board.script.seat):
        return view
    so_far = _so_far(board.script, position_in(board.game))
    return view.model_copy(update=so_far | {"has_questions": bool(board.script.questions)})


def _so_far(script: Script, position: int) -> dict[str, object]:
    asking, last = script.question_at(position), script.attempts[-1] if script.attempts else None
    is_second_try = last is not None and script.attempts_at(position) == [last] and last.move not in last.file
    if asking and asking.nudge and last and is_second_try:
        return {"prompt": asking.nudge, "answered": last.model_copy(update={"file": ()})}
    # What was said of an answer stays until the pupil's next choice.
    answered = script.question_at(last.position) if last and last.position < position else None
    prompt = asking.prompt if asking else answered.feedback if answered else ""
    return {"prompt": prompt, "answered": last if answered else None}
