"""the rivals' ladder and styles, 2 a side on open, and how often each player faces away"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from statistics import fmean

from attrs import evolve

from benchmarks.arena_games import SEED
from benchmarks.conduct import Seen, against_a_post, conduct, mean_of
from benchmarks.figure import Figure
from game.ai.ladder import LADDER
from game.campaign.rivals import RIVALS
from game.engine.rng import Rng
from game.engine.scenario import Recruit, Scenario
from game.engine.setup import Side
from game.hexes.features import WILD
from game.play.arena import match_for, run_arena
from game.play.deal import Deal
from game.play.parallel import in_parallel
from game.play.seats import play_out
from game.storage.maps import DEFAULT_MAP, load_map

GAMES, CLIMB_GAMES, STYLE_GAMES, POST_GAMES, MECHA = 200, 80, 40, 60, 2
# Somebody who just walks up and shoots should usually win a first duel.
FIRST_DUEL = 0.4
# Each style's figure: what is counted, how it is shown, and whether its rival has the most or the least.
STYLES = (
    ("sprocket", "attacks without moving", "{:.0%}", True),
    ("bash", "distance", "{:.2f}", False),
    ("longshot", "distance", "{:.2f}", True),
    ("fang", "attacks on the weakest", "{:.0%}", True),
    ("magpie", "thefts tried", "{:.0%}", True),
    ("magpie", "attacks from behind", "{:.0%}", True),
)


def _score(
    scenario: Scenario, player: str, other: str, at_least: float | None = None, at_most: float | None = None
) -> Figure:
    result = run_arena(scenario, (player, other), GAMES, SEED, None)
    name = f"{player} v {other}, {scenario.mecha} a side"
    return Figure(name, result.score, "{:.1%}", at_least, at_most=at_most, note=f"+-{result.margin:.1%}")


def _ladder(scenario: Scenario) -> Iterator[Figure]:
    yield _score(evolve(scenario, mecha=1), LADDER[0], "rush", at_most=FIRST_DUEL)
    for below, rival in pairwise(LADDER):
        yield _score(scenario, rival, below, at_least=0.5)
    last = None
    for rival in LADDER:
        yield (figure := _score(scenario, rival, "rush", at_least=last))
        last = figure.value


def _as_dealt_on_screen(rival: str, number: int) -> float:
    scenario = Scenario(load_map("ford").board, (Side("rush"), Side(rival)), mecha=MECHA)
    dealt = Deal(scenario, Rng(SEED, "climb", number).below(2**53))
    winners = play_out(dealt.start(dealt.setup)[0]).winners
    return float(2 in winners) if winners else 0.5


def _climb() -> Iterator[Figure]:
    """As Play deals it: on ford, with favourite cards on the rival's first mecha."""
    last = None
    for rival in LADDER:
        score = fmean(in_parallel(partial(_as_dealt_on_screen, rival), range(CLIMB_GAMES)))
        yield Figure(f"{rival} v rush, as Play deals it", score, "{:.1%}", at_least=last)
        last = score


def _against_rush(scenario: Scenario, player: str, number: int) -> list[Seen]:
    """In the even games, so the player is always side 1."""
    match = match_for(scenario, (player, "rush"), SEED, 2 * number)
    play_out(match)
    return conduct(match, player)


def _seen(scenario: Scenario, player: str) -> list[Seen]:
    games = in_parallel(partial(_against_rush, scenario, player), range(STYLE_GAMES))
    return [seen for game in games for seen in game]


def _standing_out(rival: str, what: str, shown: str, most: bool, seen: dict[str, list[Seen]]) -> Figure:
    """The target is to outdo every other rival."""
    others = [mean_of(seen[other], what) for other in LADDER if other != rival]
    name, value = f"{rival}: {what}", mean_of(seen[rival], what)
    return Figure(name, value, shown, max(others)) if most else Figure(name, value, shown, under=min(others))


def _styles(scenario: Scenario) -> Iterator[Figure]:
    rolled = {rival: _seen(scenario, rival) for rival in LADDER}
    for rival, what, shown, most in STYLES:
        yield _standing_out(rival, what, shown, most, rolled)
        cards = {"weapon": RIVALS[rival].weapon, "special": RIVALS[rival].special}
        favourite = _seen(evolve(scenario, units=(Recruit(1, cards=cards),) * MECHA), rival)
        yield Figure("  with its favourite cards", mean_of(favourite, what), shown)


def _facing(scenario: Scenario, players: Sequence[str]) -> Iterator[Figure]:
    for player in players:
        matches = (match_for(scenario, (player, "random"), SEED, number) for number in range(POST_GAMES))
        seen = [seen for match in matches for seen in conduct(against_a_post(match, player), player)]
        where = "wild" if WILD in scenario.rules else "plain"
        yield Figure(f"{player} faces away from a still foe, {where}", mean_of(seen, "faces away"), "{:.1%}")
        yield Figure("  with a target to face", mean_of(seen, "turns from a target"), "{:.1%}", at_most=0)


def measure() -> Iterator[Figure]:
    duel = Scenario(load_map(DEFAULT_MAP).board)
    yield from _ladder(evolve(duel, mecha=MECHA))
    yield from _climb()
    yield from _styles(evolve(duel, mecha=MECHA))
    yield from _facing(duel, ("easy", "normal", *LADDER))
    yield from _facing(evolve(duel, rules=(WILD,)), ("easy", "normal"))
