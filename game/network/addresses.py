"""Where to listen, and what to tell a friend to type."""

import errno
import ipaddress
import os
import re
import socket
from typing import NamedTuple

from game.bad_input import BadInput, safe_line

USUAL_PORT = 7531
_ADDRESS = re.compile(r"(?:\w+://)?(?:\[([0-9a-f:.]+)\]|([\w.-]{1,253}))(?::([0-9]{1,5}))?/?", re.I | re.A)


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def is_private(self) -> bool:
        """Of one that is listened on: whether only this computer can reach it."""
        return ipaddress.ip_address(self.host).is_loopback


class PortInUse(BadInput):
    pass


def parse_address(typed: str) -> Address:
    found = _ADDRESS.fullmatch("".join(typed.split()))
    if not found or not 0 < int(found[3] or USUAL_PORT) < 2**16:
        raise BadInput(
            f'"{safe_line(typed, 60)}" is not an address. '
            f"Type it as the host's screen shows it, such as 192.168.1.20:{USUAL_PORT}."
        )
    return Address(found[1] or found[2], int(found[3] or USUAL_PORT))


def usual_host() -> str:
    return os.environ.get("HEXMECHA_HOST") or "0.0.0.0"


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        if host.strip():
            return socket.create_server((host, port), family=family)
    except (OSError, TypeError, ValueError) as fault:
        if isinstance(fault, OSError) and fault.errno in (errno.EADDRINUSE, errno.EACCES):
            raise PortInUse(f"--port: {port} is in use, or not allowed. Try another number.") from None
    raise BadInput(
        f'--host: "{safe_line(host, 60)}" is not an address of this computer. '
        "Leave it out, or use 0.0.0.0 to let in everyone on your network."
    )


def from_this_computer(listening: Address) -> Address:
    if ipaddress.ip_address(listening.host).is_unspecified:
        return listening._replace(host="::1" if ":" in listening.host else "127.0.0.1")
    return listening


def from_other_computers(listening: Address) -> list[Address]:
    """The likeliest first: home routers mostly hand out 192.168 addresses."""
    if not ipaddress.ip_address(listening.host).is_unspecified:
        return [listening]
    import ifaddr

    own = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str))
    useful = [host for host in own if not host.startswith(("127.", "169.254."))]
    useful.sort(key=lambda host: not host.startswith("192.168."))
    return [listening._replace(host=host) for host in useful] or [from_this_computer(listening)]
