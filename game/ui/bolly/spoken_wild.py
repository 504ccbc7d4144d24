"""A wild battle in sentences that read well aloud: what is coming, and what a plan would change."""

from collections.abc import Iterator

from game.bad_input import either
from game.hexes.coords import Hex
from game.hexes.features import Feature
from game.rules.bolly import events
from game.rules.bolly.state import State, Unit
from game.rules.bolly.wild.events import Harmed
from game.rules.bolly.wild.marks import arriving, marks_of
from game.rules.bolly.wild.preview import Preview, after_strikes
from game.ui.bolly.after_event import after_event
from game.ui.bolly.critter_words import victims_of
from game.ui.bolly.part_calls import PartCalls
from game.ui.plain.places import runs
from game.ui.skin import Skin


def _houses(state: State) -> set[Hex]:
    return {at for at, feature in state.board.features if feature is Feature.HOUSE}


def marking(skin: Skin, state: State, critter: Unit) -> str:
    """Empty if it marks nothing."""
    if not (found := marks_of(state, critter)):
        return ""
    victims = victims_of(skin, state, critter)
    return skin.say(
        "It marks {hexes} for {damage}, and will " + ("hit {whom}." if victims else "miss."),
        hexes=runs(mark.at for mark in found),
        damage=found[0].damage,
        whom=victims and either(victims, "and"),
    )


def _arrivals(skin: Skin, state: State) -> Iterator[str]:
    for unit in arriving(state):
        name = skin.unit_name(state.setup, unit.letter)
        yield f"{name} arrives on {unit.at} as this round ends, unless someone stands there."


def coming(skin: Skin, state: State) -> Iterator[str]:
    """Only the marks that will hit something."""
    for unit in state.active():
        if victims := victims_of(skin, state, unit):
            yield skin.say(
                "{name} on {at} will hit {whom} for {damage}.",
                name=skin.unit_name(state.setup, unit.letter),
                at=unit.at,
                whom=either(victims, "and"),
                damage=marks_of(state, unit)[0].damage,
            )
    yield from _arrivals(skin, state)


def arrivals_and_houses(skin: Skin, state: State) -> Iterator[str]:
    yield from _arrivals(skin, state)
    if houses := _houses(state):
        aim, name = state.setup.aim, skin.cards[Feature.HOUSE].name
        needed = f" At least {aim.houses} must stay up." if aim and aim.houses else ""
        yield f"{name}s standing: {len(houses)}, on {runs(houses)}.{needed}"


def knock_ons(skin: Skin, state: State, preview: Preview) -> list[str]:
    """A preview's events, but for the blow itself."""
    calls, told = PartCalls(skin), []
    for event in preview.events:
        state = after_event(state, event)
        if not isinstance(event, events.AttackEvent):
            words, carries_on = calls.sentence(state, event)
            told += [words] if words and not carries_on else []
    return told


def harms_on(state: State, unit: Unit, at: Hex) -> list[Harmed]:
    """What the end of the round would do to a unit there."""
    ending = after_strikes(state.with_unit(unit.moved(at=at)))
    return [event for event in ending.events if isinstance(event, Harmed) and event.unit == unit.letter]


def cost_of_staying(skin: Skin, state: State, unit: Unit) -> list[str]:
    harms = harms_on(state, unit, unit.at)
    told = [
        f"It keeps {skin.unit_name(state.setup, other.letter)} out."
        for other in arriving(state)
        if other.at == unit.at
    ]
    if not harms:
        return told
    sources = (skin.unit_name(state.setup, one.by) if one.by else _ground(skin, one) for one in harms)
    who, lost = either(dict.fromkeys(sources), "and"), sum(one.amount for one in harms)
    return [skin.say("There you would lose {lost} HP, to {who}.", lost=lost, who=who), *told]


def _ground(skin: Skin, harm: Harmed) -> str:
    return skin.cards[harm.cause].name.lower() if harm.cause in skin.cards else skin.say(f"a {harm.cause}")


def differences(skin: Skin, before: State, after: State, side: int, but: str = "") -> Iterator[str]:
    """Between two positions, once their marks have struck: in houses, friends' health and critters lost."""
    without, with_plan = after_strikes(before).state, after_strikes(after).state
    house = skin.cards[Feature.HOUSE].name.lower()
    for verb, hexes in (
        ("saves", _houses(with_plan) - _houses(without)),
        ("loses", _houses(without) - _houses(with_plan)),
    ):
        if hexes:
            yield f"That {verb} the {house}{'s' * (len(hexes) > 1)} on {runs(hexes)}."
    for old, new in zip(without.units, with_plan.units, strict=False):
        name = skin.unit_name(before.setup, old.letter)
        if before.setup.enemies(side, old.side):
            if old.critter and old.active and not new.active and after.unit(old.letter).active:
                yield f"That finishes {name}."
        elif old.hp != new.hp and old.letter != but:
            verb = "saves" if new.hp > old.hp else "costs"
            yield skin.say(f"That {verb} {{name}} {{hp}} HP.", name=name, hp=abs(new.hp - old.hp))
