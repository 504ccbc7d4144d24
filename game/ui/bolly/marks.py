"""What a plan marks on the board: where a unit could go, and what it could hit."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from attrs import evolve

from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.sight import blockers
from game.rules.bolly.attacks import aim, attacks_of, odds, unready
from game.rules.bolly.cards import Attack
from game.rules.bolly.movement import Route
from game.rules.bolly.odds import Odds, Refusal
from game.rules.bolly.state import State, Stride, Unit
from game.ui.battle.plan_words import at_least
from game.ui.bolly.words import roll_needed
from game.ui.draw.colours import BAD, RANGE, WHITE, YELLOW
from game.ui.draw.scene import BEHIND_COVER, Mark, Scene, Tag
from game.ui.skin import Skin

REACHABLE = Mark("#b4ffc8", 0.2, "•")
_COVERED = (Refusal.WALL_IN_THE_WAY, Refusal.HILL_IN_THE_WAY)


def aims(
    state: State, attack: Attack, stride: Stride, parts: tuple[str, ...] = ()
) -> dict[Hex, Odds | Refusal]:
    """An attack from the end of a stride, on each hex that is not too far."""
    near = filter(state.board.__contains__, stride.at.within(attack.farthest))
    return {at: aim(state, attack, stride, at, parts) for at in near}


def _shadows(board: Board, start: Hex, aimed: Mapping[Hex, Odds | Refusal]) -> dict[Hex, Mark]:
    """The hexes behind cover are dark, and what casts the shadow is named."""
    hidden = [at for at, found in aimed.items() if found in _COVERED and board.has_footing(at)]
    covers = (cover for at in hidden for cover in blockers(board, start, at) if cover in board)
    return dict.fromkeys(hidden, BEHIND_COVER) | {
        at: Mark(label="wall" if board.ground_at(at).blocks_sight else "hill", paper=BAD) for at in covers
    }


@lru_cache(maxsize=32)
def _cover_and_range(
    state: State, attack: Attack, stride: Stride, parts: tuple[str, ...]
) -> tuple[Mapping[Hex, Mark], frozenset[Hex]]:
    aimed = aims(state, attack, stride, parts)
    in_range = frozenset(at for at, found in aimed.items() if isinstance(found, Odds))
    return _shadows(state.board, stride.at, aimed), in_range


def with_attack(
    scene: Scene,
    skin: Skin,
    state: State,
    unit: Unit,
    attack: Attack,
    stride: Stride,
    targets: Iterable[Unit],
) -> Scene:
    """An attack's range from the end of a stride, with the roll on each of the targets in it."""
    marks, in_range = _cover_and_range(state, attack, stride, unit.working_parts)
    return evolve(
        scene,
        marks=marks,
        in_range=in_range,
        tags={
            target.at: Tag(roll_needed(found, skin.say("hit")), RANGE)
            for target in targets
            if isinstance(found := odds(state, unit, attack, target, stride), Odds)
        },
    )


def with_range(scene: Scene, skin: Skin, state: State, unit: Unit, stride: Stride | None = None) -> Scene:
    """What its weapon could hit or, while that reloads, its next attack."""
    attack = next(attack for attack in attacks_of(state, unit) if not unready(unit, attack, state.round))
    return with_attack(scene, skin, state, unit, attack, stride or unit.stride, state.enemies_of(unit))


def with_route(
    scene: Scene, skin: Skin, state: State, unit: Unit, route: Route, reachable: Iterable[Hex], end: Stride
) -> Scene:
    """`end` is where the route leaves the unit, after any slide."""
    scene = with_range(scene, skin, state, unit, end)
    marks = dict(scene.marks)
    for at in reachable:
        mark = marks.get(at, Mark())
        marks[at] = REACHABLE._replace(label=mark.label, paper=mark.paper) if mark.paper else REACHABLE
    risky = {risk.at: risk.needs for risk in route.risks}
    for stride in reversed(route.strides[1:]):
        spent = str(route.strides[0].mp - stride.mp)
        label, paper = (at_least(risky[stride.at]), YELLOW) if stride.at in risky else (spent, WHITE)
        marks[stride.at] = marks.get(stride.at, Mark())._replace(label=label, paper=paper)
    return evolve(scene, marks=marks)
