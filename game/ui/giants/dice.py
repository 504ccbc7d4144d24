"""A pool as the screen shows it: each die in the colour of whoever gave it, and a key to the colours."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from game.rules.giants import pools
from game.rules.giants.pools import SUCCESS, Role, Source
from game.rules.giants.state import State
from game.ui.battle.view import Note, Pool
from game.ui.draw.canvas import clip
from game.ui.draw.colours import CYAN, WHITE, Colour, mix
from game.ui.giants.position import name_of, paint_of
from game.ui.skin import Skin

# With more sources than this, a robot and its pilot share a line.
_MOST_LINES = 5
_EXTRAS = {Role.CREW: "crew", Role.BONUS: "bonus", Role.BULK: "bulky target"}
_VERBS = {Role.LEAD: " leads", Role.ASSIST: " helps", Role.GUARD: " guards"}


class Share(NamedTuple):
    who: str
    dice: int
    # Dice that its supporters have still to roll for more.
    to_roll: int
    colour: Colour


def shares(skin: Skin, state: State, pool: pools.Pool) -> list[Share]:
    paired = len(pool.sources) > _MOST_LINES
    groups: dict[tuple[str, bool, str], list[Source]] = {}
    for source in pool.sources:
        groups.setdefault(
            (source.unit, source.pilot and not paired, _EXTRAS.get(source.role, "")), []
        ).append(source)
    found = []
    for (letter, pilot, bonus), sources in groups.items():
        name, paint = name_of(skin, state, letter), paint_of(state.unit(letter))
        if bonus:
            who, paint = skin.say(bonus), CYAN
        elif paired:
            who = skin.say("{name}+pilot", name=clip(name, 11))
        elif pilot:
            who, paint = skin.say("pilot" + _VERBS.get(sources[0].role, "")), mix(paint, WHITE, 0.7)
        else:
            who = clip(name, 11) + skin.say(_VERBS.get(sources[0].role, ""))
        waiting = sum(other.value for other in sources if other.dice is None)
        found.append(Share(who, sum(other.dice or 0 for other in sources), waiting, paint))
    return found


def _for_size(pool: pools.Pool) -> str:
    if pool.times == pool.over:
        return ""
    if pool.times % pool.over == 0:
        return f"×{pool.times // pool.over}"
    return f"/{pool.over}" if pool.times == 1 else f"×{pool.times}/{pool.over}"


def key_to(skin: Skin, state: State, pool: pools.Pool) -> tuple[Note, ...]:
    lines = [
        Note(f"■ {share.dice or ''}{'+' * bool(share.dice)}{share.to_roll}? {share.who}", share.colour)
        if share.to_roll
        else Note(f"■ {share.dice} {share.who}", share.colour)
        for share in shares(skin, state, pool)
    ]
    if (scale := _for_size(pool)) and not pool.to_roll:
        lines.append(Note(skin.say("Size {scale} = {dice}", scale=scale, dice=pool.dice), WHITE))
    return tuple(lines)


def in_words(skin: Skin, state: State, pool: pools.Pool) -> str:
    """`Fox leads 4, pilot 1, bonus 2, size /2`."""
    told = [f"{share.who} {share.dice}" for share in shares(skin, state, pool)]
    return ", ".join([*told, *([skin.say("size ") + scale] if (scale := _for_size(pool)) else [])])


def counted(pool: pools.Pool) -> str:
    most = pool.scaled(pool.base + pool.to_roll)
    return f"{pool.dice}-{most} dice" if most > pool.dice else "1 die" if most == 1 else f"{most} dice"


def thrown(
    skin: Skin, state: State, pool: pools.Pool, caption: str, faces: Sequence[int], support: bool
) -> Pool:
    """Size swells every share alike."""
    given = shares(skin, state, pool)
    totals = list(accumulate(share.to_roll if support else share.dice for share in given))
    ends = [0, *(total * len(faces) // max(1, totals[-1]) for total in totals)]
    papers = tuple(
        share.colour
        for share, start, end in zip(given, ends, ends[1:], strict=False)
        for _ in range(start, end)
    )
    good = pools.successes(faces)
    verdict = f"+{good} dice" if support else f"{good} good"
    return Pool(caption, tuple(faces), verdict=verdict, counts_from=SUCCESS, papers=papers)
