"""Whole runs, played by the computer. The same seed gives the same result with any number of jobs."""

from collections.abc import Callable
from contextlib import closing
from functools import partial

from game.ai.arena import play_out
from game.ai.parallel import in_parallel
from game.ai.registry import players_of
from game.bad_input import BadInput, safe_line, suggest
from game.campaign.run import Run, RunPhase, new_run
from game.engine.rng import Rng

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


def simulate(
    rulebook: str,
    runs: int,
    player: str,
    seed: int,
    tier: int = 1,
    jobs: int | None = None,
    progress: Callable[[int], None] | None = None,
) -> int:
    """How many runs were won. `progress` is told how many have been played."""
    if player not in (known := players_of(rulebook)):
        raise BadInput(
            f'There is no computer player called "{safe_line(player, 40)}". {suggest(player, known)}'
        )
    if runs < 1:
        raise BadInput("Simulate at least 1 run.")
    won = 0
    with closing(in_parallel(partial(play_run, rulebook, player, seed, tier), range(runs), jobs)) as played:
        for done, run in enumerate(played, 1):
            won += run.stage is RunPhase.WON
            if progress:
                progress(done)
    return won
