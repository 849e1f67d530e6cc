"""Each limit refuses quickly and by name, touches nobody else, and gives way again."""

import asyncio
import json
import re
import time
from contextlib import AsyncExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from overcall_server.addresses import LOOPBACK, Address, caller, read_networks
from overcall_server.club import limits, uploads
from overcall_server.engines.advisor import Advisor
from overcall_server.gateways import guest
from tests.support.outage import unwritable
from tests.support.players import Guests, play_out
from tests.support.servers import running_server
from tests.support.sockets import bare_socket
from tests.support.waiting import eventually
from tests.support.web import http_client, metrics, port_of

# These are set aside for examples, and are only ever written in a header.
CLUB, OTHER = "192.0.2.1", "192.0.2.2"
DEAL = '[Deal "N:AKJT32.3.JT82.QJ Q4.KQ96.K5.K6532 5.AJT8752.Q7.974 9876.4.A9643.AT8"]'


def assert_limited(reply, code):
    assert (reply["type"], reply["code"]) == ("error", code)
    assert reply["retry_after"] > 0


async def assert_turned_away(url, address, code):
    async with bare_socket(url, address) as late:
        assert_limited(await late.until(bool), code)
        with pytest.raises(ConnectionClosed, match="received 1013"):
            await late.socket.recv()


async def until_sockets(url, count):
    await eventually(lambda: metrics(url), lambda seen: seen["connections websocket"] == count)


def plain_connection(url):
    return asyncio.open_connection("127.0.0.1", port_of(url))


@pytest.mark.parametrize(
    ("peer", "forwarded", "proxies", "account"),
    [
        pytest.param(CLUB, [OTHER], LOOPBACK, CLUB, id="a stranger's header is ignored"),
        pytest.param(CLUB, ["127.0.0.1"], LOOPBACK, CLUB, id="nor can it make him local"),
        pytest.param("127.0.0.1", [], LOOPBACK, None, id="this machine has no account"),
        pytest.param("127.0.0.1", [CLUB], "none", None, id="no proxy is trusted"),
        pytest.param("127.0.0.1", [f"{OTHER}, {CLUB}"], LOOPBACK, CLUB, id="only the proxy's own word"),
        pytest.param("::1", ["127.0.0.1", CLUB], LOOPBACK, CLUB, id="two headers"),
        pytest.param("10.0.0.1", [f"{OTHER},{CLUB},10.0.0.2"], "10.0.0.0/8", CLUB, id="two proxies"),
        pytest.param("::ffff:127.0.0.1", [f"{CLUB}:4711"], LOOPBACK, CLUB, id="mapped, and with a port"),
        pytest.param("::1", ["[2001:db8::7]:80"], LOOPBACK, "2001:db8::/64", id="a whole subscriber"),
        pytest.param("::1", ["127.0.0.1, x\ny"], LOOPBACK, "unknown", id="rubbish"),
    ],
)
def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(peer, forwarded, proxies, account):
    assert caller(peer, forwarded, read_networks(proxies)).account == account


