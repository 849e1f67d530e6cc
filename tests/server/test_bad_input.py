"""Bad input gets a clear refusal and changes nothing, and the connection goes on."""

import json
import re
from itertools import product
from typing import get_args

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from overcall_protocol.rules import PACK
from overcall_protocol.wire.reading import AnyCommand, BadCommandError, read_command
from tests.support.players import make_moves, play_out, refusal
from tests.support.sockets import bare_socket
from tests.support.web import metrics

MALFORMED = [
    ("", "bad_json", "not JSON"),
    ("{", "bad_json", "not JSON"),
    (b"\xff\xfe\x00", "bad_json", "not JSON"),
    ("[1]", "bad_json", "object"),
    ("[" * 100_000, "bad_json", "nested"),
    ('{"type": "chat", "text": ' + "[" * 16 + "]" * 16 + "}", "bad_json", "16 deep"),
    ('{"type": "chat", "text": ' + "[" * 15 + "]" * 15 + "}", "bad_message", "text"),
    (json.dumps({"type": "chat"} | dict.fromkeys(range(100_000), 0)), "bad_json", "256 values"),
    (json.dumps({"type": "chat", "text": '[{,\\"' * 1000}), "bad_message", "500"),
    ('"' + '\\"' * 200_000, "bad_json", "not JSON"),
    ('{"type": "chat", "text": ' + "9" * 5000 + "}", "bad_json", "not JSON"),
    ("{}", "unknown_message", "type"),
    ('{"type": "shuffle"}', "unknown_message", "shuffle"),
    ('{"type": ["call"]}', "unknown_message", "call"),
    ('{"type": "\\ud800"}', "unknown_message", "ud800"),
    ('{"type": "call"}', "bad_message", "call"),
    ('{"type": "call", "call": "8S"}', "bad_message", "8S"),
    ('{"type": "call", "call": 5}', "bad_message", "text"),
    ('{"type": "call", "call": "1S", "alrt": true}', "bad_message", "alrt"),
    ('{"type": "play", "card": "SX"}', "bad_message", "SX"),
    ('{"type": "claim", "tricks": true}', "bad_message", "tricks"),
    ('{"type": "sit", "seat": "Q"}', "bad_message", "seat"),
    ('{"type": "chat", "text": " "}', "bad_message", "blank"),
    ('{"type": "chat", "text": "a\\u001b[2J"}', "bad_message", "control"),
    ('{"type": "chat", "text": "\\ud800"}', "bad_message", ""),
    ('{"type": "chat", "text": "a", "\\ud800": 1}', "bad_message", ""),
    (json.dumps({"type": "chat", "text": "a" * 501}), "bad_message", "500"),
    ('{"type": "configure", "options": {"rest_seconds": NaN}}', "bad_message", "rest_seconds"),
    (json.dumps({"type": "configure", "options": {"title": "\u0958" * 60}}), "bad_message", "60"),
    (json.dumps({"type": "hello", "name": "a" * 33}), "bad_message", "32"),
    (json.dumps({"type": "prepare", "text": "a" * 300_001}), "bad_message", "300,000"),
    (json.dumps({"type": "add_system", "text": "a" * 300_001}), "bad_message", "300,000"),
    ('{"type": "configure", "options": {"colour": "red"}}', "bad_message", "colour"),
    ('{"type": "join", "table": "x", "after": 1e30}', "bad_message", "after"),
    ('{"type": "join", "table": "\' OR 1=1 --"}', "bad_message", "table"),
    ('{"type": "join", "table": "nowhere"}', "unknown_table", "nowhere"),
    ('{"type": "create_table", "systems": {"ns": "polish"}}', "unknown_system", "polish"),
    ('{"type": "create_table", "systems": {"ns": "\\u0000"}}', "unknown_system", "sayc"),
    ('{"type": "create_table", "systems": {"north": "sayc"}}', "bad_message", "north"),
    ('{"type": "list_boards", "before": "nothing"}', "unknown_board", "nothing"),
    ('{"type": "hello", "name": "Again"}', "already_greeted", "hello"),
    ('{"type": "call", "call": "1S"}', "no_board", "no board"),
    ('{"type": "explain"}', "no_board", "no board"),
]


