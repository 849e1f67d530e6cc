"""Logins, TLS and the shipped ACL, and what is said when one of them is wrong."""

import asyncio
import codecs
import json

import aiomqtt
import pytest

from overcall_protocol.errors import OvercallError
from overcall_server.engines import messages
from overcall_server.engines.process import EngineProcess
from overcall_server.mqtt import client
from overcall_server.mqtt.broker import read_broker
from overcall_server.mqtt.link import cancel, stay_connected
from overcall_server.settings import read_settings
from tests.mqtt.rig import Rig, ready
from tests.support.broker import PASSWORDS, Mosquitto, write_certificates
from tests.support.engines import LOCAL_ENGINE, decide
from tests.support.waiting import eventually

TOPICS = ["servers/s", "workers/w", "jobs/w/s", "answers/s/w", "feed/club/tables/t"]
WRITERS = dict(zip(TOPICS, ["server", "worker", "server", "worker", "server"], strict=True))


async def test_the_shipped_acl_lets_each_user_read_and_write_only_its_own_topics(rig, broker):
    users = [None, "scoreboard", "worker", "server"]
    heard = {user: await rig.enter_async_context(broker.listener("#", user)) for user in users}

    for user in users:
        will = aiomqtt.Will("overcall/workers/w", f"will of {user}")
        async with broker.client(user, will=will) as writer:
            for topic in TOPICS:
                await writer.publish(f"overcall/{topic}", str(user), qos=1)
            if user in (None, "scoreboard"):
                writer._client.socket().shutdown(2)
                with pytest.raises(aiomqtt.MqttError):
                    await anext(writer.messages)

    await eventually(lambda: all(any("feed" in str(m.topic) for m in got) for got in heard.values()))
    readable = {None: TOPICS[4:], "scoreboard": TOPICS[4:], "worker": TOPICS[::2], "server": TOPICS[1::2]}
    readable["server"].append(TOPICS[4])
    for user in users:
        got = [(message.topic.value, message.payload.decode()) for message in heard[user]]
        assert got == [(f"overcall/{topic}", WRITERS[topic]) for topic in readable[user]]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("write overcall/workers/+", "does not let user 'worker' write overcall/workers/#"),
        ("write overcall/answers/+/+", "does not let user 'worker' write overcall/answers/#"),
        ("write overcall/jobs/+/+", "does not let user 'server' write overcall/jobs/#"),
        ("write overcall/servers/+", "does not let user 'server' write overcall/servers/#"),
        ("read overcall/workers/+", "is heard but sends nothing; the broker's ACL"),
        ("read overcall/jobs/+/+", "announces itself but does not answer; the broker's ACL"),
        ("read overcall/answers/+/+", "announces itself but does not answer; the broker's ACL"),
        ("read overcall/servers/+", "the broker's ACL hides overcall/servers/# from user 'worker'"),
    ],
)
async def test_each_missing_line_of_the_acl_is_noticed_and_costs_no_job(
    tmp_path, monkeypatch, caplog, line, said
):
    monkeypatch.setattr(messages, "HEARTBEAT_SECONDS", 0.02)
    monkeypatch.setattr(messages, "SILENCE_SECONDS", 0.3)
    async with (
        Mosquitto(tmp_path, acl=lambda text: text.replace(f"topic {line}\n", "")) as broker,
        Rig(broker, tmp_path) as rig,
    ):
        server = rig.server()
        rig.worker(command=LOCAL_ENGINE)

        await eventually(lambda: said in caplog.text)

        assert str((await decide(server)).call) == "1C"


async def nothing(link):
    pass


async def test_a_refused_login_or_certificate_is_explained(broker, tmp_path):
    write_certificates(tmp_path)
    secure = broker.url("worker", tls=True)
    for wrong, said in [
        (read_broker(broker.url("worker").replace("@", "x@")), "refused user 'worker': check the user name"),
        (read_broker(broker.url("worker", password=False)), "refused user 'worker': no password was given"),
        (read_broker(broker.url("worker").replace("@", "%20@")), "ends with a space"),
        (read_broker(secure), "not trusted .*--mqtt-ca"),
        (read_broker(secure, ca=tmp_path / "ca.crt"), "not trusted"),
        (read_broker(secure.replace("127.0.0.1", "localhost"), ca=broker.ca), "not valid for 'localhost'"),
    ]:
        with pytest.raises(OvercallError, match=said) as refused:
            await stay_connected(wrong, "test", nothing, give_up_if_refused=True)
        assert "sesame" not in str(refused.value)


async def test_a_port_of_the_other_kind_is_explained(broker, caplog, monkeypatch):
    monkeypatch.setattr(client, "REPLY_SECONDS", 0.2)
    for url, said in [
        (f"mqtt://127.0.0.1:{broker.tls_port}", "if that port has TLS, use mqtts://"),
        (f"mqtts://127.0.0.1:{broker.port}", "if that port has none, use mqtt://"),
    ]:
        trying = asyncio.create_task(stay_connected(read_broker(url), "test", nothing))
        await eventually(lambda said=said: said in caplog.text)
        await cancel(trying)


