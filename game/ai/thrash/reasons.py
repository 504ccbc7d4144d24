"""Why a plan is good, in facts from the rulebook. Every clause has `unit`; chances are whole percents."""

from game.ai.advice import Clause, percent
from game.ai.thrash.damage import defences
from game.ai.thrash.distances import steps_to
from game.ai.thrash.flying import fall_risk, range_gained, steps_to_level
from game.ai.thrash.hunting import guesses, nearest_enemy
from game.ai.thrash.stealth import must_be_seen
from game.ai.thrash.threats import Threat
from game.ai.thrash.turn_plans import TurnPlan
from game.engine.rulebook import PASS, Move, Plan
from game.hexes.coords import Hex
from game.rules.thrash import moves
from game.rules.thrash.attacks import attacks, reactions
from game.rules.thrash.hiding import search_range, vanish
from game.rules.thrash.movement import pace_at
from game.rules.thrash.odds import odds, odds_now, shock_to_fall, struggle_chance
from game.rules.thrash.state import Attack, Boost, Reaction, State, Step, Unit

# A smaller chance of a knock-out or a knock-down is not worth a mention.
LIKELY = 0.25


def explain(state: State, there: State, plan: Plan, turn_plan: TurnPlan | None) -> list[Clause]:
    """`there` is the position after the plan's moves. `turn_plan` is the whole turn, if known."""
    last = plan[-1]
    if state.step is Step.REACT:
        assert state.attack
        unit, said = state.unit(state.attack.target), [_reaction(state, Reaction(last.word))]
    elif state.step is Step.ACTION:
        unit, said = state.actor, _action(state, there, last, turn_plan)
    else:
        unit, said = state.actor, [_opening(state, last)]
    return [Clause(kind, {"unit": unit.letter, **facts}) for kind, facts in said]


def _say(kind: str, **facts: str | int) -> Clause:
    return Clause(kind, facts)


def _reaction(state: State, reaction: Reaction) -> Clause:
    bare, met = odds_now(state, Reaction.NONE), odds_now(state, reaction)
    if reaction is Reaction.NONE:
        return _say("takes-it", enemy=state.actor.letter)
    if reaction is Reaction.DODGE:
        return _say("dodges", enemy=state.actor.letter, chance=percent(met.chance), was=percent(bare.chance))
    damage = {"damage": round(met.mean_damage), "was": round(bare.mean_damage)}
    if reaction is Reaction.BLOCK:
        return _say("blocks", **damage)
    if reaction is Reaction.SHIELD:
        return _say("shields", **damage)
    return _say("barrier-all-round") if met.blow.stops_all else _say("barrier", **damage)


def _opening(state: State, move: Move) -> Clause:
    if state.step is Step.CLOAK:
        return _say(_about_the_cloak(state, move))
    boost = Boost(move.word)
    if boost is Boost.FLY and state.actor.fall_damage:
        return _say("stays-up", damage=state.actor.fall_damage)
    if boost is Boost.FLY:
        return _say("flies") if state.actor.machine.legs.walks else _say("must-fly")
    if boost is Boost.OFF:
        return _say("booster-off")
    return _say("skims") if boost is Boost.SKIM else _say("swims")


def _about_the_cloak(state: State, move: Move) -> str:
    unit = state.actor
    if move == PASS:
        return "shows-itself" if must_be_seen(state, unit) else "saves-energy"
    if not unit.kit.book:
        return "cloaks"
    return "slips-away" if unit.cloaked and not unit.traces else "hides"


def _action(state: State, there: State, last: Move, turn_plan: TurnPlan | None) -> list[Clause]:
    unit = there.actor
    if attack := moves.attack_of(unit.machine, last):
        return [_attack(there, unit, attack), *_with_attack(state, unit, attack, turn_plan)]
    if last in (PASS, moves.CLIMB, moves.DIVE) or last.at:
        return _ending(state, there) or [_say("waits")]
    if last == moves.STEADY:
        return [_say("steadies", damage=shock_to_fall(unit))]
    if last == moves.STRUGGLE:
        return [_say("struggles", chance=percent(struggle_chance(there, unit)))]
    if last == moves.SEARCH:
        return [_say("searches", count=search_range(unit))]
    if last == moves.EJECT:
        return [_say("ejects")]
    if last == moves.RECHARGE:
        return [_say("recharges")]
    if last in moves.FORMS:
        return [_say("changes-form")]
    if last == moves.MERGE:
        return [_say("merges")]
    return [_say("splits", count=len(state.parts_of(unit)))]


