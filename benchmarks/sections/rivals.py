"""The rivals' ladder and their styles."""

from functools import partial

from benchmarks.bench import Bench
from benchmarks.figure import Figure, Rows, Target, checks, row, share
from benchmarks.instruments.boards import open_ground
from benchmarks.instruments.conduct import Seen, against_a_post, conduct, mean_of
from benchmarks.scores import points_of, score
from game.ai.ladder import LADDER
from game.engine.rng import Rng
from game.engine.scenario import Scenario
from game.engine.setup import Side
from game.hexes.features import WILD
from game.play.arena import match_for
from game.play.deal import Deal
from game.play.seats import play_out
from game.storage.maps import load_map

GAMES, FIRST_DUELS, POST_GAMES, MECHA = 100, 200, 12, 2
# Somebody who just walks up and shoots should usually win a first duel.
FIRST_DUEL = Target(at_most=0.4)
# What is counted for each style, and whether its rival should have the most or the least.
STYLES = (
    ("sprocket", "attacks without moving", True),
    ("bash", "distance", False),
    ("longshot", "distance", True),
    ("fang", "attacks on the weakest", True),
    ("magpie", "thefts tried", True),
    ("magpie", "attacks from behind", True),
)


def _against_rush(scenario: Scenario, rival: str, seed: int, number: int) -> tuple[float, list[Seen]]:
    match = match_for(scenario, (rival, "rush"), seed, number)
    return points_of(1 + number % 2, play_out(match)), conduct(match, rival)


def _style(rival: str, what: str, most: bool, seen: dict[str, list[Seen]]) -> Figure:
    """The target is to outdo every other rival."""
    others = [mean_of(seen[other], what) for other in LADDER if other != rival]
    target = Target(max(others)) if most else Target(under=min(others))
    if what == "distance":
        return Figure(f"`{rival}`'s {what}", mean_of(seen[rival], what), "", target)
    return share(f"`{rival}`'s {what}", (one.value for one in seen[rival] if one.what == what), target)


def _turns_away(scenario: Scenario, player: str, seed: int, number: int) -> list[float]:
    match = against_a_post(match_for(scenario, (player, "random"), seed, number), player)
    return [one.value for one in conduct(match, player) if one.what == "turns from a target"]


def _facing(bench: Bench) -> Figure:
    plain, wild = Scenario(open_ground()), Scenario(open_ground(), rules=(WILD,))
    pairs = [*((plain, player) for player in ("easy", "normal", *LADDER)), (wild, "easy"), (wild, "normal")]
    games = bench.play(
        partial(_turns_away, *pair, bench.seed, number)
        for pair in pairs
        for number in bench.numbers(POST_GAMES)
    )
    turns = (turn for game in games for turn in game)
    return share("turns from a target that never moves", turns, Target(at_most=0))


def measure(bench: Bench) -> Rows:
    """Games are 2v2 on `open`. Each rival should beat the last, do better than it against `rush`, and outdo
    the rest in its own style."""
    scenario, seen, floor = Scenario(open_ground(), mecha=MECHA), {}, None
    for place, rival in enumerate(LADDER):
        games = bench.play(
            partial(_against_rush, scenario, rival, bench.seed, n) for n in bench.numbers(GAMES)
        )
        seen[rival] = [one for _, conducted in games for one in conducted]
        figures = [share("v `rush`", (points for points, _ in games), floor)]
        floor = Target(figures[0].value)
        if place:
            outcomes = bench.arena([scenario], rival, LADDER[place - 1], GAMES)
            figures.append(score("v the last", outcomes, Target(0.5)))
        yield row(f"`{rival}`", *figures)
    duels = bench.arena([Scenario(open_ground())], LADDER[0], "rush", FIRST_DUELS)
    yield row(f"`{LADDER[0]}` v `rush`", score("duels", duels, FIRST_DUEL))
    yield checks(_facing(bench))
    for style in STYLES:
        yield checks(_style(*style, seen))


def _dealt_by_play(rival: str, seed: int, number: int) -> float:
    """On ford, with favourite cards on the rival's first mecha."""
    scenario = Scenario(load_map("ford").board, (Side("rush"), Side(rival)), mecha=MECHA)
    dealt = Deal(scenario, Rng(seed, "climb", number).below(2**53))
    return points_of(2, play_out(dealt.start(dealt.setup)[0]))


def as_dealt(bench: Bench) -> Rows:
    """the rivals' order as Play deals them"""
    floor = None
    for rival in LADDER:
        points = bench.play(partial(_dealt_by_play, rival, bench.seed, n) for n in bench.numbers(4 * GAMES))
        yield row(f"`{rival}`", figure := share("v `rush`", points, floor))
        floor = Target(figure.value)
