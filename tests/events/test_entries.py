"""Before the start: who enters, who is admitted, and which movement they get."""

import pytest

from overcall_protocol.wire.event_views import Entrant, EventOptions
from overcall_server.duplicate.line_up import line_up
from overcall_server.duplicate.state import Event
from tests.support.members import ONE_BOARD

# The line-up looks only at how many deals were uploaded.
LESSON = {"movement": "mitchell", "prepared": (None, None)}


def field(*entries, prepared=(), **options):
    """Each entry is a name, then perhaps `>partner` and `@team`."""
    entrants = {}
    for entry in entries:
        wishes, _, team = entry.partition("@")
        name, _, partner = wishes.partition(">")
        entrants[name] = Entrant(id=name, name=name, admitted=name != "z", partner=partner or None, team=team)
    return line_up(Event("e", options=EventOptions(**options), entrants=entrants, prepared=prepared))


def pairs_of(line):
    return " ".join("".join("-" if each.bot else each.id for each in pair.players) for pair in line.pairs)


@pytest.mark.parametrize(
    ("entries", "options", "pairs"),
    [
        pytest.param("a b c", {}, "ab -c -- --", id="singles in order, and the last with a bot"),
        pytest.param("a b c>a", {}, "ac -b -- --", id="a wish for somebody who named nobody"),
        pytest.param("a>c b>a c>a", {}, "ac -b -- --", id="a mutual wish beats another"),
        pytest.param("a>bot b>a c", {}, "-a bc -- --", id="nobody is taken from their bot"),
        pytest.param("a>b b>c c>a", {}, "ab -c -- --", id="a ring of wishes"),
        pytest.param("a>z z", {}, "-a -- -- --", id="a partner who is not admitted"),
        pytest.param("a b c d", {"movement": "mitchell"}, "ab -- cd --", id="a Mitchell fills both ways"),
        pytest.param("a>bot b>bot", {"movement": "mitchell"}, "-a -- -b --", id="with bots for partners too"),
        pytest.param("a>bot b>bot", LESSON, "-a -b -- --", id="but a lesson's pupils all sit South"),
        pytest.param("a>bot b>bot c>bot", LESSON, "-a -c -b --", id="if there are tables enough"),
        pytest.param("a b c d", LESSON, "ab -- cd --", id="and four pupils share a table"),
        pytest.param("a b c d e f g h i", {}, "ab cd ef gh -i --", id="bots complete a table"),
        pytest.param("a b c d e f g h i", {"sit_out": True}, "ab cd ef gh -i", id="or a pair rests"),
        pytest.param("a", {"tables": 3}, "-a -- -- -- -- --", id="bots are most of the field"),
        pytest.param("a@X b@Y c@x d@Y e@X", {"form": "teams"}, "ac -e bd --", id="teams by name"),
        pytest.param("a b c@X d e f g h", {"form": "teams"}, "ac bd ef gh", id="free players fill a team"),
        pytest.param("a@X b@Y c d e f g h", {"form": "teams"}, "ac ef bd gh", id="and they fill two"),
        pytest.param("a", {"form": "teams", "tables": 3}, "-a" + " --" * 7, id="whole matches"),
    ],
)
def test_the_line_up_follows_the_wishes_and_bots_fill_the_gaps(entries, options, pairs):
    line = field(*entries.split(), **options)

    assert pairs_of(line) == pairs
    assert line.problem is None
    assert len({player.id for pair in line.pairs for player in pair.players}) == 2 * line.plan.pairs


def test_a_team_that_is_too_large_becomes_two():
    line = field(*(f"{name}@Owls" for name in "abcdef"), form="teams")

    assert [team.name for team in line.teams] == ["Owls", "Owls 2"]


def test_more_people_than_forty_tables_hold_are_a_problem_and_nobody_is_dropped():
    line = field(*(f"p{number}>bot" for number in range(90)))

    assert "2 to 40 tables" in str(line.problem)
    assert len(line.pairs) == 90


async def test_the_organiser_admits_pairs_up_and_turns_away(hall):
    olga, ann, bob, cy = await hall.entries("Ann", "Bob", "Cy", wishes={}, admit_all=False)
    assert all(player["bot"] for pair in olga.event["pairs"] for player in pair["players"])
    assert await ann.refusal("admit") == "not_organiser"
    assert await ann.refusal("enter", partner=ann.id) == "unknown_player"
    assert await ann.refusal("enter", system="polish") == "unknown_system"
    assert await olga.refusal("drop_out") == "not_entered"

    await olga.send("admit", player=cy.id, partner=ann.id, system="precision")
    await olga.send("admit", player=ann.id)
    await olga.send("turn_away", player=bob.id)
    await olga.send("configure_event", options={"admit_all": True})
    await bob.send("enter")

    first = bob.event["pairs"][0]
    assert ([player["name"] for player in first["players"]], first["system"]) == (["Ann", "Cy"], "precision")
    assert [entrant["admitted"] for entrant in bob.event["entrants"]] == [True, True, False]
    assert [event["id"] for event in (await cy.send("list_events"))["events"]] == [olga.event["id"]]
    await cy.send("drop_out")
    assert (await cy.send("list_events"))["events"] == []


async def test_a_movement_that_cannot_work_is_refused_with_the_nearest(hall):
    (olga,) = await hall.entries(movement="mitchell", tables=3, rounds=5, boards_per_round=2)

    refused = await olga.ask("start_event")

    assert refused["code"] == "bad_movement"
    assert "6 pairs can play only 3 rounds" in refused["message"] == olga.event["problem"]
    nearest = {"movement": "howell", "pairs": 6, "tables": 3, "rounds": 5, "boards_per_round": 2}
    assert refused["nearest"] == olga.event["plan"] == nearest
    too_long = await olga.ask("create_event", options={"rounds": 3, "boards_per_round": 50})
    assert (too_long["nearest"]["rounds"], too_long["nearest"]["boards_per_round"]) == (3, 33)
    assert await olga.refusal("configure_event", options={"rounds": 60}) == "bad_movement"


async def test_a_command_that_is_sent_twice_acts_once(hall):
    olga = await hall.member("Olga")

    made = [await olga.send("create_event", id="one") for _ in range(2)]
    said = [await olga.send("announce", id="two", text="Welcome") for _ in range(2)]

    assert made[0]["event"] == made[1]["event"]
    assert ([reply.get("repeat") for reply in said], olga.log) == ([None, True], ["announce"])


async def test_an_event_is_found_only_by_its_id_and_can_be_cancelled(hall):
    olga, ann = await hall.entries("Ann", **ONE_BOARD)
    stranger = await hall.member("Sam")
    assert await stranger.refusal("enter") == "no_event"
    assert await stranger.refusal("join_event", event="nothing") == "unknown_event"
    assert (await hall.get("events/no%00thing")).status_code == 404

    await olga.send("end_event")

    await ann.stage("cancelled")
    assert await olga.refusal("start_event") == "not_now"
    assert ann.you["commands"] == []


async def test_a_new_name_reaches_the_event(hall):
    olga, ann = await hall.entries("Ann")

    await hall.member("Annie", olga.event["id"], token=ann.token)

    await olga.until(lambda: olga.event["pairs"][0]["players"][1]["name"] == "Annie")
