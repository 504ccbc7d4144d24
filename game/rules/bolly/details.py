"""Each option's cost and odds, and the cards' figures."""

from game.engine.details import Detail, passing
from game.engine.rulebook import Choice, Move
from game.rules.bolly.attacks import barrel_attacks, open_attacks
from game.rules.bolly.cards import PUNCH, SPECIALS, WEAPONS, Attack
from game.rules.bolly.movement import TURNS, risks_of, steps_for
from game.rules.bolly.state import State, Step, Unit
from game.rules.bolly.steps.declaring import DODGE
from game.rules.bolly.steps.fighting import odds_of
from game.rules.bolly.wild.aiming import is_shielded


def details(state: State, choice: Choice) -> dict[Move, Detail]:
    if choice.unit is None:
        return {}
    unit = state.unit(choice.unit)
    if choice.step == Step.MOVE:
        return {move: Detail(to=move.at) for move in choice.options} | _moves(state, unit)
    if choice.step == Step.REACT:
        return {move: Detail(to=unit.at, facing=unit.facing.turned(way)) for move, way in TURNS.items()}
    return _attacks(state, unit) if choice.step == Step.DECLARE else _dodges(state, unit)


def _moves(state: State, unit: Unit) -> dict[Move, Detail]:
    board, now = state.board_for(unit), unit.stride
    return {
        move: Detail({"mp": now.mp - end.mp}, passing(risks_of(board, move, now, end)), 0, end.at, end.facing)
        for move, end in steps_for(state, unit)
    }


def _attacks(state: State, unit: Unit) -> dict[Move, Detail]:
    return {
        Move(attack.name, target.letter): Detail(
            {"uses": attack.limited, "reload": attack.reload},
            odds.chance,
            0 if is_shielded(state, unit.at, target.at) else odds.expected,
        )
        for attack, target, odds in open_attacks(state, unit) + barrel_attacks(state, unit)
    }


def _dodges(state: State, unit: Unit) -> dict[Move, Detail]:
    """Each has the odds of the attack that it stops."""
    return {
        Move(DODGE, declared.unit): Detail({"uses": 1}, odds.chance, odds.expected)
        for declared in state.declared
        if declared.target == unit.letter and (odds := odds_of(state, declared))
    }


def _figures(attack: Attack) -> dict[str, object]:
    return {
        "range": [attack.nearest, attack.farthest],
        "damage": list(attack.damage),
        "needs": attack.needs,
        "physical": attack.physical,
        "reload": attack.reload,
        "effect": attack.effect,
    }


def card_figures() -> dict[str, dict[str, object]]:
    specials = {
        name: {"hp": card.hp, "mp": card.mp, "uses": card.uses, "jump": card.jump}
        | (_figures(card.attack) if card.attack else {})
        for name, card in SPECIALS.items()
    }
    return {attack.name: _figures(attack) for attack in (*WEAPONS.values(), PUNCH)} | specials
