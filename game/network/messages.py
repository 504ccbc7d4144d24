"""What a host and a guest say to each other: one JSON object a message."""

import json
import logging
from enum import StrEnum
from typing import Any

from attrs import frozen

from game import __version__
from game.bad_input import BadInput, safe_line
from game.engine.match import StandIn
from game.engine.setup import REVISION, Setup
from game.mapfiles.jsontext import parse_json
from game.storage.converter import from_json, to_json
from game.storage.saves.schema import StoredMidway, StoredSetup

# Both ends play every answer through their own rules, so all three numbers must agree.
VERSION = f"{__version__} (rules {REVISION}, messages 1)"
LONGEST_FROM_GUEST, LONGEST_FROM_HOST = 16 * 2**10, 16 * 2**20
# In seconds. A silent cut is noticed within their sum.
PING_EVERY, PING_WITHIN = 2, 5

# The library would print a stranger's junk across the screen.
QUIET = logging.Logger("network", logging.CRITICAL + 1)


@frozen
class Hello:
    """`token` is random, and lets a guest replace its own dead connection."""

    version: str
    code: str
    token: str
    name: str = ""
    robot: str = ""
    colour: int | None = None


class Wish(StrEnum):
    MOVE = "move"
    UNDO = "undo"
    GIVE_UP = "give-up"
    COMPUTER = "computer"
    TAKE_BACK = "take-back"


@frozen
class Reply:
    """To the `question` that is open. Only taking a seat back needs none. An undo goes back from `turns`."""

    wish: Wish
    question: str = ""
    moves: tuple[str, ...] = ()
    turns: int = 0


@frozen
class Refused:
    """With `again`, it is worth trying again in a moment."""

    why: str
    again: bool = False


@frozen
class Admitted:
    version: str
    side: int
    host: str


@frozen
class Dealt:
    """A match has begun. There is no seed in it."""

    title: str
    real_dice: bool
    setup: StoredSetup
    midway: StoredMidway | None = None


@frozen
class Progress:
    """The answers so far are the first `keep` of those sent before, and then `answers`.

    `question` is empty unless this guest must reply. `seed` is empty until the match is over.
    """

    keep: int = 0
    answers: tuple[str, ...] = ()
    question: str = ""
    refused: str = ""
    away: tuple[int, ...] = ()
    stand_ins: tuple[StandIn, ...] = ()
    gave_up: int | None = None
    seed: str = ""


Message = Hello | Reply | Refused | Admitted | Dealt | Progress


class OtherVersion(BadInput):
    def __init__(self, theirs: object) -> None:
        super().__init__(
            f"The two games are different versions of hexmecha: {safe_line(str(theirs), 60)} and {VERSION}. "
            "Put the same one on both computers."
        )


def encode(message: Message) -> str:
    return json.dumps({"type": type(message).__name__.lower(), **to_json(message)})


def decode(text: str | bytes, *kinds: type[Message]) -> Any:
    """Raises `BadInput` for anything but one of `kinds`."""
    data = parse_json(text) if isinstance(text, str) else None
    named = data.pop("type", None) if isinstance(data, dict) else None
    for kind in kinds:
        if data is not None and named == kind.__name__.lower():
            # Another version may have other keys.
            if data.get("version", VERSION) != VERSION:
                raise OtherVersion(data["version"])
            return from_json(data, kind)
    raise BadInput("That is not a message of hexmecha's.")


def guest_may_give_up(setup: Setup) -> bool:
    """That ends the match, which would not be fair to a third person."""
    return len(setup.persons) <= 2


def shared_start(one: tuple[object, ...], other: tuple[object, ...]) -> int:
    """How many answers two lists have in common, from the first."""
    shorter = min(len(one), len(other))
    if one[:shorter] == other[:shorter]:
        return shorter
    return next(index for index in range(shorter) if one[index] != other[index])
