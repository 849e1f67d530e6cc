"""Settings: how they are read, what is refused, and that the docs give them all."""

import re
from pathlib import Path

import pytest
from pydantic import SecretStr

from overcall_protocol.errors import OvercallError
from overcall_server.mqtt.broker import read_broker
from overcall_server.serving import serving
from overcall_server.settings import Settings, read_settings, warn_of_unknown_variables


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ({"port": 70000}, "port"),
        ({"engines": 0}, "engines"),
        ({"node_address": "127.0.0.1"}, "node_address.*a host and a port"),
        ({"node_address": "[::1]:0"}, "node_address.*a host and a port"),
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
