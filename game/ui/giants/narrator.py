"""Giants' narrator for the line-by-line game."""

from game.engine.rulebook import PASS, Choice, NotAllowed, Plan
from game.rules.giants.blows import bosses_over
from game.rules.giants.movement import Route
from game.rules.giants.moves import HABITS
from game.rules.giants.state import State, Step
from game.ui.battle.menu_input import MenuOption
from game.ui.giants.menu_options import asked_of, lines_of, offer_of, question
from game.ui.giants.move_options import routes_of, way_along, way_in
from game.ui.giants.position import nearest_enemy, whole_name
from game.ui.plain.console import Option, folded
from game.ui.plain.narrator import Order
from game.ui.plain.places import runs, way_to
from game.ui.plain.walk_narrator import WalkNarrator


def _told(offer: MenuOption) -> str:
    return f"{offer.label}{'.' * (offer.label[-1] != '!')} {offer.about}"


class GiantsNarrator(WalkNarrator[State]):
    menu = staticmethod(lines_of)
    orders = (
        ("go C4", "walk to a hex, or towards a name"),
        ("places", "every hex that you can get to"),
        ("others", "what you can't do now, and why"),
        ("teamwork", "how to change who leads a roll, and how the rest help"),
    )

    def question(self, state: State, choice: Choice) -> list[str]:
        unit, said = asked_of(state, choice), [question(self.skin, state, choice)]
        if choice.step == Step.ACTION and (enemy := nearest_enemy(state, unit)):
            said[:0] = [
                f"You are on {unit.at}, size {state.size_of(unit)}. "
                f"{whole_name(self.skin, state, enemy.letter)} "
                f"is {way_to(unit.at, enemy.at)}, size {state.size_of(enemy)}."
            ]
        if choice.step in (Step.HOLD, Step.ACTION, Step.DASH):
            bosses = (enemy for enemy in state.enemies_of(unit) if enemy.blow)
            said[:0] = [f"A {boss.blow} will fall on {runs(boss.marks)}." for boss in bosses]
        return said + self.how_to_go(choice)

    def _good_walks(self, state: State, choice: Choice) -> dict[Route, str]:
        routes, unit = list(routes_of(state, choice).values()), asked_of(state, choice)
        if choice.step == Step.PLACE or not routes or not (enemy := nearest_enemy(state, unit)):
            return {}
        safe = [route for route in routes if not bosses_over(state, unit, route.end)]
        routes = safe or routes
        near = min(routes, key=lambda route: (enemy.at.distance(route.end), route.steps))
        away = max(routes, key=lambda route: (enemy.at.distance(route.end), -route.steps))
        ideas = ((near, "Get nearer", -1), (away, "Back off", 1))
        gap = enemy.at.distance(unit.at)
        if safe and bosses_over(state, unit, unit.at):
            return {away: "Get clear, and back off", near: "Get clear"}
        return {route: why for route, why, way in ideas if way * (enemy.at.distance(route.end) - gap) > 0}

    def options(self, state: State, choice: Choice) -> list[Option[Plan]]:
        found = [
            Option(_told(option), option.plan, (option.label, str(option.plan[0])))
            for option in self.offers(state, choice)
            if option.plan and option.plan[0] not in HABITS
        ]
        idle = (number for number, option in enumerate(found) if option.value[0].word in ("dash", PASS.word))
        place = next(idle, len(found))
        found[place:place] = [
            Option(f"{why}: {_told(way_along(self.skin, state, route).offer)}", route.moves, (why,))
            for route, why in self._good_walks(state, choice).items()
        ]
        return found

    def understand(self, state: State, choice: Choice, typed: str) -> Order | None:
        word, _, rest = folded(typed).partition(" ")
        habits = [option for option in choice.options if option in HABITS]
        if habit := next((move for move in habits if folded(move.word) == folded(typed)), None):
            return Order((habit,))
        if word == "teamwork":
            told = (f'Type "{move}": {offer_of(self.skin, state, move).about}' for move in habits)
            raise NotAllowed(" ".join(told) or "You can change that when it is time to move.")
        if word == "others":
            raise NotAllowed(self.others(state, choice))
        if choice.step == Step.PICK or word not in ("go", "move", "walk", "jump", "places"):
            return None
        if not (routes := routes_of(state, choice)):
            raise NotAllowed("You can't move now.")
        costs = {at: route.steps for at, route in routes.items()}
        route = routes[self.destination(state, word, rest, costs)]
        return Order(
            route.moves, f"{_told(way_along(self.skin, state, route).offer)} Go?" if route.risks else ""
        )

    def plan(self, state: State, choice: Choice, plan: Plan) -> str:
        way = way_in(self.skin, state, choice, plan)
        return _told(way.offer if way else offer_of(self.skin, state, plan[0] if plan else PASS))
