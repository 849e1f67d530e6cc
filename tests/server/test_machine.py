"""The pure table machine, driven by legal and illegal commands from every role."""

import json
import random
from collections import defaultdict
from dataclasses import fields, replace
from typing import get_args

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from pydantic import TypeAdapter

from overcall_protocol.dealing import Signer, Slot, Transcript, deal_from_seeds, seed_commitment, verify
from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import (
    CALLS,
    PACK,
    SEATS,
    Deal,
    Game,
    Hand,
    IllegalActionError,
    ImpossibleClaimError,
    Side,
)
from overcall_protocol.rules.concessions import sure_tricks
from overcall_protocol.wire import commands as cmd
from overcall_protocol.wire.engine import Meaning
from overcall_protocol.wire.frames import Update
from overcall_protocol.wire.practice import DealAgain
from overcall_protocol.wire.reading import AnyCommand
from overcall_protocol.wire.views import Person
from overcall_server.refusals import Code
from overcall_server.tables.machine import moves, programs, seating, table_facts
from overcall_server.tables.machine.dealer import Dealer
from overcall_server.tables.machine.decide import advance, decide
from overcall_server.tables.machine.duties import Task, Timeouts, duties, perform
from overcall_server.tables.machine.fold import fold
from overcall_server.tables.machine.state import PROGRAM_IDS, LastingState, Table, bot_for, program_id
from overcall_server.tables.machine.visibility import with_visibility
from overcall_server.tables.views.notices import hears, notice
from overcall_server.tables.views.updates import Updates
from overcall_server.tables.views.view import TableViews, table_view
from tests.events.machines import ONLY_IN_EVENTS, ONLY_IN_LESSONS

# Everything that a person writes here would break JSON if it could.
AWKWARD = '"},\\ ♠'
PEOPLE = [Person(id=f"p{number}", name=f"{AWKWARD} {number}") for number in range(6)]
SEED = "7" * 64
REFUSALS = {*get_args(Code), *(error.code for error in IllegalActionError.__subclasses__())}
FOR_THE_HOST = seating.HostCommand | cmd.Abandon | cmd.InviteProgram | cmd.RemoveProgram
ROOM = TypeAdapter(LastingState)


