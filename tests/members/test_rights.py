"""Every command and route, tried by everybody. What each should get is written here, apart from the rules."""

import asyncio
import json
from typing import get_args
from unittest.mock import MagicMock

import pytest
from starlette.routing import Route
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from overcall_protocol.wire.reading import COMMAND_TYPES, AnyCommand
from overcall_server.gateways import rights
from overcall_server.gateways.app import create_app
from overcall_server.gateways.client_files import installed_client
from tests.support.clubs import Clubhouse, local_time
from tests.support.members import Member
from tests.support.servers import running_server
from tests.support.web import http_client

NUMBER, EMAIL = "00731946", "ann.archer@example.org"
PEOPLE = ("guest", "member", "manager", "director")
NOBODY, SET, HASH = "0" * 16, "0" * 32, "0" * 64


def everybody(outcome):
    return dict.fromkeys(PEOPLE, outcome)


def members(outcome, guest="members_only"):
    return everybody(outcome) | {"guest": guest}


def staff(outcome):
    return members(outcome) | {"member": "not_allowed"}


def managers(outcome):
    return staff(outcome) | {"director": "not_allowed"}


def expected_of_commands(scene, guests):
    """The fields of each command, and what comes of it for each person. `ok` or a later refusal means let in.

    The director and the member are playing the second board at two tables. The manager has no part in it.
    """
    looks, plays = guests != "none", guests == "play"

    def lookers(outcome, outside="no_event"):
        return members(outcome, outcome if looks else outside)

    def players(outcome):
        return members(outcome, outcome if plays else "members_only" if looks else "no_event")

    def directors(outcome, manager="not_organiser"):
        return staff(outcome) | {"manager": manager} | ({} if looks else {"guest": "no_event"})

    def seated(outcome):
        return everybody("no_table") | {"member": outcome, "director": outcome}

    def playing(outcome):
        return players("not_seated") | {"member": outcome, "director": outcome}

    teachers = directors("not_a_lesson")
    on_a_board = {"board": 1, "table": 1, "reason": "A slip"}
    for_a_host = {
        **{name: {"seat": "N"} for name in ("add_bot", "remove_bot", "remove_program")},
        **{name: {"player": NOBODY} for name in ("remove_player", "let_in", "pass_host")},
        **{name: {} for name in ("leave", "sit", "stand", "abandon")},
        "set_level": {"seat": "N", "level": "fast"},
        "configure": {"options": {"listed": True, "spectators_see_all": True}},
        "set_system": {"side": "ns", "system": "sayc"},
        "commit": {"set": SET, "hash": None},
        "seed": {"set": SET, "seed": HASH},
    }
    late_moves = {
        **{name: {} for name in ("ask_undo", "withdraw", "take_over")},
        **{"call": {"call": "P"}, "play": {"card": "SA"}, "claim": {"tricks": 1}, "answer": {"accept": True}},
    }
    return {
        "hello": ({}, everybody("already_greeted")),
        "sign_in": ({"code": "BBBB-BBBB-BBBB"}, everybody("bad_code")),
        **dict.fromkeys(("list_tables", "list_boards", "list_systems", "list_events"), ({}, everybody("ok"))),
        "add_system": ({"file": "JVBERi0x"}, everybody("bad_system")),
        "remove_system": ({"system": "mine@0"}, everybody("ok")),
        "order_deals": ({"topic": {"name": "x", "system": "none"}}, everybody("unknown_system")),
        "stop_order": ({}, everybody("ok")),
        "play_again": (
            {"board": scene.board, "seat": "N", "position": 999},
            lookers("not_now", "members_only"),
        ),
        "deal_again": ({}, seated("not_in_event")),
        "join_event": ({"event": scene.event}, lookers("ok", "members_only")),
        "join": (
            {"table": scene.members_table},
            members("no_spectators", "no_spectators" if plays else "members_only") | {"member": "ok"},
        ),
        **{name: (fields, seated("not_in_event")) for name, fields in for_a_host.items()},
        **{name: (fields | {"step": 999}, seated("stale")) for name, fields in late_moves.items()},
        "invite_program": ({"seat": "N"}, seated("programs_off")),
        "prepare": ({"text": ""}, seated("not_host")),
        "play_on": ({}, seated("no_request")),
        "skip_play": ({}, seated("not_now")),
        "alert": ({"position": 99}, seated("not_yours")),
        "ready": ({}, seated("not_now")),
        "come_back": ({}, seated("ok")),
        "chat": ({"text": "Good luck"}, seated("ok")),
        "explain": ({}, seated("ok")),
        "hint": ({}, seated("hints_off")),
        "get_traveller": ({"board": 1}, lookers("ok")),
        "get_card": ({"pair": 1}, lookers("ok")),
        "get_records": ({}, lookers("ok")),
        "event_commit": ({"set": SET, "hash": None}, players("stale")),
        "event_seed": ({"set": SET, "seed": HASH}, players("stale")),
        "enter": ({}, players("ok") | {"member": "not_now", "director": "not_now"}),
        "use_device": ({}, members("not_now", "members_only" if looks else "no_event")),
        "configure_event": ({"options": {}}, directors("not_now")),
        "prepare_event": ({"text": ""}, directors("not_now")),
        "start_event": ({}, directors("not_now")),
        "reschedule_event": ({}, directors("not_now")),
        "repeat_settings": ({}, directors("not_now")),
        "admit": ({}, directors("ok")),
        "turn_away": ({"player": NOBODY}, directors("unknown_player")),
        "announce": ({"text": "Tea"}, directors("ok")),
        "pause": ({}, directors("ok")),
        "resume": ({}, directors("ok")),
        "add_time": ({"seconds": 1}, directors("not_now")),
        "end_round": ({"round": 9}, directors("stale")),
        "substitute": ({"player": NOBODY}, directors("unknown_player")),
        "adjust": ({"board": 1, "table": 1, "ns": 60, "ew": 40, "reason": "Slow"}, directors("ok")),
        "set_handicap": ({"player": NOBODY, "handicap": 1}, directors("not_now")),
        "go_to_table": ({"table": 1}, directors("ok")),
        "talk": ({"text": "Yes?"}, directors("ok")),
        "leave_table": ({}, directors("ok")),
        "take_back": (on_a_board | {"kept": 0}, directors("not_now")),
        "rule_claim": (on_a_board | {"tricks": 9}, directors("not_now")),
        "cancel_board": (on_a_board, directors("not_now")),
        "penalise": ({"entry": 1, "amount": 1, "reason": "Late"}, directors("ok")),
        "reverse": ({"ruling": 1, "reason": "Not so"}, directors("ok")),
        "seat_late_pair": ({"player": NOBODY}, directors("unknown_player")),
        "call_director": ({}, playing("ok")),
        "tell_director": ({"text": "Help"}, playing("ok")),
        "cancel_call": ({}, playing("ok")),
        "ask": ({"board": 9, "position": 0}, playing("stale")),
        "reply": ({"question": 0, "text": "Weak"}, playing("not_now")),
        "play_late": ({}, players("no_room") | {"member": "not_now", "director": "not_now"}),
        "watch": ({"table": 1}, directors("hand_seen")),
        "list_lessons": ({}, everybody("ok")),
        "get_lesson_results": ({}, players("not_a_lesson")),
        **dict.fromkeys(("set_lesson", "step_back", "teach_lesson"), ({}, teachers)),
        **dict.fromkeys(("set_board", "get_lesson_board"), ({"board": 1}, teachers)),
        "seat_pupil": ({"player": NOBODY}, teachers),
        "show_hands": ({"board": 2, "seats": ["N"]}, teachers),
        "keep_lesson": ({"title": "Mine"}, teachers),
        "add_director": ({"player": scene.ids["director"]}, directors("ok", "ok")),
        "remove_director": ({"player": NOBODY}, directors("ok", "ok")),
        "hand_over": ({"player": scene.ids["director"]}, directors("ok", "ok")),
        "list_contacts": ({}, directors("ok", "ok")),
        "get_calendar": ({}, lookers("ok", "members_only")),
        "list_past_events": ({}, lookers("ok", "members_only")),
        "get_ladder": ({"series": scene.series}, lookers("ok", "members_only")),
        **dict.fromkeys(("list_members", "get_member", "list_results", "issue_links"), ({}, members("ok"))),
        "revoke": ({"device": NOBODY}, members("ok")),
        "schedule_event": ({"at": local_time(days=3)}, staff("ok")),
        "change_series": ({"series": scene.series, "best": 3}, staff("ok")),
        "configure_club": ({"name": "Elm Club"}, managers("ok")),
        "import_members": ({"text": "name\nZoe Zed\n"}, managers("ok")),
        "add_member": ({"name": "Yann Young"}, managers("ok")),
        "change_member": ({"member": scene.ids["member"], "number": NUMBER}, managers("ok")),
        "erase_member": ({"member": scene.ids["member"], "apply": True}, managers("not_now")),
        "erase_before": ({"day": "2001-01-01", "apply": True}, managers("not_now")),
        # These spoil the scene, so they come last.
        "step_away": ({}, seated("ok")),
        "drop_out": ({}, lookers("ok") | ({} if plays or not looks else {"guest": "not_entered"})),
        "end_event": ({}, directors("ok")),
        "part_event": ({}, everybody("ok")),
        "create_table": ({}, everybody("ok")),
        "create_event": ({}, everybody("ok")),
    }