async def test_a_malformed_frame_is_refused_by_name_and_changes_nothing(club, caplog):
    async with bare_socket(club, name="Ann") as ann:
        await ann.send("create_table", seat="N")
        seq = ann.update["seq"]

        for frame, code, cause in MALFORMED:
            reply = await ann.ask(frame)
            assert (reply["type"], reply["code"]) == ("error", code), frame[:80]
            assert cause in reply["message"], frame[:80]

        assert (await ann.send("chat", text="still here"))["type"] == "ok"
        assert ann.update["seq"] == seq + 1
    assert not caplog.records


TOO_LONG, HIDDEN = "a" * 501, "pasted\u202etext"
ADJUST = {"type": "adjust", "board": 1, "table": 1, "reason": "Slow play"}
# All that a person can type into a page, or have in a link to one.
TYPED = [
    ({"type": "hello", "name": "\u200b"}, "name", "your name must not be blank"),
    (
        {"type": "hello", "name": HIDDEN},
        "name",
        "your name must not hold a hidden control character, as pasted text may",
    ),
    (
        {"type": "hello", "name": "\u0958" * 32},
        "name",
        "your name must have at most 32 characters, counting each separate accent",
    ),
    ({"type": "chat", "text": TOO_LONG}, "text", "the message is too long: the limit is 500 characters"),
    ({"type": "announce", "text": " "}, "text", "the announcement must not be blank"),
    (
        {"type": "alert", "position": 0, "explanation": TOO_LONG},
        "explanation",
        "the explanation is too long: the limit is 500 characters",
    ),
    (
        {"type": "configure", "options": {"title": TOO_LONG}},
        "options.title",
        "the name is too long: the limit is 60 characters",
    ),
    ({"type": "enter", "team": TOO_LONG}, "team", "the team's name is too long: the limit is 60 characters"),
    (ADJUST | {"reason": ""}, "reason", "the reason must not be blank"),
    (ADJUST | {"score_ns": 425}, "score_ns", "the score must be a multiple of 10"),
    (ADJUST | {"score_ns": 8000}, "score_ns", "the score must be at most 7,600"),
    ({"type": "prepare", "text": "PK\0"}, "text", "the file is not plain text"),
    (
        {"type": "prepare", "text": "a" * 300_001},
        "text",
        "the file is too long: the limit is 300,000 characters",
    ),
    (
        {"type": "add_system", "file": "A" * 1_400_000},
        "file",
        "the file is too large: the limit is 1,000,000 bytes",
    ),
    (
        {"type": "join", "table": "a b"},
        "table",
        "the link to the table is incomplete, or has a character that does not belong in it",
    ),
]


async def test_what_a_person_typed_is_refused_in_their_words_and_the_field_is_given_apart(club):
    async with bare_socket(club, name="Ann") as ann:
        replies = [await ann.ask(json.dumps(command)) for command, *_ in TYPED]

    assert [(reply["field"], reply["message"]) for reply in replies] == [each[1:] for each in TYPED]


def test_no_field_of_any_command_is_refused_in_the_validators_words():
    messages = set()
    for command in get_args(AnyCommand):
        fields = command.model_fields
        for name, value in product(
            fields.keys() - {"type"}, (None, -1, 1.5, 10**30, "", "\0", TOO_LONG, [], {})
        ):
            with pytest.raises(BadCommandError) as refused:
                read_command(json.dumps({"type": fields["type"].default, name: value, "zzz": 0}))
            messages.add(str(refused.value))

    assert len(messages) > 100
    assert [each for each in messages if re.search(r"should|Input|pattern|\^|[A-Z]\w+\.\w|valid", each)] == []


async def test_a_refusal_carries_the_id_even_of_a_command_that_cannot_be_read(club):
    async with bare_socket(club, name="Ann") as ann:
        assert (await ann.send("shuffle", id=7))["id"] == 7
        assert (await ann.send("call", id="x"))["id"] == "x"
        assert (await ann.send("call", id={}))["id"] is None


async def test_nothing_works_before_hello_or_away_from_a_table(club):
    async with bare_socket(club) as ann:
        assert (await ann.send("list_tables"))["code"] == "hello_first"
        assert (await ann.send("hello", name="Ann", protocol=2))["code"] == "unsupported_protocol"
        assert (await ann.send("hello", token="guess"))["code"] == "unknown_token"
        assert (await ann.send("hello", name="\u200b"))["code"] == "bad_message"
        assert (await ann.send("hello"))["player"]["name"] == "Guest"
        assert (await ann.send("sit"))["code"] == "no_table"