async def test_a_server_whose_login_is_refused_says_so_once_and_plays_on(rig, broker, caplog):
    server = rig.server(url=broker.url("server").replace("@", "x@"))

    await eventually(lambda: (broker.folder / "log").read_text().count("not authorised") >= 3)

    assert caplog.text.count("refused user 'server'") == 1
    assert (await decide(server)).explanation == "local"


async def test_a_large_job_crosses_tls(rig, broker):
    server = rig.server(url=broker.url("server", tls=True), ca=broker.ca)
    puppet = await rig.puppet()
    await ready(server)

    answer = decide(server)
    await puppet.answer(await puppet.jobs.get(), call="2C", explanation="x" * 500_000)

    assert len((await answer).explanation) == 500_000


@pytest.mark.parametrize(
    ("url", "said"),
    [
        ("me:sesame@host", "must begin with mqtt://"),
        ("http://me:sesame@host", "must begin with mqtt://"),
        ("mqtt://me:sesame@", "needs a host"),
        ("mqtt://me:sesame@two words", "needs a host"),
        ("mqtt://me:sesame@a..b", "needs a host"),
        ("mqtt://me:sesame", "port"),
        ("mqtt://me:sesame@host:0", "port"),
        ("mqtt://me:sesame@host:70000", "port"),
        ("mqtt://me:1/sesame@host", "%2F"),
        ("mqtt://me:sesame#1@host", "%23"),
        ("mqtt://me:[sesame@host", "cannot be read"),
        ("mqtt://me:sesame@host/a/+", "root topic"),
        ("mqtt://:sesame@host", "no user"),
        ("mqtt://me%00:sesame@host", "one short line"),
    ],
)
def test_a_bad_url_is_refused_without_being_repeated(url, said):
    with pytest.raises(OvercallError, match=said) as refused:
        read_settings(mqtt=url).broker()

    assert "sesame" not in str(refused.value)


def test_a_url_is_read_and_shown_without_its_login(monkeypatch, caplog):
    monkeypatch.setenv("OVERCALL_MQTT_PASSWORD", "sesame-too")
    settings = read_settings(mqtt="MQTTS://m%40e:sesame%2F@[::1]/club/bots/")
    broker = settings.broker()

    assert (broker.user, broker.password, broker.root) == ("m@e", "sesame/", "club/bots")
    assert str(broker) == "mqtts://[::1]:8883"
    assert "sesame" not in repr(broker) + repr(settings)
    assert read_settings(mqtt="mqtt://me@localhost").broker().password == "sesame-too"
    assert caplog.text == ""
    read_settings(mqtt="mqtt://me@broker.example").broker()
    assert "has no TLS" in caplog.text


@pytest.mark.parametrize(
    "save",
    [
        str.encode,
        lambda text: codecs.BOM_UTF8 + (text + "\n").replace("\n", "\r\n").encode(),
        lambda text: (text + "\n").encode("utf-16"),
    ],
)
def test_files_are_read_however_they_were_saved(tmp_path, save):
    write_certificates(tmp_path)
    (tmp_path / "password").write_bytes(save("sésame ouvre"))
    (tmp_path / "ca.crt").write_bytes(save("# Société\n" + (tmp_path / "ca.crt").read_text()))

    broker = read_broker("mqtts://me@host", "overruled", tmp_path / "password", tmp_path / "ca.crt")

    assert (broker.password, len(broker.tls.get_ca_certs())) == ("sésame ouvre", 1)


def test_blank_lines_in_a_password_file_are_no_part_of_the_password(tmp_path):
    (tmp_path / "password").write_text("\t\ntwo words\n   \n")

    assert read_broker("mqtt://worker@127.0.0.1", password_file=tmp_path / "password").password == "two words"


@pytest.mark.parametrize(
    ("scheme", "option", "content", "said"),
    [
        ("mqtt", "password_file", None, "cannot read the MQTT password file: No such file"),
        ("mqtt", "password_file", "\n", "is empty"),
        ("mqtt", "password_file", "one\ntwo\n", "one short line"),
        ("mqtts", "ca", None, "cannot read the MQTT CA file"),
        ("mqtts", "ca", "", "holds no certificate"),
        ("mqtts", "ca", "words", "holds no certificate"),
        ("mqtt", "ca", "", "does not use TLS"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, scheme, option, content, said):
    if content is not None:
        (tmp_path / "file").write_text(content)

    with pytest.raises(OvercallError, match=said):
        read_broker(f"{scheme}://me@host", **{option: tmp_path / "file"})


async def test_an_engine_does_not_inherit_the_login(monkeypatch):
    monkeypatch.setenv("OVERCALL_MQTT", f"mqtt://worker:{PASSWORDS['worker']}@host")
    monkeypatch.setenv("OVERCALL_MQTT_PASSWORD", PASSWORDS["worker"])
    telltale = LOCAL_ENGINE[2].replace("'local'", "dict(__import__('os').environ)")
    engine = EngineProcess((*LOCAL_ENGINE[:2], telltale))

    environment = json.dumps(await engine.ask({}, 60))
    await engine.stop()

    assert ("OVERCALL_DATA_DIR" in environment, "sesame" in environment) == (True, False)
