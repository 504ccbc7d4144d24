"""What a plan marks on the board: where a unit could go, and what it could hit."""

from collections.abc import Iterable

from attrs import evolve

from game.hexes.coords import Hex
from game.hexes.sight import blockers
from game.rules.bolly.attacks import aim, attacks_of
from game.rules.bolly.cards import Attack
from game.rules.bolly.movement import Route
from game.rules.bolly.odds import Odds, Refusal
from game.rules.bolly.state import State, Stride, Unit
from game.ui.battle.input_mode import at_least
from game.ui.bolly.words import roll_needed
from game.ui.draw.colours import ARC, BAD, LIT_ARC, NIGHT, WHITE, YELLOW
from game.ui.draw.scene import Mark, Scene
from game.ui.skin import Skin

REACHABLE = Mark("#b4ffc8", 0.33, "•")
_COVERED = (Refusal.WALL_IN_THE_WAY, Refusal.HILL_IN_THE_WAY)


def arc(
    state: State, attack: Attack, stride: Stride, labelled: bool = True, sure: str = "hit"
) -> dict[Hex, Mark]:
    """The hexes that an attack could hit from the end of a stride, brighter where it is likelier.

    Those behind cover are in shadow, and what casts the shadow is named.
    """
    board, marks, in_the_way = state.board, {}, {}
    for at in filter(board.__contains__, stride.at.within(attack.farthest)):
        odds = aim(state, attack, stride, at)
        if isinstance(odds, Odds):
            label = roll_needed(odds, sure) if labelled and board.has_footing(at) else ""
            marks[at] = Mark(ARC, 0.42 + 0.2 * odds.chance, label)
        elif odds in _COVERED and board.has_footing(at):
            marks[at] = Mark(NIGHT, 0.55, "×")
            for cover in filter(board.__contains__, blockers(board, stride.at, at)):
                in_the_way[cover] = "wall" if board.ground_at(cover).blocks_sight else "hill"
    return marks | {
        at: marks.get(at, Mark())._replace(label=word, paper=BAD) for at, word in in_the_way.items()
    }


def with_range(scene: Scene, skin: Skin, state: State, unit: Unit) -> Scene:
    """What its weapon could hit as it stands."""
    return evolve(scene, marks=arc(state, attacks_of(state, unit)[0], unit.stride, sure=skin.say("hit")))


def with_route(
    scene: Scene, skin: Skin, state: State, unit: Unit, route: Route, reachable: Iterable[Hex]
) -> Scene:
    marks = arc(state, attacks_of(state, unit)[0], route.end, labelled=False)
    for at in reachable:
        mark = marks.get(at, Mark())
        lit = Mark(LIT_ARC, 0.66, "•") if mark.tint == ARC else REACHABLE
        marks[at] = lit._replace(label=mark.label, paper=mark.paper) if mark.paper else lit
    risky = {risk.at: risk.needs for risk in route.risks}
    for stride in reversed(route.strides[1:]):
        spent = str(route.strides[0].mp - stride.mp)
        label, paper = (at_least(risky[stride.at]), YELLOW) if stride.at in risky else (spent, WHITE)
        marks[stride.at] = marks.get(stride.at, Mark())._replace(label=label, paper=paper)
    return evolve(scene, marks=marks)