def expected_of_routes(scene, guests):
    """Each route's address, and the status for a member. A set holds those who are refused."""
    outsiders = {"stranger", "guest"}
    shut_out = outsiders if guests == "none" else set()
    event, board, table = (
        f"/api/events/{scene.event}",
        f"/api/boards/{scene.board}",
        f"/api/tables/{scene.members_table}",
    )
    files = ("pbn", "deals.pbn", "standings.csv", "results.csv", "usebio.xml", "print", "log", "transcript")
    public = (
        "/healthz",
        "/metrics",
        "/api/server",
        "/api/schema",
        "/api/audit",
        "/api/qr",
        "/api/conventions",
    )
    return {
        **{path: (path, set()) for path in (*public, "/identity")},
        "/identity/{key}": (f"/identity/{scene.key}", set()),
        "/api/cards/{system}": ("/api/cards/sayc", set()),
        "/api/cards/{system}/topics": ("/api/cards/sayc/topics", set()),
        "/api/boards/{board}/odds/{side}": (f"{board}/odds/ns", shut_out),
        "/api/events/{event}": (event, shut_out),
        "/api/events/{event}/boards/{board}": (f"{event}/boards/1", shut_out),
        "/api/events/{event}/pairs/{pair}": (f"{event}/pairs/1", shut_out),
        **{f"/api/events/{{event}}/{name}": (f"{event}/{name}", shut_out) for name in files},
        "/api/boards/{board}": (board, shut_out),
        **{
            f"/api/boards/{{board}}/{name}": (f"{board}/{name.replace('{position}', '0')}", shut_out)
            for name in (
                "transcript",
                "analysis",
                "meanings",
                "differences",
                "pbn",
                "lin",
                "bots",
                "bots/reasons/{position}",
                "reasons/{position}",
                "reasons/play/{position}",
            )
        },
        **{
            f"/api/tables/{{table}}/{name}": (f"{table}/{name}", shut_out)
            for name in ("boards", "pbn", "lin")
        },
        "/api/calendar.ics": ("/api/calendar.ics", shut_out),
        "/api/members/me": ("/api/members/me", outsiders),
    }