async def test_each_illegal_move_has_its_own_code_and_the_board_goes_on(guests):
    players = await guests.table()
    north, east, south, west = players.values()
    watcher = await guests.connect("Watcher")
    await watcher.join(north.view.id)

    assert await refusal(east, "call", call="1C") == "out_of_turn"
    assert await refusal(watcher, "call", call="1C") == "not_seated"
    assert await refusal(watcher, "sit", seat="N") == "seat_taken"
    assert await refusal(watcher, "sit") == "table_full"
    assert await refusal(north, "call", call="X") == "illegal_double"
    assert await refusal(north, "play", card="SA") == "auction_open"
    assert await refusal(north, "claim", tricks=7) == "auction_open"
    assert await refusal(north, "ask_undo") == "nothing_to_undo"
    assert await refusal(north, "answer", accept=True) == "no_request"
    assert await refusal(north, "call", call="1NT", step=5) == "stale"
    assert await refusal(north, "ready") == "not_now"
    assert await refusal(east, "hint") == "out_of_turn"
    await north.send("call", call="1NT", step=0)
    assert await refusal(east, "call", call="1S") == "insufficient_bid"
    assert await refusal(east, "call", call="XX") == "illegal_redouble"
    assert await refusal(east, "alert", position=0) == "not_yours"
    await make_moves(players, 3)
    assert await refusal(north, "call", call="2C") == "auction_over"
    assert await refusal(north, "claim", tricks=7) == "not_now"
    not_held = next(str(card) for card in PACK if str(card) not in east.view.legal.cards)
    assert await refusal(east, "play", card=not_held) == "card_not_held"
    # East leads a suit in which dummy has a card, and some card of another.
    dummy = south.view.board.remaining["S"]
    lead = next(card for card in east.view.legal.cards if card[0] in {held[0] for held in dummy})
    await east.send("play", card=lead)
    assert await refusal(south, "play", card=dummy[0]) == "dummy_cannot_act"
    assert await refusal(west, "play", card=dummy[0]) == "out_of_turn"
    assert await refusal(north, "play", card=lead) == "card_already_played"
    revoke = next(card for card in dummy if card[0] != lead[0])
    assert await refusal(north, "play", card=revoke) == "must_follow_suit"
    assert await refusal(north, "claim", tricks=14) == "impossible_claim"

    assert north.view.board.step == 5
    assert all(board.fair for [board] in await play_out(players.values()))
    assert await refusal(north, "play", card=lead) == "board_over"


async def test_a_frame_past_the_limit_closes_only_its_own_connection(club):
    async with bare_socket(club, name="Ann") as ann, bare_socket(club, name="Bob") as bob:
        with pytest.raises(ConnectionClosedError, match=r"received 1009.*2097152 bytes"):
            await ann.send("chat", text="a" * 2**21)

        assert (await bob.send("list_tables"))["tables"] == []


async def test_a_socket_from_another_sites_page_is_refused(club):
    url = club.replace("http", "ws") + "/ws"
    for origin in ("https://elsewhere.example", "null", "http://["):
        with pytest.raises(InvalidStatus, match="403"):
            await connect(url, additional_headers={"Origin": origin}, proxy=None)
    async with connect(url, origin=club, proxy=None) as socket:
        await socket.send('{"type": "hello"}')
        assert "welcome" in await socket.recv()


async def test_a_client_that_stops_reading_is_dropped_and_its_table_goes_on(guests, club):
    host = await guests.connect("Host")
    table = await host.create_table(seat="N")
    for _ in range(100):
        await host.send("chat", text="a" * 500)
    async with bare_socket(club, name="Deaf") as deaf:
        await deaf.send("join", table=table)
        await host.wait_for(lambda view: view.spectators)
        deaf.socket.transport.pause_reading()

        # Each of these is answered with all the chat, some 60 KB.
        for _ in range(400):
            await deaf.socket.send(json.dumps({"type": "join", "table": table, "after": 0}))

        await host.wait_for(lambda view: not view.spectators)
        await host.send("chat", text="still here")
        deaf.socket.transport.abort()
    assert (await metrics(club))["limit_breaches_total unread_bytes"] == 1
