import json
import socket
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from overcall_cli import sources
from tests.dealing.cases import OTHER
from tests.dealing.forgeries import chain
from tests.dealing.signed_events import make_event
from tests.dealing.signed_sets import make_set, saved, sha, signed
from tests.support.command import overcall, overcall_process

FIRST, SECOND = chain(2)
TRANSCRIPTS = {"/api/boards/b7/transcript": signed(FIRST), "/api/events/e7/transcript": make_event().whole()}
TRANSCRIPTS["/event/2026/final.json"] = TRANSCRIPTS["/api/events/e7/transcript"]


class Pages(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/moved":
            self.send_response(302)
            self.send_header("Location", "/api/boards/b7/transcript")
        else:
            self.send_response(200 if self.path.removeprefix("/club") in TRANSCRIPTS else 404)
        self.end_headers()
        self.wfile.write(json.dumps(TRANSCRIPTS.get(self.path.removeprefix("/club"))).encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), Pages) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


def test_deal_prints_the_deal_of_a_result():
    _, start, result, reveal = SECOND.texts

    ran = overcall("deal", "--server-seed", reveal.split()[-1], "--client-seed", sha(start), "--nonce", 2)

    assert ran.status == 0
    assert f"\ndeal {ran.out}" in result


@pytest.mark.parametrize(("seed", "nonce"), [("a", "-1"), ("a", "x"), ("\udcff", "1")], ids=ascii)
def test_deal_refuses_bad_input(seed, nonce):
    ran = overcall("deal", "--server-seed", seed, "--client-seed", "b", "--nonce", nonce)

    assert (ran.status, ran.out) == (2, "")


def test_a_demo_s_folder_verifies_with_its_receipts(tmp_path):
    for number, board in enumerate((FIRST, SECOND)):
        saved(tmp_path / f"{number}.json", signed(board))
        saved(tmp_path / f"receipts/{number}.json", board.receipt())
    (tmp_path / "._0.json").write_bytes(b"\0\5\26\7")

    ran = overcall("verify", tmp_path, "--receipt", tmp_path / "receipts")

    assert ran.status == 0
    assert ran.out.startswith("Verified: 2 boards")
    assert ran.out.count("agrees with the records in every field") == 2


def test_a_receipt_among_the_transcripts_is_checked(tmp_path):
    saved(tmp_path / "board.json", signed(FIRST))
    saved(tmp_path / "receipt.json", FIRST.receipt(seed=OTHER))

    ran = overcall("verify", tmp_path)

    assert ran.status == 1
    assert "(receipt_seed)" in ran.out


def test_a_forgery_is_exit_1_from_a_real_process(tmp_path):
    path = saved(tmp_path / "rigged.json", signed(make_set("a", dealt_from=OTHER)))

    ran = overcall_process("verify", path)

    assert (ran.status, ran.err) == (1, "")
    assert ran.out.startswith("Not verified (deal): the cards were not dealt from the sealed seeds")
    assert "\nDetails: board 1" in ran.out


@pytest.mark.parametrize(
    ("transcript", "words"),
    [
        (signed(make_set("a", silent=("1N", "1E", "1S", "1W"))), "the server could have chosen the cards"),
        (signed(make_event()), "without the event's terms"),
    ],
    ids=["no player's seed", "no terms"],
)
def test_what_is_consistent_but_not_proved_is_exit_3(tmp_path, transcript, words):
    ran = overcall("verify", saved(tmp_path / "board.json", transcript))

    assert (ran.status, words in ran.out.splitlines()[0]) == (3, True)


def test_a_receipt_for_another_board_names_both_boards(tmp_path):
    saved(tmp_path / "board.json", signed(FIRST))
    saved(tmp_path / "receipt.json", SECOND.receipt())

    first = overcall("verify", tmp_path).out.splitlines()[0]

    assert "the receipt is for board 2, but the transcript is for board 1. Give " in first


@pytest.mark.parametrize(
    "path",
    [
        "/api/boards/b7/transcript",
        "/api/boards/b7",
        "/board/b7",
        "/board/b7/?trick=3#top",
        "/club/board/b7",
        "/moved",
    ],
)
def test_a_transcript_s_address_or_a_review_link_verifies(site, path):
    ran = overcall("verify", site + path)

    assert ran.status == 0
    assert ran.out.startswith("Verified: 1 board,")


@pytest.mark.parametrize(
    "path",
    [
        "/api/events/e7/transcript",
        "/api/events/e7",
        "/event/e7",
        "/event/e7/?pair=3#top",
        "/event/e7/results",
        "/event/2026/final.json",
        "/club/event/e7/board/3",
    ],
)
def test_any_link_to_an_event_verifies_all_of_it(site, path):
    ran = overcall("verify", site + path)

    assert ran.status == 0
    assert ran.out.startswith("Verified: 6 boards,")
    assert "the ranking is right" in ran.out


def assert_unreadable(source, cause):
    ran = overcall("verify", source)

    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
    assert ran.err.removesuffix("\n").isprintable()


def test_an_unreadable_file_is_exit_2_with_its_cause(tmp_path, monkeypatch):
    assert_unreadable(tmp_path / "no\x1b[2Jsuch.json", "No such file")
    assert_unreadable("", "the name is empty")
    assert_unreadable(tmp_path, "the folder has no .json")
    (tmp_path / "cut.json").write_text(json.dumps(signed(FIRST))[:500])
    assert_unreadable(tmp_path, "cut.json': not JSON")
    assert_unreadable(tmp_path, "cut short or edited, so save it again")
    assert_unreadable(saved(tmp_path / "receipt.json", FIRST.receipt()), "is a receipt")
    monkeypatch.setattr(sources, "SIZE_LIMIT", 100)
    assert_unreadable(tmp_path / "cut.json", "larger than")


def test_an_unreadable_url_is_exit_2_with_its_cause(site, tmp_path, monkeypatch):
    assert_unreadable(f"{site}/board/b8", "status 404")
    assert_unreadable(f"{site}/a b", "status 404")
    for invalid in ("http://127.0.0.1:port/", "http://127.0.0.1:99999/", "http://[::1/"):
        assert_unreadable(invalid, "not a valid URL")
    assert_unreadable(saved(tmp_path / "board.json", signed(FIRST)).as_uri(), "only http and https")
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{silent.getsockname()[1]}/"
        assert_unreadable(url, "the connection failed")
        silent.listen()
        monkeypatch.setattr(sources, "TIME_LIMIT", 0.1)
        assert_unreadable(url, "no full answer within 0.1 seconds")
