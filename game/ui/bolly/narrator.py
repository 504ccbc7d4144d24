"""Bolly's narrator for the line-by-line game."""

from collections.abc import Iterator

from game.bad_input import safe_line
from game.campaign.words import counted
from game.engine.rulebook import PASS, Choice, Move, NotAllowed, Plan
from game.hexes.coords import Hex, parse_hex
from game.rules.bolly.attacks import attack_named, attacks_of, odds
from game.rules.bolly.movement import BACK, FORWARD, HOP, JUMP, LEAP, TURNS, Obstacle, route_of
from game.rules.bolly.odds import Odds, Refusal
from game.rules.bolly.optional.on_foot import BOARD, CLIMB_OUT, LET_GO, WALK
from game.rules.bolly.state import State, Status, Step, Unit
from game.rules.bolly.steps.fighting import odds_of
from game.ui.battle.view import UnitCard
from game.ui.bolly import typed_moves as moves
from game.ui.bolly.aiming import best_first, steps_from
from game.ui.bolly.effects import effect_badges
from game.ui.bolly.forecast import after_turn
from game.ui.bolly.pilot_planner import steps_of
from game.ui.bolly.position import nearest_enemy
from game.ui.bolly.spoken_wild import arrivals_and_houses, coming, marking
from game.ui.bolly.spoken_words import IN_THE_WAY, journey, prospect, risks, shot_and_after
from game.ui.bolly.words import COMPASS, REFUSALS, odds_in_full, part_name
from game.ui.plain.console import Option, folded
from game.ui.plain.narrator import Narrator, Order
from game.ui.plain.places import runs, seen_from, way_to

_FOOTWORK = {
    CLIMB_OUT: "Climb out on to {at}, {way}.",
    WALK: "Run to {at}, {way}.",
    LET_GO: "Let go, and land on {at}, {way}.",
    BOARD: "Climb into {mecha}.",
}
_STOP = ("pass", "done", "stay", "stop", "wait", "no", "none")
_PARTS_ORDERS = {"reverse-gear": ("back", "a step backwards"), "pogo": ("hop", "hop over what is in the way")}


