"""Bolly's choices that are not worth stopping a person for, and their answers."""

from game.engine.rulebook import PASS, Choice, Move
from game.rules.bolly.attacks import attack_named, attacks_of, open_attacks
from game.rules.bolly.cards import Attack, Instant
from game.rules.bolly.odds import Odds
from game.rules.bolly.optional.charge import CHARGE
from game.rules.bolly.state import State, Step, Unit
from game.rules.bolly.steps.fighting import odds_of
from game.rules.bolly.wild.parts import PARTS, When
from game.ui.battle.input_mode import PlannedAhead
from game.ui.bolly.forecast import after_turn, all_attacks, best_forecast, has_a_use, with_friends_lined_up

# In HP, on average. A dodge is better kept than spent on less.
_WORTH_A_DODGE = 0.3


def obvious(state: State, choice: Choice, planned: PlannedAhead | None) -> Move | None:
    if choice.unit is None:
        return None
    unit = state.unit(choice.unit)
    only_critters = state.setup.wild and all(enemy.critter for enemy in state.enemies_of(unit))
    if choice.step == Step.REACT and only_critters:
        return planned and _free_turn_among_critters(state, unit, planned)
    if choice.step == Step.DECLARE and only_critters:
        return None if any(has_a_use(state, unit, *shot) for shot in all_attacks(state, unit)) else PASS
    if choice.step == Step.REACT:
        return planned and _free_turn(state, unit, choice, planned)
    if state.setup.wild:
        # A push or a blast can make any attack matter, or make it better left alone.
        return None
    if choice.step == Step.DECLARE:
        # Alone, it is a pleasure to press the button. With others, it means passing the keyboard round.
        return _only_attack(state, unit) if len(state.setup.humans) > 1 else None
    return PASS if choice.step == Step.DODGE and not _worth_dodging(state, unit) else None


def _attacks_after(state: State, unit: Unit, turn: Move) -> set[tuple[Attack, str, Odds]]:
    turned = after_turn(unit, turn)
    return {(attack, target.letter, odds) for attack, target, odds in all_attacks(state, turned)}


def _free_turn(state: State, unit: Unit, choice: Choice, planned: PlannedAhead) -> Move | None:
    """As planned, unless the move went wrong or another facing has an attack that this one lacks."""
    if (unit.at, unit.facing) != (planned.at, planned.facing):
        return None
    # Nothing else cares which way its target faces.
    if any(PARTS[part].when is When.FROM_BEHIND for enemy in state.enemies_of(unit) for part in enemy.parts):
        return None
    kept = _attacks_after(state, unit, planned.move)
    return planned.move if all(_attacks_after(state, unit, turn) <= kept for turn in choice.options) else None


def _free_turn_among_critters(state: State, unit: Unit, planned: PlannedAhead) -> Move | None:
    """The best attack's turn. It is asked if that gives up another attack, or the one that was shown."""
    if planned.move != PASS:
        return planned.move if (unit.at, unit.facing) == (planned.at, planned.facing) else None
    best = best_forecast(with_friends_lined_up(state, unit.letter)[0], unit.letter, True)
    if not best:
        # A team-mate's attack may yet miss.
        best = best_forecast(state, unit.letter, True)
    if planned.previewed not in (None, best.turn if best else PASS):
        return None
    if not best or best.turn == PASS:
        return PASS
    kept = _attacks_after(state, unit, best.turn)
    given_up = (shot for shot in all_attacks(state, unit) if (shot[0], shot[1].letter, shot[2]) not in kept)
    return None if any(has_a_use(state, unit, *shot) for shot in given_up) else best.turn


def _only_damages(attack: Attack) -> bool:
    return not (attack.effect or attack.reload or attack.limited or attack is CHARGE)


def _only_attack(state: State, unit: Unit) -> Move | None:
    """One target, and an attack that costs nothing and is no worse than any other, whatever is rolled."""
    shots = open_attacks(state, unit)
    attack, target, odds = max(shots, key=lambda shot: shot[2].expected)
    if len(shots) == 1 and attack.effect is Instant.SPIN:
        return Move(attack.name, target.letter)
    # A spin spoils a shot, but not a punch.
    may_be_spun = any(
        other.effect is Instant.SPIN for enemy in state.enemies_of(unit) for other in attacks_of(state, enemy)
    )
    no_worse = all(
        _only_damages(other)
        and other_target is target
        and odds.needs <= other_odds.needs
        and all(ours >= theirs for ours, theirs in zip(odds.damage, other_odds.damage, strict=True))
        and not (may_be_spun and other.physical and not attack.physical)
        for other, other_target, other_odds in shots
    )
    return Move(attack.name, target.letter) if no_worse else None


def _worth_dodging(state: State, unit: Unit) -> bool:
    coming = [
        (attack_named(state, state.unit(declared.unit), declared.card), odds)
        for declared in state.declared
        if declared.target == unit.letter and not declared.dodged and (odds := odds_of(state, declared))
    ]
    # A mine or the recoil of its own charge could add to the damage.
    in_other_danger = any(mine.target == unit.letter for mine in state.mines) or any(
        (declared.unit, declared.card) == (unit.letter, CHARGE.name) for declared in state.declared
    )
    return (
        in_other_danger
        or sum(max(odds.damage) for _, odds in coming) >= unit.hp - unit.wounds
        or any(attack.effect or odds.expected >= _WORTH_A_DODGE for attack, odds in coming)
    )
