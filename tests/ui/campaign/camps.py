"""Runs that stand at a prize, a shop, an event or a camp, with no battle played to get there."""

from attrs import evolve
from textual import events

from game.campaign.bolly.party import Kind, Prize
from game.campaign.route import StopKind
from game.campaign.rules import Line, Start
from game.campaign.run import Chapter, RunPhase, new_run


def _with_first_stop(stop_changes, party_changes):
    run = new_run("bolly", 1, Start(medals=frozenset()))
    first, *others = run.route[0]
    route = ((evolve(first, **stop_changes), *others), *run.route[1:])
    return evolve(run, route=route, party=evolve(run.party, **party_changes))


def at_stop(kind, name="", **party):
    return _with_first_stop({"kind": StopKind(kind), "name": name, "foes": ()}, party).go(0)


def at_event(name, die, **party):
    run = at_stop("event", name, **party)
    return evolve(run, party=evolve(run.party, die=die))


def at_prizes(*parts, rival="", **party):
    """A part with a + is improved."""
    prizes = tuple(Prize(Kind.PART, part.rstrip("+"), improved="+" in part) for part in parts)
    stop = {"kind": StopKind.RIVAL if rival else StopKind.BATTLE, "name": rival}
    run = _with_first_stop(stop, {"prizes": prizes, "place": rival, **party})
    lines = (*[Line('Bash: "Who put that there?"')] * bool(rival), Line("You found 2 scrap."))
    return evolve(run, stage=RunPhase.CAMP, path=(0,), story=(Chapter(1, 0, True, 4, lines),))


async def turn_wheel(person, words, notches):
    y, line = next((y, line) for y, line in enumerate(person.lines) if words in line)
    x, kind = line.index(words), events.MouseScrollDown if notches > 0 else events.MouseScrollUp
    for _ in range(abs(notches)):
        person.app.post_message(kind(None, x, y, 0, 0, 0, False, False, False, x, y))
    await person.pilot.pause(0.05)
