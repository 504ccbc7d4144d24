"""The largest battles that each rulebook allows, and timing a job in them."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from attrs import evolve

from game.ai.giants.joining import joined
from game.ai.registry import players_of
from game.engine.data import Data
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import Choice, Roll
from game.engine.scenario import Recruit, Scenario, muster
from game.engine.setup import MOST_MECHA, MOST_SIDES, Side
from game.hexes.board import Board
from game.hexes.coords import Hex, number_of
from game.hexes.terrain import Terrain
from game.rules import rulebook_named
from game.rules.giants.state import State, Support
from game.rules.risus.design import MOST_WEAPONS
from game.storage.designs import example_designs, stock_designs

SEED = 15
# Just large enough for everyone, so that many are in range at once.
FIELD = Board(13, 13, (Terrain.OPEN,) * 169, (0,) * 169)
GEAR = [{"kind": kind, "rank": 6} for kind in ("offensive", "offensive", "defensive")]
REMEMBERING = ("game.rules", "game.ai", "game.hexes")


class Case(NamedTuple):
    """After a `run_up` of moves with the `preferred` words, `choices` are timed."""

    name: str
    scenario: Scenario
    choices: int
    run_up: int = 0
    preferred: tuple[str, ...] = ()
    arranged: Callable[[Any], Any] = lambda state: state


def battle(rulebook: str, sides: int, each: int, recruit: Callable[[int], Recruit], *rules: str) -> Scenario:
    units = tuple(evolve(recruit(n), side=1 + n // each) for n in range(sides * each))
    stock = tuple(stock_designs(rulebook).values()) if rulebook_named(rulebook).workshop else ()
    return Scenario(FIELD, (Side(),) * sides, rulebook, rules, units=units, stock=stock)


def dealt(_: int) -> Recruit:
    return Recruit(1)


def _army(top: int, tags: Sequence[str]) -> Callable[[int], Recruit]:
    """No two are alike, so that they share no sums."""

    def recruit(n: int) -> Recruit:
        rank = top - n % top
        guns = [
            {"name": f"Gun {gun}", "dice": max(1, rank - gun), "ammo": top, "tags": tags}
            for gun in range(MOST_WEAPONS)
        ]
        ranks = {"armor": rank, "shield": rank, "thrusters": top - 7 * n % top}
        design = Data({"name": "Army", **ranks, "weapons": guns})
        return Recruit(1, design=design, extras=Data({"squad": "big", "gear": GEAR}))

    return recruit


def _robot(n: int) -> Recruit:
    stats = {"energy": 1 + n % 2, "power": 4, "scanner": 2, "design": 5, "toughness": 4 - n % 3, "speed": 2}
    pilot = {"heart": 1, "power": 4 - n % 4, "smarts": 1, "coolness": 1, "toughness": 4, "speed": 1}
    modules = ["link", ("shockwave", "plasma-cannon", "plating")[n % 3]]
    design = {"name": "Huge", "size": max(2, 100 - n * n // 50), "modules": modules}
    return Recruit(1, design=Data(design | {"stats": stats, "pilot": pilot}))


def _machine(n: int) -> Recruit:
    designs = [
        design
        for design in (stock_designs("thrash") | example_designs("thrash")).values()
        if design.get("parts")
    ]
    return Recruit(1, design=designs[n % len(designs)])


def _combined(giants: int, state: State) -> State:
    """Everyone is packed round side 1 and rolls for support, and the first sides have combined."""
    places = sorted(FIELD.hexes(), key=Hex(7, 7).distance)
    units = sorted(state.units, key=lambda unit: (number_of(unit.letter) - 1) % MOST_MECHA)
    state = state.with_unit(
        *(unit._replace(at=at, support=Support.ROLL) for unit, at in zip(units, places, strict=False))
    )
    for side in range(1, giants + 1):
        state = joined(state, [unit for unit in state.units if unit.side == side])
    return state


def cases() -> Iterator[Case]:
    most, wild = (MOST_SIDES, MOST_MECHA), ("crits=damage", "brittle-shields", "wild-shots", "blast")
    yield Case(
        "Bolly, 6 sides of 12", battle("bolly", *most, dealt, *rulebook_named("bolly").optional_rules), 4
    )
    for top in (6, 10, 20, 96):
        yield Case(f"Risus, a duel of {top} missiles", battle("risus", 2, 1, _army(top, ["missile"])), 3)
    yield Case("Risus, 6 sides of 12", battle("risus", *most, dealt), 4)
    for top in (6, 96):
        for tag in ("missile", "area"):
            yield Case(f"Risus, 72 with {tag} {top}", battle("risus", *most, _army(top, [tag])), 2)
    for each, top in ((12, 6), (5, 6), (4, 13), (2, 13)):
        name = f"Risus, {each} a side with missile {top}"
        yield Case(name, battle("risus", 2, each, _army(top, ["missile"])), 3)
    scrum = battle("risus", *most, _army(96, ["missile"]), *wild)
    yield Case("Risus, 72 in a melee", scrum, 3, 142, ("allow", "close-in"))
    yield Case("Thrash, 6 sides of 12", battle("thrash", *most, dealt), 6)
    yield Case("Thrash, 72 made of parts", battle("thrash", *most, _machine), 6)
    yield Case("Giants, 6 sides of 12", battle("giants", *most, dealt), 6)
    for giants in (1, MOST_SIDES):
        name, words = (
            f"Giants, 72 with {giants} of 12 parts",
            ("together", "shockwave", "shoot", "lead", "all"),
        )
        yield Case(name, battle("giants", *most, _robot), 8, 0, words, partial(_combined, giants))


def _forget_sums() -> None:
    for name, module in list(sys.modules.items()):
        for member in vars(module).values() if name.startswith(REMEMBERING) else ():
            if hasattr(member, "cache_clear"):
                member.cache_clear()


def timed(job: Callable[..., object], *given: Any) -> float:
    """In ms of CPU time, with no sums remembered."""
    _forget_sums()
    began = time.process_time()
    job(*given)
    return 1000 * (time.process_time() - began)


def started(scenario: Scenario) -> Match:
    rulebook = rulebook_named(scenario.rulebook)
    return Match(rulebook, muster(scenario, rulebook, SEED), SEED)


def positions(case: Case) -> Iterator[tuple[Any, Choice]]:
    match, rulebook = started(case.scenario), case.scenario.rulebook
    match.state = case.arranged(match.state)
    rng, normal = Rng(SEED, "menus"), players_of(rulebook)["normal"]
    for number in range(case.run_up + case.choices):
        while isinstance(match.ask, Roll):
            # Side 1 goes first.
            first = match.ask.purpose == "initiative" and match.ask.dice == 1 and rulebook == "giants"
            match.answer((7 - match.ask.side,) if first else match.seeded_dice())
        if not isinstance(ask := match.ask, Choice):
            break
        preferred = [move for word in case.preferred for move in ask.options if move.word == word]
        if number < case.run_up:
            match.answer((preferred or ask.options[-1:])[0])
            continue
        yield match.state, ask
        match.answer(preferred[0] if preferred else normal(match.state, ask, rng)[0])
