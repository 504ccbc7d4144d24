"""Each option of a choice in words, with its odds. What a child most likely wants comes first."""

from functools import partial

from game.engine.rulebook import PASS, Choice, Move
from game.rules.giants import actions, moves, odds
from game.rules.giants.action_table import ATTACKS, DODGE_EP, NEEDS, UPKEEP_EP
from game.rules.giants.moves import Refusal
from game.rules.giants.roster import last_round, rescuers
from game.rules.giants.state import Action, Job, State, Status, Step, Unit, owners
from game.ui.battle.menu_input import MenuOption, percent
from game.ui.battle.walk_input import MoveOption
from game.ui.giants.blows import guard_saves, warning, way_clear
from game.ui.giants.move_options import going
from game.ui.giants.position import health_name, name_of, whole_name
from game.ui.giants.prospects import WORTH_SAYING, all_together, best_job, job_preview, longest_job, prospect
from game.ui.giants.team_options import Ranked, climbing, helping_an_ally, winding_up
from game.ui.giants.words import ACTIONS, REFUSALS, action_name
from game.ui.skin import Skin

_QUESTIONS = {
    Step.PICK: "{side}, who goes next?",
    Step.HOLD: "{name}: stay together, or split up?",
    Step.PLACE: "Where does {part} land?",
    Step.ACTION: "{name}: move if you like, then do one thing.",
    Step.DASH: "{name} dashes. Where to?",
    Step.PULL: "Who joins {name}?",
    Step.AGREE: "{actor} calls: COMBINE! Will {name} join?",
    Step.JOB: "Some of the crew are still free. Give them a job?",
    Step.LEAD: "Who leads this job: {job}?",
    Step.HELP: "Who helps with this job: {job}?",
    Step.TARGET: "{job}: pick who it is for.",
    Step.DEFEND: "{actor} attacks {name}! Brace or dodge?",
    Step.WIND_UP: "{name} winds up a big attack. At whom?",
}
_OF_A_GIANT = {
    Step.ACTION: "{name}: move if you like, then pick a job for the crew.",
    Step.DEFEND: "{actor} attacks {name}! Which part takes it?",
}
# When several sides have parts in it.
_OF_FRIENDS = {
    Step.HOLD: "{side}: stay in {name}, or jump out?",
    Step.ACTION: "{side} steers {name}. Move if you like, then pick a job.",
    Step.JOB: "{side}: pick a job for {idle}.",
    Step.LEAD: "{side}: who leads this job: {job}?",
    Step.HELP: "{side}: who helps with this job: {job}?",
    Step.TARGET: "{side}: pick who your job is for: {job}.",
    Step.DASH: "{side} steers the dash. Where to?",
    Step.DEFEND: "{side}: {actor} attacks! Which part takes it?",
}
# The options that name nobody, by their word; `pass` and `all` by their step too.
_WORDS = {
    "together": ("Stay together", f"Every part pays {UPKEEP_EP} EP. The emptiest has {{ep}}."),
    "split": ("Split up", "You are small robots again. It uses this turn."),
    "join": ("Join!", "Your robot becomes a part of the giant. It uses your turn."),
    "lead-best": ("Rolls: best leads", "Robot or pilot: whoever is better leads each roll."),
    "lead-robot": ("Rolls: robot leads", "The robot leads every roll, and the pilot helps."),
    "lead-pilot": ("Rolls: pilot leads", "The pilot leads every roll, and the robot helps."),
    "support-half": ("Help: play safe", "Each helper gives half its number in dice."),
    "support-roll": ("Help: try luck", "Each helper rolls, and gives a die for each 4, 5 or 6."),
    "all place": ("Land them all", "Every part lands on the nearest free hex."),
    "all pull": ("Everyone!", "Every friend in reach joins."),
    "pass action": ("End turn", "Do nothing more."),
    "pass dash": ("Stop here", "Walk no further."),
    "pass pull": ("Nobody else", "Combine with those that you have picked."),
    "pass agree": ("No, thanks", "You keep your own turn."),
    "pass job": ("No more jobs", "The parts with no job guard. They add dice when you brace."),
    "wait": ("Friend first", "See which job your friend picks. Then you can help with it."),
}
_TEAM_WORDS = {
    "together": ("Stay together", f"Size {{size}}! Each part pays {UPKEEP_EP} EP. Your emptiest has {{ep}}."),
    "split": ("Split up", "Jump clear! Small robots can dodge and recharge. You still get this turn."),
}
_FRIENDS_WORDS = _TEAM_WORDS | {
    "together": ("Stay in", _TEAM_WORDS["together"][1]),
    "split": ("Jump out", _TEAM_WORDS["split"][1]),
    "pass action": ("Guard", "Your parts add dice when the giant braces."),
    "pass job": ("Guard", "Your free parts add dice when the giant braces."),
}
_NOT_WORTH_SHOWING = (Refusal.NOT_FITTED, Refusal.COMBINED, Refusal.NO_TARGET, Refusal.BIG_CREW)


