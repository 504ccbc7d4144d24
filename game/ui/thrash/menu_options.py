"""The menu for each choice: what can be done and at what cost, then what can't and why."""

from collections.abc import Iterator
from functools import partial

from game.engine.rulebook import PASS, Choice
from game.rules.thrash import moves
from game.rules.thrash.attacks import REACTION_COSTS, reaction_cost, reactions
from game.rules.thrash.movement import steps_left
from game.rules.thrash.moves import Cost
from game.rules.thrash.odds import defence, odds_now
from game.rules.thrash.state import Boost, Reaction, State, Step, Unit
from game.rules.thrash.upkeep import CLOAK_COST, after_boost, boost_cost, stalls
from game.ui.battle.menu_input import MenuOption, Preview, percent
from game.ui.battle.walk_input import MoveOption
from game.ui.draw.canvas import clip
from game.ui.skin import Skin
from game.ui.thrash.attacks import barred_attacks, open_attacks, stakes
from game.ui.thrash.move_options import flying_word, ways_to_go
from game.ui.thrash.other_actions import ejecting, fall_warning, other_actions
from game.ui.thrash.position import name_of, weapon_name
from game.ui.thrash.refusals import priced_line
from game.ui.thrash.sums import reaction_name, working_of

Line = MenuOption | MoveOption
_NAME_WIDE = 12
_BOOSTS = {
    Boost.FLY: ("Fly", "Fly up to {steps} hexes, over anything. It is harder to get at you."),
    Boost.SKIM: ("Skim", "Go up to {steps} steps. Every second step is free."),
    Boost.SWIM: ("Swim", "Go up to {steps} steps, with no rolls for water."),
    Boost.OFF: ("Booster off", "Save your energy. You can go {steps} steps."),
}
_FLYING_BY_THE_BOOK = "Fly up to {steps} hexes, or climb and dive. Only guns reach another height."


def question(skin: Skin, state: State, choice: Choice) -> str:
    unit, say = state.unit(choice.unit or ""), skin.say
    name = clip(name_of(skin, state, unit.letter), _NAME_WIDE)
    if choice.step == Step.REACT and state.attack:
        return say(
            "{name}, look out! {foe} attacks with {weapon}. What will you do?",
            name=name,
            foe=clip(name_of(skin, state, state.actor.letter), _NAME_WIDE),
            weapon=clip(weapon_name(skin, state.actor.machine.weapons[state.attack.weapon]), _NAME_WIDE),
        )
    if choice.step == Step.ACTION:
        return say("{name}, you have {ap} action points (AP). What will you do?", name=name, ap=unit.ap)
    gadget = "booster" if choice.step == Step.BOOSTER else "cloak"
    return say(f"{{name}}, use your {gadget} this turn? You have {{ep}} energy (EP).", name=name, ep=unit.ep)


def _ending(skin: Skin, unit: Unit) -> MenuOption:
    able = [skin.say(reaction) for reaction in reactions(unit) if reaction is not Reaction.NONE]
    about = f"Keep {unit.ap} AP, to use if you are attacked: {', '.join(able)}."
    about = about if able else "You have too few AP left to dodge or block."
    stall = f"Your booster will stop. {fall_warning(skin, unit)}" * stalls(unit)
    return MenuOption((PASS,), "End turn", "", stall + skin.say(about))


def _actions(skin: Skin, state: State, unit: Unit) -> Iterator[Line]:
    yield from open_attacks(skin, state, unit)
    yield from ways_to_go(skin, state, unit)
    yield from barred_attacks(skin, state, unit)
    yield from other_actions(skin, state, unit)
    yield _ending(skin, unit)
    # Last, so that it is never the line that Enter falls on.
    yield from ejecting(skin, state, unit)


def _reactions(skin: Skin, state: State, unit: Unit) -> Iterator[MenuOption]:
    """The one that saves the most health comes first; of two as good, the cheaper."""

    def worth(reaction: Reaction) -> tuple[float, Cost]:
        return odds_now(state, reaction).expected, REACTION_COSTS[reaction]

    def preview(reaction: Reaction) -> Preview:
        assert state.attack
        return Preview(working=working_of(skin, state, state.actor, unit, state.attack, reaction))

    for reaction in sorted(Reaction, key=worth):
        cost, seen = reaction_cost(unit, reaction, state.attack), odds_now(state, reaction)
        about = skin.say(
            "It hits {chance} of the time. On average you lose {loss:.1f} HP. {stakes}",
            chance=percent(seen.chance),
            loss=seen.expected,
            stakes=stakes(skin, unit, seen),
        )
        wear = skin.say(f" Your {reaction} has {seen.blow.guard} left.") * bool(seen.blow.guard)
        wear += " It stays up all round." * (reaction is Reaction.BARRIER and unit.kit.book)
        label = reaction_name(skin, reaction)
        for line in priced_line(skin, moves.REACTIONS[reaction], label, cost, about.strip() + wear):
            yield line._replace(preview=partial(preview, reaction)) if line.plan else line


def _boosts(skin: Skin, unit: Unit) -> Iterator[MenuOption]:
    for boost, (label, about) in _BOOSTS.items():
        cost = boost_cost(unit, boost)
        steps = steps_left(after_boost(unit, boost)) if isinstance(cost, Cost) else 0
        if boost is Boost.FLY:
            label = flying_word(unit)
            about = _FLYING_BY_THE_BOOK if unit.kit.book else about
            about = about.replace("Fly", label)
        about = fall_warning(skin, unit) * (boost is not Boost.FLY) + skin.say(about, steps=steps)
        yield from priced_line(skin, moves.BOOSTS[boost], skin.say(label), cost, about)


def _cloaks(skin: Skin, unit: Unit) -> Iterator[MenuOption]:
    if not unit.kit.book:
        more = defence(None, unit._replace(cloaked=True))["cloak"]
        about = skin.say("Defence +{more} until your next turn, so you are harder to hit.", more=more)
    elif unit.cloaked and not unit.traces:
        about = skin.say("You have been found. Don't attack this turn, and you vanish again as it ends.")
    else:
        about = skin.say("Enemies can't see you, attack you or react to you, until they find you.")
    yield from priced_line(skin, moves.CLOAK, skin.say("Cloak"), CLOAK_COST, about)
    yield MenuOption(
        (PASS,), skin.say("No cloak"), "free", "Save your energy." + " You will be seen." * bool(unit.traces)
    )


def can_take(line: Line) -> bool:
    return isinstance(line, MoveOption) or bool(line.plan)


def lines_of(skin: Skin, state: State, choice: Choice) -> list[Line]:
    unit = state.unit(choice.unit or "")
    lines: Iterator[Line]
    match choice.step:
        case Step.ACTION:
            lines = _actions(skin, state, unit)
        case Step.REACT:
            lines = _reactions(skin, state, unit)
        case Step.BOOSTER:
            lines = _boosts(skin, unit)
        case _:
            lines = _cloaks(skin, unit)
    return sorted(lines, key=lambda option: not can_take(option))
