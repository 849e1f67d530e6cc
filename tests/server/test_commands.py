"""`overcall serve` and `overcall demo`, as processes."""

import asyncio
import re
import socket
import subprocess
from pathlib import Path

import httpx
import ifaddr
import pytest
from pydantic import SecretStr

from overcall_protocol.errors import OvercallError
from overcall_server.mqtt.broker import read_broker
from overcall_server.serving import serving
from overcall_server.settings import Settings, read_settings, warn_of_unknown_variables
from overcall_server.store.address import database_url
from overcall_server.store.opening import open_database
from tests.support.players import Guests
from tests.support.servers import OVERCALL, QUICK_ENGINE, ServerProcess, execute


def overcall(*arguments):
    return subprocess.run([*OVERCALL, *map(str, arguments)], capture_output=True, text=True, check=False)


def test_the_demo_plays_with_real_bots_whatever_an_operator_has_set_and_its_files_verify(
    tmp_path, monkeypatch
):
    out = tmp_path / "my boards"
    # Each of these would stop a server that read it.
    for name in ("MQTT", "PUBLIC_URL", "MAX_TABLES", "PORT"):
        monkeypatch.setenv(f"OVERCALL_{name}", "nonsense")

    demo = overcall("demo", "--boards", 2, "--out", out)

    assert (demo.returncode, demo.stderr) == (0, "")
    transcripts = sorted(out.glob("*.json"))
    assert len(transcripts) == 2
    checked = overcall("verify", *transcripts, "--receipt", out / "receipts")
    assert checked.returncode == 0
    assert checked.stdout in demo.stdout


def test_a_port_in_use_is_one_line_and_makes_no_database(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        serve = overcall("serve", "--port", port, "--db", tmp_path / "club.db")

    assert serve.returncode == 2
    assert (
        serve.stderr == f"overcall: port {port} is in use; stop what uses it, or choose another with --port\n"
    )
    assert list(tmp_path.iterdir()) == []


async def test_serve_says_where_it_is_serves_review_links_and_stops_cleanly(tmp_path):
    async with (
        ServerProcess(tmp_path, "--public-url", "https://Bridge.example/") as server,
        Guests(server.url) as guests,
    ):
        [north] = (await guests.table("N")).values()
        await north.send("abandon")
        link = f"{server.url}/board/{north.view.board.id}"

        assert (await asyncio.to_thread(overcall, "verify", link)).returncode == 0
        async with httpx.AsyncClient(trust_env=False) as http:
            assert (await http.get(f"{server.url}/api/server")).json()["url"] == "https://bridge.example"
        assert await server.stop() == 0

    assert "Others can join at https://bridge.example\n" in server.output
    assert "█" in server.output
    assert {line.split()[2] for line in server.errors.splitlines()} == {"INFO"}


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ({"port": 70000}, "port"),
        ({"engines": 0}, "engines"),
        ({"public_url": "bridge.example"}, "like https://"),
        ({"public_url": "https://example.org/bridge"}, "no path"),
        ({"log_level": "loud"}, "log_level.*debug"),
        ({"trusted_proxies": "10.0.0.1, proxy"}, "trusted_proxies.*'proxy' is not an address"),
        ({"engine_command": "python bot.py"}, "engine_command.*JSON list"),
        ({"assignments": ["max_table=5"]}, "no setting 'max_table'; did you mean max_tables"),
        ({"assignments": ["max_tables"]}, "needs a value"),
        ({"assignments": ["max_tables=0"]}, "max_tables"),
        ({"assignments": ["max_tables=1,5"]}, "max_tables"),
        ({"public_url": "https://a.example:44x"}, "public_url.*like https"),
        ({"public_url": "https://a example"}, "public_url.*like https"),
        ({"public_url": "https://ann:hush@a.example"}, "public_url.*like https"),
        ({"host": "a" * 300}, "not a known host"),
        ({"db": "/dev/null/club.db"}, "cannot open the database"),
    ],
)
async def test_a_bad_setting_is_refused_by_name(flags, cause):
    with pytest.raises(OvercallError, match=cause):
        async with serving(read_settings(**{"port": 0} | flags)):
            pass


@pytest.mark.parametrize(
    ("own", "shared"),
    [
        (["127.0.0.1", "172.17.0.1", "10.0.0.5", "192.168.1.20", ("fe80::1", 0, 2)], "192.168.1.20"),
        (["127.0.0.1", "172.17.0.1", "10.0.0.5"], "10.0.0.5"),
        (["127.0.0.1", "169.254.3.4"], None),
    ],
)
async def test_a_server_that_is_open_to_the_network_gives_its_address_there(
    tmp_path, monkeypatch, own, shared
):
    adapters = [ifaddr.Adapter("eth", "eth", [ifaddr.IP(address, 24, "eth") for address in own])]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    settings = read_settings(
        host="0.0.0.0", port=0, db=str(tmp_path / "club.db"), engine_command=QUICK_ENGINE
    )

    async with serving(settings) as addresses:
        assert addresses.local.startswith("http://127.0.0.1:")
        assert addresses.shared == (shared and addresses.local.replace("127.0.0.1", shared))


