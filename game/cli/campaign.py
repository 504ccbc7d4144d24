"""`hexmecha campaign`."""

from __future__ import annotations

import json
from datetime import date
from typing import TYPE_CHECKING

import click

from game.bad_input import BadInput
from game.cli.console import progress_bar, ready_the_screen
from game.cli.front import chosen_skin, line_by_line, plain_option, plain_skin, profile_option, skin_option
from game.cli.options import Listing

if TYPE_CHECKING:
    from game.storage.runs import RunFolder


@click.command()
@click.option("--rulebook", cls=Listing, metavar="NAME", help="One of {campaigns}. By default, bolly.")
@click.option(
    "--seed",
    type=int,
    metavar="N",
    help="The same seed gives the same run. By default, a new one; 1 with --simulate.",
)
@click.option("--daily", is_flag=True, help="Use today's date as the seed.")
@click.option(
    "--tier",
    type=int,
    default=1,
    metavar="N",
    help="How hard it is, from 1 (the default) to 3. A win unlocks the next.",
)
@click.option("--gentle", is_flag=True, help="Get second chances, for half the score.")
@click.option(
    "--mecha",
    metavar="NAME",
    help="In Bolly, the mecha to set out with, such as boomer. By default, the last run's.",
)
@click.option(
    "--partner",
    metavar="NAME",
    help='In Bolly, a second player, who plays your team-mate; "" for none. By default, the last run\'s.',
)
@profile_option
@skin_option
@plain_option
@click.option(
    "--simulate",
    "runs",
    type=click.IntRange(1, 10**6),
    metavar="RUNS",
    help="Let an AI play this many runs. Nothing is saved.",
)
@click.option("--player", metavar="P", help="The AI for --simulate. By default, normal.")
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="Runs at once. By default, one a core.")
@click.option("--json", "as_json", is_flag=True, help="Print the result of --simulate as JSON.")
def campaign(
    rulebook: str | None,
    seed: int | None,
    daily: bool,
    tier: int,
    gentle: bool,
    mecha: str | None,
    partner: str | None,
    skin: str | None,
    plainly: bool,
    runs: int | None,
    player: str | None,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Go on an adventure: a run of battles.

    The options are for the next new run, and never replace one that is going.
    """
    from game.campaign.registry import CAMPAIGNS, campaign_rules
    from game.campaign.run import TIERS, seed_of_the_day
    from game.rules import DEFAULT_RULEBOOK
    from game.storage.fame import unlocked
    from game.storage.values import Given

    rulebook = Given(DEFAULT_RULEBOOK if rulebook is None else rulebook, "--rulebook").word(
        CAMPAIGNS, "campaign"
    )
    Given(tier, "--tier").number(1, TIERS)
    if daily and seed is not None:
        raise BadInput("--daily: it chooses the seed. Leave out --daily or --seed.")
    seed = seed_of_the_day(date.today()) if daily else seed
    if runs:
        if gentle:
            raise BadInput("--gentle: a simulated run has no second chances. Leave it out.")
        if mecha is not None:
            raise BadInput("--mecha: simulated runs take each mecha in turn. Leave it out.")
        if partner is not None:
            raise BadInput("--partner: a simulated run has no second player. Leave it out.")
        _simulate(rulebook, runs, player, 1 if seed is None else seed, tier, jobs, as_json)
        return
    for option, given in (("--player", player is not None), ("--jobs", jobs), ("--json", as_json)):
        if given:
            raise BadInput(f"{option}: it goes with --simulate. Add --simulate 10, or leave it out.")
    if tier > (most := unlocked(rulebook)):
        raise BadInput(f"--tier: tier {tier} is locked. Win a run on tier {most} to unlock the next.")
    for option, name in (("--mecha", mecha), ("--partner", partner)):
        if name is not None and not campaign_rules(rulebook).book.starters:
            raise BadInput(f"{option}: a {rulebook} run has no such choice. Leave it out.")
    starter = None if mecha is None else _open_starter(rulebook, mecha)
    if line_by_line(plainly):
        from game.ui.campaign.plan import RunPlan
        from game.ui.plain.campaign import CampaignMenu
        from game.ui.plain.console import Console
        from game.ui.plain.game import until_leaving

        with until_leaving(console := Console(plain_skin(skin))):
            CampaignMenu(console, RunPlan(rulebook, seed, tier, gentle, starter, partner)).run()
        return
    worn = chosen_skin(skin)
    ready_the_screen()
    from game.ui import app
    from game.ui.campaign.start import show_campaign

    app.run(lambda game: show_campaign(game, rulebook, seed, tier, gentle, None, starter, partner), skin=worn)


def _open_starter(rulebook: str, typed: str) -> str:
    from game.storage.values import Given
    from game.ui.campaign.plan import RunPlan, how_to_win
    from game.ui.skin import load_skin

    plan = RunPlan(rulebook)
    starters = {starter.word: starter for starter in plan.book.starters}
    word = Given(typed, "--mecha").word(starters, "mecha")
    if medal := plan.lock(starters[word].medal):
        raise BadInput(f"--mecha: {word} is locked. {how_to_win(medal, load_skin(), rulebook)}")
    return word


def resume_run(folder: RunFolder, skin: str | None, plainly: bool) -> None:
    # Opened here, so that a damaged run is refused as any bad save is.
    going = folder.open()
    if going and line_by_line(plainly):
        from game.play.run_session import RunSession
        from game.ui.plain.console import Console
        from game.ui.plain.game import until_leaving
        from game.ui.plain.run import play_run

        with until_leaving(console := Console(plain_skin(skin))):
            play_run(console, RunSession(folder, *going))
        return
    worn = chosen_skin(skin)
    ready_the_screen()
    from game.ui import app
    from game.ui.campaign.start import resume_campaign

    app.run(lambda game: resume_campaign(game, folder), skin=worn)


def _simulate(
    rulebook: str, runs: int, player: str | None, seed: int, tier: int, jobs: int | None, as_json: bool
) -> None:
    from game.ai.registry import players_of
    from game.play.run_figures import figures_of
    from game.play.simulate import simulate
    from game.storage.values import Given

    player = Given("normal" if player is None else player, "--player").word(players_of(rulebook), "AI")
    with progress_bar(runs) as played_one:
        figures = figures_of(simulate(rulebook, runs, player, seed, tier, jobs, played_one))
    won = figures["won"]
    words = f"{player} won {won} of {runs} on tier {tier}: {won / runs:.0%} of the runs."
    click.echo(json.dumps(figures) if as_json else words)
