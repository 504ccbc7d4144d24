"""The match options that `play`, `host`, `referee` and `arena` share."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from game.engine.setup import Setup
    from game.storage.scenarios import LoadedScenario

Command = TypeVar("Command", bound=Callable[..., None])
NEW_SEED = "The same seed gives the same cards and dice. By default, a new one."


class Listing(click.Option):
    """An option whose help names what is on offer, as in "One of {rulebooks}". Only the help loads that."""

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        record = super().get_help_record(ctx)
        return record and (record[0], record[1].format_map(_offered()))


def _offered() -> dict[str, str]:
    from game.ai.registry import levels_of
    from game.campaign.registry import CAMPAIGNS
    from game.mapfiles.generator.themes import THEMES
    from game.mapfiles.generator.wild_themes import WILD_THEMES
    from game.rules import DEFAULT_RULEBOOK, RULEBOOKS, rulebook_named

    lists: dict[str, Iterable[str]] = {
        "rulebooks": RULEBOOKS,
        "campaigns": CAMPAIGNS,
        "levels": levels_of(DEFAULT_RULEBOOK),
        "rules": rulebook_named(DEFAULT_RULEBOOK).optional_rules,
        "themes": THEMES,
        "wild_themes": WILD_THEMES,
    }
    return {kind: ", ".join(names) for kind, names in lists.items()}


def match_options(seed_help: str = NEW_SEED, sides: str | None = None) -> Callable[[Command], Command]:
    """`sides` is the default that the help names. Without it, --sides and --real-dice are left out of it."""
    options = [
        click.option(
            "--rulebook", cls=Listing, metavar="NAME", help="One of {rulebooks}. By default, bolly."
        ),
        click.option(
            "--map",
            metavar="NAME-OR-FILE",
            help='A map from "hexmecha map list", or a file. By default, open.',
        ),
        click.option(
            "--sides",
            cls=Listing,
            metavar="P,Q,...",
            hidden=not sides,
            help=f"2 to 6 players: human, {{levels}}, or in Bolly a rival such as sprocket. "
            f"By default, {sides}.",
        ),
        click.option("--teams", metavar="N,N,...", help="A team a side, such as 1,1,2,2. 0 is no team."),
        click.option(
            "--extra-hp", metavar="N,N,...", help="More or fewer HP, a number a side, such as 2,-1."
        ),
        click.option("--extra-mecha", metavar="N,N,...", help="More or fewer mecha, a number a side."),
        click.option(
            "--mecha",
            type=int,
            metavar="N",
            help="1 to 12 a side. By default, 1. A scenario keeps each side's first N.",
        ),
        click.option(
            "--cards",
            metavar="WAY",
            help="How cards or designs are given: rolled (the default), dealt from a deck, picked on screen, "
            "or mirrored (the same for every side).",
        ),
        click.option(
            "--designs",
            metavar="A,B,...",
            help='A design a side: a name from "hexmecha design list", or a file. Not in Bolly.',
        ),
        click.option(
            "--rules",
            cls=Listing,
            metavar="RULE,...",
            help="Optional rules to switch on, SETTING=VALUE, or none. Bolly's are {rules}.",
        ),
        click.option("--seed", type=int, metavar="N", help=seed_help),
        click.option(
            "--real-dice", is_flag=True, hidden=not sides, help="Roll every die yourself, and type it in."
        ),
    ]

    def add(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return add


scenario_argument = click.argument("scenario", required=False)


def prepare(
    file: str | None, typed: dict[str, Any], seed: int | None, rivals: str, wild_maps: bool = False
) -> tuple[LoadedScenario, Setup, int]:
    """The scenario with its options, mustered to be sure that it fits on its map; and the seed."""
    from game.engine.rng import new_seed
    from game.engine.scenario import muster
    from game.rules import rulebook_named
    from game.storage.scenarios import Overrides, find_scenario, load_scenario

    loaded = load_scenario(
        None if file is None else find_scenario(file), Overrides(**typed), rivals, wild_maps
    )
    seed = new_seed() if seed is None else seed
    return loaded, muster(loaded.scenario, rulebook_named(loaded.scenario.rulebook), seed), seed
