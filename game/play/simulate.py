"""Whole runs, played by the computer. The same seed gives the same result with any number of jobs."""

from collections.abc import Iterator
from functools import partial

from game.bad_input import BadInput
from game.campaign.registry import campaign_rules
from game.campaign.rules import Start
from game.campaign.run import Run, RunPhase, new_run
from game.engine.match import Match
from game.engine.rng import Rng
from game.play.arena import check_player
from game.play.parallel import Progress, in_parallel, no_progress
from game.play.run_figures import RunRecord
from game.play.seats import play_out

RANDOM = "random"


def step(run: Run, player: str) -> Run:
    """Chooses a stop, fights a battle or takes an offer. `random` does all three at random."""
    return _step(run, player)[0]


def _step(run: Run, player: str) -> tuple[Run, Match | None]:
    rng = Rng(run.seed, "whim", len(run.story), run.steps, run.stage)
    if run.stage is RunPhase.BATTLE:
        match = run.battle(player)
        play_out(match)
        return run.after(match), match
    if camp := run.camp:
        word = (
            rng.pick(camp.open_offers).word
            if player == RANDOM
            else run.campaign.favourite(run.party, run.ahead)
        )
        return run.take(word), None
    appeal, choices = partial(run.campaign.appeal, run.party), run.open_choices
    return run.go((rng.pick(choices) if player == RANDOM else max(choices, key=appeal)).lane), None


def steps_of(run: Run, player: str) -> Iterator[tuple[Run, Match | None]]:
    """The run after each step to its end, with the battle if the step was one."""
    while not run.over:
        run, match = _step(run, player)
        yield run, match


def _starter(rulebook: str, number: int) -> str:
    starters = campaign_rules(rulebook).book.starters
    return starters[number % len(starters)].word if starters else ""


def numbered_run(rulebook: str, seed: int, tier: int, number: int) -> Run:
    """Everything is unlocked, and the starters take turns."""
    start = Start(tier, starter=_starter(rulebook, number))
    return new_run(rulebook, Rng(seed, "run", number).below(2**53), start)


def record_run(rulebook: str, player: str, seed: int, tier: int, number: int) -> RunRecord:
    run = numbered_run(rulebook, seed, tier, number)
    record = RunRecord(_starter(rulebook, number))
    record.add(run, None)
    for after, match in steps_of(run, player):
        record.add(after, match)
    return record


def simulate(
    rulebook: str,
    runs: int,
    player: str,
    seed: int,
    tier: int = 1,
    jobs: int | None = None,
    progress: Progress = no_progress,
) -> list[RunRecord]:
    check_player(rulebook, player)
    if runs < 1:
        raise BadInput("Simulate at least 1 run.")
    return in_parallel(partial(record_run, rulebook, player, seed, tier), range(runs), jobs, progress)
