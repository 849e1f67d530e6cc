"""The witness of an event that has draws, late pairs and take-backs."""

import copy

import pytest

from overcall_protocol.client.event_witness import EventWitness
from overcall_protocol.client.seed_chain import WitnessContext
from overcall_protocol.client.storage import Storage
from overcall_protocol.dealing import Transcript, parse_record
from overcall_protocol.wire.frames import EventUpdate
from tests.client.entrants import SMALL, play_through, started
from tests.dealing.shown_events import showings
from tests.dealing.signed_sets import public_key
from tests.support.players import make_moves


def warnings_of(steps, folder, *, restarts=False):
    warnings, witness = [], None
    party = WitnessContext("me", public_key(), Storage(folder), str, warnings.append, pytest.fail)
    for frame, answers in steps:
        if restarts or witness is None:
            witness = EventWitness(party, "event")
        witness.see_event(EventUpdate.model_validate(frame))
        while command := witness.next_command():
            witness.see_answer(command, Transcript.model_validate(answers[command.board or 0]))
    return warnings


@pytest.mark.parametrize("restarts", [False, True], ids=["in one run", "restarted at each step"])
@pytest.mark.parametrize("showing", showings(), ids=lambda showing: showing.name)
def test_the_witness_warns_of_a_false_draw_and_of_no_honest_one(showing, restarts, tmp_path):
    warnings = warnings_of(showing.steps, tmp_path, restarts=restarts)

    assert {warning.code for warning in warnings} == showing.codes
    assert len(warnings) == len(set(warnings))


@pytest.mark.parametrize(
    ("name", "lie"),
    [
        ("Swiss with", lambda view: view["matches"][0].update(percentages=[99, 1])),
        ("Howell", lambda view: view["handicapped"][0].update(score=99)),
        ("Howell", lambda view: view["handicapped"].clear()),
        ("Howell", lambda view: view["handicaps"].update({"1": 77})),
        ("Howell", lambda view: view["standings"][0].update(penalty=77)),
    ],
    ids=["percentages", "handicapped", "no handicapped", "handicap", "penalty"],
)
def test_the_witness_warns_of_false_percentages_handicaps_and_penalties(name, lie):
    frame, answers = next(each for each in showings() if name in each.name).steps[-1]
    lie((frame := copy.deepcopy(frame))["view"])

    assert [warning.code for warning in warnings_of([(frame, answers)], None)] == ["other_standings"]


async def test_a_ruling_names_its_director_and_is_marked_if_it_is_on_their_own_side(guests):
    ann = await guests.connect("Ann")
    await started(ann, ann, rounds=1, movement="mitchell")
    await play_through(ann)

    for table in (1, 2):
        await ann.send("adjust", board=1, table=table, ns=60, ew=40, reason="On appeal")

    view = await ann.wait_for_event(lambda view: sum(bool(line.record) for line in view.log) == 2)
    rulings = [parse_record(line.record.text) for line in view.log if line.record]
    assert [(each.director, each.own_side) for each in rulings] == [
        (ann.player.id, True),
        (ann.player.id, False),
    ]
    assert "1 ruling on the director's own side" in (await ann.verify_event()).summary


async def test_a_take_back_that_a_player_missed_raises_no_alarm_and_is_told(guests, tmp_path):
    olga, slow = await guests.connect("Olga"), await guests.connect("Slow")
    seats = {seat: await guests.connect(seat, folder=tmp_path / seat, keep_files=True) for seat in "NSEW"}
    event = await olga.create_event(options=SMALL | {"movement": "mitchell", "rounds": 1})
    for player in seats.values():
        await player.enter_event(event)
    # Their table keeps the board from being revealed.
    await slow.enter_event(event, partner="bot")
    await olga.send("start_event")
    for player in seats.values():
        await player.wait_for(lambda view: view.board)
    await make_moves(seats, choose=lambda view: "P")
    for seat in "EW":
        await seats[seat].wait_for(lambda view: view.board.outcome)
        await seats[seat].__aexit__()

    async def return_of(seat):
        player = await guests.connect(token=seats[seat].token, folder=tmp_path / seat, keep_files=True)
        await player.join_event(event)
        return player

    await olga.send("take_back", board=1, table=1, kept=0, reason="North missed an ace")
    await seats["N"].wait_for(lambda view: view.legal.calls)
    await seats["N"].send("call", call="1C")
    east = await return_of("E")
    await east.wait_for(lambda view: view.legal.calls)
    await olga.send("cancel_board", board=1, table=1, reason="West has gone home")
    await olga.send("end_event")
    await olga.wait_for_event(lambda view: view.stage == "finished")
    players = seats["N"], east, await return_of("W")

    boards = [board for player in players for board in await play_through(player)]

    assert [(board.fair, "took back" in board.verdict.summary) for board in boards] == [
        (True, False),
        (True, False),
        (True, True),
    ]
    assert [player.warnings for player in players] == [[]] * 3