def routes_with_data():
    pages = {route.path for route in installed_client().routes()}
    return {
        route.path_format for route in create_app(MagicMock(), None, ()).routes if route.path not in pages
    }


class Scene:
    async def set(self, house):
        director = await house.enrol("Dora Director", "director")
        member = await house.enrol("Ann Archer", number=NUMBER, email=EMAIL)
        self.people = {
            "guest": await house.member("Gus"),
            "member": member,
            "manager": house.manager,
            "director": director,
        }
        self.ids = {role: each.id for role, each in self.people.items()}
        self.key = member.welcome["public_key"]
        options = {"boards_per_round": 2, "movement": "mitchell"}
        self.event = await house.schedule(director, options=options, weekly=True)
        self.series = director.event["schedule"]["series"]
        await director.send("admit", player=member.id, table=1)
        await director.send("admit", player=director.id, table=2)
        await house.start(director, self.event, member, director)
        await asyncio.gather(member.play_board(), director.play_board())
        self.board, self.members_table = member.board["id"], member.table["id"]
        for player in (member, director):
            await player.send("ready")
            await player.until(lambda player=player: player.board["number"] == 2 and player.event["revealed"])
        return self


@pytest.mark.parametrize("guests", ["none", "look", "play"])
async def test_everybody_gets_just_what_they_should_of_every_command_and_route(house, guests):
    scene = await Scene().set(house)
    if guests != "none":
        await house.manager.send("configure_club", guests=guests)
    commands, routes = expected_of_commands(scene, guests), expected_of_routes(scene, guests)
    assert set(commands) == set(COMMAND_TYPES), "say here who may send each command"
    assert set(routes) == routes_with_data(), "say here who may fetch each route"

    private = set()
    async with http_client(house.url) as http:
        for route, (address, refused) in routes.items():
            answers = {"stranger": await http.get(address)}
            for role, person in scene.people.items():
                answers[role] = await http.get(address, headers={"authorization": f"Bearer {person.token}"})
            assert {role for role, answer in answers.items() if answer.status_code == 403} == refused, route
            # The quick engine has no card and no analysis, and says so to all who are let in.
            assert len({answer.status_code for role, answer in answers.items() if role not in refused}) == 1
            assert answers["member"].status_code < 400 or route.startswith(
                ("/api/boards/{board}/", "/api/c")
            ), route
            private |= {
                (route, role) for role, each in answers.items() if NUMBER in each.text or EMAIL in each.text
            }
    usebio = "/api/events/{event}/usebio.xml"
    assert private == {(usebio, "director"), (usebio, "manager"), ("/api/members/me", "member")}

    async with connect(house.url.replace("http", "ws") + "/ws", proxy=None) as socket:
        for name, (fields, _) in commands.items():
            if name != "hello":
                await socket.send(json.dumps({"type": name, **fields}))
                assert json.loads(await socket.recv())["code"] == "hello_first", name
    outcomes, private = {}, set()
    for name, (fields, _) in commands.items():
        replies = {role: await person.ask(name, **fields) for role, person in scene.people.items()}
        outcomes[name] = {role: reply.get("code", "ok") for role, reply in replies.items()}
        private |= {
            (name, role) for role, reply in replies.items() if NUMBER in str(reply) or EMAIL in str(reply)
        }
    assert outcomes == {name: expected for name, (_, expected) in commands.items()}
    assert private == {
        *(("list_contacts", "director"), ("list_contacts", "manager")),
        *(("list_members", "manager"), ("change_member", "manager")),
        *(("get_member", "member"), ("issue_links", "member")),
    }
    views = [frame for person in scene.people.values() for frame in person.frames if frame["type"] != "ok"]
    assert NUMBER not in str(views)
    assert EMAIL not in str(views)


