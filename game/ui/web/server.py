"""textual-serve's terminal on a page of our own, which needs no other host."""

import ipaddress
import socket
from pathlib import Path

import textual_serve
from aiohttp import web

from game.bad_input import either
from game.bundled import bundled
from game.network.addresses import Address, from_other_computers
from game.ui.web.tabs import Tabs

_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; frame-ancestors 'none'"


def invitation(listening: Address) -> str:
    """By number, since a tablet may not know this computer's name."""
    pages = either(f"http://{address}" for address in from_other_computers(listening)[:2])
    tablet = '\nOnly this computer can play. For a tablet, run "hexmecha serve --host 0.0.0.0" instead.'
    return f"Open {pages} in a browser. Ctrl+C stops the game.{tablet * listening.is_private}"


def _is_ours(name: str, host: str) -> bool:
    """Another site can point a name of its own at this computer, so only our own names will do."""
    try:
        ipaddress.ip_address(name)
    except ValueError:
        own = socket.gethostname().lower()
        return name in ("localhost", host.lower(), own, f"{own.partition('.')[0]}.local")
    return True


def make_site(host: str, skin: str | None = None, profile: str = "") -> web.Application:
    """`profile` is the id of the player for a tab that remembers none."""
    tabs = Tabs({"HEXMECHA_HOST": host, "HEXMECHA_VISIT_SKIN": skin or "", "HEXMECHA_VISIT_PROFILE": profile})

    def admit(request: web.Request) -> None:
        if not _is_ours(request.url.host or "", host):
            raise web.HTTPForbidden(text="Open the game by this computer's own name or number.")
        if request.headers.get("Origin", f"//{request.host}").partition("//")[2] != request.host:
            raise web.HTTPForbidden(text="Only the game's own page may start a game.")

    async def page(request: web.Request) -> web.StreamResponse:
        admit(request)
        # Older Safari does not count a page's own websocket as 'self'.
        policy = f"{_POLICY}; connect-src 'self' ws://{request.host}"
        return web.FileResponse(
            bundled("assets", "web", "page.html"), headers={"Content-Security-Policy": policy}
        )

    async def play(request: web.Request) -> web.StreamResponse:
        admit(request)
        return await tabs.connect(request)

    site = web.Application()
    site.on_shutdown.append(lambda _: tabs.close())
    site.add_routes(
        [
            web.get("/", page),
            web.get("/ws", play),
            web.static("/static", Path(textual_serve.__file__).with_name("static")),
            web.static("/page", bundled("assets", "web")),
        ]
    )
    return site


def serve(listener: socket.socket, host: str, skin: str | None, profile: str) -> None:
    """Until Ctrl+C."""
    web.run_app(make_site(host, skin, profile), sock=listener, print=None, shutdown_timeout=5)
