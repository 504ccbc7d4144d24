"""Seeded random games, for any rulebook. `python -m tests.rules.playout` writes the transcripts again."""

from collections import Counter
from itertools import combinations
from pathlib import Path

from attrs import astuple

from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import PASS, Choice, Over, Roll, spell
from game.engine.scenario import Dealing, Scenario, muster
from game.engine.setup import Side
from game.hexes.board import Board
from game.hexes.features import WILD
from game.hexes.terrain import Terrain
from game.rules import RULEBOOKS, rulebook_named
from game.storage.designs import stock_designs
from game.storage.optional_rules import settings_of
from tests.rules.playout_units import random_recruits

TRANSCRIPTS = Path(__file__).parent / "transcripts"
MOST_ANSWERS = 50_000
FEW_SWITCHES = 5
MIXES = 6
# Left out of the stored games, so that those show the older rules going as they always did.
NEWER_THAN_TRANSCRIPTS = {
    "thrash": ("book", "fair", "place", "points"),
    "giants": ("fair", "team-play", "true-size"),
    "risus": ("fair", "handy-gear", "early-end"),
}


def random_board(rng, units):
    """Small, with every terrain and a few cliffs, and room for the units."""
    columns = 4 + rng.below(4)
    rows = max(4, -(-(units * 3 // 2 + 12) // columns))
    ground = [Terrain.OPEN] * 5 + [Terrain.WATER, Terrain.MUD, Terrain.SAND]
    terrain = [*Terrain, Terrain.GORGE, Terrain.WALL]
    terrain += [rng.pick(ground) for _ in range(columns * rows - len(terrain))]
    levels = tuple(rng.pick((0, 0, 0, 0, 0, 0, 1, 1, 1, 2)) for _ in terrain)
    return Board(columns, rows, tuple(rng.shuffled(terrain)), levels)


def rule_sets(name):
    """Every combination of a few optional rules. Of many: none, each alone, some mixes, and last the most."""
    optional_rules, rng = rulebook_named(name).optional_rules, Rng(0, "rule sets")
    if len(optional_rules) <= FEW_SWITCHES and not settings_of(optional_rules):
        return [
            rules for count in range(len(optional_rules) + 1) for rules in combinations(optional_rules, count)
        ]
    mixes = [random_rules(optional_rules, rng) for _ in range(MIXES)]
    return [(), *((switch,) for switch in optional_rules), *mixes, one_value_each(optional_rules, rng)]


def random_rules(optional_rules, rng):
    return one_value_each([switch for switch in optional_rules if rng.below(2)], rng)


def one_value_each(optional_rules, rng):
    picked = {f"{setting}={rng.pick(values)}" for setting, values in settings_of(optional_rules).items()}
    return tuple(switch for switch in optional_rules if "=" not in switch or switch in picked)


def random_match(name, seed, sides, mecha, rules=None, teams=False, custom=False, without=()):
    """With `teams`, odd sides play even ones, and each has a handicap. `custom` units are not stock."""
    rulebook, rng = rulebook_named(name), Rng(seed, "playout")
    if rules is None:
        # These boards have no features. `wild_mix` plays those that do.
        known = [rule for rule in rulebook.optional_rules if rule.partition("=")[0] not in (WILD, *without)]
        rules = random_rules(known, rng)
    board = random_board(rng, sides * mecha)
    seats = tuple(
        Side(team=1 + side % 2, extra_hp=rng.below(9) - 6) if teams else Side() for side in range(sides)
    )
    stock, units = tuple(stock_designs(name).values()), ()
    if custom and rulebook.workshop:
        owners = [1 + number % sides for number in range(sides * mecha)]
        units = random_recruits(rulebook, owners, stock, rules, rng)
    scenario = Scenario(board, seats, name, rules, mecha, units, rng.pick(list(Dealing)), stock=stock)
    return Match(rulebook, muster(scenario, rulebook, seed), seed)


def random_answers(match):
    """An answer for each ask until the game ends. The caller gives it to the match."""
    rng = Rng(match.seed, "player")
    while not isinstance(match.ask, Over):
        assert len(match.turns) < MOST_ANSWERS, "the game does not end"
        if isinstance(match.ask, Roll):
            yield match.seeded_dice()
        else:
            # Passing gets a second thought, or little would happen.
            move = rng.pick(match.ask.options)
            yield rng.pick(match.ask.options) if move == PASS else move


def eventful_answers(match):
    """Like `random_answers`, but with loaded dice and a taste for moves that have seldom been made."""
    rng, made = Rng(match.seed, "eventful"), Counter()
    while not isinstance(match.ask, Over):
        assert len(match.turns) < MOST_ANSWERS, "the game does not end"
        if isinstance(match.ask, Roll):
            yield match.seeded_dice() if rng.below(2) else (match.ask.sides,) * match.ask.dice
        elif PASS in match.ask.options and not any(it.target for it in match.ask.options) and rng.below(2):
            # Staying put keeps units next to each other, but no chance to attack is passed up here.
            yield PASS
        else:
            # By kind first, or six ways to climb out would crowd out one way to walk.
            kinds = list(dict.fromkeys(move.word for move in match.ask.options))
            kind = min((rng.pick(kinds) for _ in range(2)), key=made.__getitem__)
            move = rng.pick([move for move in match.ask.options if move.word == kind])
            made[move.word] += 1
            yield move


def transcript(name):
    match = random_match(name, seed=1, sides=2, mecha=2, without=NEWER_THAN_TRANSCRIPTS.get(name, ()))
    lines = [f"{letter}: {unit}" for letter, unit in match.rulebook.describe(match.state).items()]
    for answer in random_answers(match):
        ask = match.ask
        topic = f"{ask.step} ({len(ask.options)} options)" if isinstance(ask, Choice) else ask.purpose
        line = f"{match.round}. {ask.unit or f'side {ask.side}'} {topic}: {spell(answer)}"
        facts = [(event.kind(), *astuple(event, recurse=False)) for event in match.answer(answer).events]
        lines.append(" | ".join([line, *(" ".join(map(str, fact)) for fact in facts)]))
    return "\n".join([*lines, f"{match.ask.why}: {match.ask.winners}", ""])


if __name__ == "__main__":
    for name in RULEBOOKS:
        (TRANSCRIPTS / f"{name}.txt").write_text(transcript(name), encoding="utf-8")
