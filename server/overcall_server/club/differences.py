"""Where the pupils' calls and cards on a finished board were not the file's, or not a bot's."""

from collections.abc import Iterable

from overcall_protocol.rules import Board, Card, Deal, Game, Rank, parse_call
from overcall_protocol.wire.engine import DecideRequest, Decision
from overcall_protocol.wire.lesson_notes import Difference
from overcall_protocol.wire.views import FinishedBoard
from overcall_server.engines.advisor import Advisor
from overcall_server.refusals import RefusedError
from overcall_server.tables.running.bots import DEADLINES_MS

_BOARDS_KEPT = 1000


class Comparer:
    """Asks the engines, in the background, and remembers the answers for the latest boards."""

    def __init__(self, advisor: Advisor) -> None:
        self._advisor = advisor
        self._known: dict[str, list[Difference]] = {}

    async def differences(self, board: FinishedBoard, address: str) -> list[Difference]:
        """Where the file has a move, it is the judge, and no bot is asked. Raises RefusedError."""
        if board.notes is None:
            raise RefusedError("not_a_lesson", "only a lesson's board has its pupils' choices compared")
        if board.id in self._known:
            return self._known[board.id]
        found, choices = [], dict[int, str | None]()
        for attempt in board.notes.attempts:
            position, bot = attempt.position, None
            if not attempt.file:
                game = _game_at(board, position)
                if position not in choices:
                    choices[position] = await self._bots_choice(board, game, address)
                bot = choices[position]
                if bot is None or _are_alike(game, attempt.move, bot):
                    continue
            if attempt.move not in attempt.file:
                found.append(Difference(**dict(attempt), bot=bot))
        self._known[board.id] = found
        if len(self._known) > _BOARDS_KEPT:
            del self._known[next(iter(self._known))]
        return found

    async def _bots_choice(self, board: FinishedBoard, game: Game, address: str) -> str | None:
        """From no more than the pupil could see. None if there was no real choice."""
        seat, cards = game.decider, [*map(str, game.legal_cards())]
        if seat is None or (cards and all(_are_alike(game, cards[0], card) for card in cards)):
            return None
        question = DecideRequest(
            seat=seat,
            dealer=board.dealer,
            vulnerable=board.vulnerable,
            hand=game.deal[seat],
            dummy=game.deal[game.contract.dummy] if game.contract and game.cards else None,
            calls=game.auction.calls,
            cards=game.cards,
            systems=board.systems,
            scoring=board.scoring,
            level="fast",
            seed=0,
            deadline_ms=DEADLINES_MS["fast"],
        )
        decision = await self._advisor.consult(question, Decision, address=address, background=True)
        return str(decision.card if game.play else decision.call)


def _game_at(board: FinishedBoard, position: int) -> Game:
    calls = [parse_call(made.call) for made in board.calls[:position]]
    cards = map(Card.parse, board.cards[: position - len(calls)])
    return Game.of(Board(board.number, board.dealer, board.vulnerable), Deal.parse(board.deal), calls, cards)


def _are_alike(game: Game, one: str, other: str) -> bool:
    """Two cards are, if each rank between them is in the same hand, or went to an earlier trick."""
    if game.play is None or one == other:
        return one == other
    low, high = sorted(map(Card.parse, (one, other)))
    gone: Iterable[Card] = game.cards[: len(game.cards) - len(game.play.current.cards)]
    between = (Card(low.suit, rank) for rank in Rank if low.rank < rank < high.rank)
    return low.suit is high.suit and all(
        card in game.deal[game.play.turn] or card in gone for card in between
    )