def asked_of(state: State, choice: Choice) -> Unit:
    return state.unit(choice.unit or state.acting or choice.options[0].target or "")


def _shared(state: State, unit: Unit) -> bool:
    """Whether it is a combined robot in which several sides answer for their own parts."""
    return state.team_play and len(owners(state.parts_of(unit))) > 1


def _job_in_hand(state: State) -> Action | None:
    jobs = state.jobs[-1:] if state.step is Step.HELP else state.jobs[:1]
    return state.dealing or (jobs[0].action if jobs else None)


def _goal(state: State, choice: Choice) -> str:
    """In a rescue, the prompt keeps the goal in sight."""
    if not state.pods() or state.step not in (Step.PICK, Step.ACTION):
        return ""
    left = sum(unit.status is not Status.OPENED for unit in state.pods())
    pods, by = f"{left} pod{'s' * (left != 1)}", last_round(state)
    if choice.side in rescuers(state):
        return f" Open {pods} by round {by}."
    return f" Keep a pod shut to round {by}."


def _way_out(state: State, choice: Choice) -> str:
    if any(move.at for move in choice.options):
        return "Move!"
    if any(job.action is Action.DASH for job in state.jobs):
        return "The dash is still to come."
    ways = ["dash"] * (Move(Action.DASH.value) in choice.options) + ["guard"] * state.actor.combined
    return f"{' or '.join(ways).capitalize()}!" if ways else ""


def question(skin: Skin, state: State, choice: Choice) -> str:
    unit, job = asked_of(state, choice), _job_in_hand(state)
    asked = (unit.combined and _OF_A_GIANT.get(state.step)) or _QUESTIONS[state.step]
    asked = (_shared(state, unit) and _OF_FRIENDS.get(state.step)) or asked
    if (goal := _goal(state, choice)) and state.step is Step.ACTION:
        asked = "{name}: move, then act."
    if state.step in (Step.ACTION, Step.DASH, Step.JOB) and (warned := warning(state, unit, unit.at)):
        asked, goal = (
            "{side}: " if _shared(state, unit) else "{name}: ",
            f"{warned} {_way_out(state, choice)}",
        )
    idle = actions.idle_parts(state) if state.step is Step.JOB else []
    return skin.say(
        asked + goal,
        side=skin.side_name(state.setup, choice.side),
        name=whole_name(skin, state, unit.letter),
        part=name_of(skin, state, unit.letter),
        actor=whole_name(skin, state, state.acting or unit.letter),
        idle=name_of(skin, state, idle[0].letter) if len(idle) == 1 else "your parts",
        job=action_name(skin, job) if job else "",
    )


def _deed(skin: Skin, state: State, move: Move) -> Ranked:
    action, unit = Action(move.word), state.actor
    target, label = state.unit(move.target) if move.target else None, action_name(skin, action)
    if state.step is Step.TARGET:
        job = state.jobs[0]
    elif unit.combined:
        job = best_job(skin, state, action)
    else:
        job = Job(action, unit.letter)
    preview = partial(job_preview, state, job)
    if action is Action.COMBINE:
        size = unit.robot.size + sum(target.robot.size for target in actions.targets(state, unit, action))
        # Pods need small robots in many places.
        return -0.5 if unit.side in rescuers(state) else 0.01, MenuOption(
            (move,), label, skin.say("size {size}", size=size), skin.say(ACTIONS[action][1]), None, preview
        )
    seen = prospect(skin, state, job, target)
    label += f" {move.target}" * bool(target)
    return seen.worth, MenuOption(
        (move,), label, seen.brief, seen.about, target.at if target else None, preview
    )


def _defence(skin: Skin, state: State, move: Move, unit: Unit) -> Ranked:
    job, dodging, say = state.jobs[0], move.word == moves.DODGE, skin.say
    seen, health = odds.attack_odds(state, job, unit, dodging), health_name(unit)
    about = f"On average you lose {seen.expected:.1f} of your {unit.sp} {health}."
    if dodging:
        about = (
            f"{percent(odds.dodge_chance(state, job, unit))} chance to get away. {about} Uses {DODGE_EP} EP."
        )
    if seen.knockout >= WORTH_SAYING:
        about += say(" Knocks you out: {chance}.", chance=percent(seen.knockout, seen.estimated))
    label = name_of(skin, state, unit.letter) if unit.combined else say("Dodge" if dodging else "Brace")
    return -seen.expected - 10 * seen.knockout, MenuOption((move,), label, f"lose {seen.expected:.1f}", about)


