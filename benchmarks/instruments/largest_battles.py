"""The largest battles that each rulebook allows, and positions from them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle, islice, product
from typing import Any, NamedTuple

from attrs import evolve

from benchmarks.instruments.boards import open_ground
from game.ai.autopilot import Autopilot
from game.ai.bolly.crowd import MOST_PLANNED
from game.ai.bolly.search.endgame import MOST_LIFE
from game.ai.giants.goals import CROWD
from game.ai.giants.joining import joined
from game.ai.registry import players_of
from game.engine.data import Data
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import Choice, Over, Roll
from game.engine.scenario import Recruit, Scenario, muster
from game.engine.setup import MOST_CRITTERS, MOST_MECHA, MOST_PARTS, MOST_SIDES, Side
from game.hexes.board import Board
from game.hexes.coords import Hex, number_of
from game.hexes.features import WILD
from game.hexes.terrain import Terrain
from game.rules import rulebook_named
from game.rules.bolly.cards import HP
from game.rules.bolly.effects.mine import FUSE
from game.rules.bolly.state import Mine
from game.rules.bolly.wild.critters import CRITTERS
from game.rules.bolly.wild.parts import PARTS
from game.rules.giants.state import State, Support
from game.rules.risus.design import MOST_WEAPONS
from game.rules.thrash.build.bounds import POINTS
from game.rules.thrash.rule_names import BOOK
from game.storage.designs import example_designs, stock_designs
from game.storage.scenarios import Overrides, load_scenario, shipped_scenarios

# The rounds that are sampled. Of each kind of decision, the first is taken and then one in so many.
ROUNDS, ONE_IN = 2, 17
# Just large enough for everyone, so that many are in range at once.
FIELD = Board(13, 13, (Terrain.OPEN,) * 169, (0,) * 169)
GEAR = [{"kind": kind, "rank": 6} for kind in ("offensive", "offensive", "defensive")]

Positions = Iterator[tuple[Any, Choice]]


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


def _started(scenario: Scenario, seed: int) -> Match:
    rulebook = rulebook_named(scenario.rulebook)
    return Match(rulebook, muster(scenario, rulebook, seed), seed)


def positions(case: Case, seed: int) -> Positions:
    match, rulebook = _started(case.scenario, seed), case.scenario.rulebook
    match.state = case.arranged(match.state)
    rng, normal = Rng(seed, "menus"), players_of(rulebook)["normal"]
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


def sampled(scenario: Scenario, seed: int) -> Positions:
    """From a battle that `rush` plays."""
    match, seen = _started(scenario, seed), Counter[str]()
    pilot = Autopilot(match, "rush")
    while not isinstance(ask := match.ask, Over) and match.round <= ROUNDS:
        if isinstance(ask, Roll):
            match.answer(match.seeded_dice())
            continue
        decisions, move = pilot.decisions, pilot.move()
        if pilot.decisions > decisions:
            if seen[ask.step] % ONE_IN == 0:
                yield match.state, ask
            seen[ask.step] += 1
        match.answer(move)


def _with_parts(seed: int, n: int) -> Recruit:
    return Recruit(1, parts=tuple(Rng(seed, "parts", n).shuffled(list(PARTS))[:MOST_PARTS]))


def _wild(seed: int, sides: int, each: int, critters: int, bosses: int) -> Scenario:
    """The last side is the critters'."""
    big, small = ([name for name, kind in CRITTERS.items() if kind.boss == boss] for boss in (True, False))
    kinds = [*islice(cycle(big), bosses), *islice(cycle(small), critters - bosses)]
    mecha = battle("bolly", sides - 1, each, partial(_with_parts, seed), WILD)
    swarm = (Recruit(sides, critter=kind) for kind in kinds)
    return evolve(mecha, sides=(Side(),) * sides, units=(*mecha.units, *swarm))


def last_two(seed: int) -> Positions:
    """The search is longest when both have to reload, and longer for each HP and each mine."""
    for hp, mined in product((HP, HP + 4, MOST_LIFE), ("", "A", "AB")):
        unit = Recruit(1, cards={"weapon": "blunderbuss", "special": "stickymines"}, hp=hp)
        [(state, choice)] = islice(sampled(Scenario(FIELD, units=(unit, evolve(unit, side=2))), seed), 1)
        yield evolve(state, mines=tuple(Mine(letter, state.round + FUSE) for letter in mined)), choice


def crowds(seed: int) -> Iterator[tuple[str, Scenario]]:
    most, optional = (MOST_SIDES, MOST_MECHA), rulebook_named("bolly").optional_rules
    yield "Bolly", battle("bolly", *most, dealt)
    yield "Bolly, optional rules", battle("bolly", *most, dealt, *(r for r in optional if r != WILD))
    # The most that it plans ahead for.
    yield "Bolly, 4 and 10 critters", _wild(seed, 2, 4, MOST_PLANNED - 4, 1)
    yield "Bolly, 12 and 40 critters", _wild(seed, 2, MOST_MECHA, MOST_CRITTERS, 6)
    yield "Bolly, 60 and 40 critters", _wild(seed, *most, MOST_CRITTERS, 6)
    yield "Thrash", battle("thrash", *most, dealt)
    yield "Giants", battle("giants", *most, dealt)
    # The most for which nothing is left out.
    yield "Giants, 8 a side", battle("giants", 2, CROWD // 2, dealt)


def book_scenarios() -> dict[str, Scenario]:
    loaded = {
        name: load_scenario(file, Overrides()).scenario for name, file in shipped_scenarios("thrash").items()
    }
    return {name: scenario for name, scenario in loaded.items() if BOOK in scenario.rules}


def gunships() -> Scenario:
    """Three flyers a side with eight guns, each of its own range, that take 1 to 3 AP."""
    guns = [
        {
            "name": f"Gun {n}",
            "kind": "gun",
            "mount": "built-in",
            "dice": 1 + n % 3,
            "die": 6,
            "ap": 1 + n % 3,
            "range": 3 + n,
        }
        for n in range(8)
    ]
    design = Data(example_designs("thrash")["shrike"].thawed() | {"weapons": guns, "traits": {"barrier": 2}})
    rules = (BOOK, POINTS.rule(200))
    return Scenario(
        open_ground(), rulebook="thrash", rules=rules, designs=(design,) * 2, mecha=3, mirrored=True
    )