def test_an_allowance_comes_back_evenly_and_forgets_whoever_has_all_of_it(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    allowance = limits.Allowance("chat", 4, 60, "too_much_chat", "too much", limits.Breaches())
    for _ in range(4):
        allowance.take("ann")

    with pytest.raises(limits.LimitError, match="too much; try again in 15 seconds") as refused:
        allowance.take("ann")
    now[0] += refused.value.retry_after
    allowance.take("ann")
    with pytest.raises(limits.LimitError):
        allowance.take("ann")

    for number in range(10_000):
        now[0] += 1
        allowance.take(str(number))
    assert len(allowance) <= 1024


async def test_connections_are_limited_in_all_and_for_an_address(tmp_path, caplog):
    async with running_server(tmp_path, max_connections=3, max_address_connections=2) as url:
        async with bare_socket(url, CLUB, name="Ann") as ann, bare_socket(url, CLUB):
            await assert_turned_away(url, CLUB, "too_many_connections")
            async with bare_socket(url, OTHER, name="Bob"):
                for _ in range(3):
                    await assert_turned_away(url, None, "server_full")
            assert (await ann.send("list_tables"))["type"] == "ok"
        await until_sockets(url, 0)

        async with bare_socket(url, CLUB, name="Cy") as cy:
            assert cy.welcome["type"] == "welcome"
        assert (await metrics(url))["limit_breaches_total max_connections"] == 3
    assert caplog.text.count("the limit max_connections stopped") == 1
    assert f"the limit max_address_connections stopped {CLUB}" in caplog.text


async def test_a_server_short_of_files_refuses_before_it_runs_out(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "open_file_limit", lambda: 16)
    async with running_server(tmp_path) as url, AsyncExitStack() as stack:
        assert (await metrics(url))["connections_limit"] == 14
        for _ in range(16):
            reader, writer = await plain_connection(url)
            stack.callback(writer.close)

        answer = await reader.read()

        assert answer.startswith(b"HTTP/1.1 503")
        assert json.loads(answer.partition(b"\r\n\r\n")[2])["code"] == "server_full"


async def test_a_guests_connections_are_limited(tmp_path):
    async with running_server(tmp_path, max_guest_connections=2) as url, bare_socket(url, name="Ann") as ann:
        token = ann.welcome["token"]
        async with bare_socket(url) as third:
            async with bare_socket(url, token=token):
                assert_limited(await third.send("hello", token=token), "too_many_connections")
            await until_sockets(url, 2)
            assert (await third.send("hello", token=token))["type"] == "welcome"


async def test_a_socket_that_never_says_hello_is_closed_however_much_else_it_says(tmp_path):
    async with running_server(tmp_path, greeting_seconds=1.5) as url, bare_socket(url, name="Ann") as ann:
        async with bare_socket(url) as mute, bare_socket(url) as chatty:
            assert (await chatty.send("list_tables"))["code"] == "hello_first"
            for stranger in (mute, chatty):
                with pytest.raises(ConnectionClosed, match=r"1008.*no hello"):
                    await stranger.socket.recv()
        assert (await ann.send("list_tables"))["type"] == "ok"


async def test_a_request_that_is_never_finished_is_closed(tmp_path):
    whole = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"
    endless = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999\r\n\r\n"

    async def answers_to(start):
        reader, writer = await plain_connection(url)
        writer.write(start)
        reading = asyncio.create_task(reader.readline())
        lines = []
        while True:
            await asyncio.wait([reading], timeout=0.2)
            if not reading.done():
                writer.write(b"x" if start else b"")
            elif reading.exception() or not reading.result():
                writer.close()
                return b"".join(lines).count(b"200 OK")
            else:
                lines.append(reading.result())
                reading = asyncio.create_task(reader.readline())

    async with running_server(tmp_path, greeting_seconds=1) as url, asyncio.timeout(30):
        starts = (b"", b"GET /", whole + b"GET /", endless)
        assert await asyncio.gather(*map(answers_to, starts)) == [0, 0, 1, 1]
        seen = await metrics(url)
    assert (seen["limit_breaches_total greeting_seconds"], seen["connections http"]) == (4, 1)


async def test_a_flood_of_commands_is_slowed_and_each_still_gets_its_one_reply(tmp_path):
    async with running_server(tmp_path, commands_per_second=4) as url, bare_socket(url, name="Ann") as ann:
        for number in range(45):
            await ann.socket.send(json.dumps({"type": "stand", "id": number}))
        await ann.until(lambda frame: frame["id"] == 44)
        replies = ann.frames[1:]

        assert [reply["id"] for reply in replies] == list(range(45))
        assert {reply["code"] for reply in replies[:35]} == {"no_table"}
        assert_limited(next(reply for reply in replies if reply["code"] != "no_table"), "too_fast")
        async with bare_socket(url, name="Bob") as bob:
            assert (await bob.send("list_tables"))["type"] == "ok"


async def test_a_long_frame_counts_as_many_commands(tmp_path):
    async with running_server(tmp_path, commands_per_second=4) as url, bare_socket(url) as ann:
        await ann.ask(" " * 4096 * 100)
        assert_limited(await ann.send("hello"), "too_fast")


async def test_a_bot_that_is_too_fast_waits_and_loses_no_move(tmp_path):
    async with running_server(tmp_path, commands_per_second=20) as url, Guests(url) as guests:
        [south] = (await guests.table("S")).values()
        # More than its whole allowance, so that the moves begin at the limit.
        await asyncio.gather(*(south.send("come_back") for _ in range(210)))

        [[board]] = await play_out([south])

        assert board.fair
        assert 0 < (await metrics(url))["refusals_total too_fast"] < 40


async def test_a_flood_of_pings_closes_the_socket(club):
    async with bare_socket(club, name="Ann") as ann:
        ann.socket.transport.write(b"\x89\x80mask" * 1001)
        with pytest.raises(ConnectionClosed, match=r"1008.*pings"):
            await ann.socket.recv()


async def test_new_guests_are_limited_for_an_address_and_old_ones_still_come_back(tmp_path):
    async def hello(address, **fields):
        async with bare_socket(url, address) as socket:
            return await socket.send("hello", **fields)

    async with running_server(tmp_path, db=str(tmp_path / "club.db"), address_guests_per_hour=2) as url:
        with unwritable(tmp_path):
            for _ in range(3):
                assert (await hello(CLUB))["code"] == "storage_unavailable"
        await eventually(lambda: metrics(url), lambda seen: seen["database_available"])
        first, _, third = [await hello(CLUB) for _ in range(3)]

        assert_limited(third, "too_many_guests")
        assert "try again in 30 minutes" in third["message"]
        assert (await hello(CLUB, token=first["token"]))["type"] == "welcome"
        assert [(await hello(address))["type"] for address in (OTHER, None, None, None)] == ["welcome"] * 4


async def test_new_tables_are_limited_for_a_guest_for_an_address_and_in_all(tmp_path):
    async with (
        running_server(tmp_path, guest_tables_per_hour=2, address_tables_per_hour=3, max_tables=4) as url,
        bare_socket(url, CLUB, name="Ann") as ann,
        bare_socket(url, CLUB, name="Bob") as bob,
        bare_socket(url, OTHER, name="Cy") as cy,
    ):
        assert (await ann.send("create_table", systems={"ns": "polish"}))["code"] == "unknown_system"
        first, _ = [(await ann.send("create_table", id=number))["table"] for number in (1, 2)]
        assert_limited(await ann.send("create_table"), "too_many_tables")
        assert (await ann.send("create_table", id=1))["table"] == first

        assert (await bob.send("create_table"))["type"] == "ok"
        assert "your network" in (await bob.send("create_table"))["message"]

        assert (await cy.send("create_table"))["type"] == "ok"
        assert_limited(await cy.send("create_table"), "server_full")
        assert (await cy.send("join", table=first))["type"] == "ok"


async def test_a_table_that_leaves_memory_makes_room_and_still_comes_back(tmp_path):
    async with running_server(tmp_path, max_tables=1, unload_seconds=0.02) as url:
        async with bare_socket(url, name="Ann") as ann:
            table = (await ann.send("create_table", seat="N"))["table"]
        await eventually(lambda: metrics(url), lambda seen: seen["tables"] == 0)

        async with bare_socket(url, name="Bob") as bob, bare_socket(url, token=ann.welcome["token"]) as ann:
            assert (await bob.send("create_table"))["type"] == "ok"
            await ann.send("join", table=table)
            assert ann.update["view"]["seat"] == "N"


async def test_a_table_is_not_unloaded_between_its_loading_and_the_join_that_asked_for_it(tmp_path):
    async with running_server(tmp_path, unload_seconds=1e-6) as url, bare_socket(url, name="Ann") as ann:
        for _ in range(3):
            async with asyncio.timeout(20):
                assert (await ann.send("create_table", seat="N"))["type"] == "ok"


async def test_a_crowd_cannot_overfill_a_table_or_keep_a_player_from_their_seat(tmp_path):
    async with running_server(tmp_path, max_table_people=4) as url, AsyncExitStack() as stack:
        host, *crowd = [await stack.enter_async_context(bare_socket(url, name="Fan")) for _ in range(7)]
        table = (await host.send("create_table"))["table"]
        async with bare_socket(url, name="Ann") as ann:
            await ann.send("join", table=table)
            await ann.send("sit")
        await host.until(lambda frame: frame["events"][0]["type"] == "disconnected")

        replies = await asyncio.gather(*(fan.send("join", table=table) for fan in crowd))

        assert sorted(reply.get("code", "ok") for reply in replies) == ["ok"] * 3 + ["table_crowded"] * 3
        async with bare_socket(url, token=ann.welcome["token"]) as ann:
            assert (await ann.send("join", table=table))["type"] == "ok"


async def test_chat_is_limited_for_a_guest_on_any_connection_and_other_commands_are_not(tmp_path):
    async with running_server(tmp_path, guest_chat_per_minute=2) as url, bare_socket(url, name="Ann") as ann:
        table = (await ann.send("create_table"))["table"]
        assert [(await ann.send("chat", text="hi"))["type"] for _ in range(2)] == ["ok", "ok"]
        async with bare_socket(url, token=ann.welcome["token"]) as again:
            await again.send("join", table=table)
            assert_limited(await again.send("chat", text="hi"), "too_much_chat")
            assert (await again.send("sit"))["type"] == "ok"


async def test_a_remark_that_is_resent_is_neither_charged_nor_refused(tmp_path):
    async with running_server(tmp_path, guest_chat_per_minute=2) as url, bare_socket(url, name="Ann") as ann:
        await ann.send("create_table")

        replies = [await ann.send("chat", id=number, text="hi") for number in (1, 1, 2, 2)]

        assert [(reply["type"], "repeat" in reply) for reply in replies] == [("ok", False), ("ok", True)] * 2


async def test_uploads_are_limited_in_number_and_by_the_time_that_they_take(tmp_path, monkeypatch):
    read = guest.prepared_boards
    async with (
        running_server(tmp_path, guest_uploads_per_hour=2, address_upload_seconds_per_hour=1) as url,
        bare_socket(url, name="Ann") as ann,
        bare_socket(url, CLUB, name="Bob") as bob,
        bare_socket(url, CLUB, name="Cy") as cy,
    ):
        for host in (ann, bob, cy):
            await host.send("create_table")
        assert (await ann.send("prepare", text="no deals"))["code"] == "bad_deals"
        assert (await ann.send("prepare", text=DEAL))["type"] == "ok"
        assert_limited(await ann.send("prepare", text=DEAL), "too_many_uploads")
        assert_limited(await ann.send("add_system", text="x"), "too_many_uploads")

        monkeypatch.setattr(guest, "prepared_boards", lambda text: time.sleep(0.1) or read(text))
        assert (await bob.send("prepare", text=DEAL))["type"] == "ok"
        late = await cy.send("prepare", text=DEAL)
        assert_limited(late, "too_many_uploads")
        assert late["retry_after"] > 300


async def test_only_so_many_uploads_wait_to_be_read(tmp_path, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_FROM_AN_ADDRESS", 1)
    monkeypatch.setattr(uploads, "MOST_WAITING", 2)
    loop, read, may_read = asyncio.get_running_loop(), guest.prepared_boards, asyncio.Event()
    monkeypatch.setattr(
        guest,
        "prepared_boards",
        lambda text: asyncio.run_coroutine_threadsafe(may_read.wait(), loop).result(60) and read(text),
    )
    async with running_server(tmp_path) as url, AsyncExitStack() as stack:
        stack.callback(may_read.set)
        sent = []
        for address, refused in [(CLUB, False), (CLUB, True), (OTHER, False), (None, True)]:
            host = await stack.enter_async_context(bare_socket(url, address, name="Host"))
            await host.send("create_table")
            if refused:
                assert_limited(await host.send("prepare", text=DEAL), "too_many_uploads")
            else:
                await host.socket.send(json.dumps({"type": "prepare", "text": DEAL}))
                sent.append(host)
        may_read.set()

        for host in sent:
            assert (await host.until(lambda frame: frame["type"] == "ok"))["prepared"]["boards"] == 1


async def test_costly_requests_are_limited_for_an_address_and_the_pages_are_not(tmp_path):
    async with (
        running_server(tmp_path, address_requests_per_minute=10) as url,
        http_client(url, CLUB) as http,
        http_client(url, OTHER) as other,
    ):
        assert (await http.get("/api/qr")).status_code == 200

        refused = await http.get("/api/boards/any")

        assert (refused.status_code, refused.json()["code"]) == (429, "too_many_requests")
        assert 0 < refused.json()["retry_after"] <= int(refused.headers["retry-after"]) <= 66
        script = re.search(r'src="(.*?)"', (await http.get("/")).text)[1]
        assert [(await http.get(path)).status_code for path in ("/", script, "/healthz")] == [200] * 3
        assert (await other.get("/api/server")).status_code == 200


async def test_a_review_is_charged_to_the_address_that_asks(tmp_path, monkeypatch):
    consult, charged = Advisor.consult, []

    def noting(advisor, *arguments, **fields):
        charged.append(fields.get("address"))
        return consult(advisor, *arguments, **fields)

    async with running_server(tmp_path, address_requests_per_minute=5) as url, Guests(url) as guests:
        [[board]] = await play_out((await guests.table("S")).values())
        monkeypatch.setattr(Advisor, "consult", noting)
        async with http_client(url, CLUB) as http:
            for part in ("meanings", "reasons/0", "analysis"):
                await http.get(f"/api/boards/{board.view.id}/{part}")
            assert charged == [CLUB] * 4  # The reasons also ask whether the meanings have changed.

            # A file counts for each of its boards.
            assert (await http.get(f"/api/boards/{board.view.id}/pbn")).status_code == 200
            assert (await http.get("/api/server")).status_code == 429


async def test_http_connections_are_limited_for_an_address_that_is_not_a_proxy(tmp_path, monkeypatch):
    # Tests come from this machine, which is given an account here as any other would have.
    monkeypatch.setattr(Address, "account", property(str))
    async with running_server(tmp_path, trusted_proxies="none", max_address_connections=2) as url:
        opened = [await plain_connection(url) for _ in range(3)]

        assert b'"too_many_connections"' in await opened[2][0].read()

        opened[0][1].write(b"GET /healthz HTTP/1.0\r\n\r\n")
        assert b"200 OK" in await opened[0][0].read()
        async with http_client(url) as http:
            assert (await http.get("/healthz")).status_code == 200
        for _, writer in opened:
            writer.close()


@pytest.mark.parametrize(("proxies", "scheme"), [(LOOPBACK, "https"), ("none", "http")])
async def test_a_redirect_keeps_to_the_tls_of_a_trusted_proxy(tmp_path, proxies, scheme):
    async with running_server(tmp_path, trusted_proxies=proxies) as url, http_client(url) as http:
        reply = await http.get("/history/", headers={"x-forwarded-proto": "https"})

    assert reply.headers["location"] == url.replace("http", scheme) + "/history"