class TableMachine(RuleBasedStateMachine):
    """Hypothesis picks the kind of step and a seed. The seed picks the rest, which lets games run long."""

    @initialize(seed=st.integers(), seated=st.integers(1, 4))
    def open(self, seed, seated):
        self.chance = random.Random(seed)
        self.dealer = Dealer(Signer("1" * 64), lambda size: self.chance.randbytes(size).hex(), lambda: 0.0)
        self.table, self.stored = Table("t"), []
        self.known, self.faced, self.held, self.board_id = {}, set(), {}, None
        self.tried, self.scores, self.checkpoint = set(), [], None
        self.points = defaultdict(lambda: {"we": 0, "they": 0})
        self.apply(seating.open_table(PEOPLE[0], cmd.CreateTable(seat="N", bots="fast")))
        for person in PEOPLE:
            self.apply(seating.arrive(self.table, person))
        for person, seat in zip(PEOPLE[1:seated], SEATS[1:], strict=False):
            self.send(person, cmd.Sit(seat=seat, replace_bot=True))

    updates = None

    def apply(self, events):
        change = advance(self.table, events, self.dealer)
        self.table = change.after
        self.stored += [(event.kind, event.model_dump_json()) for event in change.facts]
        if change.facts and isinstance(change.facts[0], table_facts.Announced | table_facts.Dealt):
            self.checkpoint = ROOM.dump_json(change.before)
        if any(isinstance(event, table_facts.Ended) for event in change.facts):
            self.scores.append(score := self.table.board.game.score_ns or 0)
            for seat, player in self.table.seats.items():
                winners = "NS" if score > 0 else "EW"
                self.points[player.id]["we" if seat in winners else "they"] += abs(score)
        self.note_what_is_shown()
        self.check_an_update(change.numbered)

    def check_an_update(self, events):
        """What is sent has exactly the fields of its models, and no seed that is still secret."""
        table, viewer = self.table, self.chance.choice(PEOPLE).id
        self.updates = updates = Updates(table, events, self.updates)
        frame = updates.frame(viewer, updates.heard_by(viewer))
        heard = [notice(seq, event) for seq, event in events if hears(table, event, viewer)]
        fresh = Update(seq=table.seq, events=heard, view=table_view(table, viewer))
        assert json.loads(frame) == fresh.model_dump(mode="json")
        assert with_visibility(table) is table
        unrevealed = [*table.dealing.server_seeds.values()] if table.dealing else []
        unrevealed += [table.board.server_seed] if table.live_board and table.board.lock else []
        assert not any(seed in frame for seed in unrevealed)
        assert SEED not in frame or any(
            isinstance(event, table_facts.Started | table_facts.Voided) for _, event in events
        )

    def send(self, person, command):
        """A refusal must be one of those that have a name."""
        roles, refusal = self.roles_of(person), None
        try:
            events = list(decide(self.table, person, command, self.dealer))
        except OvercallError as error:
            refusal = error.code
        self.tried |= {(role, command.type, refusal is None) for role in roles}
        if refusal:
            assert refusal in REFUSALS
            return
        assert "absent" not in roles
        assert "host" in roles or not isinstance(command, FOR_THE_HOST)
        assert "spectator" not in roles or not isinstance(command, cmd.Move | cmd.Alert)
        assert (
            "dummy" not in roles
            or self.table.taken_over
            or not isinstance(command, cmd.PlayCard | cmd.MakeClaim)
        )
        if (
            any(isinstance(event, table_facts.Sat) and not event.player.bot for event in events)
            and self.table.live_board
        ):
            players = self.table.board.visibility.seat_held
            assert "host" in roles or person.id in players or len(players) < 2
        if (
            any(isinstance(event, table_facts.Undone) and not event.cards_kept for event in events)
            and self.faced
        ):
            assert events[-1].calls_kept == len(self.table.board.calls)
        self.apply(events)

    def roles_of(self, person):
        table, seat = self.table, self.table.seat_of(person.id)
        contract = table.live_board and table.board.game.contract
        if person.id not in table.present:
            return {"absent"}
        role = "player" if seat else "spectator"
        if seat and contract:
            role = {contract.declarer: "declarer", contract.dummy: "dummy"}.get(seat, "defender")
        return {role, "host"} if table.host == person.id else {role}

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
        claimer = asked.seat if isinstance(asked, table_facts.Claimed) else None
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
        present = [person for person in self.table.present.values() if person.id not in PROGRAM_IDS]
        return self.chance.choice(present if present and self.chance.random() < 0.85 else PEOPLE)

    def any_move(self):
        chance = self.chance
        return chance.choice(
            [
                cmd.MakeCall(call=chance.choice(CALLS), alert=chance.random() < 0.5),
                cmd.PlayCard(card=chance.choice(PACK)),
                *([self.legal_move(self.table.board)] * 2 if self.table.live_board else []),
                *[cmd.MakeClaim(tricks=chance.randint(-1, 14))] * 2,
                cmd.AskUndo(),
                cmd.Answer(accept=chance.random() < 0.5),
                cmd.Withdraw(),
                cmd.TakeOver(),
                cmd.SkipPlay(),
                cmd.Alert(position=chance.randrange(5), explanation=AWKWARD),
            ]
        )

    @rule(times=st.integers(1, 8))
    def anybody_tries_any_move(self, times):
        for _ in range(times):
            self.send(self.somebody(), self.any_move())

    @rule(times=st.integers(1, 6))
    def anybody_tries_anything_else(self, times):
        chance = self.chance
        for _ in range(times):
            seat, other = chance.choice(SEATS), chance.choice(PEOPLE).id
            options = cmd.OptionChanges(
                spectators_see_all=chance.random() < 0.2,
                bots_yield=chance.random() < 0.8,
                hints=chance.random() < 0.5,
                undo=chance.random() < 0.8,
                title=AWKWARD[: chance.randrange(4)],
                boards=chance.choice([None, None, None, 1]),
                bidding_only=chance.random() < 0.4,
                silent_opponents=chance.random() < 0.5,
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
            commands += [cmd.Chat(text=AWKWARD), cmd.SetLevel(seat=seat, level="strong")]
            commands += [cmd.SetSystem(side=chance.choice(list(Side)), system=chance.choice(["sayc", '"\\']))]
            commands += [cmd.InviteProgram(seat=seat, team=AWKWARD), cmd.RemoveProgram(seat=seat)]
            commands += [
                cmd.LetIn(player=each) for each in (other, *(p.id for p in self.table.booked.values()))
            ]
            commands += [DealAgain(), DealAgain(play_out=True)]
            set_id = self.table.dealing.set_id if self.table.dealing else "0" * 32
            commands += [cmd.Commit(set=set_id, hash=chance.choice([None, "6" * 64]))]
            commands += [cmd.Seed(set=set_id, seed="8" * 64)]
            self.send(self.somebody(), chance.choice([*commands, cmd.Configure(options=options)]))

    @rule()
    def the_host_sets_up_practice_or_has_a_board_again(self):
        chance, host = self.chance, self.table.present.get(self.table.host)
        options = cmd.OptionChanges(
            bidding_only=chance.random() < 0.6, silent_opponents=chance.random() < 0.5
        )
        for command in (cmd.Configure(options=options), DealAgain(play_out=chance.random() < 0.5)):
            self.send(host or self.somebody(), command)

    @rule()
    def somebody_comes_or_goes(self):
        person = self.chance.choice(PEOPLE)
        if person.id in self.table.present:
            self.apply(
                [
                    table_facts.Disconnected(player=person)
                    if self.chance.random() < 0.8
                    else table_facts.Reopened()
                ]
            )
        for person in PEOPLE:
            if person.id not in self.table.banned and self.chance.random() < 0.6:
                renamed = Person(id=person.id, name=self.chance.choice([person.name, "Another name"]))
                self.apply(seating.arrive(self.table, renamed))

    @rule()
    def a_program_comes_or_goes(self):
        seat, host = (
            self.chance.choice([*self.table.programs] or SEATS),
            self.table.present.get(self.table.host),
        )
        program = Person(id=program_id(seat), name=AWKWARD)
        if seat not in self.table.programs and host:
            self.send(host, cmd.InviteProgram(seat=seat))
        elif program.id in self.table.present and host and self.chance.random() < 0.5:
            self.send(host, cmd.RemoveProgram(seat=seat))
        elif program.id in self.table.present:
            self.apply(programs.dismiss(self.table, seat, "stalled", AWKWARD))
        elif seat in self.table.programs and not self.table.person_at(seat):
            self.apply(seating.arrive(self.table, program))

    @rule()
    def the_host_prepares_deals_or_drops_them(self):
        deal = deal_from_seeds("prepared", "", self.chance.randrange(100))
        board = table_facts.PreparedBoard(number=9, dealer="E", vulnerable="both", deal=deal)
        self.apply([table_facts.Prepared(boards=(board,) if self.chance.random() < 0.3 else ())])

    @rule(times=st.integers(1, 25))
    def the_game_goes_on(self, times):
        for _ in range(times):
            table = self.table
            if table.live_board:
                self.move_in_turn(table, table.awaited[0], self.legal_move(table.board))
                continue
            for seat in set(SEATS) - set(table.seats):
                self.apply([table_facts.Sat(seat=seat, player=bot_for(seat))])
            for person in PEOPLE:
                self.give_seed(person)
            if not self.table.live_board:
                self.a_clock_runs_out()

    def move_in_turn(self, table, role, command):
        """Whoever is waited for can move: a person by a command, and anybody else as a bot does."""
        holder = table.person_at(table.actor_for(role))
        if holder and holder.id in table.present:
            self.send(table.present[holder.id], command)
            assert self.table.seq > table.seq
            return
        as_bot = {"by_bot": True, "meaning": Meaning(explanation=AWKWARD)}
        made = [
            event.model_copy(update=as_bot) if isinstance(event, table_facts.Called) else event
            for event in moves.move(table, role, command)
        ]
        failure = self.chance.choice([table_facts.BotFailed, table_facts.EngineFailed])(
            seat=role, reason="illegal"
        )
        self.apply([failure, *made] if self.chance.random() < 0.05 else made)

    def legal_move(self, board):
        if board.request:
            answer = cmd.Answer(accept=self.chance.random() < 0.6)
            try:
                list(moves.move(self.table, self.table.awaited[0], answer))
            except ImpossibleClaimError:  # Partner has conceded a trick that this hand is sure of.
                return cmd.Answer(accept=False)
            return answer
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
        due = [duty for duty in duties(self.table, Timeouts(1, 1, 1)) if duty.task is not Task.BOT_MOVE]
        if due:
            duty = self.chance.choice(due)
            self.apply(perform(self.table, duty, self.dealer))
            assert duty not in set(duties(self.table, Timeouts(1, 1, 1)))

    @invariant()
    def a_view_lists_exactly_what_is_allowed(self):
        if not self.table.present:
            return
        person = self.chance.choice(list(self.table.present.values()))
        legal, own = table_view(self.table, person.id).legal, self.table.seat_of(person.id)
        assert {str(call) for call in CALLS if self.allows(person, cmd.MakeCall(call=call))} == set(
            legal.calls
        )
        assert {str(card) for card in PACK if self.allows(person, cmd.PlayCard(card=card))} == set(
            legal.cards
        )
        claims = [tricks for tricks in range(-1, 15) if self.allows(person, cmd.MakeClaim(tricks=tricks))]
        if claims:
            play, role = self.table.board.game.play, self.table.role_of(own)
            least, most = play.declarer_tricks, play.declarer_tricks + play.tricks_left
            assert legal.claim == (least, most)
            # What may not be conceded is told from the claimer's own hands.
            declares, deal = role is play.contract.declarer, self.table.board.game.deal
            sure = sure_tricks(play, {seat: deal[seat] for seat in (role.side.seats if declares else [role])})
            least, most = (least + sure, most) if declares else (least, most - sure)
            assert claims == list(range(least, most + 1))
        else:
            assert legal.claim is None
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
            cmd.SkipPlay(),
            DealAgain(),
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
    def every_view_shows_what_its_viewer_has_earned(self):
        table, views = self.table, TableViews(self.table)
        for person in PEOPLE:
            sent, seat = json.loads(bytes(views.shown_to(person.id))), table.seat_of(person.id)
            assert sent == table_view(table, person.id).model_dump(mode="json")
            assert (sent["seat"], sent["score"]) == (seat, self.points[person.id])
            assert sent["hands_seen"] == {
                each: [place for place in SEATS if place in self.known[each]]
                for each in (table.present if table.live_board else ())
                if self.known.get(each) and not table.seat_of(each)
            }
            if not table.board:
                continue
            board, game, over = sent["board"], table.board.game, table.live_board is None
            shown = SEATS if over else (self.known.get(person.id, set()) | self.faced) - {None}
            assert board["hands"] == {place: str(game.deal[place]) for place in shown}
            assert board["remaining"] == {
                place: [str(card) for card in game.deal[place] if card not in game.cards] for place in shown
            }
            assert [bool(call["words"]) for call in board["calls"]] == [
                bool(call.words) and (over or seat not in (None, call.seat.partner))
                for call in table.board.calls
            ]
            tricks = game.play.finished if game.play else ()
            winners = [trick.winner(game.contract.bid.strain) for trick in tricks]
            assert board["tricks"] == {side: sum(each.side is side for each in winners) for side in Side}
            assert (board["last_trick"] or {}).get("winner") == (winners[-1] if winners else None)

    @invariant()
    def the_seats_the_board_and_the_score_add_up(self):
        table = self.table
        holders = [player.id for player in table.seats.values() if not player.bot]
        assert len(set(holders)) == len(holders)
        assert table.banned.isdisjoint([*holders, *table.present])
        assert set(table.away) <= {seat for seat in SEATS if table.person_at(seat)}
        assert all(
            holder == program_id(table.seat_of(holder)) for holder in PROGRAM_IDS.intersection(holders)
        )
        assert {table.seat_of(holder) for holder in holders if holder not in PROGRAM_IDS}.isdisjoint(
            table.programs
        )
        assert PROGRAM_IDS.isdisjoint(
            [table.host, *(table.dealing.invited.values() if table.dealing else ())]
        )
        assert not (table.has_program and table.live_board and table.board.request)
        assert not (table.board and table.dealing)
        assert (table.tally.boards, table.tally.ns - table.tally.ew) == (len(self.scores), sum(self.scores))
        if board := table.board:
            game = board.game
            assert not (board.lock and (board.bidding_only or (board.start and board.start.repeats)))
            assert not (board.bidding_only and game.cards)
            lawful = Game.of(game.board, game.deal, game.auction.calls, game.cards)
            assert replace(lawful, claim=game.claim) == game
            assert [made.call for made in board.calls] == [str(call) for call in game.auction.calls]

    @invariant()
    def the_table_is_never_stuck(self):
        table = self.table
        assert table.host is not None or PROGRAM_IDS.issuperset(table.present)
        assert not (table.dealing and table.booked)
        if table.dealing and not programs.unsettled_seat(table):
            assert any(duty.task is Task.CLOSE_ROUND for duty in duties(table, Timeouts(1, 1, 1)))
        if table.live_board:
            assert table.awaited

    def teardown(self):
        if not hasattr(self, "table"):
            return
        replayed, records = Table("t"), []
        for kind, body in self.stored:
            event = table_facts.read_fact(kind, body)
            replayed = fold(replayed, event)
            if isinstance(event, table_facts.Recorded):
                records.append(event.record)
        assert replayed == self.table
        if self.checkpoint:
            room = ROOM.validate_json(self.checkpoint)
            resumed = Table(**{field.name: getattr(room, field.name) for field in fields(LastingState)})
            for kind, body in self.stored[room.seq :]:
                resumed = fold(resumed, table_facts.read_fact(kind, body))
            assert resumed == self.table
        while records and records[-1].text.split()[1] in ("lock", "start"):
            records.pop()
        if records:
            verdict = verify([Transcript(public_key=self.dealer.signer.public_key, records=records)])
            assert verdict.verified, verdict.summary


TestTableMachine = TableMachine.TestCase
# A smaller seed is no simpler, so shrinking would take minutes and gain little.
TestTableMachine.settings = settings(max_examples=30, stateful_step_count=60, phases=[Phase.generate])


class UncheckedMachine(TableMachine):
    def check_an_update(self, events):
        """Only where the rules lead is wanted of this one."""


def test_the_machines_rules_reach_every_event_and_every_command_from_every_role():
    tried, kinds = set(), set()
    for seed in range(60):
        machine = UncheckedMachine()
        machine.open(seed=seed, seated=seed % 4 + 1)
        for _ in range(20):
            machine.the_game_goes_on(times=4)
            machine.anybody_tries_any_move(times=8)
            machine.anybody_tries_anything_else(times=6)
            machine.chance.choice(
                [
                    machine.somebody_comes_or_goes,
                    machine.a_clock_runs_out,
                    machine.the_host_sets_up_practice_or_has_a_board_again,
                    machine.a_program_comes_or_goes,
                    machine.the_host_prepares_deals_or_drops_them,
                ]
            )()
        tried |= machine.tried
        kinds |= {kind for kind, _ in machine.stored}

    # An upload is read before it comes to the table, only an event has a disputed claim,
    # and only a lesson's play can be skipped.
    commands = {
        command.model_fields["type"].default
        for command in get_args(AnyCommand)
        if issubclass(command, cmd.TableCommand) and command not in (cmd.Prepare, cmd.PlayOn, cmd.SkipPlay)
    }
    roles = ("host", "player", "declarer", "dummy", "defender", "spectator", "absent")
    assert {(role, command) for role in roles for command in commands} - {
        entry[:2] for entry in tried
    } == set()
    assert {(command, allowed) for command in commands for allowed in (True, False)} - {
        entry[1:] for entry in tried
    } == set()
    events = (*table_facts.TableFact.__subclasses__(), *table_facts.Recorded.__subclasses__())
    elsewhere = (table_facts.Recorded, *ONLY_IN_EVENTS, *ONLY_IN_LESSONS)
    assert kinds == {event.kind for event in events if event not in elsewhere}