def _help(skin: Skin, state: State, move: Move) -> Ranked:
    job = state.jobs[-1]
    if move == moves.ALL:
        rank, label, more = 99.0, "Everyone helps!", actions.idle_letters(state)
    elif move.target:
        rank, label, more = 0, name_of(skin, state, move.target), (move.target,)
    else:
        rank, label, more = -1, "Nobody else", ()
    seen = prospect(skin, state, job.helped_by(more))
    about = seen.about + " The rest are free." * (move == PASS)
    return rank, MenuOption((move,), label, "" if move == moves.ALL else seen.brief, about)


def _passing_on(skin: Skin, state: State) -> Ranked:
    parts, later = state.parts_of(state.unit(state.targets[0])), actions.defenders(state)[1:]
    theirs = (part for part in parts if part.side in later)
    each = (_defence(skin, state, Move(moves.BRACE, part.letter), part) for part in theirs)
    rank, best = max(each, key=lambda pair: pair[0])
    about = skin.say("Ask a friend's part to take it. {name} would {odds}.", name=best.label, odds=best.odds)
    return rank - 1, MenuOption((PASS,), "You take it!", "", about)


def _worded(skin: Skin, state: State, move: Move) -> Ranked | None:
    """An option that names nobody."""
    unit = state.whose_turn()
    if not unit:
        return None
    known = _WORDS | (_FRIENDS_WORDS if _shared(state, unit) else _TEAM_WORDS if state.team_play else {})
    if not (words := known.get(f"{move.word} {state.step}") or known.get(move.word)):
        return None
    ep = min(part.ep for part in state.parts_asked())
    about = skin.say(words[1], ep=ep, size=state.size_of(unit))
    if move == PASS and unit.combined and state.step in (Step.ACTION, Step.JOB):
        about += guard_saves(state)
    if move == moves.TOGETHER and (warned := warning(state, unit, unit.at)):
        about = f"{warned} {way_clear(state)}"
    rank = -2 if move in moves.HABITS else -1 if move == PASS else -0.5 if move == moves.WAIT else 99
    return rank, MenuOption((move,), skin.say(words[0]), "", about)


def _ranked(skin: Skin, state: State, move: Move) -> Ranked:
    if state.step is Step.HELP:
        return _help(skin, state, move)
    if state.step is Step.WIND_UP:
        return winding_up(skin, state, move)
    if state.step is Step.DEFEND and move == PASS:
        return _passing_on(skin, state)
    if move.word == moves.HELP:
        return helping_an_ally(skin, state, move)
    if move in (moves.GET_OUT, moves.GET_IN):
        return climbing(skin, state, move)
    if worded := _worded(skin, state, move):
        return worded
    if move.word in set(Action):
        return _deed(skin, state, move)
    unit = state.unit(move.target or "")
    if state.step is Step.DEFEND:
        return _defence(skin, state, move, unit)
    if state.step is Step.LEAD and state.dealing:
        seen = prospect(skin, state, all_together(state, state.dealing, unit))
        about = "With everyone helping: " * (state.dealing is not Action.DASH) + seen.about
        return seen.worth, MenuOption((move,), name_of(skin, state, unit.letter), seen.brief, about)
    about = f"{unit.robot.name}: {unit.sp} {health_name(unit)}, {unit.ep} EP."
    return 0, MenuOption((move,), f"{unit.letter} {whole_name(skin, state, unit.letter)}", "", about, unit.at)


def offer_of(skin: Skin, state: State, move: Move) -> MenuOption:
    return _ranked(skin, state, move)[1]


def _barred(skin: Skin, state: State, choice: Choice) -> list[MenuOption]:
    offered, found = {move.word for move in choice.options}, []
    shown = (*ATTACKS, Action.COMBINE, *(NEEDS if state.pods() else ()))
    for action in (action for action in shown if action not in offered):
        refusals = (actions.why_not(state, part, action) for part in state.parts_asked())
        if refusal := next((other for other in refusals if other and other not in _NOT_WORTH_SHOWING), None):
            brief, about = map(skin.say, REFUSALS[refusal])
            about += skin.say(" Your pilot could get out and do it.") * (
                refusal is Refusal.TOO_BIG and moves.GET_OUT in choice.options
            )
            preview = partial(job_preview, state, longest_job(state, action))
            found.append(MenuOption((), action_name(skin, action), brief, about, preview=preview))
    return found


def lines_of(skin: Skin, state: State, choice: Choice) -> list[MenuOption | MoveOption]:
    ranked = sorted(
        (_ranked(skin, state, option) for option in choice.options if not option.at),
        key=lambda pair: -pair[0],
    )
    return [
        *(offer for rank, offer in ranked if rank > 0),
        *going(skin, state, choice, asked_of(state, choice)),
        *(offer for rank, offer in ranked if rank <= 0 and offer.plan[0] not in moves.HABITS),
        *(_barred(skin, state, choice) if state.step is Step.ACTION else ()),
        *(offer for _, offer in ranked if offer.plan[0] in moves.HABITS),
    ]
