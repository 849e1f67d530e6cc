"""A lesson on the pure machines. Every frame that it would send is searched for what comes too soon."""

import json
import random
import re

from overcall_protocol.dealing import Signer
from overcall_protocol.rules import SEATS
from overcall_protocol.wire.event_commands import CreateEvent
from overcall_protocol.wire.reading import read_command
from overcall_protocol.wire.views import Person
from overcall_server.duplicate import entries, table_orders
from overcall_server.duplicate.actor import Actor, Circumstances
from overcall_server.duplicate.dealer import EventDealer
from overcall_server.duplicate.decide import advance, decide
from overcall_server.duplicate.state import Event
from overcall_server.duplicate.view import event_view, own_place
from overcall_server.tables.hand_records import prepared_boards
from overcall_server.tables.machine import decide as table_decide
from overcall_server.tables.machine import duties, moves, seating
from overcall_server.tables.machine.dealer import Dealer
from overcall_server.tables.machine.state import Table
from overcall_server.tables.views.updates import Updates
from overcall_server.tables.views.view import finished_board, table_view
from tests.lessons.samples import LESSON

PATIENCE = duties.Timeouts(1, 1, 1)
HAND = re.compile(r"(?<![\w.])[2-9TJQKA.]{16}(?![\w.])")


def person(name):
    return Person(id=name.lower(), name=name)


def command(kind, **fields):
    return read_command(json.dumps({"type": kind, **fields}))


class Classroom:
    """Mary teaches. While `in_step` is on, tables hear of each command at once, and do their duties."""

    def __init__(self, *pupils, file=LESSON, start=True, seed=0, lesson=True, **rules):
        self.chance, self.in_step = random.Random(seed), True
        house = Dealer(Signer("1" * 64), lambda size: self.chance.randbytes(size).hex(), lambda: 1000.0)
        self.dealer, self.event, self.tables = EventDealer(house, PATIENCE), Event("e"), {}
        self.facts, self.table_facts, self.archive, self.had = [], {}, {}, {}
        options = {"lesson": lesson, "admit_all": True, "hints": True, "undo": True, "idle_seconds": None}
        self.apply(entries.create(person("Mary"), CreateEvent(options=options)))
        if file:
            boards, self.warnings = prepared_boards(file, "lesson" if lesson else "event")
            self.apply([entries.prepare(boards)[0]])
        if rules:
            self.teach("set_lesson", **rules)
        for pupil in pupils:
            self.send(pupil, "enter")
        if start:
            self.teach("start_event")

    def teach(self, kind, **fields):
        self.send("Mary", kind, **fields)

    def send(self, name, kind, **fields):
        actor, given = Actor(person(name)), command(kind, **fields)
        self.apply(list(decide(self.event, actor, given, self.dealer, Circumstances())))

    def apply(self, facts):
        change = advance(self.event, facts, self.dealer)
        self.event = change.after
        self.facts += change.facts
        shown = self.event.classroom.shown
        hands = (
            {
                str(each.deal[seat])
                for each in self.event.prepared
                for seat in shown.seats
                if each.number == shown.board
            }
            if shown
            else set()
        )
        assert set(HAND.findall(self.view.model_dump_json())) <= hands
        for number, table_id in enumerate(self.event.tables, 1):
            if table_id not in self.tables:
                self.change(Table(table_id), table_orders.opening(self.event, number))
        for table_id in self.tables if self.in_step else ():
            self.direct(table_id)
            self.settle(table_id)

    def direct(self, table_id):
        self.change(self.tables[table_id], table_orders.directions(self.event, self.tables[table_id]))
        assert list(table_orders.directions(self.event, self.tables[table_id])) == []
        for player in self.tables[table_id].seats.values():
            if not player.bot:
                self.change(self.tables[table_id], seating.arrive(self.tables[table_id], person(player.name)))

    def settle(self, table_id, most=100):
        """Deal, and let the bots move. Where the file has nothing they pass, or play their first card."""
        for _ in range(most):
            table = self.tables[table_id]
            due = [each for each in duties.duties(table, PATIENCE) if each.task is not duties.Task.STAND_IN]
            if not due:
                return
            if due[0].task is duties.Task.BOT_MOVE:
                self.change(table, moves.move(table, due[0].seat, first_move(table)))
            else:
                self.change(table, duties.perform(table, due[0], self.dealer.house))

    def change(self, table, facts):
        change = table_decide.advance(table, list(facts), self.dealer.house)
        after = self.tables[table.id] = change.after
        self.table_facts.setdefault(table.id, []).extend(change.facts)
        for ended in after.sitting.results:
            if ended.seq > table.seq:
                assert ended.board.id not in self.archive
                self.archive[ended.board.id] = finished_board(ended.board, ended.players, "imps")
        updates = Updates(after, change.numbered)
        for seat, player in after.seats.items() if after.lesson and after.live_board and change.facts else ():
            if not player.bot:
                self.search(after, seat, updates.frame(player.id, updates.heard_by(player.id)))

    def search(self, table, seat, frame):
        """A pupil in mid-board has only hands that they held or that were faced, and no later answer."""
        board, game = table.board, table.board.game
        had = self.had.setdefault((table.seats[seat].id, board.id.partition("_")[0]), set())
        had |= {seat, table.role_of(seat)}
        faced = self.had.setdefault(board.id.partition("_")[0], set())
        faced |= {game.contract.dummy} if game.cards else set()
        faced |= (
            {board.request.asked.seat} if board.request and board.request.asked.kind == "claimed" else set()
        )
        assert set(HAND.findall(frame)) <= {str(game.deal[each]) for each in SEATS if each in had | faced}
        view, teaching = table_view(table, table.seats[seat].id), board.start.teaching
        assert view.lesson.notes is None
        position = len(game.auction.calls) + len(game.cards)
        assert (
            not view.lesson.answered
            or not view.lesson.answered.file
            or view.lesson.answered.position < position
        )
        allowed = {""}
        for each in teaching.questions if teaching and seat is teaching.student else ():
            allowed |= {each.prompt} if each.position <= position else set()
            allowed |= {each.nudge} if board.script.attempts_at(each.position) else set()
            allowed |= {each.feedback} if each.position < position else set()
        assert view.lesson.prompt in allowed

    @property
    def view(self):
        return event_view(self.event, ())

    def table_id(self, name):
        return own_place(self.event, Actor(person(name))).table

    def seen_by(self, name):
        return table_view(self.tables[self.table_id(name)], name.lower())

    def calls(self, name):
        return " ".join(each.call for each in self.seen_by(name).board.calls)

    def at_table(self, name, kind, **fields):
        table = self.tables[self.table_id(name)]
        self.change(
            table, table_decide.decide(table, person(name), command(kind, **fields), self.dealer.house)
        )
        if self.in_step:
            self.settle(table.id)

    def choose(self, name, *chosen):
        for move in chosen:
            self.at_table(
                name,
                **{"kind": "play", "card": move} if move[0] in "SHDC" else {"kind": "call", "call": move},
            )

    def play_out(self, name):
        while not (view := self.seen_by(name)).board.outcome:
            self.choose(name, (view.legal.calls or view.legal.cards)[0])


def first_move(table):
    game = table.board.game
    if table.board.request:
        return command("answer", accept=True)
    return command("play", card=str(game.legal_cards()[0])) if game.play else command("call", call="P")
