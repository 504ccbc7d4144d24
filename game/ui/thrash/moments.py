"""The blows of a Thrash round."""

from collections.abc import Iterator, Sequence

from game.engine.match import Turn
from game.rules.thrash import events
from game.rules.thrash.moves import D10
from game.rules.thrash.state import State
from game.ui.battle.feats import Feat, FeatFinder, FeatKind
from game.ui.battle.plan_words import at_least
from game.ui.battle.view import Pool
from game.ui.skin import Skin
from game.ui.thrash.builds import shape_of
from game.ui.thrash.position import weapon_name

_LONG_SHOT_NEEDS, _LONG_SHOT_HEXES = 7, 4


def _feats(skin: Skin, turns: Sequence[Turn[State]], round: range) -> Iterator[Feat]:
    attack, die = None, D10
    for number in round:
        state, blow = turns[number].before, None
        for event in turns[number].events:
            match event:
                case events.Attacked():
                    weapon = state.unit(event.unit).machine.weapons[event.weapon]
                    name = weapon.name if weapon.mount else weapon_name(skin, weapon).lower()
                    like = shape_of(weapon) if weapon.mount or weapon.is_gun else "punch"
                    attack = Feat(FeatKind.HIT, number, state, event.unit, event.target, name, like)
                    die = weapon.die
                case events.TurnEnded():
                    attack = None
                case events.Hit() if attack:
                    hexes = state.unit(event.unit).at.distance(state.unit(event.target).at)
                    # How far a hidden attacker was must make no difference.
                    far = hexes >= _LONG_SHOT_HEXES and not state.unit(event.unit).traces
                    long = event.needs >= _LONG_SHOT_NEEDS and far
                    needs = f"Needs {at_least(event.needs, D10)}"
                    attack = attack._replace(
                        kind=FeatKind.LONG_SHOT if long else FeatKind.HIT,
                        dice=(Pool(needs, (event.face,), D10, skin.say("HIT!"), True),),
                    )
                case events.DamageRolled() if attack:
                    rolled = Pool(skin.say("Damage"), event.faces, die, str(event.damage))
                    attack = attack._replace(dice=(*attack.dice, rolled))
                case events.Hurt() if attack and event.unit == attack.target:
                    blow = attack._replace(turn=number, damage=event.amount)
                case events.Out() if blow and event.unit == blow.target:
                    blow = blow._replace(kind=FeatKind.KNOCK_OUT)
        if blow:
            yield blow


FEATS = FeatFinder(_feats)
