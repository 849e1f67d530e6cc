"""How one board of a lesson goes: the moves that the file makes or asks for, and what the pupils chose."""

from dataclasses import dataclass, replace
from typing import Self

from overcall_protocol.rules import Auction, Game, Seat, parse_call
from overcall_protocol.wire.lesson_notes import Attempt, BoardNotes
from overcall_protocol.wire.lesson_views import ClassRules
from overcall_server.tables.machine.teaching import Question, Teaching

_MOST_TRIES = 3


def position_in(game: Game) -> int:
    """How many calls and cards have been made."""
    return len(game.auction.calls) + len(game.cards)


def pupils_seat(teaching: Teaching, rules: ClassRules) -> Seat:
    if rules.seat in ("N", "E", "S", "W"):
        return Seat(rules.seat)
    if rules.seat != "file" and teaching.declarer:
        return teaching.declarer if rules.seat == "declarer" else teaching.declarer.after()
    return teaching.student or Seat.SOUTH


@dataclass(frozen=True, slots=True)
class Script:
    """A board's `Teaching` under the rules at its deal. Bots keep to its moves while the pupils do."""

    teaching: Teaching
    seat: Seat
    calls: tuple[str, ...]
    questions: tuple[Question, ...]
    gives_auction: bool
    """The table makes the file's calls for everybody, but for those that are questions."""
    attempts: tuple[Attempt, ...] = ()

    @classmethod
    def of(cls, teaching: Teaching, dealer: Seat, rules: ClassRules) -> Self:
        seat, calls = pupils_seat(teaching, rules), teaching.calls
        questions = teaching.questions if seat is teaching.student and rules.start != "auction" else ()
        if rules.start == "lead" and teaching.contract and teaching.declarer:
            if not Auction.of(dealer, map(parse_call, calls)).is_over:
                calls = _direct_auction(dealer, teaching.contract, teaching.declarer)
            return cls(teaching, seat, calls, tuple(q for q in questions if q.position == len(calls)), True)
        return cls(teaching, seat, calls, questions, gives_auction=bool(questions))

    def question_at(self, position: int) -> Question | None:
        return next((question for question in self.questions if question.position == position), None)

    def choices(self, game: Game) -> tuple[str, ...]:
        """What the file accepts as the next move. Nothing, if it has none or the game has left its line."""
        teaching, contract = self.teaching, game.contract
        if question := self.question_at(position_in(game)):
            return question.answers
        if contract and (str(contract), contract.declarer) != (teaching.contract, teaching.declarer):
            return ()
        line, made = (teaching.cards, game.cards) if contract else (self.calls, game.auction.calls)
        return line[len(made) : len(made) + 1] if line[: len(made)] == tuple(map(str, made)) else ()

    def gives(self, position: int) -> bool:
        """Whether the table itself makes this move."""
        return self.gives_auction and position < len(self.calls) and not self.question_at(position)

    def attempts_at(self, position: int) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.position == position]

    def with_attempt(self, game: Game, pupil: str, move: str) -> Self:
        attempt = Attempt(position=position_in(game), player=pupil, move=move, file=self.choices(game))
        earlier = self.attempts_at(attempt.position)
        # With undos there is no end to the tries, and the first ones and the last tell the most.
        dropped = earlier[-1] if len(earlier) >= _MOST_TRIES else None
        return replace(self, attempts=(*(each for each in self.attempts if each is not dropped), attempt))

    def back_to(self, position: int) -> Self:
        """After moves are taken back. An attempt at that very position stays, as an earlier try."""
        return replace(self, attempts=tuple(each for each in self.attempts if each.position <= position))

    @property
    def notes(self) -> BoardNotes:
        """All of it, which is secret until the board is over."""
        of_the_file = self.teaching.model_dump(
            include={"commentary", "calls", "cards", "contract", "declarer"}
        )
        return BoardNotes(**of_the_file, attempts=self.attempts)


def _direct_auction(dealer: Seat, contract: str, declarer: Seat) -> tuple[str, ...]:
    """The shortest auction that reaches a contract, for a file that gives no other."""
    bid = contract.rstrip("X")
    doubles = ("X", "XX")[: len(contract) - len(bid)]
    return (*"P" * ((declarer.number - dealer.number) % 4), bid, *doubles, "P", "P", "P")
