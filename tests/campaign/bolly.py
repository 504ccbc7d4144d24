"""Runs of Bolly whose battles end as a test says."""

from attrs import evolve

from game.campaign.route import StopKind
from game.campaign.rules import Start
from game.campaign.run import RunPhase, new_run
from game.engine.rulebook import Over
from game.play.simulate import step
from game.rules.bolly.state import Status, Step


def started(seed=1, **choices):
    return new_run("bolly", seed, Start(**choices))


def ended(run, *winners, **hp):
    """`hp` is by letter. A unit with none is destroyed."""
    match = run.battle()
    for letter, left in hp.items():
        status = Status.ACTIVE if left else Status.DESTROYED
        match.state = match.state.with_unit(evolve(match.state.unit(letter), hp=left, status=status))
    match.state = match.state.on_to(Step.OVER)
    match.ask = Over(winners, "last-standing")
    return run.after(match)


def won(run, **hp):
    return ended(run, 1, **hp)


def winning(run, player="random"):
    """Every state from here to the end of the run."""
    while not run.over:
        yield run
        run = won(run) if run.stage is RunPhase.BATTLE else step(run, player)
    yield run


def with_party(run, **changes):
    return evolve(run, party=evolve(run.party, **changes))


def at(run, kind=StopKind.BATTLE, **changes):
    """Goes to a stop like the route's first of that kind, which is put in the first column."""
    like = next(stop for row in run.route for stop in row if stop.kind is kind)
    first = evolve(like, depth=1, lane=0, onward=run.route[0][0].onward, **changes)
    return evolve(run, route=((first, *run.route[0][1:]), *run.route[1:])).go(0)


def words(run):
    return [offer.word for offer in run.camp.open_offers]


def told(lines):
    return " ".join(line.text.format_map(line.facts) for line in lines)
