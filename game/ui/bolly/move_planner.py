"""Planning a move, step by step or by pointing. No die is rolled until the plan is given."""

from functools import partial
from typing import NamedTuple

from attrs import evolve

from game.engine.details import passing
from game.engine.rulebook import PASS, Choice, Move, Plan
from game.hexes.coords import Facing, Hex
from game.rules.bolly.movement import (
    BACK,
    HOP,
    LEAP,
    LEFT,
    RIGHT,
    TURNS,
    Obstacle,
    Route,
    go_ahead,
    route_of,
    routes,
    steps_for,
)
from game.rules.bolly.state import State, Step, Stride, Unit
from game.rules.bolly.wild.parts import REVERSE_GEAR
from game.rules.bolly.wild.preview import after_route
from game.ui.battle.input_mode import InputMode, PlannedAhead
from game.ui.battle.view import Chip, View
from game.ui.bolly.aiming import best_first, charge_from, route_notes, steps_from
from game.ui.bolly.forecast import best_forecast, without_attack
from game.ui.bolly.marks import with_route
from game.ui.bolly.pilot_planner import PilotStepPlanner, steps_of
from game.ui.bolly.position import nearest_enemy, piece, view_of
from game.ui.bolly.wild_plans import PlanPreview, preview_move
from game.ui.bolly.words import OBSTACLES
from game.ui.draw.canvas import clip
from game.ui.draw.colours import WHITE
from game.ui.draw.scene import Trail
from game.ui.keys import Key
from game.ui.skin import Skin


class Way(NamedTuple):
    """A route, and the free turn that is to follow once everyone has moved."""

    route: Route
    free_turn: Move = PASS

    @property
    def facing(self) -> Facing:
        return self.route.end.facing.turned(TURNS.get(self.free_turn, 0))

    @property
    def shown(self) -> Route:
        """The route as it will look after the free turn."""
        route = self.route
        return route._replace(strides=(*route.strides[:-1], route.end._replace(facing=self.facing)))


