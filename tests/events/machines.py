"""The pure machines of an event and its tables, joined by hand, with all that they show held to the rules."""

import random

from overcall_protocol.dealing import Signer, verify
from overcall_protocol.wire.views import Person
from overcall_server.duplicate import event_facts, results, table_orders
from overcall_server.duplicate.actor import Actor, Device
from overcall_server.duplicate.dealer import EventDealer
from overcall_server.duplicate.decide import advance
from overcall_server.duplicate.directing import screen
from overcall_server.duplicate.fold import fold
from overcall_server.duplicate.state import Event
from overcall_server.duplicate.view import own_place
from overcall_server.tables.machine import decide as table_decide
from overcall_server.tables.machine import duties as table_duties
from overcall_server.tables.machine import table_facts
from overcall_server.tables.machine.dealer import Dealer
from overcall_server.tables.machine.fold import fold as table_fold
from overcall_server.tables.machine.state import Table
from overcall_server.tables.views.view import table_view

PEOPLE = [Person(id=f"a{number}", name=f'"}},\\ {number}') for number in range(12)]
OLGA = PEOPLE[0]
DEVICES = [Device("d1", "Tablet"), Device("d2", "Phone")]
ACTORS = {
    person.id: Actor(person, "director" if number < 4 else "member", DEVICES[0])
    for number, person in enumerate(PEOPLE)
}
PATIENCE = table_duties.Timeouts(1, 1, 1)
ONLY_IN_EVENTS = (
    *(
        table_facts.Assigned,
        table_facts.Paused,
        table_facts.Resumed,
        table_facts.TimeUp,
        table_facts.Revealed,
    ),
    *(table_facts.WatchAllowed, table_facts.Attended, table_facts.Held, table_facts.Obeyed),
    *(table_facts.PairBooked, table_facts.Disputed, table_facts.AgreedToPlayOn, table_facts.PlayedOn),
)
ONLY_IN_LESSONS = (table_facts.RulesSet, table_facts.Turned, table_facts.Attempted)


class Machines:
    """`apply` changes the event and `at_table` a table. Neither hears of the other until it is told to."""

    def __init__(self, seed):
        chance = self.chance = random.Random(seed)
        self.now, self.event, self.tables = 1000.0, Event("e"), {}
        self.stored, self.table_events, self.seats_had, self.faced = [], {}, {}, {}
        self.have_directed, self.seen_elsewhere = {OLGA.id}, set()
        house = Dealer(Signer("1" * 64), lambda size: chance.randbytes(size).hex(), lambda: self.now)
        self.dealer = EventDealer(house, PATIENCE)

    def apply(self, decided):
        change = advance(self.event, decided, self.dealer)
        self.event = change.after
        self.stored += [(fact.kind, fact.model_dump_json(), change.at) for fact in change.facts]
        for number, table_id in enumerate(self.event.tables, 1):
            if table_id not in self.tables:
                self.at_table(Table(table_id), table_orders.opening(self.event, number))

    def at_table(self, table, decided):
        change = table_decide.advance(table, decided, self.dealer.house)
        table = self.tables[table.id] = change.after
        self.table_events.setdefault(table.id, []).extend(change.facts)
        if board := table.board:
            faced = self.faced.setdefault(board.id, set())
            faced |= {board.game.contract.dummy} if board.game.cards else set()
            faced |= {event.seat for event in change.facts if isinstance(event, table_facts.Claimed)}
        for person in table.present if change.facts else ():
            self.check_what_is_shown(table, person)

    def check_what_is_shown(self, table, person):
        """Before a board's reveal, a person sees it from one seat at one table, or only watches."""
        view = table_view(table, person)
        board = view.board
        if board is None or board.number in self.event.public.results:
            return
        place = (table.id, view.seat) if view.seat else "watching"
        assert self.seats_had.setdefault((person, board.number), place) == place
        assert view.seat or person in self.have_directed
        assert not view.sitting.revealed
        assert set(board.hands) <= {view.seat} | self.faced[board.id]
        if view.seat and board.outcome is None and view.sitting.table not in self.event.lost_tables:
            assert (person, board.number) not in self.seen_elsewhere

    def screen_of(self, person):
        """A director's lines and visit. Whoever is shown a board there must never play on it afterwards."""
        event, actor = self.event, ACTORS[person.id]
        lines, visit = (
            screen.table_lines(event, actor, self.tables, {}),
            screen.visit(event, actor, self.tables),
        )
        own = event.exposed.get(person.id)
        told = {(line.board, line.number) for line in lines if line.board}
        told |= {(each.board, each.table) for each in own_place(event, actor).desk.rulings if each.held}
        if visit:
            told |= {(each.board, visit.table) for each in visit.questions}
            told |= {(each.number, visit.table) for each in visit.boards}
        if visit and (board := visit.board) and board.number not in event.public.results:
            told.add((board.number, visit.table))
            assert set(board.hands) <= self.faced[board.id] or (board.dispute and not visit.own)
            if not visit.own:
                self.seen_elsewhere.add((person.id, board.number))
        for number, table in told:
            if own and table != own.table and number not in event.public.results:
                ended = self.tables[event.tables[own.table - 1]].sitting.results
                assert own.table in event.sealed[number]
                assert event.sealed[number][own.table].played is None or number in (
                    each.board.game.board.number for each in ended
                )
        return lines, visit

    def restarted(self):
        """The event as it would be loaded."""
        event = Event("e")
        for kind, body, at in self.stored:
            event = fold(event, event_facts.read_fact(kind, body), at)
        return event

    def check_replay_and_transcript(self):
        assert self.restarted() == self.event
        for table_id, events in self.table_events.items():
            table = Table(table_id)
            for event in events:
                table = table_fold(table, table_facts.read_fact(event.kind, event.model_dump_json()))
            assert table == self.tables[table_id]
        if self.event.stage == "finished":
            verdict = verify([results.whole_transcript(self.event, self.dealer.house.signer)])
            assert verdict.verified, verdict.summary
            terms = self.event.public.terms
            assert [len(each.lines) for each in results.travellers(self.event)] == [
                len(terms.pairings_on(board)) for board in terms.round_of
            ]
            assert all(made.number for made in self.event.directing.rulings)
            return verdict
        return None
