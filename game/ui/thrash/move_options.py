"""Walking, flying and teleporting, as hexes to pick from."""

from functools import partial

from game.engine.rulebook import Plan
from game.hexes.coords import Hex
from game.rules.thrash import movement
from game.rules.thrash.hiding import hiders
from game.rules.thrash.machine import Medium
from game.rules.thrash.movement import Route, after_route, pace_at, route_of
from game.rules.thrash.moves import Cost, Refusal
from game.rules.thrash.state import State, Unit
from game.rules.thrash.threats import threats_on
from game.ui.battle.menu_input import MenuOption, Preview, percent
from game.ui.battle.plan_words import detail, mean_loss, risk_notes, threat_notes
from game.ui.battle.view import Note
from game.ui.battle.walk_input import MoveOption, Way, rolls_in_words
from game.ui.draw.colours import DIM, GOOD, YELLOW
from game.ui.skin import Skin
from game.ui.thrash.attacks import attack_name, best_first
from game.ui.thrash.position import name_of, token_of, weapon_name
from game.ui.thrash.ranges import carried, range_preview, weapon_ranges
from game.ui.thrash.refusals import barred, price


def flying_word(unit: Unit) -> str:
    return "Swim" if unit.kit.medium is Medium.WATER else "Fly"


def prospect(skin: Skin, state: State, there: Unit) -> str:
    """The best attack of a unit that has gone somewhere."""
    for attack, _, seen in best_first(state.with_unit(there), there)[:1]:
        name = attack_name(skin, state, there, attack)
        return skin.say("Then {attack} hits {hits}.", attack=name, hits=percent(seen.chance))
    return skin.say("No attack from there.")


def prospect_preview(skin: Skin, state: State, there: Unit) -> Preview:
    """The reach of that attack, or else of its longest weapon."""
    moved = state.with_unit(there)
    best = next((attack for attack, _, _ in best_first(moved, there)), None)
    preview = range_preview(skin, moved, there, best.weapon if best else carried(there)[0], best)
    return preview._replace(weapons=weapon_ranges(skin, state, there))


def _preview(skin: Skin, state: State, unit: Unit, route: Route) -> Preview:
    """The best attack from the end of a route, and who could attack the unit there."""
    there, say = after_route(unit, route), skin.say
    threats = threats_on(state, unit._replace(altitude=there.altitude), route.end)
    can_hit = [Note(say("No attack from there"), DIM)]
    for attack, _, seen in best_first(state.with_unit(there), there)[:1]:
        can_hit = [
            Note(say("You can hit {name}", name=name_of(skin, state, attack.target)), GOOD),
            detail(
                f"{weapon_name(skin, unit.machine.weapons[attack.weapon])}, {percent(seen.chance)} chance"
            ),
        ]
    how_hard = mean_loss(skin, threats[0], "HP") if threats else ""
    pace = pace_at(unit, route.end)
    hidden = [Note(say("A hidden enemy might hit you"), YELLOW)] * bool(hiders(state, unit))
    names = [name_of(skin, state, threat.enemy) for threat in threats]
    notes = (
        *can_hit,
        *(threat_notes(skin, names, how_hard) if names or not hidden else hidden),
        *risk_notes(skin, route.risks, "AP"),
        Note(f"Leaves {there.ap} AP"),
        *([Note(say("Defence +{pace}", pace=pace))] if pace else []),
    )
    return prospect_preview(skin, state, there)._replace(notes=notes)


def way_along(skin: Skin, state: State, unit: Unit, route: Route) -> Way:
    there, say = after_route(unit, route), skin.say
    pace = pace_at(unit, route.end)
    about = (
        *rolls_in_words(skin, route.risks),
        f"Leaves {there.ap} AP.",
        prospect(skin, state, there),
        *([say("Defence +{pace}.", pace=pace)] if pace else []),
    )
    verb = "Teleport" if route.teleports else f"{flying_word(unit) if unit.flying else 'Go'} to"
    preview = partial(_preview, skin, state, unit, route)
    offer = MenuOption(
        route.moves, f"{verb} {route.end}", price(route.cost), " ".join(about), preview=preview
    )
    return Way(offer, (unit.at, *(move.at for move in route.moves if move.at)), bool(route.risks))


