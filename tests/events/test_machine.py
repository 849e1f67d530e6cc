"""The pure machines of an event and its tables, given any command by anybody, in step or far out of it."""

from dataclasses import replace
from typing import get_args

import pytest

from overcall_protocol.dealing import Slot, seed_commitment
from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import ImpossibleClaimError
from overcall_protocol.wire import commands as table_cmd
from overcall_protocol.wire import directing_commands as directing
from overcall_protocol.wire import event_commands as cmd
from overcall_protocol.wire import lesson_commands as lesson
from overcall_protocol.wire.directing_views import RulingKind
from overcall_protocol.wire.event_views import Schedule
from overcall_protocol.wire.views import Person
from overcall_server.duplicate import devices, entries, event_facts, table_orders
from overcall_server.duplicate.actor import Circumstances
from overcall_server.duplicate.decide import decide, duties
from overcall_server.duplicate.view import event_view, own_place
from overcall_server.tables.machine import decide as table_decide
from overcall_server.tables.machine import duties as table_duties
from overcall_server.tables.machine import moves, seating, table_facts
from tests.events.machines import ACTORS, DEVICES, OLGA, ONLY_IN_EVENTS, PATIENCE, PEOPLE, Machines
from tests.support.members import UNHURRIED

SEED = "7" * 64
WEIGHTED = [{"percent": 70, "score_ns": 620}, {"percent": 30, "score_ns": -100}]
AWARDS = [
    *({}, {"score_ns": 420}, {"ns": 60, "ew": 60}, {"ns": 0, "ew": 55}, {"weighted": WEIGHTED}),
    {"split": {"ns": {"weighted": WEIGHTED}, "ew": {"percent": 40}}},
]
CLASS_POWERS = [
    *(lesson.SetLesson(hints=True), lesson.SeatPupil(player=PEOPLE[1].id), lesson.StepBack()),
    *(lesson.ShowHands(board=1, seats=["N", "E"]), lesson.SetBoard(board=1), lesson.GetLessonBoard(board=1)),
    *(lesson.KeepLesson(title="Mine"), lesson.TeachLesson(), lesson.GetLessonResults()),
]


