"""Thrash's narrator for the line-by-line game."""

from game.engine.rulebook import PASS, Choice, NotAllowed, Plan
from game.hexes.coords import Hex
from game.rules.thrash.hiding import hiders, seen_by
from game.rules.thrash.movement import Route, after_route
from game.rules.thrash.moves import TELEPORT
from game.rules.thrash.state import State, Step, Unit
from game.ui.battle.menu_input import MenuOption
from game.ui.plain.console import Option, folded
from game.ui.plain.narrator import Order
from game.ui.plain.places import way_to
from game.ui.plain.walk_narrator import WalkNarrator
from game.ui.thrash.attacks import best_first
from game.ui.thrash.menu_options import lines_of, question
from game.ui.thrash.move_options import route_in, teleports, walks, way_along
from game.ui.thrash.position import nearest_enemy

_GO = ("go", "move", "walk", "fly", TELEPORT)


def _told(offer: MenuOption) -> str:
    cost = offer.odds.replace("AP ", " AP, ") if offer.at else offer.odds
    return f"{offer.label}{f' ({cost})' if cost else ''}. {offer.about}"


class ThrashNarrator(WalkNarrator[State]):
    menu = staticmethod(lines_of)
    orders = (
        ("go C4", "walk or fly to a hex, or towards a name"),
        ("teleport C4", "teleport to a hex, if your mecha can"),
        ("places", "every hex that you can get to"),
        ("odds", "what makes up the chance of each attack or reaction. Add its number to have it explained"),
        ("others", "what you can't do now, and why"),
    )

    def question(self, state: State, choice: Choice) -> list[str]:
        state = seen_by(state, (choice.side,))
        unit, said = state.unit(choice.unit or ""), [question(self.skin, state, choice)]
        if choice.step != Step.REACT and (enemy := nearest_enemy(state, unit)):
            said[:0] = [
                self.skin.say(
                    "You are on {at}, with {own} HP. {name} is {way}, with {theirs} HP.",
                    at=unit.at,
                    own=unit.health,
                    name=self.name(state, enemy.letter),
                    way=way_to(unit.at, enemy.at),
                    theirs=enemy.health,
                )
            ]
        for hider in hiders(state, unit) if choice.step == Step.ACTION else ():
            said.insert(0, f"{self.name(state, hider.letter)} is hiding, and was last seen on {hider.at}.")
        return said + self.how_to_go(choice)

    def _good_walks(self, state: State, unit: Unit) -> dict[Route, str]:
        """To the best attack, nearer, and further away."""
        routes, enemy = list(walks(state, unit).values()), nearest_enemy(state, unit)
        if not (routes and enemy):
            return {}

        def harm(there: Unit) -> float:
            return sum(shot[2].expected for shot in best_first(state.with_unit(there), there)[:1])

        def gap(at: Hex) -> int:
            return at.distance(enemy.at)

        away = max(routes, key=lambda route: (gap(route.end), -route.cost.ap))
        near = min(routes, key=lambda route: (gap(route.end), route.cost.ap))
        best = max(routes, key=lambda route: (harm(after_route(unit, route)), -route.cost.ap))
        ideas = (
            (best, "Line up an attack", harm(after_route(unit, best)) > harm(unit)),
            (near, "Get nearer", gap(near.end) < gap(unit.at) and near != best),
            (away, "Back off", gap(away.end) > gap(unit.at) and away != best),
        )
        return {route: self.skin.say(why) for route, why, useful in ideas if useful}

    def options(self, state: State, choice: Choice) -> list[Option[Plan]]:
        state = seen_by(state, (choice.side,))
        unit = state.unit(choice.unit or "")
        found = [
            Option(_told(option), option.plan, (option.label, str(option.plan[0])))
            for option in self.offers(state, choice)
            if option.plan
        ]
        if choice.step == Step.ACTION:
            ending = [option.value for option in found].index((PASS,))
            found[ending:ending] = [
                Option(f"{why}: {_told(way_along(self.skin, state, unit, route).offer)}", route.moves, (why,))
                for route, why in self._good_walks(state, unit).items()
            ]
        return found

    def _odds(self, state: State, choice: Choice, wanted: str) -> str:
        told = []
        for number, offer in enumerate((offer for offer in self.offers(state, choice) if offer.plan), 1):
            if (working := offer.preview().working) and working.page:
                if wanted == str(number):
                    return " ".join(f"{word.strip()}: {text}" for word, text in working.page.entries if word)
                told.append(f"{number}, {offer.label}. {'. '.join(note.text for note in working.lines)}.")
        return " ".join(told) or self.skin.say("No attack is on offer just now.")

    def understand(self, state: State, choice: Choice, typed: str) -> Order | None:
        state = seen_by(state, (choice.side,))
        unit, (word, _, rest) = state.unit(choice.unit or ""), folded(typed).partition(" ")
        if word == "others":
            raise NotAllowed(self.others(state, choice))
        if word == "odds":
            raise NotAllowed(self._odds(state, choice, rest))
        if choice.step != Step.ACTION or word not in (*_GO, "places"):
            return None
        routes = (teleports if word == TELEPORT else walks)(state, unit)
        if not routes:
            raise NotAllowed('You can\'t do that now. "others" says why.')
        costs = {at: route.cost.ap for at, route in routes.items()}
        route = routes[self.destination(state, word, rest, costs)]
        offer = way_along(self.skin, state, unit, route).offer
        return Order(route.moves, f"{_told(offer)} Go?" if route.risks else "")

    def plan(self, state: State, choice: Choice, plan: Plan) -> str:
        state = seen_by(state, (choice.side,))
        unit = state.unit(choice.unit or "")
        if (route := route_in(state, unit, plan)).moves and choice.step == Step.ACTION:
            return _told(way_along(self.skin, state, unit, route).offer)
        return _told(
            next(option for option in self.offers(state, choice) if option.plan == (plan[:1] or (PASS,)))
        )
