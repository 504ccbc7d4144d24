"""Careers whose battles end as a test says."""

from attrs import evolve

from game.campaign.rules import Start
from game.campaign.run import new_run
from game.engine.data import Data
from game.engine.rulebook import Over
from game.rules.thrash.state import Status, Step

# 70 health, and a gun of 6 points.
RUSTY = {
    "name": "Rusty",
    "stats": {"strength": 5, "stamina": 7, "power": 2, "move": 7, "response": 6},
    "weapons": [{"name": "Gun", "kind": "gun", "dice": 3, "die": 6}],
}


def with_party(run, **changes):
    return evolve(run, party=evolve(run.party, **changes))


def taking(run, *words):
    for word in words:
        run = run.take(word)
    return run


def offers(run):
    return {offer.word: offer for offer in run.camp.offers}


def getting_ready(seed=1, **design):
    return new_run("thrash", seed, Start()).take("kiln").rebuilt(Data(RUSTY | design))


def onward(run):
    run = run.take("road")
    return run.go(run.open_choices[0].lane)


def ended(run, winner=1, health=None, own=Status.ACTIVE, foes=()):
    """`foes` has the status of each of the first few."""
    match = run.battle()
    state, (hero, *others) = match.state, match.state.units
    state = state.with_unit(hero._replace(status=own, health=hero.health if health is None else health))
    for unit, status in zip((unit for unit in others if unit.side == 2), foes, strict=False):
        state = state.with_unit(unit._replace(status=status, health=0))
    match.state, match.ask = state.on_to(Step.OVER), Over((winner,), "last-standing")
    return run.after(match)


def at_battle(depth, run=None):
    run = onward(run or getting_ready())
    while run.stop.depth < depth:
        run = onward(ended(run))
    return run


def at_base(xp=100, cash=100_000, **design):
    return with_party(ended(at_battle(1, getting_ready(**design))), xp=xp, cash=cash)
