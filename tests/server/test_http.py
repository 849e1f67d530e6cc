"""Hand records, prepared deals and the other things that are served over HTTP."""

import asyncio
import io
import re
import shutil
from base64 import b64encode
from pathlib import Path

import pytest
import segno

import overcall_server
from overcall_protocol.dealing import verify
from overcall_protocol.formats import read_records
from overcall_server.club import archive
from overcall_server.gateways.client_files import ClientFiles
from tests.support.command import overcall
from tests.support.players import UNHURRIED, make_moves, play_out, refusal
from tests.support.web import http_client

DEALS = [
    "N:AKJT32.3.JT82.QJ Q4.KQ96.K5.K6532 5.AJT8752.Q7.974 9876.4.A9643.AT8",
    "N:98432.J43.65.AJ2 QJT7.Q92.97.9864 6.AK65.QJ843.QT5 AK5.T87.AKT2.K73",
]
LESSON = f"""
[Board "7"]
[Deal "{DEALS[0]}"]

[Board "8"]
[Deal "N:AKJT32.3.JT82.QJ - - -"]

[Board "9"]
[Dealer "W"]
[Vulnerable "All"]
[Deal "{DEALS[1]}"]

[Board "7"]
[Room "Closed"]
[Deal "{DEALS[0]}"]
"""


@pytest.fixture
async def http(club):
    async with http_client(club) as client:
        yield client


def records_in(reply):
    assert reply.headers["content-disposition"].startswith("attachment;")
    return list(read_records(reply.content, pytest.fail))


@pytest.mark.parametrize("kind", ["pbn", "lin"])
async def test_a_tables_history_downloads_whole_with_its_names_and_alerts(guests, http, monkeypatch, kind):
    monkeypatch.setattr(archive, "PAGE", 2)
    name, words = 'Zoë "|md|" \\ {x}', 'a "|pc|SA|" ] ; % note'
    north = await guests.connect(name)
    await north.create_table(seat="N", bots="fast", options=UNHURRIED)
    await north.wait_for(lambda view: view.legal.calls)
    await north.send("call", call="7NT", alert=True, explanation=words)
    await make_moves({"N": north}, until=lambda board: board.cards)
    await north.send("claim", tricks=13)
    [boards] = await play_out([north], boards=3)

    records = records_in(await http.get(f"/api/tables/{north.view.id}/{kind}"))

    assert [record.score_ns for record in records] == [board.view.outcome.score_ns for board in boards]
    assert [tuple(map(str, record.cards)) for record in records] == [board.view.cards for board in boards]
    assert (records[0].tricks, records[0].players[0], records[0].notes[0].explanation) == (13, name, words)
    assert records_in(await http.get(f"/api/boards/{boards[1].view.id}/{kind}")) == records[1:2]
    if kind == "pbn":
        assert verify(
            [record.transcript for record in records], [board.receipt for board in boards]
        ).proved_fair


async def test_prepared_deals_are_played_in_order_and_are_unproven_everywhere(
    club, guests, http, monkeypatch
):
    host = await guests.connect("Teacher")
    await host.create_table(seat="S", options=UNHURRIED)

    upload = (await host.send("prepare", text=LESSON)).prepared

    assert (upload.boards, host.view.prepared) == (2, 2)
    assert any("board 8" in warning for warning in upload.warnings)
    assert any("board 7" in warning and "dealer South" in warning for warning in upload.warnings)
    for seat in "NEW":
        await host.send("add_bot", seat=seat)
    [[first, second, shuffled]] = await play_out([host], boards=3)
    assert [
        (board.view.number, board.view.dealer, board.view.vulnerable) for board in (first, second, shuffled)
    ] == [
        (7, "S", "both"),
        (9, "W", "both"),
        (1, "N", "none"),
    ]
    assert "N:" + " ".join(second.view.hands.values()) == DEALS[1]
    assert (first.view.lock, first.fair, first.verdict.failed_check, shuffled.fair) == (
        None,
        False,
        "unproven",
        True,
    )
    assert (await http.get(f"/api/boards/{first.view.id}/transcript")).json()["code"] == "unproven"
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    links = [f"{club}/board/{board.view.id}" for board in (first, shuffled)]
    ran = await asyncio.to_thread(overcall, "verify", *links)
    assert (ran.status, "is a prepared deal" in ran.out, "Verified: 1 board" in ran.out) == (3, True, True)
    for kind in ("pbn", "lin"):
        records = records_in(await http.get(f"/api/tables/{host.view.id}/{kind}"))
        assert [record.prepared for record in records] == [True, True, False]
    assert (await http.get("/api/audit")).json()["audit"]["deals"] == 1


@pytest.mark.one_database
async def test_a_deal_that_comes_again_at_another_vulnerability_is_another_board(guests):
    host = await guests.connect("Teacher")
    await host.create_table()
    text = "".join(
        f'[Board "1"]\n[Dealer "N"]\n[Vulnerable "{side}"]\n[Deal "{DEALS[0]}"]\n\n'
        for side in ("NS", "EW", "NS")
    )

    upload = (await host.send("prepare", text=text)).prepared

    assert (upload.boards, upload.warnings) == (2, ())


