"""Finding the address that a connection comes from, which may be behind a proxy."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import NamedTuple

from overcall_protocol.errors import quoted

Networks = tuple[IPv4Network | IPv6Network, ...]
LOOPBACK = "127.0.0.0/8,::1"
_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([\d.]+):\d+")


class Address(NamedTuple):
    """A client's IP address. `ip` is None if a proxy named no valid one, and all of those count as one."""

    ip: IPv4Address | IPv6Address | None

    def __str__(self) -> str:
        """The key by which limits are counted. For IPv6 it is the /64, which one subscriber has whole."""
        if isinstance(self.ip, IPv6Address) and not self.ip.is_loopback:
            return str(IPv6Network((int(self.ip), 64), strict=False))
        return str(self.ip or "unknown")

    @property
    def is_loopback(self) -> bool:
        return self.ip is not None and self.ip.is_loopback

    @property
    def account(self) -> str | None:
        """The account to charge. None for this machine, which may be a proxy that names no clients."""
        return None if self.is_loopback else str(self)

    def is_in(self, networks: Networks) -> bool:
        return self.ip is not None and any(self.ip in network for network in networks)


def read_networks(text: str) -> Networks:
    """Parse addresses or networks with commas between them, or `none`. Raises ValueError."""
    networks = []
    for word in [] if text.strip().lower() == "none" else text.replace(",", " ").split():
        try:
            networks.append(ip_network(word, strict=False))
        except ValueError:
            raise ValueError(f"{quoted(word)} is not an address or a network, like 10.0.0.0/8") from None
    return tuple(networks)


def read_address(text: str) -> Address:
    text = text.strip()
    if found := _WITH_PORT.fullmatch(text):
        text = found[1] or found[2] or ""
    try:
        ip = ip_address(text.partition("%")[0])
    except ValueError:
        return Address(None)
    return Address((ip.ipv4_mapped or ip) if isinstance(ip, IPv6Address) else ip)


def caller(peer: str, forwarded_for: Iterable[str], proxies: Networks) -> Address:
    """The client's address. Each proxy appends to X-Forwarded-For; anybody may have written the rest."""
    address = read_address(peer)
    hops = [hop for header in forwarded_for for hop in header.split(",")]
    while hops and address.is_in(proxies):
        address = read_address(hops.pop())
    return address
