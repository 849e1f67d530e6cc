"""The example in `deploy/two-servers`, with real processes."""

import asyncio
import re
import shutil
import subprocess
from contextlib import AsyncExitStack
from pathlib import Path

import pytest

from tests.support.players import Guests, make_moves, play_out
from tests.support.processes import free_ports
from tests.support.servers import ServerProcess, execute
from tests.support.waiting import eventually
from tests.support.web import port_of

EXAMPLE = Path(__file__).parents[2] / "deploy" / "two-servers"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
pytestmark = pytest.mark.skipif(NGINX is None, reason="nginx is not installed")


def nginx_config(folder, servers, plain, secure):
    """The example as it is, but for its ports and paths, on loopback."""
    certificate = ["req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=localhost"]
    certificate += [
        "-addext",
        "subjectAltName=IP:127.0.0.1",
        "-keyout",
        "privkey.pem",
        "-out",
        "fullchain.pem",
    ]
    subprocess.run(["openssl", *certificate], cwd=folder, check=True, capture_output=True)
    site = re.sub(r".*listen \[::\].*\n", "", (EXAMPLE / "nginx.conf").read_text())
    for given, here in {
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{secure}",
        "/etc/letsencrypt/live/bridge.example.org": str(folder),
        "/var/log/nginx": str(folder),
        ":8001": f":{port_of(servers[0].url)}",
        ":8002": f":{port_of(servers[1].url)}",
    }.items():
        assert given in site
        site = site.replace(given, here)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (file := folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}} http {{ {paths}\n{site} }}"
    )
    return file


def arguments_of_the_service(instance):
    [line] = re.findall(r"ExecStart=\S+ serve (.*)", (EXAMPLE / "overcall@.service").read_text())
    return line.replace("--port %i", "").replace("%H", "club").replace("%i", instance).split()


async def test_a_board_outlasts_a_killed_server_and_a_drained_one(postgres, tmp_path, monkeypatch):
    db, (plain, secure) = postgres.new_database(), free_ports(2)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "fullchain.pem"))
    monkeypatch.setenv("OVERCALL_NODE_SECONDS", "60")
    servers = {
        f"club-{instance}": ServerProcess(tmp_path, *arguments_of_the_service(instance), db=db)
        for instance in ("8001", "8002")
    }

    def owner():
        [(name,)] = execute(db, "SELECT name FROM unit JOIN tenant ON token = owner")
        return servers[name]

    async with AsyncExitStack() as stack:
        await asyncio.gather(*map(stack.enter_async_context, servers.values()))
        config = nginx_config(tmp_path, [*servers.values()], plain, secure)
        nginx = await asyncio.create_subprocess_exec(NGINX, "-e", "stderr", "-c", config)
        stack.push_async_callback(nginx.wait)
        stack.callback(nginx.kill)
        await eventually((tmp_path / "nginx.pid").exists)
        players = await (await stack.enter_async_context(Guests(f"https://127.0.0.1:{secure}"))).table()

        await make_moves(players, 9)
        await eventually(lambda: all(" is up" in each.errors for each in servers.values()))
        await (first := owner()).kill()
        await make_moves(players, 9)
        await first.start()
        assert await (second := owner()).stop() == 0
        boards = await play_out(players.values())

        assert (second is not first, owner() is first) == (True, True)
        assert [(board.fair, board.warnings, len(board.view.cards)) for (board,) in boards] == [
            (True, (), 52)
        ] * 4
        assert "Traceback" not in first.errors
        assert (
            f"this is the server {next(name for name in servers if servers[name] is first)}" in first.errors
        )
        assert re.search(r"the server club-800\d has gone", second.errors)
