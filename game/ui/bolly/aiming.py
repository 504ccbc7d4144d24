"""What a unit could attack from where it will stand, or why not, and who could attack it there."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from game.hexes.coords import Hex
from game.hexes.ground import Risk
from game.hexes.paths import NO_WAY, walking_distances
from game.rules.bolly.attacks import attacks_of, odds, open_attacks
from game.rules.bolly.cards import Attack
from game.rules.bolly.movement import Route
from game.rules.bolly.odds import Odds, Refusal
from game.rules.bolly.optional.charge import CHARGE, charge_damage
from game.rules.bolly.state import State, Step, Stride, Unit
from game.rules.bolly.steps.moving import still_to_move
from game.rules.bolly.threats import certain_harm, exposures, with_reacts
from game.ui.battle.plan_words import detail, or_more, risk_notes, threat_notes
from game.ui.battle.view import Note
from game.ui.bolly.position import nearest_enemy
from game.ui.bolly.words import REFUSALS, odds_briefly, stake
from game.ui.draw.colours import BAD, DIM, GOOD
from game.ui.skin import Skin

# An enemy this near is one step from being rammed.
_NEAR = 2
_CURES = {REFUSALS[Refusal.TOO_FAR]: ": get closer", REFUSALS[Refusal.TOO_CLOSE]: ": move away"}


def why_not(state: State, unit: Unit, attack: Attack, stride: Stride) -> str:
    """What stops an attack on the nearest enemy."""
    refusal = odds(state, unit, attack, nearest_enemy(state, unit, stride.at), stride)
    assert isinstance(refusal, Refusal)
    return REFUSALS[refusal]


def best_first(state: State, unit: Unit, stride: Stride) -> list[tuple[Attack, Unit, Odds]]:
    """The weapon, then the special, then the rest; of each, the likeliest hit on the weakest target first."""
    order = attacks_of(state, unit)
    return sorted(
        open_attacks(state, unit, stride), key=lambda shot: (order.index(shot[0]), shot[2].needs, shot[1].hp)
    )


def _name(skin: Skin, state: State, unit: Unit) -> str:
    return skin.unit_name(state.setup, unit.letter)


def _how_well(skin: Skin, state: State, attack: Attack, target: Unit, chances: Odds) -> Note:
    if target not in still_to_move(state):
        return detail(skin.say(odds_briefly(attack, chances)))
    words = or_more(chances.needs) if chances.needs > 1 else stake(attack, chances)
    return detail(skin.say(f"{words} if it stays"))


def _can_hit(skin: Skin, state: State, unit: Unit, stride: Stride, turned: bool) -> list[Note]:
    """Two lines on the first attack that would be open, if need be after the free turn."""
    attacks = attacks_of(state, unit)
    for attack, target, chances in best_first(state, unit, stride)[:1]:
        who = "You" if attack is attacks[0] and any(attack.damage) else skin.cards[attack.name].name
        headline = skin.say("{who} can hit {name}", who=who, name=_name(skin, state, target))
        return [Note(headline, GOOD), _how_well(skin, state, attack, target, chances)]
    may_turn = state.step in (Step.PICK, Step.MOVE) and not (unit.on_foot or turned)
    turns = with_reacts(stride) if may_turn else []
    for _, target, _ in (shot for turned in turns for shot in best_first(state, unit, turned)):
        headline = skin.say("You can hit {name}", name=_name(skin, state, target))
        staying = ", if it stays" * (target in still_to_move(state))
        return [Note(headline, GOOD), detail(f"with your free turn{staying}")]
    return no_attack_notes(skin, state, unit, stride)


def no_attack_notes(skin: Skin, state: State, unit: Unit, stride: Stride) -> list[Note]:
    if not ((attacks := attacks_of(state, unit)) and state.enemies_of(unit)):
        return []
    name = _name(skin, state, nearest_enemy(state, unit, stride.at))
    why = why_not(state, unit, attacks[0], stride)
    cure = _CURES.get(why, "") * (state.step in (Step.PICK, Step.MOVE) and stride.mp > 0)
    return [Note(skin.say("You can't hit {name}", name=name), DIM), detail(skin.say(why + cure))]


def could_be_hit(skin: Skin, state: State, unit: Unit, at: Hex) -> list[Note]:
    found, how_hard = exposures(state, unit, at), ""
    for _, attack, chances, standing in found[:1]:
        if standing == chances:
            how_hard = odds_briefly(attack, chances)
        elif standing:
            how_hard = f"for {stake(attack, chances)}" if any(chances.damage) else stake(attack, chances)
        else:
            how_hard = f"if it moves: {stake(attack, chances)}"
    return threat_notes(skin, [_name(skin, state, one.enemy) for one in found], skin.say(how_hard))


def _other_attacks(skin: Skin, state: State, unit: Unit, stride: Stride) -> list[Note]:
    """The other targets, and a charge. That is spoken of only with an enemy near."""
    found = best_first(state, unit, stride)
    others = list(dict.fromkeys(_name(skin, state, target) for _, target, _ in found))[1:]
    notes = [Note(skin.say("You can hit {name} too", name=name), GOOD) for name in others[:2]]
    if CHARGE in attacks_of(state, unit) and not (found and found[0][0] is CHARGE):
        name, damage = skin.cards[CHARGE.name].name, charge_damage(stride)
        if rammed := next((target for attack, target, _ in found if attack is CHARGE), None):
            notes.append(Note(f"{name} {_name(skin, state, rammed)}: " + skin.say(f"{damage} HP"), GOOD))
        elif any(stride.at.distance(enemy.at) <= _NEAR for enemy in state.enemies_of(unit)):
            notes.append(Note(f"{name} would do {damage}", DIM))
    return notes


def _of_attacks(*notes: Note) -> list[Note]:
    return [note._replace(of_attacks=True) for note in notes]


def outlook(
    skin: Skin, state: State, unit: Unit, stride: Stride, risks: Sequence[Risk] = (), turned: bool = False
) -> tuple[Note, ...]:
    """From the end of a stride. What matters most is first, because a small panel cuts off the rest."""
    harm = certain_harm(state, unit).get(stride.at, 0)
    threats = (note for note in could_be_hit(skin, state, unit, stride.at) if not (harm and note.ink == GOOD))
    return (
        *([Note(skin.say("You'd lose {n} HP here", n=harm), BAD)] if harm else []),
        *_of_attacks(*_can_hit(skin, state, unit, stride, turned), *threats),
        *risk_notes(skin, risks, "MP"),
        *_of_attacks(*_other_attacks(skin, state, unit, stride)),
    )


def steps_from(state: State, goal: Hex) -> Callable[[Route], tuple[int, int]]:
    """How far a route ends from a hex: on foot, and then as the crow flies."""
    walk = walking_distances(state.board, [goal]) if state.board.has_footing(goal) else None

    def far(route: Route) -> tuple[int, int]:
        at = route.end.at
        return walk[at] if walk else NO_WAY, at.distance(goal)

    return far


def charge_from(state: State, unit: Unit, stride: Stride) -> int:
    """The damage of a charge that could be made from the end of a stride, or 0."""
    if CHARGE not in attacks_of(state, unit):
        return 0
    found = (odds(state, unit, CHARGE, enemy, stride) for enemy in state.enemies_of(unit))
    return max((max(shot.damage) for shot in found if isinstance(shot, Odds)), default=0)


@lru_cache(maxsize=32)
def route_notes(skin: Skin, state: State, unit: Unit, route: Route, turned: bool) -> tuple[Note, ...]:
    """With `turned`, the route's end has the free turn in it already."""
    return outlook(skin, state, unit, route.end, route.risks, turned)
