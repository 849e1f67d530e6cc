"""A server on a club's laptop: its addresses and names, its console, and what Windows does differently."""

import asyncio
import errno
import logging
import re
import socket
import subprocess
import sys
from types import SimpleNamespace

import ifaddr
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from overcall_cli.serve import _say_where
from overcall_protocol import shell
from overcall_server import lan
from overcall_server.gateways.hosts import OwnNames
from overcall_server.serving import serving
from overcall_server.settings import read_settings
from tests.support.engines import QUICK_ENGINE
from tests.support.processes import OVERCALL
from tests.support.servers import running_server
from tests.support.sockets import bare_socket
from tests.support.web import http_client, port_of

VIRTUAL, WIFI = "192.168.56.1", "10.0.0.23"


class Probe:
    """Stands in for a datagram socket, so that nothing is aimed anywhere. It has no means of sending."""

    def __init__(self, source):
        self.source = source

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def connect(self, _):
        if self.source is None:
            raise OSError(errno.ENETUNREACH, "Network is unreachable")

    def getsockname(self):
        return self.source, 50000


@pytest.mark.parametrize(
    ("own", "routed", "offered"),
    [
        ([VIRTUAL, WIFI], WIFI, [WIFI, VIRTUAL]),
        (["192.168.7.1", "172.20.10.2"], "172.20.10.2", ["172.20.10.2", "192.168.7.1"]),
        (["172.17.0.1", VIRTUAL, WIFI, ("fe80::1", 0, 2)], None, [WIFI, VIRTUAL, "172.17.0.1"]),
        (["169.254.3.4"], None, []),
    ],
    ids=["a virtual adapter", "a phone's hotspot", "a router with no internet", "no network"],
)
async def test_the_invitation_has_the_default_routes_address_and_the_others_are_printed(
    tmp_path, monkeypatch, capsys, own, routed, offered
):
    adapters = [ifaddr.Adapter("eth", "eth", [ifaddr.IP(ip, 24, "eth") for ip in ("127.0.0.1", *own)])]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(lan, "socket", SimpleNamespace(**vars(socket) | {"socket": lambda *_: Probe(routed)}))
    settings = read_settings(host="0.0.0.0", port=0, db=str(tmp_path / "a.db"), engine_command=QUICK_ENGINE)

    async with serving(settings) as addresses, http_client(addresses.local) as http:
        _say_where(addresses, settings)
        invitation = (await http.get("/api/server")).json()["url"]

    urls = [addresses.local.replace("127.0.0.1", address) for address in offered]
    assert invitation == (urls[0] if urls else None)
    assert re.findall(r"http://\S+", capsys.readouterr().out) == [addresses.local, *urls]


async def statuses(url, name):
    """Of the metrics, a page and the socket, for a page that has reached the server by this name."""
    host = f"{name}:{port_of(url)}"
    async with http_client(url) as http:
        found = [(await http.get(path, headers={"host": host})).status_code for path in ("/metrics", "/")]
    sock = socket.create_connection(("127.0.0.1", port_of(url)))
    try:
        async with connect(f"ws://{host}/ws", sock=sock, origin=f"http://{host}", proxy=None) as opened:
            return [*found, opened.response.status_code]
    except InvalidStatus as refusal:
        return [*found, refusal.response.status_code]


async def test_loopback_answers_only_to_local_names_and_the_public_one(tmp_path):
    ours = ["127.0.0.1", "[::1]", "localhost", "club.localhost", socket.gethostname().lower(), "club.example"]
    foreign = ["rebound.example", "localhost.rebound.example", "127.0.0.1.rebound.example", "a.club.example"]

    async with running_server(tmp_path, public_url="https://club.example") as url:
        found = {name: await statuses(url, name) for name in ours + foreign}

    assert found == dict.fromkeys(ours, [200, 200, 101]) | dict.fromkeys(foreign, [403] * 3)  # noqa: RUF024


def test_a_server_that_is_open_to_the_room_guards_its_loopback_address_too():
    names = OwnNames("0.0.0.0", None)

    assert names.allow(WIFI, ["laptop.fritz.box:8765"])
    assert not any(names.allow(reached, ["rebound.example"]) for reached in ("127.0.0.1", "::ffff:127.0.0.1"))


async def test_tables_play_while_nothing_reads_the_console(tmp_path):
    """Each of these guests adds two lines to the log, and together they fill a pipe twice over."""
    arguments = ("serve", "--port", "0", "--db", tmp_path / "club.db", "--log-level", "debug")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "pipesize": 4096, "text": True}
    with subprocess.Popen([*OVERCALL, *arguments], **pipes) as server:  # noqa: ASYNC220
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            for _ in range(100):
                async with asyncio.timeout(60), bare_socket(url, name="Ann") as ann:
                    assert (await ann.send("list_tables"))["type"] == "ok"
        finally:
            server.terminate()
            _, log = server.communicate()

    assert (server.returncode, log.count("has come from")) == (0, 100)
    assert log.endswith("INFO stopped\n")


FLOOD = """
import logging
from overcall_server.logs import start_logging
start_logging("info")
for _ in range(30_000):
    logging.getLogger("overcall_server").info("a line")
print("done", flush=True)
"""


def test_a_log_that_is_not_read_is_bounded_and_says_what_it_dropped():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", FLOOD], **pipes) as flood:
        flood.stdout.readline()
        log = flood.stderr.read()

    dropped = sum(int(count.replace(",", "")) for count in re.findall(r"WARNING ([\d,]+) lines", log))
    assert dropped > 15_000
    assert dropped + log.count("INFO a line") == 30_000


@pytest.mark.parametrize("number", [errno.EINVAL, errno.EMFILE], ids=["the peer has gone", "no more files"])
async def test_both_ports_go_on_listening_after_an_accept_fails(tmp_path, monkeypatch, caplog, number):
    loop, failed = asyncio.get_running_loop(), set()
    accept = loop.sock_accept

    async def fail_once(listener):
        if listener not in failed:
            failed.add(listener)
            raise OSError(number, "as Windows says it: the network name is no longer available")
        return await accept(listener)

    monkeypatch.setattr(loop, "sock_accept", fail_once)
    async with running_server(tmp_path, tm_port=0) as url, bare_socket(url, name="Ann") as ann:
        reader, writer = await asyncio.open_connection("127.0.0.1", ann.welcome["tm_port"])
        writer.write(b"Hello\r\n")
        assert (await reader.readline()).startswith(b"Refused")
        writer.close()

    assert len(failed) == 2
    errors = [record for record in caplog.records if record.levelno >= logging.ERROR]
    assert len(errors) == (2 if number == errno.EMFILE else 0)


@pytest.mark.parametrize(
    ("system", "word", "typed"),
    [
        ("nt", r"boards\receipts", r"boards\receipts"),
        ("nt", r"C:\My boards", r'"C:\My boards"'),
        ("nt", "this&that", '"this&that"'),
        ("posix", "my boards", "'my boards'"),
    ],
)
def test_a_suggested_command_is_quoted_for_the_systems_own_shell(monkeypatch, system, word, typed):
    monkeypatch.setattr(shell, "os", SimpleNamespace(name=system))

    assert shell.quoted_word(word) == typed
