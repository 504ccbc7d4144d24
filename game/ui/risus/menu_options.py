"""Each option of a choice in words, with its odds."""

from game.engine.rulebook import PASS, Choice, Move
from game.rules.risus import moves
from game.rules.risus.actions import is_hurried, shortlist, stands_still
from game.rules.risus.harm import is_futile
from game.rules.risus.moves import Use
from game.rules.risus.odds import Forecast, Outlook, outlook, outlooks
from game.rules.risus.pools import LIGHT_ARMOR, heavy_armor
from game.rules.risus.state import State, Step, Unit
from game.ui.battle.menu_input import MenuOption, percent
from game.ui.risus.position import name_of
from game.ui.skin import Skin

# Each option's label, and what it is for. `pass` goes by its step.
_WORDS = {
    moves.SHOOT: ("Shoot {target}: {thing}", ""),
    moves.DRONE: ("Shoot {target}: {thing}", ""),
    moves.STRIKE: ("Strike {target}: {thing}", ""),
    moves.CLOSE_IN: (
        "Close in on {target}",
        "You two lock on your next turn. Then you can strike, and neither can shoot.",
    ),
    moves.DISENGAGE.word: ("Get away", "Break the lock, so that you can shoot again."),
    moves.EVADE.word: ("Dodge", "Until your next turn, all your thruster dice count against a hit."),
    moves.DEFEND.word: ("Block", "Until your next turn, your shield takes the damage. It wears out fast."),
    moves.HEAL: ("Mend {part}: {thing}", "Move one die from your gear to your {part}."),
    moves.ALSO: ("Aim at {target} too", ""),
    moves.BOOST: ("Use {thing}", ""),
    moves.GUARD: ("Use {thing}", "It loses the die, and your {part} is safe."),
    moves.RESIST.word: ("Try to stop it", "Roll your thrusters against theirs."),
    moves.ALLOW.word: ("Let it", "You don't roll."),
    Step.ACTION: ("Wait", "Do nothing this turn."),
    Step.SPREAD: ("Shoot now", ""),
    f"no-{Step.AID}": ("Keep it for the next roll", ""),
    f"no-{Step.BOOST}": ("Save your gear", ""),
    f"no-{Step.GUARD}": ("Save your gear", "Your {part} loses the die."),
}
_QUESTIONS = {
    Step.ACTION: "{name}, what will you do?",
    Step.SPREAD: "{name}, aim at anyone else?",
    Step.RESIST: "{name}: {other} wants to {chase}. Will you try to stop it?",
    Step.AID: "{name}, use gear to help you hit?",
    Step.BOOST: "{name} hits! Use gear to help?",
    Step.GUARD: "{name} is about to lose {part}. Use gear to save it?",
}
_LOCKS = "Next turn you two lock, and neither can shoot."
_WORTH_SAYING = 0.05
_MOST_NAMED = 6


def question(skin: Skin, state: State, choice: Choice) -> str:
    task = state.task
    return skin.say(
        _QUESTIONS[state.step],
        name=name_of(skin, state, choice.unit or task.unit),
        other=name_of(skin, state, task.unit),
        chase=skin.say("close in" if task.quarry else "get away"),
        part=skin.say(task.part or ""),
    )


def _effect(forecast: Forecast) -> tuple[str, float]:
    """What an attack is mainly for, and its chance."""
    effects = (("damage", forecast.hurt), ("stun", forecast.stun), ("dazzle", forecast.blind))
    return max(effects, key=lambda pair: pair[1])


def _briefly(skin: Skin, state: State, seen: Outlook, shots: int) -> str:
    if seen.success is not None:
        stopping = state.step is Step.RESIST
        return skin.say("stops it " if stopping else "works ") + percent(
            1 - seen.success if stopping else seen.success
        )
    if len(seen.enemies) > 1:
        return skin.say("about {damage:.1f} damage", damage=seen.damage)
    for forecast in seen.enemies:
        effect, chance = _effect(forecast)
        # The chance to hit is for one shot, so it would mislead beside the damage of several.
        alone = state.step is Step.BOOST or shots > 1 or forecast.estimated
        hit = "" if alone else f"hit {percent(forecast.hit)}, "
        return skin.say(f"{hit}{effect} {percent(chance, forecast.estimated and chance > 0)}")
    return ""


