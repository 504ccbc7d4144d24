"""Why a move is good, in facts from the rulebook. Every clause has `unit`; chances are whole percents."""

from game.ai.advice import Clause, chanced, sayer
from game.ai.risus.rush import best_damage
from game.engine.rulebook import PASS, Choice, Move
from game.rules.risus import moves
from game.rules.risus.actions import ATTACKS, attack_of
from game.rules.risus.harm import shoots_alone
from game.rules.risus.moves import Use
from game.rules.risus.odds import outlook
from game.rules.risus.pools import heavy_armor, weapon_of
from game.rules.risus.state import State, Step, Unit
from game.rules.risus.steps.rounds import is_ahead

# Each kind of clause, with its other facts. The skins have a sentence for each.
KINDS = {
    "damages": ("weapon", "target", "chance"),
    "knocks-out": ("weapon", "target", "chance"),
    "stuns": ("weapon", "target", "chance"),
    "blinds": ("weapon", "target", "chance"),
    "damages-about": ("weapon", "target", "chance"),
    "knocks-out-about": ("weapon", "target", "chance"),
    "stuns-about": ("weapon", "target", "chance"),
    "blinds-about": ("weapon", "target", "chance"),
    "wears-shield": ("weapon", "target"),
    "long-shot": ("weapon", "target"),
    "hits-many": ("weapon", "count"),
    "last-shot": ("enemy",),
    "keeps-ammo": ("count",),
    "no-shots": ("target",),
    "better-close": ("target",),
    "stops-shots": ("target",),
    "gangs-up": ("target",),
    "stood-still": ("target",),
    "weak-spots": ("target",),
    "closes-in": ("target",),
    "breaks-to-shoot": (),
    "breaks-away": ("enemy",),
    "evades": (),
    "defends": (),
    "blow-coming": ("enemy",),
    "nothing-in-reach": (),
    "ahead": (),
    "waits": (),
    "mends": ("item", "part"),
    "keeps-away": ("enemy",),
    "holds-on": ("enemy",),
    "lets-come": ("enemy",),
    "lets-go": ("enemy",),
    "one-more": ("target",),
    "fires-now": (),
    "boosts": ("item", "chance"),
    "boosts-about": ("item", "chance"),
    "guards": ("item", "part"),
    "aids": ("item",),
    "adds-dice": ("item",),
    "saves-gear": (),
    "random": (),
}


def explain(player: str, state: State, choice: Choice, move: Move, deciding: list[str]) -> list[Clause]:
    unit = state.unit(choice.unit or state.task.unit)
    said = _action(state, unit, choice, move) if state.step is Step.ACTION else [_aside(state, unit, move)]
    return [Clause(kind, {"unit": unit.letter, **facts}) for kind, facts in said]


_say = sayer(KINDS)


def _action(state: State, unit: Unit, choice: Choice, move: Move) -> list[Clause]:
    chaser = next((foe.letter for foe in state.enemies_of(unit) if foe.closing == unit.letter), None)
    if isinstance(move, Use) and move.part:
        return [_say("mends", unit.gear[move.index].label, move.part.value)]
    if isinstance(move, Use):
        said, weapon = [_attack(state, unit, move)], weapon_of(unit, attack_of(state, unit, move))
        if weapon.ranged and chaser:
            said.append(_say("last-shot", chaser))
        elif weapon.ammo and any(_bigger_salvo(option, move) for option in choice.options):
            said.append(_say("keeps-ammo", weapon.ammo - move.shots))
        return said
    if move.target:
        return _closing(state, unit, state.unit(move.target))
    if move == moves.DISENGAGE:
        enemy = state.locked_with(unit.letter)[0]
        return [_say("breaks-to-shoot") if unit.has_shots else _say("breaks-away", enemy)]
    said = [] if move == PASS else [_say("evades" if move == moves.EVADE else "defends")]
    if chaser and said:
        return [_say("blow-coming", chaser), *said]
    if is_ahead(state, unit) and not said:
        return [_say("ahead")]
    if not any(option.word in ATTACKS for option in choice.options):
        return [_say("nothing-in-reach"), *said]
    return said or [_say("waits")]


def _bigger_salvo(other: Move, move: Use) -> bool:
    return (
        isinstance(other, Use)
        and (other.word, other.index) == (move.word, move.index)
        and other.shots > move.shots
    )


def _attack(state: State, unit: Unit, move: Use) -> Clause:
    name, targets = weapon_of(unit, attack_of(state, unit, move)).name, outlook(state, move).enemies
    if len(targets) > 1:
        return _say("hits-many", name, len(targets))
    [forecast] = targets
    finishing = forecast.out and forecast.out >= forecast.hurt / 2
    for kind, chance in (
        ("knocks-out", forecast.out * bool(finishing)),
        ("damages", forecast.hurt),
        ("stuns", forecast.stun),
    ):
        if chance:
            return _say(*chanced(kind, chance, forecast.estimated, name, forecast.target))
    if forecast.blind:
        return _say(*chanced("blinds", forecast.blind, forecast.estimated, name, forecast.target))
    return _say("wears-shield" if forecast.shield else "long-shot", name, forecast.target)


def _closing(state: State, unit: Unit, foe: Unit) -> list[Clause]:
    shot, blow = (best_damage(state, unit, foe, ranged) for ranged in (True, False))
    drone = any(shoots_alone(state.rules, item) for item in unit.gear)
    friends = [
        letter for letter in state.locked_with(foe.letter) if not state.are_enemies(unit.letter, letter)
    ]
    facts = (
        ("no-shots", blow > 0 and not unit.has_shots and not drone),
        ("weak-spots", blow > 0 and heavy_armor(state.rules, foe) > 0),
        ("stood-still", foe.standing and foe.thrusters > 0),
        ("better-close", unit.has_shots and blow > shot),
        ("gangs-up", bool(friends)),
        ("stops-shots", not state.locked_with(foe.letter) and best_damage(state, foe, unit, True) > 0),
    )
    return [_say(kind, foe.letter) for kind, true in facts if true] or [_say("closes-in", foe.letter)]


def _aside(state: State, unit: Unit, move: Move) -> Clause:
    """For the small choices in the middle of a turn."""
    task = state.task
    if task.step is Step.RESIST:
        kinds = ("keeps-away", "lets-come") if task.quarry else ("holds-on", "lets-go")
        return _say(kinds[move == moves.ALLOW], task.unit)
    if task.step is Step.SPREAD:
        return _say("one-more", move.target) if move.target else _say("fires-now")
    if not isinstance(move, Use):
        return _say("saves-gear")
    item = unit.gear[move.index].label
    if task.step is Step.GUARD:
        return _say("guards", item, str(task.part))
    if task.step is Step.AID:
        return _say("aids", item)
    seen = outlook(state, move)
    if hurt := max((enemy.hurt for enemy in seen.enemies), default=0):
        return _say(*chanced("boosts", hurt, seen.estimated, item))
    return _say("adds-dice", item)