def test_the_docs_give_every_setting_and_each_limits_default():
    docs = Path(__file__).parents[2] / "docs"
    texts = [(docs / name).read_text(encoding="utf-8") for name in ("server.md", "mqtt.md")]
    pages = "".join(text.partition("## Metrics")[0] for text in texts)

    for name, field in Settings.model_fields.items():
        [row] = re.findall(rf"^\|.*`(?:{name}|OVERCALL_{name.upper()})` \|.*", pages, re.MULTILINE)
        if name.startswith(("max_", "address_", "guest_", "commands_", "greeting_")):
            assert f"| {field.default:,} |" in row


@pytest.mark.parametrize("name", ["overcall.env", "overcall-worker.env"])
def test_every_line_of_a_shipped_settings_file_is_a_good_setting(name):
    text = (Path(__file__).parents[2] / "deploy" / "systemd" / name).read_text(encoding="utf-8")

    settings = read_settings(re.findall(r"^#?(OVERCALL_.*)", text, re.MULTILINE))

    assert read_broker(settings.mqtt.get_secret_value()).user in ("server", "worker")


def test_the_docs_give_the_databases_revision(tmp_path):
    with open_database(database_url(str(tmp_path / "club.db"))):
        pass
    [(revision,)] = execute(tmp_path / "club.db", "SELECT version_num FROM alembic_version")

    page = (Path(__file__).parents[2] / "docs" / "developing.md").read_text(encoding="utf-8")
    assert f"Alembic revision `{revision}`" in page


def test_a_flag_overrules_the_environment(monkeypatch):
    monkeypatch.setenv("OVERCALL_PORT", "9000")
    monkeypatch.setenv("OVERCALL_ENGINES", "3")

    monkeypatch.setenv("OVERCALL_MAX_TABLES", "7")
    monkeypatch.setenv("OVERCALL_LOG_LEVEL", "DEBUG")
    given = ["port=9002", "max-tables=8", 'engine_command=["bot", "a=b"]', "public_url=https://a.example:443"]

    settings = read_settings(given, port=9001, engines=None)

    assert (settings.max_tables, settings.engine_command, settings.log_level) == (8, ("bot", "a=b"), "debug")
    assert settings.public_url == "https://a.example"
    assert (settings.host, settings.port, settings.engines) == ("127.0.0.1", 9001, 3)


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("max_tables", "10,000", 10_000),
        ("db", "club.db\r", "club.db"),
        ("host", "0.0.0.0 ", "0.0.0.0"),
        ("log_level", "Debug\r", "debug"),
        ("feed", "false\r", False),
        ("mqtt_password", " 1,000 \r", SecretStr(" 1,000 ")),
        ("mqtt_password_file", "~/password\r", Path.home() / "password"),
        ("mqtt_ca", "~/ca.crt", Path.home() / "ca.crt"),
        ("public_url", "HTTPS://Bridge.example.org/ ", "https://bridge.example.org"),
        ("public_url", "https://bücher.example:8443", "https://xn--bcher-kva.example:8443"),
        ("public_url", "http://[::1]:80", "http://[::1]"),
    ],
)
def test_a_setting_is_read_as_it_was_meant(monkeypatch, name, typed, meant):
    assert getattr(read_settings([f"{name}={typed}"]), name) == meant
    monkeypatch.setenv(f"OVERCALL_{name.upper()}", typed)
    assert getattr(read_settings(), name) == meant


@pytest.mark.parametrize(
    ("typed", "meant"), [("MAX_TABLE", "MAX_TABLES"), ("DATABASE_URL", "DB"), ("MQTT_URL", "MQTT")]
)
def test_a_misspelt_variable_is_named_without_its_value(monkeypatch, caplog, typed, meant):
    for name in (typed, meant, "DATA_DIR"):
        monkeypatch.setenv(f"OVERCALL_{name}", "hush")

    warn_of_unknown_variables()

    assert caplog.messages == [
        f"the variable 'OVERCALL_{typed}' is not a setting, and is ignored; did you mean OVERCALL_{meant}?"
    ]


def test_a_brokers_password_without_a_broker_is_remarked_on(caplog):
    assert read_settings(mqtt_password_file="password").broker() is None
    assert "no --mqtt URL" in caplog.text
