"""What a critter is about to do, in words."""

from game.bad_input import either
from game.hexes.coords import Hex
from game.rules.bolly.state import State, Unit
from game.rules.bolly.wild.harm import kind_of
from game.rules.bolly.wild.marks import arriving, marks, marks_of, pattern_of
from game.ui.skin import Skin


def is_occupied(state: State, at: Hex) -> bool:
    """By a unit, a house or a barrel: anything that a mark would hurt."""
    feature = state.board.feature_at(at)
    return bool(state.unit_at(at) or (feature and feature.blocks))


def thing_at(skin: Skin, state: State, at: Hex) -> str:
    """What occupies a hex, by name, or else nothing."""
    if unit := state.unit_at(at):
        return skin.unit_name(state.setup, unit.letter)
    feature = state.board.feature_at(at)
    return f"{skin.cards[feature].name.lower()} {at}" if feature and feature.blocks else ""


def victims_of(skin: Skin, state: State, critter: Unit) -> list[str]:
    return [name for mark in marks_of(state, critter) if (name := thing_at(skin, state, mark.at))]


def intent(skin: Skin, state: State, unit: Unit) -> tuple[str, ...]:
    """For its card: ways to say what it will do, longest first."""
    kind, found = kind_of(unit), marks_of(state, unit)
    if kind.hatches:
        return ("hatches",) if any(young.nest == unit.letter for young in arriving(state)) else ("rests",)
    if kind.mends:
        return (skin.say("mends"),)
    if not (victims := victims_of(skin, state, unit)):
        return ("will miss", "misses") if found else ("stopped",) if unit.wounds >= unit.hp else ("waits",)
    hits, more = skin.say("hits"), f" +{len(victims) - 1}" * (len(victims) > 1)
    first = next(mark.at for mark in found if is_occupied(state, mark.at))
    short = victim.letter if (victim := state.unit_at(first)) else str(first)
    names = (victims[0], victims[0].removesuffix(f" {first}"), short)
    both = [f"{hits} {either(victims, 'and')}"] * (len(victims) == 2)
    return *both, *(f"{hits} {name}{end}" for name in names for end in (more, "")), f"→{short}"


def about_critter(skin: Skin, state: State, unit: Unit) -> str:
    name, found = skin.unit_name(state.setup, unit.letter), marks_of(state, unit)
    about = f"{name}: {skin.cards[unit.critter].text}"
    if victims := victims_of(skin, state, unit):
        whom = either(victims, "and") if len(victims) <= 2 else f"{victims[0]} and {len(victims) - 1} more"
        return f"{about} " + skin.say("It will hit {whom} for {n}.", whom=whom, n=found[0].damage)
    pattern = pattern_of(unit)
    return f"{about} " + skin.say("It hits for {n}.", n=pattern.damage) if pattern else about


def about_marks(skin: Skin, state: State, at: Hex) -> list[str]:
    """The marks on a hex, and whoever will arrive there."""
    found, sentences = [mark for mark in marks(state) if mark.at == at], []
    if found:
        who = either((skin.unit_name(state.setup, mark.by) for mark in found), "and")
        damage = sum(mark.damage for mark in found)
        sentences.append(skin.say("{who} will hit this hex for {n} this round.", who=who, n=damage))
    return sentences + [
        f"{skin.unit_name(state.setup, unit.letter)} arrives here next round, unless someone stands here."
        for unit in arriving(state)
        if unit.at == at
    ]
