"""The words of every move and roll.

| step | moves |
|---|---|
| `cloak` | `cloak`, `pass` |
| `booster` | `off`, `fly`, `skim`, `swim` |
| `action` | `walk C4`, `leap C4`, `fly C4`, `teleport C4`, an attack, `steady`, `recharge`, `struggle`, |
| | `form0` (the main one), `form1` and so on, `merge`, `split`, `pass` (end the turn); |
| | by the book, `climb`, `dive`, `search` and `eject` too |
| `react` | `dodge`, `block`, `shield`, `barrier`, `pass` |

An attack is `gun1 B`, `melee2 B` or `throw2 B`, by the weapon's place in the design; or `punch B`, `kick B`,
`ram B` or `blast B`. At a weak point it is `aim-gun1 B`, and a wide one is `wide-gun1 B`.
"""

from enum import StrEnum
from typing import NamedTuple

from game.engine.rulebook import Move
from game.rules.thrash.machine import Machine
from game.rules.thrash.state import Attack, Boost, Reaction

WALK, LEAP, FLY, TELEPORT = "walk", "leap", "fly", "teleport"
STEADY, RECHARGE, STRUGGLE = Move("steady"), Move("recharge"), Move("struggle")
MERGE, SPLIT, CLOAK = Move("merge"), Move("split"), Move("cloak")
CLIMB, DIVE, SEARCH, EJECT = Move("climb"), Move("dive"), Move("search"), Move("eject")
# By the form's number.
FORMS = tuple(Move(f"form{number}") for number in range(10))
BOOSTS = {boost: Move(boost.value) for boost in Boost}
REACTIONS = {reaction: Move(reaction.value) for reaction in Reaction}
AIM, WIDE = "aim-", "wide-"
D10 = 10


class Purpose(StrEnum):
    """Besides the ground's. `burn`, `leak` and `shutdown-turns` are a d4, and the rest but damage a d10."""

    INITIATIVE = "initiative"
    SHUTDOWN = "shutdown"
    SHUTDOWN_TURNS = "shutdown-turns"
    OVERHEAT = "overheat"
    BURN = "burn"
    LEAK = "leak"
    SENSORS = "sensors"
    PARALYSIS = "paralysis"
    # The wielder of an entangling weapon rolls first, and then the mecha that it holds.
    HOLD = "hold"
    STRUGGLE = "struggle"
    HIT = "hit"
    DAMAGE = "damage"
    SOAK = "soak"
    FIND = "find"


class Cost(NamedTuple):
    ap: int = 0
    ep: int = 0
    shots: int = 0


class Refusal(StrEnum):
    """Why something is not on offer."""

    NOT_FITTED = "not-fitted"
    NO_AP = "no-ap"
    NO_EP = "no-ep"
    NO_NEED = "no-need"
    ONCE_A_TURN = "once-a-turn"
    TWO_ATTACKS = "two-attacks"
    NO_SHOTS = "no-shots"
    STOWED = "stowed"
    JAMMED = "jammed"
    DROPPED = "dropped"
    BLIND = "blind"
    A_FRIEND = "a-friend"
    TOO_FAR = "too-far"
    TOO_HIGH = "too-high"
    WALL_IN_THE_WAY = "wall-in-the-way"
    HILL_IN_THE_WAY = "hill-in-the-way"
    # A shield or barrier.
    BROKEN = "broken"
    HELD = "held"
    STUCK = "stuck"
    NO_LEGS = "no-legs"
    NO_STEPS = "no-steps"
    FLYING = "flying"
    PART_LOST = "part-lost"
    PARTS_APART = "parts-apart"
    NO_ROOM = "no-room"
    SHUT_DOWN = "shut-down"
    # Only by the book.
    UNSEEN = "unseen"
    OTHER_HEIGHT = "other-height"
    AT_THE_TOP = "at-the-top"
    AT_THE_BOTTOM = "at-the-bottom"
    # Its autopilot can drive, but not fight.
    NO_PILOT = "no-pilot"
    # Only under `fair`.
    THREE_ATTACKS = "three-attacks"
    TOO_WIDE = "too-wide"


def move_of(machine: Machine, attack: Attack) -> Move:
    weapon = machine.weapons[attack.weapon]
    word = f"{'throw' if attack.thrown else weapon.kind}{attack.weapon + 1 if weapon.mount else ''}"
    return Move(AIM * attack.aimed + WIDE * attack.wide + word, attack.target)


def attack_of(machine: Machine, move: Move) -> Attack | None:
    """None if the move is not an attack."""
    if move.target is None:
        return None
    for index in range(len(machine.weapons)):
        attack = Attack(
            index, move.target, move.word.startswith(AIM), "throw" in move.word, WIDE in move.word
        )
        if move_of(machine, attack) == move:
            return attack
    return None
