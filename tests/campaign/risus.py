"""Runs of Risus whose battles end as a test says."""

from attrs import evolve

from game.campaign.rules import Start
from game.campaign.run import RunPhase, new_run
from game.engine.rulebook import Over


def won(run, own=lambda unit: unit, winner=1):
    """`own` says what the battle did to the first mecha."""
    match = run.battle()
    match.state = match.state.with_unit(own(match.state.units[0]))
    match.ask = Over((winner,), "last-standing")
    return run.after(match)


def lost(run):
    return won(run, lambda unit: evolve(unit, armor=0), winner=2)


def set_out(seed=1, **options):
    return taking(new_run("risus", seed, Start(**options)), "brass-badger", "road")


def at_battle(depth, seed=1, **options):
    """In a Brass Badger, with no team-mate, and with nothing bought on the way. Every prize is coins."""
    run = set_out(seed, **options)
    route = tuple(tuple(evolve(stop, prize="coins") for stop in row) for row in run.route)
    run = evolve(run, route=route).go(0)
    while run.stop.depth < depth:
        run = onward(won(run))
    return run


def onward(run):
    run = run.take("road")
    assert run.stage is RunPhase.ROUTE
    return run.go(run.choices[0].lane)


def taking(run, *words):
    for word in words:
        run = run.take(word)
    return run


def words(run):
    return [offer.word for offer in run.camp.offers]


def with_party(run, **changes):
    return evolve(run, party=evolve(run.party, **changes))
