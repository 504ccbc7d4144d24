"""The lines of the menu that are neither moves nor attacks."""

from collections.abc import Iterator
from functools import partial

from game.engine.rulebook import Move
from game.rules.thrash import moves
from game.rules.thrash.actions import ACTION_RULES, action_cost
from game.rules.thrash.cockpit import next_driver
from game.rules.thrash.hiding import find_chance, hiders, search_range
from game.rules.thrash.movement import after_height
from game.rules.thrash.moves import Cost, Refusal
from game.rules.thrash.odds import struggle_chance
from game.rules.thrash.state import State, Unit
from game.ui.battle.menu_input import MenuOption, Preview, percent
from game.ui.skin import Skin
from game.ui.thrash.move_options import prospect, prospect_preview
from game.ui.thrash.position import form_name
from game.ui.thrash.refusals import priced_line

_WORDS = {
    moves.STEADY: ("Steady", "Your shock goes from {shock} back to 0, so you won't fall over so soon."),
    moves.RECHARGE: ("Recharge", "Get back up to {power} EP."),
    moves.STRUGGLE: ("Break free", "It works {free} of the time. Then you can move again."),
    moves.MERGE: ("Merge", "Join into one giant. Every part pays half its EP. This ends your turn."),
    moves.SPLIT: ("Split", "Come apart into your parts. This ends your turn."),
}
_HEIGHT_KEYS = {moves.CLIMB: "a", moves.DIVE: "z"}


def fall_warning(skin: Skin, unit: Unit) -> str:
    """For anything that stops its booster."""
    return skin.say("You will fall, and lose {loss} HP! ", loss=unit.fall_damage) * bool(unit.fall_damage)


def _change_height(
    skin: Skin, state: State, unit: Unit, move: Move, cost: Cost | Refusal
) -> Iterator[MenuOption]:
    word = skin.say(move.word.capitalize())
    if isinstance(cost, Refusal):
        yield from priced_line(skin, move, word, cost, "")
        return
    there = after_height(unit, move)
    label = f"{word} to {there.height(state.board)}"
    for line in priced_line(skin, move, label, cost, f"It takes a step. {prospect(skin, state, there)}"):
        yield line._replace(
            preview=partial(prospect_preview, skin, state, there), key=(_HEIGHT_KEYS[move], move.word)
        )


def _search(skin: Skin, state: State, unit: Unit, cost: Cost | Refusal) -> Iterator[MenuOption]:
    far, best = search_range(unit), max(find_chance(state, unit, hider) for hider in hiders(state, unit))
    about = skin.say(
        "If a hidden enemy is within {far} hexes, you find it up to {best} of the time.",
        far=far,
        best=percent(best),
    )
    near = Preview(frozenset(filter(state.board.__contains__, unit.at.within(far))))
    for line in priced_line(skin, moves.SEARCH, skin.say("Search"), cost, about):
        yield line._replace(preview=lambda: near)


def _change_form(skin: Skin, unit: Unit, move: Move, cost: Cost | Refusal) -> Iterator[MenuOption]:
    form = moves.FORMS.index(move)
    machine = unit.kit.forms[form]
    about = skin.say(
        "Change shape. Armour {armour}, {legs} legs." + " It can fly next turn." * machine.flies,
        armour=machine.armour,
        legs=machine.legs.name if machine.legs.walks else "no",
    )
    return priced_line(skin, move, f"Be {form_name(unit, form)}", cost, fall_warning(skin, unit) + about)


def other_actions(skin: Skin, state: State, unit: Unit) -> Iterator[MenuOption]:
    """All but ejecting."""
    free = percent(struggle_chance(state, unit)) if unit.held else ""
    for move in ACTION_RULES:
        if (cost := action_cost(state, unit, move)) is Refusal.NOT_FITTED:
            continue
        if move in _WORDS:
            label, about = _WORDS[move]
            about = skin.say(about, shock=unit.shock, power=unit.machine.stats.power, free=free)
            yield from priced_line(skin, move, skin.say(label), cost, about)
        elif move in _HEIGHT_KEYS:
            yield from _change_height(skin, state, unit, move, cost)
        elif move == moves.SEARCH:
            yield from _search(skin, state, unit, cost)
        elif move != moves.EJECT:
            yield from _change_form(skin, unit, move, cost)


def ejecting(skin: Skin, state: State, unit: Unit) -> Iterator[MenuOption]:
    driver = next_driver(unit.machine, unit.driver)
    then = f"The {driver} takes over." if driver else "This mecha is then OUT!"
    about = skin.say(f"The pilot leaves the battle for good. {then}")
    return priced_line(skin, moves.EJECT, skin.say("Eject"), action_cost(state, unit, moves.EJECT), about)