class MovePlanner(InputMode):
    """It answers the choice of which mecha to move too: Tab switches between them."""

    def __init__(self, skin: Skin, state: State, choice: Choice) -> None:
        super().__init__(state.board)
        self.skin, self.state = skin, state
        self._picking = choice.unit is None
        self._letters = [choice.unit] if choice.unit else [move.word for move in choice.options]
        self._select(self._letters[0])

    def _select(self, letter: str) -> None:
        self.unit = self.state.unit(letter)
        # The safest way to each stance comes first, then the hardest charge, then the cheapest.
        self._routes = sorted(
            routes(self.state, self.unit),
            key=lambda route: (
                len(route.risks),
                -charge_from(self.state, self.unit, route.end),
                route.jumps,
                route.cost,
            ),
        )
        self._jumping = False
        self._footwork: PilotStepPlanner | None = None
        if self.unit.on_foot:
            self._swap_footwork()
        self._plan(Route((), (self.unit.stride,)))

    def _plan(self, route: Route, free_turn: Move = PASS) -> None:
        self.route, self.free_turn, self._message, self._sure = route, free_turn, "", False

    @property
    def _way(self) -> Way:
        return Way(self.route, self.free_turn)

    @property
    def _free_turns(self) -> tuple[Move, ...]:
        return () if self.always_asks(Step.REACT) else (LEFT, RIGHT)

    def suggest(self, plan: Plan) -> None:
        self._select(plan[0].word if self._picking else self.unit.letter)
        plan = plan[self._picking :] or (PASS,)
        if plan[0] in steps_of(self.state, self.unit) and not self._footwork:
            self._swap_footwork()
        if self._footwork:
            self._footwork.suggest(plan[0])
        else:
            self._plan(route_of(self.state, self.unit, plan))
            self._sure = True

    def _swap_footwork(self) -> None:
        self._footwork = (
            None if self._footwork else PilotStepPlanner(self.skin, self.state, self.unit, self._give)
        )

    def _preview(self) -> PlanPreview | None:
        """Only a wild battle has one."""
        turn = None if self.free_turn == PASS else self.free_turn
        wild = self.state.setup.wild
        return preview_move(self.skin, self.state, self.unit.letter, self.route, turn) if wild else None

    def _give(self, *moves: Move) -> None:
        end, turn = self.route.end, PASS if self._footwork else self.free_turn
        previewed = None
        if not self._footwork and (preview := self._preview()):
            end = after_route(self.state, self.unit.letter, self.route).state.unit(self.unit.letter).stride
            previewed = preview.turn
        self.planned_ahead = PlannedAhead(self.unit.letter, Step.REACT, turn, end.at, end.facing, previewed)
        self.give(*([Move(self.unit.letter)] if self._picking else []), *moves)

    def _next_unit(self) -> None:
        self._select(self._letters[(self._letters.index(self.unit.letter) + 1) % len(self._letters)])

    def _offered(self) -> dict[Move, Stride]:
        return dict(steps_for(self.state, self.unit, self.route.end))

    def _step(self, move: Move, after: Stride) -> None:
        self._plan(self.route.then(self.state.board_for(self.unit), move, after))

    def _in_the_way(self, at: Hex) -> str:
        """Empty unless a house or a barrel is there."""
        feature = self.board.feature_at(at)
        return (
            f"The {self.skin.cards[feature].name.lower()} is in the way."
            if feature and feature.blocks
            else ""
        )

    def _forward(self) -> None:
        end = self.route.end
        ahead = go_ahead(self.board, self.state.taken(but=self.unit), end)
        if self.route.moves[-1:] == (BACK,):
            self._plan(route_of(self.state, self.unit, self.route.moves[:-1]))
        elif not isinstance(ahead, Obstacle):
            self._step(*ahead)
        elif hop := self._offered().get(HOP):
            self._step(HOP, hop)
        elif ahead is Obstacle.FEATURE and end.mp:
            self._message = f"{self._in_the_way(end.at.ahead(end.facing))} Turn with ← or →."
        else:
            self._message = OBSTACLES[ahead if end.mp else Obstacle.NO_MP]

    def _reverse(self) -> None:
        if after := self._offered().get(BACK):
            self._step(BACK, after)
        elif self.route.end.stuck:
            self._message = OBSTACLES[Obstacle.STUCK]
        else:
            why = "You can't step back there." if self.route.end.mp else "Not enough move points."
            self._message = why + " Press Enter to go, or ↑ to change your mind." * (
                BACK in self.route.moves[-1:]
            )

    def _down(self) -> None:
        """With reverse gear it steps back, unless there is some other step to take back."""
        reversing = self.free_turn == PASS and self.route.moves[-1:] in ((), (BACK,))
        (self._reverse if reversing and REVERSE_GEAR in self.unit.parts else self._take_back)()

    def _turn(self, move: Move) -> None:
        route, offered = self.route, self._offered()
        if self.free_turn == move:
            self._message = "No move points left, and you have used your free turn. Press Enter to go."
        elif self.free_turn != PASS or (route.moves and TURNS.get(route.moves[-1]) == -TURNS[move]):
            self._take_back()
        elif move in offered:
            self._step(move, offered[move])
        elif route.jumps:
            self._face(route.end.facing.turned(TURNS[move]))
        elif move in self._free_turns:
            self._plan(route, move)
        else:
            self._message = OBSTACLES[Obstacle.NO_MP]

    def _take_back(self) -> None:
        if self.free_turn != PASS:
            self._plan(self.route)
        elif self.route.moves:
            self._plan(route_of(self.state, self.unit, self.route.moves[:-1]))
        elif REVERSE_GEAR not in self.unit.parts:
            self._message = "A mecha can't walk backwards. Turn round with ← or →."

    def _ways_to(self, at: Hex, jumping: bool) -> dict[Facing, Way]:
        """The free turn is kept in hand, unless it is the only way or a safer one."""
        there = [route for route in self._routes if route.end.at == at and (route.jumps or not jumping)]
        every = [Way(route, turn) for turn in (PASS, *self._free_turns) for route in there]
        ways: dict[Facing, Way] = {}
        for way in sorted(every, key=lambda way: len(way.route.risks)):
            if way.free_turn == PASS or not way.route.end.mp:
                ways.setdefault(way.facing, way)
        return ways

    def _facings(self) -> dict[Facing, Way]:
        return self._ways_to(self.route.end.at, self.route.jumps)

    def _face(self, facing: Facing) -> None:
        self._plan(*self._facings()[facing])

    def _start_jump(self) -> None:
        self._plan(Route((), (self.unit.stride,)))
        self._jumping = True
        self.point_at(self.unit.at)

    def point_at(self, at: Hex | None) -> None:
        super().point_at(at)
        self._jumping &= at is not None

    def click_with_mouse(self, at: Hex) -> None:
        """After J, a click jumps too."""
        self._choose_pointed(at)

    def pointing_prompt(self) -> str:
        return (
            "Point at a lit hex to jump to, then press Enter." if self._jumping else super().pointing_prompt()
        )

    def click(self, at: Hex) -> None:
        if self._footwork and self._footwork.click(at):
            return
        ways, self._jumping = self._ways_to(at, self._jumping), False
        mine = [
            letter
            for letter in self._letters
            if self.state.unit(letter).at == at and letter != self.unit.letter
        ]
        # A boss's picture overhangs its hex, so a click beside an enemy counts too.
        enemy = nearest_enemy(self.state, self.unit, at)
        on_enemy = enemy is not self.unit and at.distance(enemy.at) <= 1
        if mine:
            self._select(mine[0])
        elif on_enemy and not (ways or self._footwork or self._in_the_way(at)):
            self._approach(enemy)
        elif not ways:
            self._message = (self._in_the_way(at) or "You can't get there this round.") + " Choose a lit hex."
        elif at == self.route.end.at:
            self._plan(*ways[min(ways, key=lambda facing: (facing - self._way.facing - 1) % 6)])
        else:
            towards = at.facing_towards(nearest_enemy(self.state, self.unit, at).at)
            best = min(
                ways,
                key=lambda facing: (
                    len(ways[facing].route.risks),
                    facing.turns_to(towards),
                    ways[facing].route.cost,
                ),
            )
            self._plan(*ways[best])

    def _approach(self, enemy: Unit) -> None:
        """A click on an enemy plans the way to the best attack on it, or else to the nearest hex."""
        far = steps_from(self.state, enemy.at)

        def order(route: Route) -> tuple[float, ...]:
            end, attacks = route.end, best_first(self.state, self.unit, route.end)
            damage = max((odds.expected for _, target, odds in attacks if target == enemy), default=0)
            turns = end.facing.turns_to(end.at.facing_towards(enemy.at))
            return -damage * passing(route.risks), *far(route), len(route.risks), turns

        self._plan(min(self._routes, key=order))
        self._sure = True

    def _is_stranded(self) -> bool:
        return not self._footwork and all(route.end.at == self.unit.at for route in self._routes)

    def _is_well_placed(self) -> bool:
        """It can't leave its hex; or among critters it is unhurt there, and has something to attack."""
        state, letter = self.state, self.unit.letter
        if self._is_stranded():
            return True
        safe = state.setup.wild and not without_attack(state, letter).hurt(letter)
        return safe and best_forecast(state, letter, True) is not None

    def _go(self) -> None:
        # A child who is tapping Enter through an animation shouldn't lose a whole move by it.
        if not (self.route.moves or self._sure or self.unit.stride.begun or self._is_well_placed()):
            self._message, self._sure = "Stand still? Press Enter again. Or press ↑ to walk forward.", True
        else:
            self._give(*self.route.moves, PASS)

    def _prompt(self) -> str:
        name, left = clip(self.skin.unit_name(self.state.setup, self.unit.letter), 16), self.route.end.mp
        if self.route.moves:
            cost = self.route.cost
            if self.free_turn != PASS:
                return f"{name} will make its free turn after everyone has moved. Press Enter to go."
            if self._free_turns and not (left or self.route.jumps):
                return f"{name} has no move points left, but may turn once for free. Enter to go."
            return f"{name}'s plan costs {cost} of {cost + left} move points. Press Enter to go."
        if self._sure:
            return f"{name}'s plan is to stand still. Press Enter."
        if self.unit.stride.stuck:
            return f"{name} is stuck, but can still turn. Press Enter when you're done."
        if self._is_stranded():
            return f"{name} can't leave this hex, but can turn. Press Enter when you're done."
        points = "move point" if left == 1 else "move points"
        return f"{name}, plan your move! You have {left} {points} (MP). Use arrows or click."

    def _keys(self) -> tuple[Key, ...]:
        can_jump = any(route.jumps for route in self._routes)
        return (
            Key(
                "up",
                "hop" if HOP in (offered := self._offered()) and LEAP not in offered else "forward",
                self._forward,
            ),
            Key("left", "turn", partial(self._turn, LEFT)),
            Key("right", "turn", partial(self._turn, RIGHT)),
            Key("down", "back", self._down),
            Key("backspace", "", self._take_back),
            Key("enter", "go", self._go),
            *([Key("r", "reverse", self._reverse)] if REVERSE_GEAR in self.unit.parts else []),
            *([Key("j", "jump", self._start_jump)] if can_jump else []),
            *(
                [Key("o", self.skin.say("climb out"), self._swap_footwork)]
                if steps_of(self.state, self.unit)
                else []
            ),
        )

    def planning(self) -> View:
        view = self._footwork.view() if self._footwork else self._route_view()
        keys = [*view.keys, *([Key("tab", "next", self._next_unit)] if len(self._letters) > 1 else [])]
        if self._footwork and not self.unit.on_foot:
            keys += [Key("escape", "stay in", self._swap_footwork), Key("o", "", self._swap_footwork)]
        return evolve(view, keys=tuple(keys))

    def _route_view(self) -> View:
        state, unit, route = self.state, self.unit, self._way.shown
        preview, turned = self._preview(), self.free_turn != PASS
        end = preview.stride if preview else route.end
        enemy = nearest_enemy(state, unit, end.at)
        view = view_of(self.skin, state.with_unit(unit.moved(mp=route.end.mp)), unit.letter, enemy.letter)
        ghost = (piece(state, evolve(unit, stride=end), "ghost"),) if route.moves else ()
        steps = zip(route.strides, route.strides[1:], strict=False)
        path = tuple(Trail(a.at, b.at, (WHITE, ""), 0.3, 0.7) for a, b in steps if a.at != b.at)
        scene = evolve(
            view.scene,
            pieces=tuple(other for other in view.scene.pieces if not ghost or other.at != end.at) + ghost,
            trails=view.scene.trails + path,
            focus=((preview and preview.target) or enemy.at, end.at),
        )
        scene = preview.added_to(scene) if preview else scene
        reachable = {way.end.at for way in self._routes if way.jumps or not self._jumping}
        ways = self._facings()
        facings = tuple(
            Chip(f"{way.name:^3}", partial(self._face, way) if way in ways else None, way == route.end.facing)
            for way in Facing
        )
        return evolve(
            view,
            scene=with_route(scene, self.skin, state, unit, route, reachable, end),
            prompt=self.skin.say(self._message) or self._prompt(),
            notes=preview.notes if preview else route_notes(self.skin, state, unit, route, turned),
            chips=(facings, (Chip("Go!", self._go, main=True),)),
            keys=self._keys(),
        )
