"""The blows of a Risus round."""

from collections.abc import Iterator, Sequence

from game.engine.match import Turn
from game.rules.risus import events
from game.rules.risus.moves import Purpose
from game.rules.risus.pools import SIX
from game.rules.risus.state import Part, State
from game.ui.battle.feats import Feat, FeatFinder, FeatKind
from game.ui.battle.view import Pool
from game.ui.risus.builds import shape_of
from game.ui.skin import Skin


def _feats(skin: Skin, turns: Sequence[Turn[State]], round: range) -> Iterator[Feat]:
    attack = None
    for number in round:
        for event in turns[number].events:
            match event:
                case events.Attacked():
                    before = turns[number].before
                    like = "cannon" if event.drone else shape_of(before.unit(event.unit).weapons[event.index])
                    attack = Feat(FeatKind.HIT, number, before, event.unit, "", event.weapon, like)
                case events.Rolled(purpose=Purpose.DAMAGE) if attack:
                    rolled = Pool(skin.say("Damage"), event.faces, max(SIX, *event.faces), str(event.total))
                    attack = attack._replace(dice=(rolled,))
                case events.Lost(part=Part.ARMOR) if attack:
                    yield attack._replace(turn=number, target=event.unit, damage=1)
                case events.Destroyed() if attack:
                    yield attack._replace(kind=FeatKind.KNOCK_OUT, turn=number, target=event.unit)


FEATS = FeatFinder(_feats)
