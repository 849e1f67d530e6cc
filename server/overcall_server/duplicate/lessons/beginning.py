"""The first facts of a lesson: starting a class, and copying a lesson to be kept or taught again."""

from collections.abc import Iterator

from overcall_protocol.dealing import deal_from_seeds, sha256_hex
from overcall_protocol.rules import Board
from overcall_protocol.wire.views import Person
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.lessons.fold import terms_for
from overcall_server.duplicate.state import Event
from overcall_server.tables.machine.table_facts import PreparedBoard


def begin(event: Event, secret: str) -> Iterator[event_facts.EventFact]:
    """Without a file, the boards are shuffled from the `secret`. Nothing is locked, so they are unproven."""
    boards = event.prepared or _shuffled(event.options.boards_per_round, secret)
    if not event.prepared:
        yield event_facts.Prepared(boards=boards)
    terms = terms_for(tuple(board.number for board in boards), 0)
    yield event_facts.Began(terms=terms, pairs=(), teams=(), set_id=secret)
    yield event_facts.ClassOpened()


def copy_for_class(lesson: Event, teacher: Person) -> Iterator[event_facts.EventFact]:
    yield from _copy(lesson, teacher, lesson.options.title, homework=False)


def copy_to_keep(lesson: Event, teacher: Person, title: str, secret: str) -> Iterator[event_facts.EventFact]:
    """A kept lesson is its own homework, so it is under way from the first."""
    yield from _copy(lesson, teacher, title, homework=True)
    yield from begin(lesson, secret)


def _copy(lesson: Event, teacher: Person, title: str, *, homework: bool) -> Iterator[event_facts.EventFact]:
    options = lesson.options.model_copy(update={"title": title, "admit_all": True, "handicaps": {}})
    rules = lesson.classroom.rules.model_copy(update={"together": False})
    yield event_facts.Created(organiser=teacher, options=options, solo=False)
    yield event_facts.LessonSet(player=teacher, text=lesson.classroom.notes, rules=rules, homework=homework)
    if lesson.prepared:
        yield event_facts.Prepared(boards=lesson.prepared)


def _shuffled(count: int, secret: str) -> tuple[PreparedBoard, ...]:
    seed = sha256_hex(secret)
    return tuple(
        PreparedBoard(
            number=board.number,
            dealer=board.dealer,
            vulnerable=board.vulnerable,
            deal=deal_from_seeds(seed, seed, board.number),
        )
        for board in map(Board.standard, range(1, count + 1))
    )
