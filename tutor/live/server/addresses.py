"""The addresses at which a room can reach this computer, read from its interfaces."""

import re
import socket
from ipaddress import IPv4Address

import psutil

# Containers, virtual machines and tunnels, which phones in the room cannot reach.
_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|virbr|virtual|vmnet|vmware|vbox|tun|tap|wg|tailscale|zt|ppp|vpn", re.I
)
_WIRELESS = re.compile(r"wl|wi-?fi|en0$", re.I)


def room_addresses() -> list[str]:
    """This computer's IPv4 addresses on networks, the likeliest for a classroom first."""
    states = psutil.net_if_stats()
    ranked = []
    for name, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if entry.family == socket.AF_INET and name in states and states[name].isup:
                address = IPv4Address(entry.address)
                if not (address.is_loopback or address.is_link_local):
                    virtual, wired = bool(_VIRTUAL.search(name)), not _WIRELESS.match(name)
                    ranked.append((virtual, not address.is_private, wired, entry.address))
    return [address for *_, address in sorted(ranked)]


def web_address(host: str, port: int) -> str:
    """The address of a server's front page.

    >>> web_address("192.168.1.5", 8867), web_address("::1", 8867)
    ('http://192.168.1.5:8867/', 'http://[::1]:8867/')
    """
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
