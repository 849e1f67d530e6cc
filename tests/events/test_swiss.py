"""Swiss events, the one-winner Mitchell and handicaps, as the server runs them."""

import pytest

from overcall_protocol.dealing import Transcript, verify
from overcall_protocol.duplicate.movements import MovementError
from overcall_server.duplicate.dealer import EventDealer
from tests.events.evening import ANN, BOB, CY, OLGA, Evening
from tests.events.machines import PEOPLE
from tests.support.clubs import Clubhouse
from tests.support.members import Hall
from tests.support.servers import running_server
from tests.support.waiting import eventually

SWISS = {"movement": "swiss", "rounds": 2, "boards_per_round": 1}


def test_a_ruling_in_the_break_counts_in_the_draw_and_its_reversal_is_reported():
    evening = Evening(tables=4, **SWISS)
    evening.finish_round()
    assert (evening.view.round.tables, evening.you(ANN).seat, evening.view.scale) == ((), None, "ebu")
    winners = {evening.line(1, table).ns for table in (2, 4)}
    for table in (2, 4):
        evening.rule("adjust", board=1, table=table, ns=100, ew=0)

    evening.wait(20)

    top = evening.view.round.tables[0]
    assert {top.ns, top.ew} == winners
    assert [each.used_by_draw for each in evening.you(OLGA).desk.rulings] == [2, 2]
    evening.rule("reverse", ruling=1)
    assert "The draw of round 2 had counted" in evening.log[-1][1]
    assert "ruling 1" in evening.finish().summary
    assert evening.view.matches[3].percentages == (100, 0)


def test_an_odd_field_has_a_bye_or_a_bot_entry():
    with_bye, with_bots = (Evening(PEOPLE[2:], sit_out=each, **SWISS) for each in (True, False))

    assert (with_bye.view.plan.pairs, len(with_bye.view.round.resting)) == (5, 1)
    assert (with_bots.view.plan.pairs, with_bots.view.round.resting) == (6, ())


def test_a_swiss_that_is_ended_early_has_every_draw():
    evening = Evening(tables=3, **SWISS | {"rounds": 3})
    evening.finish_round()

    evening.send(OLGA, "end_event")

    assert [kind for kind, _ in evening.log].count("draw") == 3
    assert evening.check_replay_and_transcript().verified


def test_a_swiss_with_too_many_rounds_for_its_field_is_refused_before_the_start():
    with pytest.raises(MovementError, match="4 pairs can be sure of only 2 rounds"):
        Evening(**SWISS | {"rounds": 3})

    assert Evening(tables=20, **SWISS | {"rounds": None}).view.plan.rounds == 8


def test_a_one_winner_mitchell_turns_its_last_round_and_has_one_field():
    evening = Evening(movement="one_winner_mitchell", boards_per_round=1)
    first = evening.you(ANN).seat

    evening.finish()

    assert (first, evening.line(2, 1).players["E"].id) == ("N", ANN.id)
    assert {each.field for each in evening.view.standings} == {"all"}


@pytest.mark.parametrize(
    ("form", "handicaps", "ranking"),
    [
        ("matchpoints", {1: 3.5, 2: -0.5, 3: 0, 4: 0}, [(1, 53.5), (3, 50), (4, 50), (2, 49.5)]),
        ("teams", {1: 1.5, 2: 0}, [(1, 11.5), (2, 10)]),
    ],
)
def test_an_entrys_handicap_is_the_mean_of_its_players_and_is_ranked_apart(form, handicaps, ranking):
    evening = Evening(form=form, movement="howell", rounds=1, handicaps={ANN.id: 5, BOB.id: 2, CY.id: -1})

    evening.finish()

    assert evening.view.handicaps == handicaps
    assert [(each.entry, each.score) for each in evening.view.handicapped] == ranking
    assert {each.place for each in evening.view.standings} == {1}


@pytest.mark.one_database
async def test_handicaps_are_kept_for_the_later_weeks_of_a_series(tmp_path, db):
    async with running_server(tmp_path) as url, Clubhouse(url) as house:
        mabel, ann = (await house.found(db)).manager, await house.enrol("Ann")
        await house.schedule(mabel, weekly=True)
        await mabel.send("set_handicap", player=ann.id, handicap=2.5)

        await mabel.send("repeat_settings")

        await ann.send(
            "join_event", event=(await ann.send("get_calendar"))["calendar"]["events"][-1]["event"]["id"]
        )
        await ann.send("enter", partner="bot")
        assert (ann.event["schedule"]["week"] > 0, ann.event["handicaps"]["1"]) == (True, 1.25)


async def test_swiss_pairs_and_teams_odd_and_even_play_to_the_end_through_a_restart_in_mid_draw(
    tmp_path, db, monkeypatch
):
    """The first server stops when it has worked out and signed each second draw, but not yet stored it."""
    fields = [("matchpoints", 5), ("matchpoints", 4), ("teams", 6), ("teams", 8)]
    honest, unstored, organisers = EventDealer.draw, {}, []

    def never_stored(dealer, event):
        drawn = honest(dealer, event)
        if event.public.progress.draws:
            unstored[event.id] = drawn.record.text
            raise OSError("the power has failed")
        return drawn

    with monkeypatch.context() as patch:
        patch.setattr(EventDealer, "draw", never_stored)
        async with running_server(tmp_path) as url, Hall(url) as hall:
            for form, pairs in fields:
                # Only people make a field odd. They never come, so bots play for them.
                names = [f"Player {number}" for number in range(pairs if pairs in (5, 6) else 0)]
                tables = 2 if names else pairs // 2
                waits = {"break_seconds": 0, "away_seconds": 0}
                olga, *players = await hall.entries(
                    *names, form=form, tables=tables, sit_out=True, **SWISS, **waits
                )
                await olga.send("start_event")
                for player in players:
                    await player.until(lambda player=player: player.event["dealing"])
                    await player.send("event_commit", set=player.event["dealing"]["set"], hash=None)
                organisers.append(olga)

            async def count():
                return len(unstored)

            await eventually(count, len(fields).__eq__)

    async with running_server(tmp_path) as url, Hall(url) as hall:
        for before, (_, pairs) in zip(organisers, fields, strict=True):
            olga = await hall.member(event=before.event["id"], token=before.token)
            await olga.stage("finished")

            draws = [line["record"]["text"] for line in olga.event["log"] if line["type"] == "draw"]
            assert (draws[1:], len(olga.event["pairs"])) == ([unstored[olga.event["id"]]], pairs)
            meetings = [frozenset(match["teams"]) for match in olga.event["matches"]]
            assert len(set(meetings)) == len(meetings) == 2 * (len(olga.event["standings"]) // 2)
            transcript = (await hall.get(f"events/{olga.event['id']}/transcript")).json()
            assert verify([Transcript.model_validate(transcript)]).verified
