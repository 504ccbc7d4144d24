"""What a unit could attack from where it will stand, and why not."""

from game.rules.bolly.attacks import attacks_of, odds, open_attacks
from game.rules.bolly.cards import Attack
from game.rules.bolly.odds import Odds, Snag
from game.rules.bolly.state import State, Stride, Unit
from game.ui.battle.view import Note
from game.ui.bolly.position import nearest_enemy
from game.ui.bolly.words import SNAGS, odds_briefly
from game.ui.draw.colours import DIM, GOOD
from game.ui.skin import Skin


def why_not(state: State, unit: Unit, attack: Attack, stride: Stride) -> str:
    """What stops an attack on the nearest enemy."""
    snag = odds(state, unit, attack, nearest_enemy(state, unit, stride.at), stride)
    assert isinstance(snag, Snag)
    return SNAGS[snag]


def best_first(state: State, unit: Unit, stride: Stride) -> list[tuple[Attack, Unit, Odds]]:
    """The weapon, then the special, then the rest; of each, the likeliest hit on the weakest target first."""
    order = attacks_of(state, unit)
    return sorted(
        open_attacks(state, unit, stride), key=lambda it: (order.index(it[0]), it[2].needs, it[1].hp)
    )


def outlook(skin: Skin, state: State, unit: Unit, stride: Stride) -> tuple[Note, ...]:
    """Two lines on the first attack that would be open from the end of a stride."""
    for attack, target, found in best_first(state, unit, stride)[:1]:
        return Note(f"{skin.cards[attack.name].name} at {target.letter}", GOOD), Note(
            odds_briefly(attack, found), GOOD
        )
    weapon = attacks_of(state, unit)[0]
    return Note(f"{skin.cards[weapon.name].name} from here:", DIM), Note(
        why_not(state, unit, weapon, stride), DIM
    )
