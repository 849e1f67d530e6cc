"""Decisions about practice: silent opponents, and a board that is played again."""

from collections.abc import Iterator

from overcall_protocol.rules import PASS, Board, Card, Deal, Game, parse_call
from overcall_protocol.wire import commands as cmd
from overcall_protocol.wire.engine import Meaning
from overcall_protocol.wire.practice import DealAgain, PlayAgain
from overcall_protocol.wire.views import CallView, FinishedBoard, Person
from overcall_server.refusals import RefusedError
from overcall_server.tables.machine import seating, table_facts
from overcall_server.tables.machine.dealer import Dealer
from overcall_server.tables.machine.state import Table, TableBoard

SILENCE = Meaning(explanation="The opponents are silent here, so this says nothing of the hand.")


def silent_pass(table: Table, board: TableBoard) -> table_facts.TableFact | None:
    seat = board.game.auction.turn
    if seat.side is not board.silent or board.request or table.person_at(seat):
        return None
    return table_facts.Called(seat=seat, call=PASS, meaning=SILENCE)


def may_deal_again(table: Table, player_id: str) -> bool:
    """Either partner may at a bidding table, and elsewhere the host."""
    board = table.board
    if board is None or board.lock or table.sitting or table.finished or len(table.seats) < 4:
        return False
    entitled = table.host == player_id or (table.options.bidding_only and table.seat_of(player_id))
    return board.ended_at is not None and bool(entitled)


def deal_again(
    table: Table, person: Person, command: DealAgain, dealer: Dealer
) -> Iterator[table_facts.TableFact]:
    board = table.board
    if board is None or board.start is None or not may_deal_again(table, person.id):
        raise RefusedError("not_now", "only an unproven board that has just ended can be dealt again")
    again: dict[str, object] = {"repeats": board.start.repeats or board.id}
    if command.play_out:
        if board.game.play is None:
            raise RefusedError("not_now", "there is no contract to play")
        again |= {"calls": board.game.auction.calls, "cards": (), "meanings": _bots_meanings(board.calls)}
    elif table.options.bidding_only:
        again |= {"calls": (), "cards": (), "meanings": {}}
    yield from seating.come_back(table, table.seat_of(person.id))
    yield dealer.put_on_table(board.start.model_copy(update=again))


def open_replay(
    host: Person, command: PlayAgain, board: FinishedBoard, dealer: Dealer
) -> Iterator[table_facts.TableFact]:
    """The first facts of a table at which a finished board goes on. Raises RefusedError."""
    made, moves = board.calls[: command.position], len(board.calls) + len(board.cards)
    start = table_facts.PreparedBoard(
        number=board.number,
        dealer=board.dealer,
        vulnerable=board.vulnerable,
        deal=Deal.parse(board.deal),
        calls=tuple(parse_call(each.call) for each in made),
        cards=tuple(map(Card.parse, board.cards[: command.position - len(made)])),
        meanings=_bots_meanings(made),
        repeats=board.id,
    )
    printed = Board(start.number, start.dealer, start.vulnerable)
    if command.position > moves or Game.of(printed, start.deal, start.calls, start.cards).is_over:
        raise RefusedError("not_now", "nothing is left to play from there; choose an earlier call or card")
    options = {"scoring": board.scoring} | command.options.model_dump(exclude_unset=True)
    opening = cmd.CreateTable(
        seat=command.seat,
        bots=command.bots,
        systems=cmd.SystemChoice(ns=board.systems.ns, ew=board.systems.ew),
        options=cmd.OptionChanges.model_validate(options),
    )
    yield from seating.open_table(host, opening)
    yield dealer.put_on_table(start)


def _bots_meanings(calls: tuple[CallView, ...]) -> dict[int, Meaning]:
    """People's own words are left behind, or an erasure would not find them."""
    return {place: made.meaning for place, made in enumerate(calls) if made.by_bot and made.meaning}