@pytest.mark.one_database
async def test_a_file_with_no_playable_deal_is_refused_and_the_waiting_ones_are_kept(guests):
    host = await guests.connect("Teacher")
    await host.create_table()
    await host.send("prepare", text=LESSON)

    for text in (
        "Dear all, here are the hands",
        '[Board "1"]\n[Deal "N:AKJT32.3.JT82.QJ - - -"]',
        LESSON * 200,
    ):
        assert await refusal(host, "prepare", text=text) == "bad_deals"

    assert host.view.prepared == 2
    await host.send("prepare", text="")
    assert host.view.prepared == 0


@pytest.mark.one_database
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
async def test_a_file_can_be_sent_as_it_was_saved(guests, encoding):
    def saved(text):
        return b64encode(text.replace("\n", "\r\n").encode(encoding)).decode()

    host = await guests.connect("Teacher")
    await host.create_table()
    document = b64encode(b"PK\x03\x04").decode()

    assert (await host.send("prepare", file=saved(LESSON))).prepared.boards == 2
    for wrong in (document, saved(" "), ""):
        assert await refusal(host, "prepare", file=wrong) == "bad_deals"
    for fields in ({}, {"text": LESSON, "file": saved(LESSON)}, {"file": "x"}, {"file": "A" * 1_400_000}):
        assert await refusal(host, "prepare", **fields) == "bad_message"
    assert host.view.prepared == 2


async def test_errors_are_json_and_every_answer_carries_the_security_headers(http):
    for path, status, code in [
        ("/api/boards/nothing", 404, "unknown_board"),
        ("/api/boards/%00/transcript", 404, "unknown_board"),
        ("/api/tables/nowhere/pbn", 404, "unknown_table"),
        ("/api/qr?path=javascript:1", 400, "bad_message"),
        ("/static/%2e%2e/settings.py", 404, "not_found"),
        (f"/api/boards/any/reasons/{'9' * 5000}", 404, "not_found"),
        (f"/api/events/any/boards/{'9' * 5000}", 404, "not_found"),
        (f"/api/events/any/pairs/{'9' * 5000}", 404, "not_found"),
        ("/nothing", 404, "not_found"),
    ]:
        reply = await http.get(path)
        assert (reply.status_code, reply.json()["code"]) == (status, code)
        assert "default-src 'self'" in reply.headers["content-security-policy"]
    assert (await http.get("/healthz")).status_code == 200
    assert (await http.get("/api/qr?path=/table/abc")).headers["content-type"] == "image/svg+xml"
    assert (await http.get("/api/server")).json()["url"] is None


@pytest.mark.one_database
async def test_faults_in_a_files_auctions_and_play_are_no_news_to_whoever_only_plays_its_deals(guests):
    host = await guests.connect("Host")
    await host.create_table()
    board = '[Board "{}"]\n[Dealer "N"]\n[Vulnerable "None"]\n[Deal "{}"]\n[Auction "N"]\n1NT 1C what\n\n'
    file = board.format(1, DEALS[0]) + board.format(2, DEALS[1][:-1] + "K")

    upload = (await host.send("prepare", text=file)).prepared

    assert upload.boards == 1
    assert ["board 2 is left out" in warning for warning in upload.warnings] == [True]


@pytest.mark.one_database
async def test_the_clients_files_are_kept_for_good_under_a_name_that_changes_with_any_of_them(http, tmp_path):
    page = await http.get("/")
    script = await http.get(address := re.search(r'src="(.*?)"', page.text)[1])
    plain = await http.get(address, headers={"accept-encoding": "identity"})
    shutil.copytree(Path(overcall_server.__file__).with_name("web"), tmp_path / "web")
    same = ClientFiles(tmp_path / "web").routes()[-1].path
    (tmp_path / "web/js/proof/checks/order.js").write_text("// The next release")

    assert page.headers["cache-control"] == "no-cache"
    assert (script.headers["content-encoding"], "immutable" in script.headers["cache-control"]) == (
        "gzip",
        True,
    )
    assert (plain.text, "content-encoding" in plain.headers) == (script.text, False)
    assert (
        same
        == address.replace("js/main.js", "{name:path}")
        != ClientFiles(tmp_path / "web").routes()[-1].path
    )
    assert (await http.get("/static/000000000000/js/main.js")).status_code == 404


@pytest.mark.one_database
async def test_the_code_for_another_device_holds_the_token_that_came_in_a_header(http):
    reply = await http.get("/api/qr?path=/history", headers={"authorization": "Bearer secret"})

    wanted = io.BytesIO()
    code = segno.make(f"{str(http.base_url).rstrip('/')}/history#token=secret", micro=False)
    code.save(wanted, kind="svg", light="white", omitsize=True)
    assert (reply.content, reply.headers["cache-control"]) == (wanted.getvalue(), "no-store")
