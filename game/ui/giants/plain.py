"""Giants' narrator for the line-by-line game."""

from game.bad_input import plain
from game.engine.rulebook import PASS, Choice, NotAllowed, Plan
from game.hexes.coords import parse_hex
from game.rules.giants.movement import Route
from game.rules.giants.moves import HABITS
from game.rules.giants.state import State, Step
from game.ui.battle.picker import Offer
from game.ui.giants.going import routes_of, way_along, way_in
from game.ui.giants.offers import asked_of, lines_of, offer_of, question
from game.ui.giants.position import nearest_enemy, whole_name
from game.ui.plain.console import Option, folded
from game.ui.plain.narrator import Narrator, Order
from game.ui.plain.places import runs, way_to


def _told(offer: Offer) -> str:
    return f"{offer.label}{'.' * (offer.label[-1] != '!')} {offer.about}"


class GiantsNarrator(Narrator[State]):
    orders = (
        ("go C4", "walk to a hex, or towards a name"),
        ("places", "every hex that you can get to"),
        ("others", "what you can't do now, and why"),
        ("teamwork", "how to change who leads a roll, and how the rest help"),
    )

    def _offers(self, state: State, choice: Choice) -> list[Offer]:
        return [it for it in lines_of(self.skin, state, choice) if isinstance(it, Offer)]

    def question(self, state: State, choice: Choice) -> list[str]:
        unit, said = asked_of(state, choice), [question(self.skin, state, choice)]
        if choice.step == Step.ACTION and (enemy := nearest_enemy(state, unit)):
            said[:0] = [
                f"You are on {unit.at}, size {state.size_of(unit)}. "
                f"{whole_name(self.skin, state, enemy.letter)} "
                f"is {way_to(unit.at, enemy.at)}, size {state.size_of(enemy)}."
            ]
        return said + ['Choose, or type "go" and a hex.'] * any(move.at for move in choice.options)

    def _good_walks(self, state: State, choice: Choice) -> dict[Route, str]:
        routes, unit = routes_of(state, choice).values(), asked_of(state, choice)
        if choice.step == Step.PLACE or not routes or not (enemy := nearest_enemy(state, unit)):
            return {}
        near = min(routes, key=lambda it: (enemy.at.distance(it.end), it.steps))
        away = max(routes, key=lambda it: (enemy.at.distance(it.end), -it.steps))
        ideas = ((near, "Get nearer", -1), (away, "Back off", 1))
        gap = enemy.at.distance(unit.at)
        return {it: why for it, why, way in ideas if way * (enemy.at.distance(it.end) - gap) > 0}

    def options(self, state: State, choice: Choice) -> list[Option[Plan]]:
        found = [
            Option(_told(it), it.plan, (it.label, str(it.plan[0])))
            for it in self._offers(state, choice)
            if it.plan and it.plan[0] not in HABITS
        ]
        idle = (number for number, it in enumerate(found) if it.value[0].word in ("dash", PASS.word))
        place = next(idle, len(found))
        found[place:place] = [
            Option(f"{why}: {_told(way_along(self.skin, state, route).offer)}", route.moves, (why,))
            for route, why in self._good_walks(state, choice).items()
        ]
        return found

    def understand(self, state: State, choice: Choice, typed: str) -> Order | None:
        word, _, rest = folded(typed).partition(" ")
        habits = [it for it in choice.options if it in HABITS]
        if habit := next((it for it in habits if folded(it.word) == folded(typed)), None):
            return Order((habit,))
        if word == "teamwork":
            told = (f'Type "{it}": {offer_of(self.skin, state, it).about}' for it in habits)
            raise NotAllowed(" ".join(told) or "You can change that when it is time to move.")
        if word == "others":
            barred = [f"{it.label}: {it.about}" for it in self._offers(state, choice) if not it.plan]
            raise NotAllowed(" ".join(barred) or "Everything is on offer.")
        if choice.step == Step.PICK or word not in ("go", "move", "walk", "jump", "places"):
            return None
        if not (routes := routes_of(state, choice)):
            raise NotAllowed("You can't move now.")
        if word == "places":
            raise NotAllowed(f"You can get to {runs(routes)}.")
        rest = rest.removeprefix("to ")
        if card := self.named(state, rest):
            route = min(routes.values(), key=lambda it: (it.end.distance(card.at), it.steps))
        elif (at := parse_hex(rest)) and at in routes:
            route = routes[at]
        else:
            wrong = f'You can\'t get to "{plain(rest, 20).upper()}". ' if rest else ""
            raise NotAllowed(f"{wrong}Add a name, or one of these hexes: {runs(routes)}.")
        return Order(
            route.moves, f"{_told(way_along(self.skin, state, route).offer)} Go?" if route.risks else ""
        )

    def plan(self, state: State, choice: Choice, plan: Plan) -> str:
        way = way_in(self.skin, state, choice, plan)
        return _told(way.offer if way else offer_of(self.skin, state, plan[0] if plan else PASS))


NARRATOR = GiantsNarrator