def _attack(state: State, unit: Unit, attack: Attack) -> Clause:
    target, weapon = state.unit(attack.target), unit.machine.weapons[attack.weapon].name
    found, facts = odds(state, unit, target, attack), {"weapon": weapon, "target": target.letter}
    if attack.wide:
        plain = odds(state, unit, target, attack._replace(wide=False))
        return _say("goes-wide", **facts, chance=percent(found.chance), was=percent(plain.chance))
    if len(defences(state, unit, target, attack)) > 1:
        return _say("hits-unless", **facts, chance=percent(found.chance), damage=round(found.mean_damage))
    if (out := found.at_least(target.health)) >= LIKELY:
        return _say("knocks-out", **facts, chance=percent(out))
    if (down := found.at_least(shock_to_fall(target))) >= LIKELY and not target.down:
        return _say("knocks-down", **facts, chance=percent(down))
    return _say("hits", **facts, chance=percent(found.chance), damage=round(found.mean_damage))


def _with_attack(state: State, unit: Unit, attack: Attack, turn_plan: TurnPlan | None) -> list[Clause]:
    target, was = state.unit(attack.target), state.actor
    if unit.hidden_from(target.side):
        return [_say("from-hiding", target=target.letter)]
    if unit.altitude != was.altitude and not unit.machine.weapons[attack.weapon].is_gun:
        return [_say("gets-level", target=target.letter)]
    if (
        unit.altitude > was.altitude
        and unit.at.distance(target.at) > unit.machine.weapons[attack.weapon].range
    ):
        return [_say("climbs-for-range")]
    if unit.machine.leaks:
        return [_say("leaking")]
    if turn_plan and len(turn_plan.attack_set.strikes) > 1:
        return [_say("attacks-again")]
    if turn_plan and turn_plan.at != turn_plan.route.end:
        return [_say("moves-on")]
    return [_say("comes-in-reach")] if attack not in attacks(state, state.actor) else []


def _ending(state: State, there: State) -> list[Clause]:
    """All that is true of ending the turn there, most telling first."""
    was, unit, aim = state.actor, there.actor, state.setup.aim
    foe, said = nearest_enemy(state, was), []
    if unit.hot and not unit.turn.acted:
        said.append(_say("cools"))
    if aim and aim.flagged and unit.at in aim.hexes:
        said.append(_say("on-flag"))
    elif aim and aim.flagged and _nearer(state, was, unit, aim.hexes):
        said.append(_say("to-flag"))
    if any(dropped.at.distance(unit.at) <= 1 for dropped in unit.dropped):
        said.append(_say("fetches"))
    if unit.kit.book and unit.cloaked and not unit.turn.used and vanish(state, unit, []) != unit:
        said.append(_say("slips-away"))
    if unit.altitude < was.altitude and fall_risk(unit) < fall_risk(was):
        said.append(_say("comes-down"))
    said += _facing(state, was, unit, foe) if foe.active else _hunting(state, was, unit)
    if (pace := pace_at(unit, unit.at)) > pace_at(was, was.at):
        said.append(_say("pace", count=pace))
    if foe.active and any(cost.ap for cost in reactions(unit).values()):
        said.append(_say("keeps-ap", count=unit.ap))
    if not attacks(state, was):
        said.append(_say("no-attack"))
    return said


def _facing(state: State, was: Unit, unit: Unit, foe: Unit) -> list[Clause]:
    if unit.altitude > was.altitude:
        if steps_to_level(state, foe, was) == 0 < steps_to_level(state, foe, unit):
            return [_say("climbs-clear", enemy=foe.letter)]
        if range_gained(unit) > range_gained(was):
            return [_say("climbs-for-range")]
    before, after = (_threat(state, foe, other) for other in (was, unit))
    if after < before and unit.at.distance(foe.at) > was.at.distance(foe.at):
        return [_say("backs-off", enemy=foe.letter)]
    return [_say("closes-in", target=foe.letter)] if _nearer(state, was, unit, (foe.at,)) else []


def _hunting(state: State, was: Unit, unit: Unit) -> list[Clause]:
    nearer = (guess for guess in guesses(state, was) if _nearer(state, was, unit, (guess.at,)))
    return [_say("hunts", target=guess.hider.letter) for guess in nearer][:1]


def _nearer(state: State, was: Unit, unit: Unit, goals: tuple[Hex, ...]) -> bool:
    far = steps_to(state, was, goals)
    return far(unit.at) < far(was.at)


def _threat(state: State, foe: Unit, unit: Unit) -> float:
    return Threat(state, foe, unit).harm(foe.at.distance(unit.at)).damage
