"""A real Mosquitto on loopback, run from the shipped configuration, and workers and listeners for it."""

import asyncio
import datetime
import ipaddress
import json
import os
import shutil
import subprocess
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiomqtt
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.support.engines import QUICK_ENGINE
from tests.support.processes import OVERCALL, Started, free_ports

SHIPPED = Path(__file__).parents[2] / "deploy" / "mosquitto"
PASSWORDS = {"server": "sesame-of-the-server", "worker": "sesame-of-the-worker", "scoreboard": "sesame-3"}
MOSQUITTO = shutil.which("mosquitto", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))


class Mosquitto(Started):
    """Use it with `async with`. Its ports stay the same when it is killed and started again.

    `acl` edits the shipped ACL. A `persistent` one keeps its retained messages over `stop` and `start`.
    """

    def __init__(self, folder, *, acl=lambda text: text, persistent=False):
        if MOSQUITTO is None:
            pytest.skip("Mosquitto is not installed")
        self.folder = folder / "mosquitto"
        self.port, self.tls_port = free_ports(2)
        self.ca = self.folder / "certs" / "ca.crt"
        self.ca.parent.mkdir(parents=True)
        write_certificates(self.ca.parent)
        passwords = self.folder / "overcall.passwords"
        passwords.write_text("".join(f"{user}:{word}\n" for user, word in PASSWORDS.items()))
        passwords.chmod(0o600)
        subprocess.run(["mosquitto_passwd", "-U", passwords], check=True)
        (self.folder / "overcall.acl").write_text(acl((SHIPPED / "overcall.acl").read_text()))
        (self.folder / "overcall.conf").write_text(self._configuration(persistent))

    def _configuration(self, persistent):
        # Started by root, it would turn into a user who cannot read the test's folder.
        lines = ["user root"] if os.getuid() == 0 else []
        lines += ["persistence true", f"persistence_location {self.folder}/"] if persistent else []
        ports = iter((self.port, self.tls_port))
        for line in (SHIPPED / "overcall.conf").read_text().splitlines():
            moved = line.replace("/etc/mosquitto", str(self.folder))
            lines.append(f"listener {next(ports)} 127.0.0.1" if line.startswith("listener") else moved)
        return "\n".join(lines) + "\n"

    def url(self, user=None, *, tls=False, password=True):
        login = "" if user is None else f"{user}:{PASSWORDS[user]}@" if password else f"{user}@"
        return f"mqtts://{login}127.0.0.1:{self.tls_port}" if tls else f"mqtt://{login}127.0.0.1:{self.port}"

    def client(self, user=None, **arguments):
        """An aiomqtt client with this user's login."""
        return aiomqtt.Client(
            "127.0.0.1", self.port, username=user, password=PASSWORDS.get(user), timeout=60, **arguments
        )

    async def __aexit__(self, *_):
        # A test may have left it frozen, and deaf to SIGTERM.
        await self.kill()

    async def start(self):
        log = self.folder / "log"
        with log.open("w") as output:
            self.process = await asyncio.create_subprocess_exec(
                MOSQUITTO, "-c", self.folder / "overcall.conf", stdout=output, stderr=output
            )
        async with asyncio.timeout(60):
            while " running" not in log.read_text():
                assert self.process.returncode is None, log.read_text()
                await asyncio.sleep(0.01)

    @asynccontextmanager
    async def listener(self, topics, user=None):
        """Yields a list that fills with the messages on these topics."""
        heard = []

        async def collect():
            with suppress(aiomqtt.MqttError):
                async for message in client.messages:
                    heard.append(message)

        async with self.client(user) as client:
            await client.subscribe(topics, qos=1)
            collecting = asyncio.create_task(collect())
            try:
                yield heard
            finally:
                collecting.cancel()


class WorkerProcess(Started):
    """`overcall worker`. Use it with `async with`. Its bots are quick ones, which heed `folder/orders`."""

    def __init__(self, folder, url, *arguments, slots=1, quick=True, environment=None):
        folder.mkdir(exist_ok=True)
        self.orders, self._log = folder / "orders", folder / "worker.log"
        self._command = [*OVERCALL, "worker", "--mqtt", url, "--slots", str(slots), *map(str, arguments)]
        engine = {"OVERCALL_ENGINE_COMMAND": json.dumps([*QUICK_ENGINE, str(self.orders)])} if quick else {}
        self._environment = os.environ | engine | (environment or {})

    @property
    def output(self):
        return self._log.read_text()

    async def start(self):
        with self._log.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self._command, stdout=log, stderr=log, env=self._environment
            )


def write_certificates(folder):
    """A new authority as `ca.crt`, and `broker.crt` and `broker.key` for 127.0.0.1 alone."""
    ca_key, key = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))
    signs_certificates = x509.KeyUsage(*[False] * 5, True, True, False, False)
    address = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    pem, now = serialization.Encoding.PEM, datetime.datetime.now(datetime.UTC)
    for name, own_key, extension in (("ca", ca_key, signs_certificates), ("broker", key, address)):
        certificate = (
            x509.CertificateBuilder()
            .subject_name(x509.Name.from_rfc4514_string(f"CN={name}"))
            .issuer_name(x509.Name.from_rfc4514_string("CN=ca"))
            .public_key(own_key.public_key())
            .serial_number(x509.random_serial_number())
            .not_valid_before(now - datetime.timedelta(days=1))
            .not_valid_after(now + datetime.timedelta(days=1))
            .add_extension(x509.BasicConstraints(ca=name == "ca", path_length=None), critical=True)
            .add_extension(x509.SubjectKeyIdentifier.from_public_key(own_key.public_key()), critical=False)
            .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(ca_key.public_key()), False)
            .add_extension(extension, critical=name == "ca")
            .sign(ca_key, hashes.SHA256())
        )
        (folder / f"{name}.crt").write_bytes(certificate.public_bytes(pem))
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (folder / "broker.key").write_bytes(private)