def test_every_command_and_route_has_a_rule_and_no_rule_is_left_over():
    assert set(rights.COMMANDS) == set(get_args(AnyCommand))
    assert set(rights.ROUTES) == routes_with_data()


async def test_a_route_or_a_command_without_a_rule_is_refused(tmp_path, monkeypatch):
    monkeypatch.delitem(rights.ROUTES, "/api/server")
    monkeypatch.delitem(
        rights.COMMANDS, next(each for each in rights.COMMANDS if each.__name__ == "ListTables")
    )
    async with running_server(tmp_path) as url, Clubhouse(url) as house:
        assert (await house.get("server")).status_code == 403
        assert await (await house.member("Ann")).refusal("list_tables") == "not_allowed"
    assert isinstance(create_app(MagicMock(), None, ()).routes[0], Route)


async def test_a_member_can_ask_only_about_themselves(house):
    ann, dora = await house.enrol("Ann"), await house.enrol("Dora", "director")
    about_mabel = {name: {"member": house.manager.id} for name in ("get_member", "list_results", "revoke")}
    about_mabel["issue_links"] = {"members": [ann.id, house.manager.id]}

    for person in (ann, dora):
        assert {await person.refusal(name, **fields) for name, fields in about_mabel.items()} == {
            "not_allowed"
        }
    await ann.send("revoke", device=house.manager.welcome["member"]["device"])
    await house.manager.send("get_member", member=ann.id)


