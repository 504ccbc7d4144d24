"""Runs the installed command on any system: plays, saves and resumes each rulebook, and visits `serve`."""

import asyncio
import os
import re
import subprocess
import sys
import tempfile

import aiohttp

from game.rules import RULEBOOKS
from game.storage.saves.listing import saved_games

GAME = [sys.executable, "-P", "-X", "utf8", "-m", "game"]


def run(*words: str, typed: str = "") -> str:
    done = subprocess.run([*GAME, *words], input=typed, capture_output=True, encoding="utf-8", timeout=120)
    if done.returncode or done.stderr:
        sys.exit(f"hexmecha {' '.join(words)} exited with {done.returncode}:\n{done.stderr}")
    return done.stdout


def play(rulebook: str) -> None:
    before = set(saved_games())
    run("play", "--plain", "--rulebook", rulebook, "--sides", "human,easy", "--seed", "1", typed="1\n" * 12)
    # A short battle is followed by a rematch.
    saves = set(saved_games()) - before
    if not saves:
        sys.exit(f"A game of {rulebook} was not saved.")
    for save in saves:
        run("resume", "--plain", str(save))
    run("arena", "easy", "rush", "--rulebook", rulebook, "--games", "2", "--jobs", "1")
    print(f"The installed game plays, saves and resumes {rulebook}.")


async def visit(address: str) -> None:
    async with asyncio.timeout(60), aiohttp.ClientSession(address, raise_for_status=True) as browser:
        page = await (await browser.get("/")).text()
        for path in re.findall(r'(?:src|href)="/?((?:static|page)/[^"]+)"', page):
            await (await browser.get(f"/{path}")).read()
        async with browser.ws_connect("/ws?width=80&height=24") as line:
            shown = b""
            async for message in line:
                shown += message.data if isinstance(message.data, bytes) else b""
                if b"Adventure" in shown:
                    return
    sys.exit(f"The served game did not show its title:\n{shown[-3000:]!r}")


def serve() -> None:
    with subprocess.Popen([*GAME, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            asyncio.run(visit(re.search(r"http://\S+", server.stdout.readline())[0]))
        finally:
            server.terminate()
    print("The installed game serves its page and its title screen.")


with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
    os.environ["HEXMECHA_HOME"] = home
    for name in RULEBOOKS:
        play(name)
    serve()
