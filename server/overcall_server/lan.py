"""The addresses at which others on the local network may reach this machine."""

import socket

import ifaddr

# It is kept for examples (RFC 5737), so no network has a route of its own to it.
_FAR_AWAY = ("203.0.113.1", 9)


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses: first that of the default route, then by the ranges that routers use."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = list(dict.fromkeys(ip for ip in found if not ip.startswith(("127.", "169.254."))))
    routed = _default_source() if len(usable) > 1 else None
    return sorted(usable, key=lambda ip: (ip != routed, _is_virtual(ip), not ip.startswith("192.168.")))


def _default_source() -> str | None:
    """The address of the default route. Connecting a datagram socket chooses it, and sends no packet."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_FAR_AWAY)
            return str(probe.getsockname()[0])
    except OSError:
        return None


def _is_virtual(address: str) -> bool:
    """Whether the address is where containers, VirtualBox and libvirt put their adapters."""
    return address.startswith(("172.", "192.168.56.", "192.168.122."))
