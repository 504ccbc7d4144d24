"""The blows of a Giants round. Combining has its own picture, in `assembly`."""

from collections.abc import Iterator, Sequence

from game.engine.match import Turn
from game.rules.giants import events
from game.rules.giants.moves import Purpose
from game.rules.giants.pools import SUCCESS
from game.rules.giants.state import Action, State
from game.ui.battle.feats import Feat, FeatFinder, FeatKind
from game.ui.battle.view import Pool
from game.ui.giants.position import whole_name
from game.ui.skin import Skin

# No shot is harder for being far, so a long one must also take half of what its target had when whole.
_LONG_SHOT_HEXES = 5
# What each attack is called, and the Bolly weapon that it looks like.
_WEAPONS = {
    Action.PUNCH: ("punch", "punch"),
    Action.SHOOT: ("shot", "cannon"),
    Action.ROCKET_PUNCH: ("rocket punch", "rocket-fists"),
    Action.PLASMA_CANNON: ("plasma cannon", "cannon"),
    Action.SHOCKWAVE: ("shockwave", "blunderbuss"),
}


def _feats(skin: Skin, turns: Sequence[Turn[State]], round: range) -> Iterator[Feat]:
    action: Action | None = None
    dice: tuple[Pool, ...] = ()
    for number in round:
        turn, state = turns[number], turns[number].before
        for event in turn.events:
            match event:
                case events.Attacked():
                    action = event.action
                case events.Rolled(purpose=Purpose.ATTACK) if isinstance(turn.answer, tuple):
                    hits = skin.say("1 hit" if event.successes == 1 else f"{event.successes} hits")
                    dice = (Pool(skin.say("Attack"), turn.answer, 6, hits, True, SUCCESS),)
                case events.Hurt() if action:
                    name, like = _WEAPONS[action]
                    yield Feat(
                        _kind(state, event),
                        number,
                        state,
                        event.by,
                        event.unit,
                        skin.say(name),
                        like,
                        dice,
                        event.amount,
                        unit_name=whole_name(skin, state, event.by),
                    )


def _kind(state: State, hurt: events.Hurt) -> FeatKind:
    if not hurt.left:
        return FeatKind.KNOCK_OUT
    target = state.unit(hurt.unit)
    far = state.unit(hurt.by).at.distance(target.at) >= _LONG_SHOT_HEXES
    return FeatKind.LONG_SHOT if far and 2 * hurt.amount >= target.full_sp else FeatKind.HIT


FEATS = FeatFinder(_feats)