class Hall(Machines):
    """Orders and results pass between the event and a table only when chance says so, as across a crash."""

    def __init__(self, seed):
        super().__init__(seed)
        chance, form = self.chance, ["matchpoints", "cross_imps", "teams"][seed % 3]
        swiss = ["swiss"] * 2 * (form != "cross_imps")
        options = UNHURRIED | {
            "form": form,
            "movement": chance.choice(["mitchell", "howell", "one_winner_mitchell", *swiss]),
            "boards_per_round": chance.choice([1, 2]),
            "rounds": chance.choice([1, 2, 2]),
            "sit_out": chance.random() < 0.7,
            "seconds_per_board": 200,
            "admit_all": True,
            "undo": True,
        }
        self.apply(entries.create(OLGA, cmd.CreateEvent(options=options)))
        if seed % 2:
            self.apply([event_facts.Scheduled(schedule=Schedule(starts_at=2000))])
        for person in chance.sample(PEOPLE, chance.randint(2, 9)):
            self.send(person, cmd.Enter(partner=chance.choice([None, "bot"])))

    def send(self, person, command, device=None):
        event, actor = self.event, replace(ACTORS[person.id], device=device or self.chance.choice(DEVICES))
        offered = own_place(event, actor).commands
        following = {each.id for each in self.chance.sample(PEOPLE, 8)}
        known = Circumstances(ACTORS if event.club else {}, following, None, self.tables)
        try:
            decided = list(decide(event, actor, command, self.dealer, known))
        except OvercallError as error:
            refusal = error.code
        else:
            assert command.type in offered or not decided
            assert person in event.all_directors or not isinstance(command, cmd.OrganiserCommand)
            assert not (isinstance(command, cmd.Watch) and person.id in event.places)
            self.apply(decided)
            if isinstance(command, directing.Ask | directing.Reply):
                self.check_that_only_two_know(event)
            self.have_directed |= {each.id for each in self.event.all_directors}
            if self.event.club and not devices.other_device(self.event, actor):
                self.apply(devices.arrive(self.event, actor))
            return
        assert command.type not in offered or refusal not in ("not_organiser", "not_entered")

    def any_command(self):
        chance, event = self.chance, self.event
        one, other = (chance.choice(PEOPLE).id for _ in range(2))
        seated = chance.choice([*event.places, one])
        spare = chance.choice([other, *sorted(event.entrants.keys() - event.places.keys())])
        common = [
            *[cmd.Substitute(player=seated, by=spare), cmd.Substitute(player=seated)] * 6,
            *[cmd.Enter(), cmd.Resume()] * 3,
            cmd.Enter(partner=one, team="Owls"),
            cmd.Admit(player=one, partner=other),
            cmd.Admit(player=one, table=chance.randint(1, 2), side=chance.choice(["ns", "ew"])),
            chance.choice([cmd.AddDirector, cmd.AddDirector, cmd.RemoveDirector, cmd.HandOver])(player=one),
            chance.choice([cmd.UseDevice(), cmd.RescheduleEvent(starts_itself=True)]),
            directing.SetHandicap(player=one, handicap=chance.choice([None, -2.5, 4])),
            cmd.Watch(table=chance.randint(1, 3)),
            cmd.ConfigureEvent(options={"title": "Club"}),
            *(cmd.TurnAway(player=one), cmd.DropOut(), cmd.Pause()),
            cmd.StartEvent(bots_for_missing=chance.random() < 0.5),
            *(cmd.AddTime(seconds=60), cmd.Announce(text="Tea")),
        ]
        return chance.choice(common if chance.random() < 0.98 else [cmd.EndRound()] * 4 + [cmd.EndEvent()])

    def somebody_commands(self):
        self.send(
            self.event.organiser if self.chance.random() < 0.6 else self.chance.choice(PEOPLE),
            self.any_command(),
        )
        self.check_that_no_class_power_works()

    def check_that_no_class_power_works(self):
        event, organiser = self.event, ACTORS[self.event.organiser.id]
        command = CLASS_POWERS[event.seq % len(CLASS_POWERS)]
        with pytest.raises(OvercallError, match="marked as a lesson"):
            list(decide(event, organiser, command, self.dealer, Circumstances()))
        assert command.type not in own_place(event, organiser).commands

    def a_director_rules(self):
        """Mostly on what is really at a table, so that the ruling is often made."""
        chance, event, table = self.chance, self.event, self.a_table()
        number, board = table.sitting.assigned.table, table.board
        boards = [board.game.board.number] * 4 if board else []
        on = {"table": number, "reason": "So"}
        on["board"] = chance.choice([*boards, *(each.number for each in table.sitting.assigned.boards)])
        spare = [*sorted(event.entrants.keys() - event.places.keys()), chance.choice(PEOPLE).id]
        late = {"player": chance.choice(spare), "partner": chance.choice([None, *spare])}
        reverse = directing.Reverse(
            ruling=max(len(event.directing.rulings) - chance.choice([0, 0, 1, 3]), 1), reason="No"
        )
        commands = [
            *[directing.RuleClaim(tricks=chance.choice([None, None, 7]), **on)]
            * (30 if board and board.dispute else 1),
            *[directing.TakeBack(kept=chance.randint(0, len(board.calls) + 1 if board else 1), **on)] * 3,
            *[directing.GoToTable(table=number), reverse] * 3,
            directing.LeaveTable(keep_call=chance.random() < 0.3),
            directing.Talk(
                text="Yes?", player=chance.choice([None, *(each.id for each in table.seats.values())])
            ),
            directing.Adjust(**on, **chance.choice(AWARDS)),
            directing.CancelBoard(**on, ns=60),
            directing.Penalise(entry=chance.randint(1, 5), amount=0.5, reason="Late"),
            directing.SeatLatePair(**late, pair=chance.choice([None, None, chance.randint(1, 6)])),
            cmd.AddTime(seconds=chance.choice([0.5, 90]), table=number),
        ]
        director = chance.choice(event.all_directors)
        self.send(director, chance.choice(commands), DEVICES[0])
        self.screen_of(director)

    def a_player_wants_something(self):
        chance, table = self.chance, self.a_table()
        seated = [Person(id=each.id, name=each.name) for each in table.seats.values() if not each.bot]
        board = table.board.game.board.number if table.board else 1
        commands = [
            *(
                directing.CallDirector(),
                directing.CancelCall(),
            ),
            directing.TellDirector(text="Help", private=chance.random() < 0.5),
            directing.Ask(board=board, position=chance.randrange(3)),
        ]
        for person in seated:
            self.send(person, chance.choice(commands), DEVICES[0])
            for question in own_place(self.event, ACTORS[person.id]).questions[-1:]:
                self.send(person, directing.Reply(question=question.id, text="Weak"), DEVICES[0])
        if chance.random() < 0.1:
            self.send(chance.choice(PEOPLE), directing.PlayLate())
        if self.event.directing.attended != (present := chance.random() < 0.9):
            self.apply([event_facts.Attendance(present=present)])

    def check_that_only_two_know(self, before):
        told = [each for each in ACTORS.values() if own_place(self.event, each) != own_place(before, each)]
        slots = [self.event.slot_of(each.id) for each in told]
        assert len({slot.table for slot in slots}) <= 1
        assert len({slot.seat.side for slot in slots}) == len(slots)
        assert event_view(self.event, ()) == event_view(before, ())

    def seeds_are_given(self):
        for person in PEOPLE if self.event.seeding else ():
            place, dealing = own_place(self.event, ACTORS[person.id]), self.event.seeding
            if "event_commit" in place.commands:
                promise = seed_commitment(dealing.set_id, Slot.parse(place.slot), SEED)
                self.send(person, cmd.EventCommit(set=dealing.set_id, hash=promise))
            elif "event_seed" in place.commands and self.chance.random() < 0.8:
                self.send(person, cmd.EventSeed(set=dealing.set_id, seed=SEED))

    def time_passes(self):
        self.now += self.chance.choice([1, 40])
        if self.event.clock.is_running and self.chance.random() < 0.1:
            self.apply([event_facts.Reopened()])
        self.apply(duties(self.event, self.dealer))

    def a_table(self):
        latest = self.event.tables if self.chance.random() < 0.95 else list(self.tables)
        return self.tables[self.chance.choice(latest)]

    def a_table_hears_from_the_event(self):
        table = self.a_table()
        self.at_table(table, table_orders.directions(self.event, table))
        assert list(table_orders.directions(self.event, self.tables[table.id])) == []
        for player in self.tables[table.id].seats.values():
            if not player.bot:
                now = self.tables[table.id]
                self.at_table(now, seating.arrive(now, Person(id=player.id, name=player.name)))

    def the_event_hears_from_a_table(self):
        self.apply(self.dealer.collect(self.event, self.a_table()))

    def the_server_has_a_fault(self):
        event, table = self.event, self.a_table()
        match self.chance.randrange(12):
            case 0:
                self.apply([event_facts.ClockMoved(seconds=3600)])
            case 1 if event.is_under_way and not event.curtailed:
                self.apply([event_facts.Restored()])
                assert self.event.paused
            case 2 if self.chance.random() < 0.3:
                self.apply(self.dealer.write_off(event, table.id))
            case 3 if table.awaited:
                self.at_table(table, [table_facts.BotFailed(seat=table.awaited[0], reason="timeout")])

    def people_try_a_table(self):
        table_id, chance = self.a_table().id, self.chance
        tries = [
            table_cmd.Sit(replace_bot=True),
            table_cmd.Leave(),
            table_cmd.AskUndo(),
            table_cmd.StepAway(),
        ]
        for person in PEOPLE:
            try:
                self.at_table(self.tables[table_id], list(seating.arrive(self.tables[table_id], person)))
                table = self.tables[table_id]
                self.at_table(
                    table, list(table_decide.decide(table, person, chance.choice(tries), self.dealer.house))
                )
            except OvercallError:
                continue

    def a_table_plays(self):
        table_id = self.a_table().id
        for _ in range(6):
            table = self.tables[table_id]
            due = list(table_duties.duties(table, PATIENCE))
            if table.sitting.paused:
                assert due == []
            elif table.live_board and table.board.dispute:
                assert due == []
                if self.chance.random() < 0.05:
                    self.at_table(table, moves.agree_to_play_on(table, table.yet_to_agree[0]))
            elif table.live_board:
                self.move(table, table.awaited[0], due)
            elif due:
                self.at_table(table, table_duties.perform(table, due[0], self.dealer.house))
            elif not table.finished and all(each.pair for each in table.sitting.changeovers.values()):
                deal = table_duties.Duty(table_duties.Task.DEAL, 0)
                self.at_table(table, table_duties.perform(table, deal, self.dealer.house))

    def move(self, table, role, due):
        game, chance = table.board.game, self.chance
        if table.sitting.time_up:
            last_resort = [table_duties.Task.GIVE_UP_BOARD] if table.stall else []
            assert [duty.task for duty in due] == [table_duties.Task.BOT_MOVE, *last_resort]
        if table.board.request:
            command = table_cmd.Answer(accept=chance.random() < 0.6)
        elif game.cards and chance.random() < 0.5:
            command = table_cmd.MakeClaim(
                tricks=game.play.declarer_tricks + chance.randint(0, game.play.tricks_left)
            )
        elif game.play:
            command = table_cmd.PlayCard(card=chance.choice(game.legal_cards()))
        else:
            command = table_cmd.MakeCall(
                call=chance.choice(game.auction.legal_calls()[:3]) if chance.random() < 0.2 else "P"
            )
        try:
            made = list(moves.move(table, role, command))
        except ImpossibleClaimError:
            # It gave away a sure trick, so partner objects, or the claimer keeps them all.
            rest = game.play.tricks_left * (role is game.contract.declarer)
            claim = table_cmd.MakeClaim(tricks=game.play.declarer_tricks + rest)
            made = moves.move(table, role, table_cmd.Answer(accept=False) if table.board.request else claim)
        self.at_table(table, made)

    def step(self):
        steps = [self.somebody_commands, self.somebody_commands, self.seeds_are_given, self.time_passes]
        if self.tables:
            steps += [self.a_table_hears_from_the_event, self.the_event_hears_from_a_table] * 2
            steps += [self.people_try_a_table, self.the_server_has_a_fault, *[self.a_table_plays] * 3]
            steps += [self.a_director_rules, self.a_director_rules, self.a_player_wants_something]
        self.chance.choice(steps)()

    def check_that_sealed_results_show_nowhere(self):
        event = self.event
        blind = replace(
            event, sealed={}, seq=0, pack=event.pack and replace(event.pack, boards={}, server_seeds={})
        )
        assert event_view(event, ()) == event_view(blind, ())
        for person in PEOPLE:
            slot = event.exposed.get(person.id)
            done = slot and event.has_result(event.round.boards[-1], slot.table)
            if not (done or (person in event.all_directors and not slot)):
                # A playing director's desk grows with their own table's results. `screen_of` checks it.
                seen, unseen = (own_place(each, ACTORS[person.id]) for each in (event, blind))
                blank = {"desk": None, "held_awards": ()}
                assert seen.model_copy(update=blank) == unseen.model_copy(update=blank)
                for held in seen.held_awards:
                    assert event.has_result(held.board, slot.table)
                    assert held.award.score == event.directing.awards[held.board, slot.table]

    def run(self):
        for _ in range(5000):
            if self.event.stage in ("finished", "cancelled"):
                return self
            self.step()
            if self.event.sealed and self.chance.random() < 0.04:
                self.check_that_sealed_results_show_nowhere()
        raise AssertionError(f"the event is stuck at {self.event.stage}")


def test_whatever_is_done_the_event_leaks_nothing_ends_replays_and_verifies():
    halls = [Hall(seed).run() for seed in range(36)]

    for hall in halls:
        hall.check_replay_and_transcript()

    # The first two need a file and a second connection, and the third is only ever read. Each has its test.
    reached = {kind for hall in halls for kind, _, _ in hall.stored} | {"prepared", "renamed", "adjusted"}
    # tests/lessons/test_class.py gives the class's commands at random in a lesson.
    reached |= {"lesson_set", "class_opened", "pupil_seated", "hands_shown", "class_ordered"}
    assert reached == {fact.kind for fact in event_facts.EventFact.__subclasses__()}
    at_tables = {type(fact) for hall in halls for facts in hall.table_events.values() for fact in facts}
    assert at_tables >= set(ONLY_IN_EVENTS)
    assert {made.what for hall in halls for made in hall.event.directing.rulings} == set(get_args(RulingKind))
    assert sum(len(hall.event.directing.rulings) for hall in halls) > 100
    assert sum(len(hall.seats_had) for hall in halls) > 100
