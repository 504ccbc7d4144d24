"""The blows, thefts and mines of a Bolly round."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from game.engine.match import Turn
from game.rules.bolly import events
from game.rules.bolly.cards import SAVE_NEEDS
from game.rules.bolly.effects.mine import MineExploded, MineHeld, MineStuck
from game.rules.bolly.effects.theft import Stolen
from game.rules.bolly.state import State
from game.rules.bolly.wild.events import PartActed
from game.rules.bolly.wild.parts import SHORT_FUSE
from game.ui.battle.feats import Feat, FeatFinder, FeatKind
from game.ui.battle.plan_words import at_least
from game.ui.battle.view import Pool
from game.ui.bolly.wild_moments import WildRound, entrances
from game.ui.skin import Skin

_LONG_SHOT_NEEDS = 5


def _feats(skin: Skin, turns: Sequence[Turn[State]], round: range) -> Iterator[Feat]:
    blows = _attack_feats(skin, turns, round)
    return WildRound(skin, turns, round, list(blows)).feats() if turns[0].before.setup.wild else blows


def _attack_feats(skin: Skin, turns: Sequence[Turn[State]], round: range) -> Iterator[Feat]:
    attacks: dict[str, Feat] = {}
    needs: dict[str, int] = {}
    blows: list[Feat] = []
    pending: Counter[str] = Counter()
    mined: dict[str, list[Feat]] = {}
    destroyed: set[str] = set()
    for number in round:
        for event in turns[number].events:
            match event:
                case events.Attacked(unit=unit, card=card):
                    needs[unit], name = event.needs, skin.cards[card].name.lower()
                    before = turns[number].before
                    attacks[unit] = Feat(FeatKind.HIT, number, before, unit, event.target, name, card)
                case events.Hit(unit=unit, face=int(face)) if unit in attacks:
                    die = Pool(f"Needs {at_least(needs[unit])}", (face,), verdict=skin.say("HIT!"), good=True)
                    attacks[unit] = attacks[unit]._replace(dice=(die,))
                case events.Wounded(unit=unit) if unit in attacks:
                    blows.append(_blow(skin, attacks[unit], event, needs[unit], pending[event.target]))
                    pending[event.target] += event.amount
                case Stolen(by=thief) if thief in attacks:
                    yield attacks[thief]._replace(kind=FeatKind.THEFT)
                case MineExploded(unit=target) if attack := _short_fused(turns[number], attacks, target):
                    mined[target] = [attack._replace(kind=FeatKind.MINE)]
                case MineExploded():
                    mined[event.unit] = list(_mine(skin, turns, number, event.unit))
                case events.Destroyed():
                    destroyed.add(event.unit)
    # A boss may outlive a mine.
    yield from (feat for letter, feats in mined.items() if letter in destroyed for feat in feats)
    # Damage lands all at once, so the knock-out goes to the hardest blow.
    for letter in sorted(destroyed - mined.keys()):
        if taken := [blow for blow in blows if blow.target == letter]:
            hardest = max(taken, key=lambda blow: blow.damage)
            blows[blows.index(hardest)] = hardest._replace(
                kind=FeatKind.KNOCK_OUT, pending=pending[letter] - hardest.damage
            )
    yield from blows


def _blow(skin: Skin, attack: Feat, wound: events.Wounded, needs: int, pending: int) -> Feat:
    rolled = [Pool(skin.say("Damage"), (wound.face,), verdict=f"{wound.amount} HP")] if wound.face else []
    return attack._replace(
        kind=FeatKind.LONG_SHOT if needs >= _LONG_SHOT_NEEDS else FeatKind.HIT,
        dice=(*attack.dice, *rolled),
        damage=wound.amount,
        pending=pending,
    )


def _short_fused(turn: Turn[State], attacks: Mapping[str, Feat], target: str) -> Feat | None:
    """The attack whose mine has gone off at once, if it has."""
    fused = (event.unit for event in turn.events if isinstance(event, PartActed) and event.part == SHORT_FUSE)
    found = (attacks[unit] for unit in fused if unit in attacks and attacks[unit].target == target)
    return next(found, None) if turn.before.unit(target).critter else None


def _mine(skin: Skin, turns: Sequence[Turn[State]], number: int, target: str) -> Iterator[Feat]:
    """Nothing, if the match was picked up after the mine was stuck on."""
    before = turns[number].before
    so_far = [event for turn in turns[: number + 1] for event in turn.events]
    last_try = [event.face for event in so_far if isinstance(event, MineHeld) and event.unit == target][-1:]
    dice = tuple(Pool(f"Needs {SAVE_NEEDS}", (face,), verdict="STUCK", good=False) for face in last_try)
    for event in so_far:
        if isinstance(event, MineStuck) and (event.target, event.due) == (target, before.round):
            name = skin.say("mine")
            yield Feat(FeatKind.MINE, number, before, event.unit, target, name, event.card, dice)
            return


FEATS = FeatFinder(_feats, simultaneous=True, opening=entrances)
