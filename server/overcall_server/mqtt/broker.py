"""Where the broker is, and how to log in. No message here repeats the URL, which may hold a password."""

import ipaddress
import re
import ssl
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, urlsplit

from overcall_protocol.errors import OvercallError, quoted
from overcall_protocol.text import decode_text

_PORTS = {"mqtt": 1883, "mqtts": 8883}
_ROOT = re.compile(r"[\w.-]{1,64}(/[\w.-]{1,64}){0,7}", re.ASCII)
_LONGEST_LOGIN = 4096
_ESCAPES = "in a password, write / ? # @ [ ] and % as %2F %3F %23 %40 %5B %5D and %25"


class BrokerError(OvercallError):
    """The broker cannot be used as it was given."""

    code = "bad_broker"


@dataclass(frozen=True, slots=True)
class Broker:
    """A broker's address and login. Every topic begins with `root`. As text it omits the login, for logs."""

    host: str
    port: int
    root: str = "overcall"
    user: str | None = None
    password: str | None = field(default=None, repr=False)
    tls: ssl.SSLContext | None = None

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{'mqtts' if self.tls else 'mqtt'}://{host}:{self.port}"

    @property
    def login(self) -> str:
        return f"user {quoted(self.user)}" if self.user else "a client with no user name"

    @property
    def can_be_overheard(self) -> bool:
        """Whether the traffic leaves this machine in the clear."""
        try:
            loopback = ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            loopback = self.host == "localhost"
        return not (self.tls or loopback)


def read_broker(
    url: str, password: str | None = None, password_file: Path | None = None, ca: Path | None = None
) -> Broker:
    """The broker at `mqtt[s]://user:password@host:port/root`. Raises BrokerError.

    The URL's password overrules the file's, and that overrules `password`.
    """
    try:
        parts = urlsplit(url.strip())
    except ValueError:
        raise BrokerError(f"the MQTT URL cannot be read; {_ESCAPES}") from None
    if parts.scheme not in _PORTS:
        raise BrokerError("the MQTT URL must begin with mqtt:// or mqtts://, like mqtts://worker@example.org")
    if parts.query or parts.fragment or "@" in parts.path:
        raise BrokerError(f"the MQTT URL has a ?, a # or a misplaced @; {_ESCAPES}")
    try:
        port = parts.port
    except ValueError:
        port = 0
    if port == 0:
        raise BrokerError("the port in the MQTT URL must be a number from 1 to 65535")
    if not _is_host(parts.hostname or ""):
        raise BrokerError("the MQTT URL needs a host name or address, like mqtt://127.0.0.1")
    root = parts.path.strip("/") or "overcall"
    if not _ROOT.fullmatch(root):
        raise BrokerError("the path of the MQTT URL is the root topic: use letters, digits, '.', '_' and '-'")
    if ca and parts.scheme != "mqtts":
        raise BrokerError("a CA file was given, but the MQTT URL does not use TLS; begin it with mqtts://")
    user = unquote(parts.username) if parts.username else None
    if parts.password:
        password = unquote(parts.password)
    elif password_file:
        password = _password_in(password_file)
    if password and not user:
        raise BrokerError(
            "there is an MQTT password but no user; put one in the URL, like mqtt://worker@host"
        )
    if not all(text.isprintable() and len(text) < _LONGEST_LOGIN for text in (user, password) if text):
        raise BrokerError("the MQTT user and password must each be one short line of text")
    tls = _trusting(ca) if parts.scheme == "mqtts" else None
    return Broker(parts.hostname or "", port or _PORTS[parts.scheme], root, user, password, tls)


def _is_host(host: str) -> bool:
    try:
        return bool(re.fullmatch(rb"[\w.:%-]{1,253}", host.encode("idna")))
    except UnicodeError:
        return False


def _password_in(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            lines = decode_text(stream.read(4 * _LONGEST_LOGIN)).split("\n")
    except OSError as error:
        # Its name is left out, in case the password itself was given by mistake.
        raise BrokerError(f"cannot read the MQTT password file: {error.strerror}") from None
    password = "\n".join(line for line in lines if line.strip())
    if not password:
        raise BrokerError("the MQTT password file is empty")
    return password


def _trusting(ca: Path | None) -> ssl.SSLContext:
    """A TLS context that trusts that authority alone, or else the system's."""
    if ca is None:
        return ssl.create_default_context()
    try:
        with ca.open("rb") as stream:
            data = stream.read(2**22)
        pem = re.findall(r"-----BEGIN CERTIFICATE-----.+?-----END CERTIFICATE-----", decode_text(data), re.S)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.load_verify_locations(cadata="\n".join(pem) or data)
    except (ssl.SSLError, ValueError, TypeError):
        raise BrokerError(f"the MQTT CA file {quoted(ca, 200)} holds no certificate") from None
    except OSError as error:
        raise BrokerError(f"cannot read the MQTT CA file {quoted(ca, 200)}: {error.strerror}") from None
    return context
