"""An event on the pure machines, in which a test makes every move. A case costs some milliseconds."""

from dataclasses import replace

import pytest

from overcall_protocol.errors import OvercallError
from overcall_protocol.wire import event_commands as cmd
from overcall_protocol.wire.reading import COMMANDS
from overcall_protocol.wire.views import Person
from overcall_server.duplicate import entries, event_facts, results, table_orders
from overcall_server.duplicate.actor import Circumstances
from overcall_server.duplicate.decide import decide, duties, next_duty_at
from overcall_server.duplicate.view import event_view, own_place
from overcall_server.tables.machine import decide as table_decide
from overcall_server.tables.machine import duties as table_duties
from overcall_server.tables.machine import moves, seating
from overcall_server.tables.views.view import table_view
from tests.events.machines import ACTORS, OLGA, PATIENCE, PEOPLE, Machines

ANN, BOB, CY, DI, ED, FLO = PEOPLE[1:7]
OPTIONS = {
    "movement": "mitchell",
    "rounds": 2,
    "boards_per_round": 2,
    "admit_all": True,
    "seconds_per_board": 300,
}


def command(kind, **fields):
    return COMMANDS.validate_python({"type": kind, **fields})


class Evening(Machines):
    """Olga organises it, and is present. Its `people` pair off in order; a test moves for bots too.

    The event and its tables are brought into step after each command, unless `in_step` is switched off.
    """

    def __init__(self, people=(ANN, BOB, CY, DI), *, version=2, **options):
        super().__init__(1)
        self.in_step, self.actors = True, ACTORS
        self.apply(entries.create(OLGA, cmd.CreateEvent(options=OPTIONS | options)))
        for person in people:
            self.send(person, "enter")
        [began] = entries.begin(self.event, "0" * 32)
        terms = replace(began.terms, version=version)
        self.apply([began.model_copy(update={"terms": terms}), event_facts.Attendance(present=True)])
        while self.event.stage == "dealing":
            self.wait(10)

    def send(self, person, kind, **fields):
        known = Circumstances(tables=self.tables)
        self.apply(
            list(decide(self.event, self.actors[person.id], command(kind, **fields), self.dealer, known))
        )
        self.settle()

    def rule(self, kind, by=OLGA, **fields):
        self.send(by, kind, reason="So", **fields)

    def refusal(self, person, kind, **fields):
        with pytest.raises(OvercallError) as refused:
            self.send(person, kind, **fields)
        return refused.value.code

    def table(self, number):
        return self.tables[self.event.tables[number - 1]]

    def settle(self):
        """Pass all news both ways, deal each first board, and bring everybody to their seat."""
        before = None
        while self.in_step and before != (
            before := (self.event.seq, [each.seq for each in self.tables.values()])
        ):
            for table_id in list(self.tables):
                self.at_table(table := self.tables[table_id], table_orders.directions(self.event, table))
                if self.tables[table_id].board is None and not self.tables[table_id].finished:
                    self.deal(self.tables[table_id])
                for player in self.tables[table_id].seats.values():
                    if not player.bot and self.you(player).table == table_id:
                        table = self.tables[table_id]
                        self.at_table(table, seating.arrive(table, Person(id=player.id, name=player.name)))
                self.apply(self.dealer.collect(self.event, self.tables[table_id]))

    def wait(self, seconds):
        end = self.now + seconds
        while (due := next_duty_at(self.event)) is not None and due <= end:
            self.now = max(due, self.now)
            self.apply(duties(self.event, self.dealer))
            self.settle()
        self.now = end

    def deal(self, table):
        deal = table_duties.Duty(table_duties.Task.DEAL, 0)
        self.at_table(table, table_duties.perform(table, deal, self.dealer.house))

    def next_board(self, number):
        self.deal(self.table(number))
        self.settle()

    def duties_at(self, number):
        return [duty.task.name for duty in table_duties.duties(self.table(number), PATIENCE)]

    def move(self, number, kind, role=None, **fields):
        table = self.table(number)
        self.at_table(table, list(moves.move(table, role or table.awaited[0], command(kind, **fields))))
        self.settle()

    def at_seat(self, person, kind, **fields):
        table = self.tables[self.you(person).table]
        self.at_table(
            table, list(table_decide.decide(table, person, command(kind, **fields), self.dealer.house))
        )
        self.settle()

    def open_play(self, number, cards=1, bid="1NT"):
        """The dealer declares, and so many cards are played."""
        for call in (bid, "P", "P", "P"):
            self.move(number, "call", call=call)
        for _ in range(cards):
            self.move(number, "play", card=self.table(number).board.game.legal_cards()[0])

    def claim(self, number, *, accept, tricks=13):
        table = self.table(number)
        self.move(number, "claim", table.board.game.contract.declarer, tricks=tricks)
        while (table := self.tables[table.id]).board.request:
            self.move(number, "answer", accept=accept)

    def pass_out(self, number):
        table_id = self.table(number).id
        if self.table(number).live_board is None:
            self.next_board(number)
        while self.tables[table_id].live_board:
            table = self.tables[table_id]
            if table.board.game.cards:
                self.claim(
                    number,
                    accept=True,
                    tricks=table.board.game.play.declarer_tricks + table.board.game.play.tricks_left,
                )
            elif table.board.game.play:
                self.move(number, "play", card=table.board.game.legal_cards()[0])
            else:
                self.move(number, "call", call="P")

    def finish_round(self):
        number = self.event.round_number
        for table in range(1, len(self.event.tables) + 1):
            while (
                self.event.stage == "round"
                and self.event.round_number == number
                and not self.table(table).is_over
            ):
                self.pass_out(table)

    def finish(self):
        """Play to the end, and return the verdict on the whole transcript."""
        while self.event.stage != "finished":
            self.finish_round() if self.event.stage == "round" else self.wait(20)
        return self.check_replay_and_transcript()

    def you(self, person):
        return own_place(self.event, self.actors[person.id])

    def seen_by(self, person):
        return table_view(self.tables[self.you(person).table], person.id)

    @property
    def view(self):
        return event_view(self.event, ())

    @property
    def log(self):
        return [
            (line.type, line.text.replace(OLGA.name, "Olga"))
            for line in self.event.log
            if line.type not in ("start", "watch")
        ]

    @property
    def signed(self):
        """Each signed ruling's last line."""
        return [ruling.text.splitlines()[-1] for ruling in self.event.public.progress.rulings]

    def line(self, board, table):
        return results.traveller(self.event, board).lines[table - 1]