def _in_full(skin: Skin, state: State, seen: Outlook) -> str:
    say, said = skin.say, []
    if seen.stray:
        said.append(say("Careful: {chance} to hit a friend!", chance=percent(seen.stray)))
    if seen.friends:
        said.append(say("Careful: it attacks your own side too!"))
    for forecast in seen.enemies[:_MOST_NAMED]:
        rough = forecast.estimated
        name, (effect, chance) = name_of(skin, state, forecast.target), _effect(forecast)
        if len(seen.enemies) > 1:
            said.append(f"{name}: {say(effect)} {percent(chance, rough and chance > 0)}.")
            continue
        others = (("knock it out", forecast.out), ("stun it", forecast.stun), ("dazzle it", forecast.blind))
        if 0 < forecast.damage < _WORTH_SAYING:
            said.append(say("It will hardly ever hurt {name}.", name=name))
        elif forecast.damage:
            loses = (
                "{name} loses about {damage:.1f} armor."
                if rough
                else "{name} loses {damage:.1f} armor on average."
            )
            said.append(say(loses, name=name, damage=forecast.damage))
        said += [
            say(f"{percent(odds, rough).capitalize()} to {what}.")
            for what, odds in others
            if odds >= _WORTH_SAYING
        ]
        if forecast.shield >= _WORTH_SAYING:
            said.append(say(f"Its shield loses {'about ' * rough}{{shield:.1f}}.", shield=forecast.shield))
    if (more := len(seen.enemies) - _MOST_NAMED) > 0:
        said.append(say("And {more} more.", more=more))
    return " ".join(said)


def _futile(state: State, move: Move, seen: Outlook) -> bool:
    if not (isinstance(move, Use) and move.word in (moves.SHOOT, moves.STRIKE)):
        return False
    weapon = state.unit(state.task.unit).weapons[move.index]
    return all(is_futile(weapon, state.unit(enemy.target)) for enemy in seen.enemies)


def _fair_note(state: State, unit: Unit, move: Move) -> str:
    """What `fair` changes about a shot, where its odds don't show it."""
    if isinstance(move, Use) and is_hurried(state.rules, move.shots):
        return "Each rolls 1 die less to hit."
    chased = unit.thrusters and any(foe.thrusters for foe in state.enemies_of(unit))
    return "You will be easy to catch." if chased and stands_still(state.rules, move) else ""


def _closing_note(state: State, unit: Unit, foe: Unit) -> str:
    """What is unusual about closing in on it. There is no room for the usual words as well."""
    if all(weapon.ranged for weapon in unit.weapons):
        return f"{_LOCKS} You have no close weapon."
    if heavy_armor(state.rules, foe):
        return f"{_LOCKS} Up close, its armor rolls only {LIGHT_ARMOR} dice."
    stopped = foe.standing and foe.thrusters
    return f"It stood still to shoot, so it can't stop you. {_LOCKS}" if stopped else ""


def _offer(skin: Skin, state: State, choice: Choice, move: Move, seen: Outlook) -> MenuOption:
    assert choice.unit
    unit, thing, part, step = state.unit(choice.unit), "", state.task.part, state.step
    if isinstance(move, Use):
        armed = move.word in (moves.SHOOT, moves.STRIKE)
        thing = unit.weapons[move.index].name if armed else unit.gear[move.index].label
        thing, part = thing + f" x{move.shots}" * (move.shots > 1), move.part or part
    label, about = _WORDS[move.word if move != PASS else f"no-{step}" if f"no-{step}" in _WORDS else step]
    if move.word == moves.CLOSE_IN and move.target:
        about = _closing_note(state, unit, state.unit(move.target)) or about
    target = name_of(skin, state, move.target) if move.target else skin.say("all")
    facts = {"target": target, "thing": thing, "part": skin.say(part or "")}
    if _futile(state, move, seen):
        brief, about = skin.say("no effect"), skin.say("Nobody that it would hit can be dazzled.")
    else:
        brief = _briefly(skin, state, seen, move.shots if isinstance(move, Use) else 1)
        about = skin.say(about, **facts) or _in_full(skin, state, seen)
        about = " ".join(filter(None, (about, skin.say(_fair_note(state, unit, move)))))
    return MenuOption((move,), skin.say(label, **facts), brief, about)


def offer_of(skin: Skin, state: State, choice: Choice, move: Move) -> MenuOption:
    return _offer(skin, state, choice, move, outlook(state, move))


def offers(skin: Skin, state: State, choice: Choice) -> list[MenuOption]:
    """The attacks that would do most come first, and those that can do nothing last.

    The rest keep the rulebook's order.
    """
    seen = outlooks(state, shortlist(state.unit(state.task.unit), choice.options))

    def rank(move: Move) -> tuple[bool, float]:
        return _futile(state, move, seen[move]), -seen[move].damage

    listed = sorted(seen, key=rank) if state.step is Step.ACTION else seen
    return [_offer(skin, state, choice, move, seen[move]) for move in listed]