def route_in(state: State, unit: Unit, plan: Plan) -> Route:
    """The steps that a plan begins with, or the teleport."""
    whole = Route(unit.at)
    for move in plan:
        now = after_route(unit, whole)
        teleport = not whole.moves and move in movement.teleports(state, now)
        if not (teleport or move in movement.steps(state, now)):
            break
        leg = route_of(state, now, move)
        cost = Cost(whole.cost.ap + leg.cost.ap, leg.cost.ep)
        whole = Route(
            leg.end,
            (*whole.moves, move),
            whole.steps + leg.steps,
            cost,
            whole.risks + leg.risks,
            leg.altitude,
        )
        if teleport:
            break
    return whole


def walks(state: State, unit: Unit) -> dict[Hex, Route]:
    """The cheapest way to each hex; of two that cost the same, the one with fewer rolls."""
    found = movement.routes(state, unit).items()
    return {
        at: min(routes, key=lambda way: (way.cost.ap, len(way.risks)))
        for at, routes in found
        if at != unit.at
    }


def teleports(state: State, unit: Unit) -> dict[Hex, Route]:
    routes = (route_of(state, unit, move) for move in movement.teleports(state, unit))
    return {route.end: route for route in routes}


def why_not(skin: Skin, state: State, unit: Unit, at: Hex) -> str:
    if at == unit.at:
        return "You are there already. Pick a lit hex, or choose from the menu."
    if at in state.taken():
        return "Somebody is there. Pick a lit hex."
    if not state.board.has_footing(at):
        return "Nobody can stand there. Pick a lit hex."
    return skin.say("You can't get there this turn. Pick a lit hex.")


def _going(skin: Skin, state: State, unit: Unit, offer: MenuOption, routes: dict[Hex, Route]) -> MoveOption:
    def way_of(plan: Plan) -> Way | None:
        route = route_in(state, unit, plan)
        ours = route.moves and route.teleports == next(iter(routes.values())).teleports
        return way_along(skin, state, unit, route) if ours else None

    return MoveOption(
        offer,
        token_of(state, unit),
        unit.at,
        {at: f"{route.cost.ap}{'?' * bool(route.risks)}" for at, route in routes.items()},
        lambda at: way_along(skin, state, unit, routes[at]),
        way_of,
        partial(why_not, skin, state, unit),
    )


def ways_to_go(skin: Skin, state: State, unit: Unit) -> list[MoveOption | MenuOption]:
    lines: list[MoveOption | MenuOption] = []
    label = flying_word(unit) if unit.flying else "Move"
    if routes := walks(state, unit):
        about = "Each lit hex shows its cost in AP." + " ? needs a roll." * any(
            route.risks for route in routes.values()
        )
        steps = movement.steps_left(unit)
        offer = MenuOption(
            (), label, f"{steps} step{'s' * (steps > 1)}", f"{about} Click one, or press Enter."
        )
        lines.append(_going(skin, state, unit, offer, routes))
    elif refusal := movement.why_still(unit):
        lines.append(barred(skin, label, refusal))
    else:
        lines.append(MenuOption((), label, "blocked", "No hex next to you is free and near enough."))
    cost = movement.teleport_cost(unit)
    if isinstance(cost, Cost) and (routes := teleports(state, unit)):
        offer = MenuOption((), "Teleport", price(cost), "Vanish, and appear on any lit hex.")
        lines.append(_going(skin, state, unit, offer, routes))
    elif isinstance(cost, Refusal) and cost is not Refusal.NOT_FITTED:
        lines.append(barred(skin, "Teleport", cost))
    return lines
