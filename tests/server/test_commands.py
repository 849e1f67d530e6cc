"""`overcall serve` and `overcall demo`, and the addresses that a server gives."""

import asyncio
import socket
from importlib.metadata import version

from tests.support.command import overcall, overcall_process, printed
from tests.support.players import Guests
from tests.support.servers import ServerProcess
from tests.support.web import http_client


def test_the_demo_plays_with_real_bots_whatever_an_operator_has_set_and_its_files_verify(
    tmp_path, monkeypatch
):
    out = tmp_path / "my boards"
    # Each of these would stop a server that read it.
    for name in ("MQTT", "PUBLIC_URL", "MAX_TABLES", "PORT"):
        monkeypatch.setenv(f"OVERCALL_{name}", "nonsense")

    demo = overcall_process("demo", "--boards", 2, "--out", out)

    assert (demo.status, demo.err) == (0, "")
    transcripts = sorted(out.glob("*.json"))
    assert len(transcripts) == 2
    checked = overcall("verify", *transcripts, "--receipt", out / "receipts")
    assert checked.status == 0
    assert checked.out in demo.out


def test_a_port_in_use_is_one_line_and_makes_no_database(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        serve = overcall_process("serve", "--port", port, "--db", tmp_path / "club.db")

    assert serve.status == 2
    assert serve.err == f"overcall: port {port} is in use; stop what uses it, or choose another with --port\n"
    assert list(tmp_path.iterdir()) == []


async def test_serve_says_where_it_is_serves_review_links_and_stops_cleanly(tmp_path):
    async with (
        ServerProcess(tmp_path, "--public-url", "https://Bridge.example/") as server,
        Guests(server.url) as guests,
    ):
        [north] = (await guests.table("N")).values()
        await north.send("abandon")
        link = f"{server.url}/board/{north.view.board.id}"

        assert (await asyncio.to_thread(overcall_process, "verify", link)).status == 0
        async with http_client(server.url) as http:
            assert (await http.get("/api/server")).json()["url"] == "https://bridge.example"
        assert await server.stop() == 0

    assert "Others can join at https://bridge.example\n" in server.output
    assert "█" in server.output
    assert "not encrypted" not in server.output
    assert {line.split()[2] for line in server.errors.splitlines()} == {"INFO"}


async def test_the_server_says_when_its_invitations_are_not_encrypted(tmp_path):
    async with ServerProcess(tmp_path, "--public-url", "http://bridge.example") as server:
        assert await server.stop() == 0

    assert "Others can join at http://bridge.example\nThat address is not encrypted" in server.output


def test_the_command_says_which_release_it_is():
    assert printed("--version") == f"Overcall {version('overcall')}\n"