class BollyNarrator(Narrator[State]):
    orders = (
        ("go C4", 'walk to a hex or towards a name, and end your move. "go C4 south" faces south'),
        ("forward, left, right", 'one step or turn. Several work too: "forward 2 left", or "f f l"'),
        ("jump C4", "jump to a hex, if your card lets you"),
        ("places", "every hex that you can get to"),
        ("out", "where your pilot could climb out, if that extra rule is on"),
    )  # fmt: skip

    def orders_in(self, state: State) -> tuple[tuple[str, str], ...]:
        carried = {part for unit in state.units for part in unit.parts}
        return (*self.orders, *(order for part, order in _PARTS_ORDERS.items() if part in carried))

    def _where(self, state: State, unit: Unit) -> str:
        if unit.riding:
            return f"riding on {self.name(state, unit.riding)} on {unit.at}"
        facing = f", facing {COMPASS[unit.facing]}" if unit.active and not unit.on_foot else ""
        return f"on {unit.at}{facing}"

    def _seen(self, state: State, viewer: Unit, other: Unit) -> str:
        way = way_to(viewer.at, other.at)
        if not viewer.on_foot and viewer.at != other.at:
            way += f", {seen_from(viewer.at, viewer.facing, other.at)}"
        role = "Enemy" if state.setup.enemies(viewer.side, other.side) else "Friend"
        return self.skin.say(
            (role if other.active else "Empty mecha") + " {name} is {way}, {where}.",
            name=self.name(state, other.letter),
            way=way,
            where=self._where(state, other),
        )

    def named(self, state: State, typed: str) -> UnitCard | None:
        """A critter's card leaves the letter off its name."""
        letters = (
            unit.letter for unit in state.units if folded(self.name(state, unit.letter)) == folded(typed)
        )
        return super().named(state, next(letters, typed))

    def status(self, state: State, card: UnitCard) -> str:
        unit = state.unit(card.letter)
        if not unit.critter:
            parts = [
                part_name(self.skin, unit, part) + " (used)" * (not unit.uses_left(part))
                for part in unit.parts
            ]
            return super().status(state, card) + (f" Parts: {', '.join(parts)}." if parts else "")
        lines = (self._where(state, unit),) if unit.active else ()
        return (
            f"{super().status(state, card._replace(lines=lines))} {marking(self.skin, state, unit)}".strip()
        )

    def surroundings(self, state: State) -> Iterator[str]:
        return arrivals_and_houses(self.skin, state)

    def explain(self, typed: str) -> str:
        named = (
            name
            for name, card in self.skin.cards.items()
            if folded(typed) in (folded(name), folded(card.name))
        )
        return next(map(self.card, named), "")

    def look(self, state: State, viewer: UnitCard) -> Iterator[str]:
        unit = state.unit(viewer.letter)
        if unit.critter:
            yield self.skin.cards[unit.critter].text
        if unit.on_board:
            yield f"{viewer.name} is {self._where(state, unit)}. {self.presenter.inspect(state, unit.at)[0]}."
        for other in sorted(state.units, key=lambda other: unit.at.distance(other.at)):
            if other.on_board and other is not unit:
                yield f"{self._seen(state, unit, other)} {marking(self.skin, state, other)}".strip()

    def look_at(self, state: State, viewer: UnitCard, at: Hex) -> Iterator[str]:
        yield from super().look_at(state, viewer, at)
        unit = state.unit(viewer.letter)
        if state.step is Step.MOVE and at != unit.at and not unit.on_foot:
            route = next((route for route in moves.ranked(state, unit) if route.end.at == at), None)
            yield (
                f"You could: {journey(self.skin, state, unit, route)}"
                if route
                else "You can't get there now."
            )

    def badges(self, state: State, card: UnitCard) -> list[str]:
        unit = state.unit(card.letter)
        if not unit.active:
            return ["switched off" if unit.status is Status.INACTIVE else "out of the game"]
        say = self.skin.say
        spoken = {
            say(badge.text): f"{say(badge.word)} {badge.spoken}" for badge in effect_badges(state, unit)
        }
        return [spoken.get(text, text).lower().strip("@ ") for text, _ in card.badges]

    def cards(self, state: State, card: UnitCard) -> list[str]:
        unit = state.unit(card.letter)
        return list(filter(None, (unit.weapon, unit.special, *unit.parts, unit.critter)))

    def question(self, state: State, choice: Choice) -> list[str]:
        if choice.unit is None:
            return [self.skin.say("{side}, who moves next?", side=self.side(state, choice.side))]
        unit, name = state.unit(choice.unit), self.name(state, choice.unit)
        nearest = nearest_enemy(state, unit, unit.at)
        enemy = [self._seen(state, unit, nearest)] if state.enemies_of(unit) else []
        if choice.step == Step.MOVE:
            points = "one step" if unit.on_foot else counted(unit.stride.mp, "move point")
            stuck = [self.skin.say(IN_THE_WAY[Obstacle.STUCK])] if unit.stride.stuck else []
            more = 'Choose, or type "go" and a hex.'
            if not unit.on_foot and steps_of(state, unit):
                more += ' To climb out, type "out".'
            return [
                f"{name}, your move. You are {self._where(state, unit)}, with {points}.",
                *stuck,
                *enemy,
                *(() if unit.stride.begun else coming(self.skin, state)),
                more,
            ]
        if choice.step == Step.REACT:
            return [self.skin.say("{name} may turn once for free, to aim.", name=name), *enemy]
        if choice.step == Step.DODGE:
            return [self.skin.say("{name}, will you dodge? You have {uses} left.", name=name, uses=unit.uses)]
        return [self.skin.say("{name}, choose an attack.", name=name)]

    def options(self, state: State, choice: Choice) -> list[Option[Plan]]:
        def option(move: Move, *words: str) -> Option[Plan]:
            words += _STOP if move == PASS else (str(move),)
            return Option(self.plan(state, choice, (move,)), (move,), words)

        if choice.unit is None:
            return [option(move, self.name(state, move.word)) for move in choice.options]
        unit = state.unit(choice.unit)
        if choice.step == Step.DECLARE:
            found = [
                (attack.name, target.letter) for attack, target, _ in best_first(state, unit, unit.stride)
            ]
            # Barrels come last.
            found += [
                (move.word, move.target)
                for move in choice.options
                if move.target and (move.word, move.target) not in found
            ]
            return [
                *(
                    option(Move(card_name, at), f"{self.skin.cards[card_name].name} {self.name(state, at)}")
                    for card_name, at in found
                ),
                option(PASS),
            ]
        if choice.step == Step.REACT:
            return [option(move, move.word[0]) for move in moves.best_aim_first(state, unit, choice.options)]
        if choice.step != Step.MOVE or unit.on_foot:
            return [option(move) for move in choice.options]
        trips = [
            Option(journey(self.skin, state, unit, route), moves.whole(route))
            for route in moves.worth_offering(state, unit)
        ]
        steps = [
            Option(self._step(state, unit, option), (option,), (option.word,))
            for option in choice.options
            if option in (FORWARD, LEAP, BACK, HOP, *TURNS)
        ]
        return [*trips, *steps, option(PASS)]

    def _step(self, state: State, unit: Unit, move: Move) -> str:
        route = route_of(state, unit, (move,))
        if move in TURNS:
            return f"{move.word.capitalize()}, to face {COMPASS[route.end.facing]}."
        return " ".join([f"{move.word.capitalize()}, to {route.end.at}.", *risks(self.skin, route)])

    def plan(self, state: State, choice: Choice, plan: Plan) -> str:
        move = plan[0] if plan else PASS
        if choice.unit is None:
            return f"{self.name(state, move.word)}, {self._where(state, state.unit(move.word))}."
        unit = state.unit(choice.unit)
        if choice.step == Step.REACT:
            end = after_turn(unit, move).stride
            turn = "Stay facing" if move == PASS else f"{move.word.capitalize()}, to face"
            return f"{turn} {COMPASS[end.facing]}. {prospect(self.skin, state, unit, end)}"
        if choice.step == Step.MOVE:
            if move.word not in _FOOTWORK:
                return journey(self.skin, state, unit, route_of(state, unit, plan))
            way, mecha = move.at and way_to(unit.at, move.at), move.target and self.name(state, move.target)
            return self.skin.say(_FOOTWORK[move.word], at=move.at, way=way, mecha=mecha)
        if move.target is None:
            return self.skin.say("Don't dodge." if choice.step == Step.DODGE else "No attack.")
        other = state.unit(move.target)
        if choice.step == Step.DECLARE:
            attack = attack_named(state, unit, move.word)
            chances = odds(state, unit, attack, other)
            assert isinstance(chances, Odds)
            return shot_and_after(self.skin, state, unit, attack, other, chances)
        declared = next(declaration for declaration in state.declared if declaration.unit == other.letter)
        attack, theirs = attack_named(state, other, declared.card), odds_of(state, declared)
        return self.skin.say(
            "Dodge {name}'s {card}. {odds}",
            name=self.name(state, other.letter),
            card=self.skin.cards[attack.name].name.lower(),
            odds=f"It {self.skin.say(odds_in_full(attack, unit, theirs))}." if theirs else "",
        )

    def understand(self, state: State, choice: Choice, typed: str) -> Order | None:
        if choice.step == Step.DECLARE and choice.unit:
            self._refuse_attack(state, state.unit(choice.unit), typed)
        if choice.step != Step.MOVE or choice.unit is None:
            return None
        unit, (verb, _, rest) = state.unit(choice.unit), folded(typed).partition(" ")
        if verb == "places":
            ends = {route.end.at for route in moves.ranked(state, unit)} | {
                option.at for option in choice.options if option.at and unit.on_foot
            }
            raise NotAllowed(f"You can get to {runs(ends)}.")
        if verb == "out" and not unit.on_foot:
            return self._step_on_foot(state, choice, rest, 'Type "out" and a hex')
        if unit.on_foot:
            wanted = folded(typed).split()[-1:] if verb in ("go", "run") or parse_hex(verb) else []
            return self._step_on_foot(state, choice, wanted[0], "You can step to") if wanted else None
        stepped = moves.typed_steps(state, unit, typed)
        if isinstance(stepped, Obstacle):
            raise NotAllowed(self.skin.say(IN_THE_WAY[stepped]))
        if stepped:
            return Order(stepped.moves, self._warning(risks(self.skin, stepped)))
        if verb in ("go", "move", "walk", JUMP):
            return self._go(state, unit, rest.removeprefix("to "), verb == JUMP)
        return self._go(state, unit, typed, False) if parse_hex(verb) else None

    def _refuse_attack(self, state: State, unit: Unit, typed: str) -> None:
        """Says why, if `typed` is a card and a target that it can't be used on."""
        card, _, whom = folded(typed).rpartition(" ")
        target = self.named(state, whom)
        for attack in attacks_of(state, unit):
            name = self.skin.cards[attack.name].name
            if target and card in (folded(attack.name), folded(name)):
                found = odds(state, unit, attack, state.unit(target.letter))
                if isinstance(found, Refusal):
                    raise NotAllowed(
                        f"{name} can't be used on {target.name}: {self.skin.say(REFUSALS[found])}."
                    )

    def _warning(self, lines: list[str]) -> str:
        return " ".join([*lines, "Go ahead?"]) if lines else ""

    def _step_on_foot(self, state: State, choice: Choice, typed: str, cure: str) -> Order:
        assert choice.unit
        unit = state.unit(choice.unit)
        steps = {move.at: move for move in steps_of(state, unit) if move.at}
        if (at := parse_hex(typed)) and at in steps:
            return Order((steps[at],))
        if not steps:
            raise NotAllowed("You can't step out now.")
        raise NotAllowed(f"{cure}: {'; '.join(f'{at}, {way_to(unit.at, at)}' for at in steps)}.")

    def _go(self, state: State, unit: Unit, typed: str, jumping: bool) -> Order:
        place, facing = moves.split_facing(typed)
        someone = self.named(state, place)
        goal = someone.at if someone else parse_hex(place)
        if goal is None or goal not in state.board:
            unknown = f'"{safe_line(place, 40)}" is not on the map. ' if place else ""
            raise NotAllowed(
                f'{unknown}Give a hex or a name, as in "go {unit.at}". "places" lists the hexes.'
            )
        ways = [
            route for route in moves.ranked(state, unit)
            if facing in (None, route.end.facing) and (route.jumps or not jumping)
        ]  # fmt: skip
        if not ways:
            raise NotAllowed("You can't jump now." if jumping else self.skin.say(IN_THE_WAY[Obstacle.NO_MP]))
        route = min(ways, key=steps_from(state, goal))
        told, short = journey(self.skin, state, unit, route), route.end.at != goal and not someone
        if short:
            return Order(
                moves.whole(route), self._warning([f"You can't do that this round. The nearest is: {told}"])
            )
        return Order(moves.whole(route), self._warning([told] if route.risks else []))
