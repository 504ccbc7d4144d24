"""What a unit could attack from where it will stand, and why not."""

from game.hexes.ground import Risk
from game.rules.bolly.attacks import attacks_of, odds, open_attacks
from game.rules.bolly.cards import Attack
from game.rules.bolly.movement import Route
from game.rules.bolly.odds import Odds, Refusal, chance_of
from game.rules.bolly.optional.charge import CHARGE, charge_damage
from game.rules.bolly.state import State, Stride, Unit
from game.ui.battle.input_mode import at_least
from game.ui.battle.view import Note
from game.ui.bolly.position import nearest_enemy
from game.ui.bolly.words import REFUSALS, odds_briefly, percent
from game.ui.draw.colours import DIM, GOOD, YELLOW
from game.ui.skin import Skin

# With a longer one, "from here" takes another line of the narrow panel.
_SHORT_NAME = 10
# An enemy this near is one step from being rammed.
_NEAR = 2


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


def outlook(skin: Skin, state: State, unit: Unit, stride: Stride) -> tuple[Note, ...]:
    """Two lines on the first attack that would be open from the end of a stride, and one on a charge.

    A charge is spoken of only with an enemy near.
    """
    attacks, found = attacks_of(state, unit), best_first(state, unit, stride)
    lines, ink = [], GOOD
    for attack, target, chances in found[:1]:
        lines = [
            f"{skin.cards[attack.name].name} at {target.letter}",
            skin.say(odds_briefly(attack, target, chances)),
        ]
    for attack in [] if found else attacks[:1]:
        name = skin.cards[attack.name].name
        where = "from here" if len(name) <= _SHORT_NAME else "here"
        lines, ink = [f"{name} {where}:", skin.say(why_not(state, unit, attack, stride))], DIM
    notes = [Note(line, ink) for line in lines]
    if CHARGE in attacks and not (found and found[0][0] is CHARGE):
        name, damage = skin.cards[CHARGE.name].name, charge_damage(stride)
        rammed = next((target.letter for attack, target, _ in found if attack is CHARGE), None)
        if rammed:
            notes.append(Note(f"{name} {rammed}: " + skin.say(f"{damage} damage"), GOOD))
        elif any(stride.at.distance(enemy.at) <= _NEAR for enemy in state.enemies_of(unit)):
            notes.append(Note(f"{name} would do {damage}", DIM))
    return tuple(notes)


def charge_from(state: State, unit: Unit, stride: Stride) -> int:
    """The damage of a charge that could be made from the end of a stride, or 0."""
    if CHARGE not in attacks_of(state, unit):
        return 0
    found = (odds(state, unit, CHARGE, enemy, stride) for enemy in state.enemies_of(unit))
    return max((max(shot.damage) for shot in found if isinstance(shot, Odds)), default=0)


def _risk(skin: Skin, risk: Risk) -> Note:
    name, roll = skin.terrain[risk.terrain].name.capitalize(), at_least(risk.needs)
    stake = "or be stuck" if risk.leaving else f"or lose {risk.loses} MP"
    return Note(f"{name}: roll {roll} ({percent(chance_of(risk.needs))}) {stake}", YELLOW)


def route_notes(skin: Skin, state: State, unit: Unit, route: Route) -> tuple[Note, ...]:
    return *dict.fromkeys(_risk(skin, risk) for risk in route.risks), *outlook(skin, state, unit, route.end)