async def test_a_director_has_no_power_or_numbers_in_an_event_that_is_not_theirs(house):
    dora, dick = await house.enrol("Dora", "director"), await house.enrol("Dick", "director")
    ann = await house.enrol("Ann", number=NUMBER)
    event = await house.schedule(dora, weekly=True)
    await house.play(dora, event, ann)
    await dick.send("join_event", event=event)

    assert await dick.refusal("list_contacts") == "not_organiser"
    assert await dick.refusal("add_director", player=dick.id) == "not_organiser"
    assert (
        await dick.refusal("change_series", series=dora.event["schedule"]["series"], stop=True)
        == "not_allowed"
    )
    assert NUMBER not in (await house.get(f"events/{event}/usebio.xml", dick)).text
    numbered = await house.get(f"events/{event}/usebio.xml", dora)
    assert (NUMBER in numbered.text, numbered.headers["cache-control"]) == (True, "private, no-store")
    assert "Oak Club" in numbered.text

    await house.manager.send("change_member", member=dora.id, role="member")
    await dora.socket.wait_closed()
    dora = await house.again(dora, event)
    assert (dora.you["directing"], await dora.refusal("list_contacts")) == (False, "not_allowed")
    assert NUMBER not in (await house.get(f"events/{event}/usebio.xml", dora)).text


async def test_a_guest_who_may_no_longer_look_is_cut_off_and_other_games_stay_open(house):
    await house.manager.send("configure_club", guests="play")
    event = await house.schedule(house.manager, options={"admit_all": True})
    gus, other = await house.member("Gus", event), await house.member("Olga")
    await gus.send("enter")
    own_event = (await other.send("create_event", options={"title": "Tuesday pairs"}))["event"]
    assert [(each["name"], each["guest"]) for each in gus.event["entrants"]] == [("Gus", True)]
    assert other.event["schedule"] is None

    await house.manager.send("configure_club", guests="none")

    await gus.socket.wait_closed()
    gus = await house.again(gus)
    assert await gus.refusal("join_event", event=event) == "members_only"
    assert (await gus.send("list_events"))["events"] == []
    await other.send("announce", text="Still here")
    assert (await house.get(f"events/{own_event}")).status_code == 200


async def test_the_cookie_reads_only_for_our_own_pages_and_only_while_its_device_is_signed_in(house):
    ann = await house.enrol("Ann")
    async with http_client(house.url) as http:
        path = f"/identity/{ann.welcome['public_key']}"
        kept = await http.put(path, headers={"authorization": f"Bearer {ann.token}"})
        [cookie] = [each for each in kept.headers.get_list("set-cookie") if "Path=/api" in each]
        key = cookie.partition("=")[2].partition(";")[0]
        assert {"HttpOnly", "SameSite=strict"} < set(cookie.split("; "))
        assert ann.token not in cookie

        async def status(**headers):
            named = {name.replace("_", "-"): value for name, value in headers.items()}
            return (await http.get("/api/members/me", headers=named)).status_code

        assert await status() == await status(origin=house.url, sec_fetch_site="same-origin") == 200
        assert await status(origin="http://elsewhere.localhost") == await status(origin="null") == 403
        assert await status(sec_fetch_site="cross-site") == await status(sec_fetch_site="same-site") == 403
        assert (await house.member()).welcome.get("member") is None
        with pytest.raises(InvalidStatus, match="403"):
            await connect(
                house.url.replace("http", "ws") + "/ws",
                origin="http://elsewhere.localhost",
                additional_headers={"cookie": cookie.partition(";")[0]},
                proxy=None,
            )
        async with connect(house.url.replace("http", "ws") + "/ws", proxy=None) as socket:
            asyncio.create_task((stranger := Member(socket)).listen()).add_done_callback(lambda _: None)
            assert await stranger.refusal("hello", token=key) == "unknown_token"

        await ann.send("revoke")
        assert await status() == 403
