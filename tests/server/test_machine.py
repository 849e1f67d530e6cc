"""The pure table machine, driven by legal and illegal commands from every role."""

import random
from dataclasses import replace

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from overcall_protocol.dealing import Signer, Slot, Transcript, seed_commitment, verify
from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import CALLS, PACK, SEATS, Deal, Game, Hand
from overcall_protocol.wire import commands as cmd
from overcall_protocol.wire.views import Person
from overcall_server.tables import events as ev
from overcall_server.tables import moves, seating
from overcall_server.tables.dealer import Dealer
from overcall_server.tables.decide import advance, decide
from overcall_server.tables.duties import Patience, Task, duties, perform
from overcall_server.tables.fold import fold
from overcall_server.tables.state import Table, bot_for
from overcall_server.tables.view import table_view

PEOPLE = [Person(id=f"p{number}", name=f"Player {number}") for number in range(6)]
SEED = "7" * 64


class TableMachine(RuleBasedStateMachine):
    """Hypothesis picks the kind of step and a seed. The seed picks the rest, which lets games run long."""

    @initialize(seed=st.integers(), seated=st.integers(1, 4))
    def open(self, seed, seated):
        self.chance = random.Random(seed)
        self.dealer = Dealer(Signer("1" * 64), lambda size: self.chance.randbytes(size).hex(), lambda: 0.0)
        self.table, self.stored = Table("t"), []
        self.known, self.faced, self.held, self.board_id = {}, set(), {}, None
        self.apply(seating.open_table(PEOPLE[0], cmd.CreateTable(seat="N", bots="fast")))
        for person in PEOPLE:
            self.apply(seating.arrive(self.table, person))
        for person, seat in zip(PEOPLE[1:seated], SEATS[1:], strict=False):
            self.send(person, cmd.Sit(seat=seat, replace_bot=True))

    def apply(self, events):
        change = advance(self.table, events, self.dealer)
        self.table = change.after
        self.stored += [(event.kind, event.model_dump_json()) for event in change.events]
        self.note_what_is_shown()

    def send(self, person, command):
        try:
            events = list(decide(self.table, person, command, self.dealer))
        except OvercallError:
            return False
        self.apply(events)
        return True

    def allows(self, person, command):
        try:
            list(decide(self.table, person, command, self.dealer))
        except OvercallError:
            return False
        return True

    def note_what_is_shown(self):
        """The table of who sees what, kept apart from the server's own."""
        table, board = self.table, self.table.live_board
        if board is None:
            return
        if board.id != self.board_id:
            self.board_id, self.faced, self.held = board.id, set(), {}
            self.known = {person.id: set() for person in PEOPLE}
        contract, asked = board.game.contract, board.request and board.request.asked
        claimer = asked.seat if isinstance(asked, ev.Claimed) else None
        if board.game.cards:
            self.faced |= {contract.dummy} | ({claimer} & {contract.declarer})
        for person in PEOPLE:
            seat, known = table.seat_of(person.id), self.known[person.id]
            if seat:
                assert self.held.setdefault(person.id, seat) is seat
                declares = contract and (
                    seat is contract.declarer or (table.taken_over and seat is contract.dummy)
                )
                known |= {seat, *((contract.declarer, claimer) if declares else ())}
            elif person.id in table.present and table.options.spectators_see_all:
                known |= set(SEATS)
                self.held[person.id] = None

    def somebody(self):
        return self.chance.choice(list(self.table.present.values()) or PEOPLE)

    def any_move(self):
        chance = self.chance
        return chance.choice(
            [
                cmd.MakeCall(call=chance.choice(CALLS), alert=chance.random() < 0.5),
                cmd.PlayCard(card=chance.choice(PACK)),
                *[cmd.MakeClaim(tricks=chance.randint(-1, 14))] * 2,
                cmd.AskUndo(),
                cmd.Answer(accept=chance.random() < 0.5),
                cmd.Withdraw(),
                cmd.TakeOver(),
                cmd.Alert(position=chance.randrange(5), explanation="words"),
            ]
        )

    @rule(times=st.integers(1, 8))
    def anybody_tries_any_move(self, times):
        for _ in range(times):
            self.send(self.somebody(), self.any_move())

    @rule(times=st.integers(1, 4))
    def anybody_tries_anything_else(self, times):
        chance = self.chance
        for _ in range(times):
            seat, other = chance.choice(SEATS), chance.choice(PEOPLE).id
            options = cmd.OptionChanges(
                spectators_see_all=chance.random() < 0.2, bots_yield=chance.random() < 0.8
            )
            commands = [
                cmd.Sit(seat=seat, replace_bot=True),
                cmd.Sit(),
                cmd.Stand(),
                cmd.Leave(),
                cmd.StepAway(),
            ]
            commands += [cmd.ComeBack(), cmd.Ready(), cmd.AddBot(seat=seat), cmd.RemoveBot(seat=seat)]
            commands += [cmd.PassHost(player=other), cmd.RemovePlayer(player=other), cmd.Abandon()]
            self.send(self.somebody(), chance.choice([*commands, cmd.Configure(options=options)]))

    @rule()
    def somebody_comes_or_goes(self):
        person = self.chance.choice(PEOPLE)
        if person.id in self.table.present:
            self.apply([ev.Disconnected(player=person) if self.chance.random() < 0.8 else ev.Reopened()])
        for person in PEOPLE:
            if person.id not in self.table.banned and self.chance.random() < 0.6:
                self.apply(seating.arrive(self.table, person))

    @rule(times=st.integers(1, 25))
    def the_game_goes_on(self, times):
        for _ in range(times):
            table = self.table
            if table.live_board:
                self.apply(moves.move(table, table.awaited[0], self.legal_move(table.board)))
                continue
            for seat in set(SEATS) - set(table.seats):
                self.apply([ev.Sat(seat=seat, player=bot_for(seat))])
            for person in PEOPLE:
                self.give_seed(person)
            if not self.table.live_board:
                self.a_clock_runs_out()

    def legal_move(self, board):
        if board.request:
            return cmd.Answer(accept=self.chance.random() < 0.6)
        if board.game.play:
            return cmd.PlayCard(card=self.chance.choice(board.game.legal_cards()))
        calls = board.game.auction.legal_calls()
        return cmd.MakeCall(call=self.chance.choice(calls[:4]) if self.chance.random() < 0.3 else calls[0])

    def give_seed(self, person):
        dealing = table_view(self.table, person.id).dealing
        if dealing and dealing.slot and self.chance.random() < 0.9:
            self.send(
                person,
                cmd.Commit(
                    set=dealing.set, hash=seed_commitment(dealing.set, Slot.parse(dealing.slot), SEED)
                ),
            )
            self.send(
                person, cmd.Seed(set=dealing.set, seed=SEED if self.chance.random() < 0.9 else "8" * 64)
            )

    @rule()
    def a_clock_runs_out(self):
        due = [duty for duty in duties(self.table, Patience(1, 1, 1)) if duty.task is not Task.BOT_MOVE]
        if due:
            duty = self.chance.choice(due)
            self.apply(perform(self.table, duty, self.dealer))
            assert duty not in set(duties(self.table, Patience(1, 1, 1)))

    @invariant()
    def a_view_lists_exactly_what_is_allowed(self):
        if not self.table.present:
            return
        person = self.somebody()
        legal, own = table_view(self.table, person.id).legal, self.table.seat_of(person.id)
        assert {str(call) for call in CALLS if self.allows(person, cmd.MakeCall(call=call))} == set(
            legal.calls
        )
        assert {str(card) for card in PACK if self.allows(person, cmd.PlayCard(card=card))} == set(
            legal.cards
        )
        claims = [tricks for tricks in range(-1, 15) if self.allows(person, cmd.MakeClaim(tricks=tricks))]
        assert legal.claim == ((claims[0], claims[-1]) if claims else None)
        seats = [
            seat
            for seat in SEATS
            if seat is not own and self.allows(person, cmd.Sit(seat=seat, replace_bot=True))
        ]
        assert list(legal.seats) == seats
        for command in (
            cmd.AskUndo(),
            cmd.Answer(accept=True),
            cmd.Withdraw(),
            cmd.TakeOver(),
            cmd.Stand(),
            cmd.Abandon(),
        ):
            assert self.allows(person, command) == (command.type in legal.commands), command.type

    @invariant()
    def a_view_does_not_depend_on_the_hands_that_its_viewer_may_not_see(self):
        board = self.table.live_board
        for person in PEOPLE if board else ():
            game = board.game
            hidden = [seat for seat in SEATS if seat not in self.known[person.id] | self.faced]
            # Moving whole hands round breaks the play, but a view that does not look at them cannot tell.
            moved = dict(zip(hidden, hidden[1:] + hidden[:1], strict=True))
            other = Deal(tuple(Hand(game.deal[moved.get(seat, seat)].cards) for seat in SEATS))
            swapped = replace(board, game=Game(game.board, other, game.auction, game.play), server_seed="")
            view = table_view(self.table, person.id)
            assert view == table_view(replace(self.table, board=swapped), person.id)
            assert set(view.board.hands) == set(SEATS) - set(hidden)

    @invariant()
    def the_table_is_never_stuck(self):
        table = self.table
        assert table.host is not None or not table.present
        if table.dealing:
            assert any(duty.task is Task.CLOSE_ROUND for duty in duties(table, Patience(1, 1, 1)))
        if table.live_board:
            assert table.awaited

    def teardown(self):
        if not hasattr(self, "table"):
            return
        replayed, records = Table("t"), []
        for kind, body in self.stored:
            event = ev.read_event(kind, body)
            replayed = fold(replayed, event)
            if isinstance(event, ev.Recorded):
                records.append(event.record)
        assert replayed == self.table
        while records and records[-1].text.split()[1] in ("lock", "start"):
            records.pop()
        if records:
            verdict = verify([Transcript(public_key=self.dealer.signer.public_key, records=records)])
            assert verdict.verified, verdict.summary


TestTableMachine = TableMachine.TestCase
TestTableMachine.settings = settings(max_examples=30, stateful_step_count=60)
