"""Whole runs, played by the computer. The same seed gives the same result with any number of jobs."""

from functools import partial

from game.bad_input import BadInput
from game.campaign.run import Run, RunPhase, new_run
from game.engine.rng import Rng
from game.play.arena import check_player
from game.play.parallel import Progress, in_parallel, no_progress
from game.play.seats import play_out

RANDOM = "random"


def step(run: Run, player: str) -> Run:
    """Chooses a stop, fights a battle or takes an offer. `random` does all three at random."""
    rng = Rng(run.seed, "whim", len(run.story), run.steps, run.stage)
    if run.stage is RunPhase.BATTLE:
        match = run.battle(player)
        play_out(match)
        return run.after(match)
    if camp := run.camp:
        if player == RANDOM:
            return run.take(rng.pick(camp.offers).word)
        return run.take(run.campaign.favourite(run.party, run.route[len(run.path) :]))
    if player == RANDOM:
        return run.go(rng.pick(run.choices).lane)
    return run.go(max(run.choices, key=partial(run.campaign.appeal, run.party)).lane)


def numbered_run(rulebook: str, seed: int, tier: int, number: int) -> Run:
    return new_run(rulebook, Rng(seed, "run", number).below(2**53), tier)


def play_run(rulebook: str, player: str, seed: int, tier: int, number: int) -> Run:
    run = numbered_run(rulebook, seed, tier, number)
    while not run.over:
        run = step(run, player)
    return run


def _wins_run(rulebook: str, player: str, seed: int, tier: int, number: int) -> bool:
    return play_run(rulebook, player, seed, tier, number).stage is RunPhase.WON


def simulate(
    rulebook: str,
    runs: int,
    player: str,
    seed: int,
    tier: int = 1,
    jobs: int | None = None,
    progress: Progress = no_progress,
) -> int:
    """How many runs were won."""
    check_player(rulebook, player)
    if runs < 1:
        raise BadInput("Simulate at least 1 run.")
    return sum(in_parallel(partial(_wins_run, rulebook, player, seed, tier), range(runs), jobs, progress))
