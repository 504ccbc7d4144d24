"""The match options that `play`, `referee` and `arena` share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from game.engine.setup import Setup
    from game.storage.scenarios import LoadedScenario

Command = TypeVar("Command", bound=Callable[..., None])


class _Listing(click.Option):
    """An option whose help lists what is on offer. Only the usual rulebook is loaded, and only for help."""

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        from game.ai.registry import levels_of
        from game.engine.setup import HUMAN
        from game.rules import DEFAULT_RULEBOOK, RULEBOOKS, rulebook_named

        offered = {
            "rulebook": list(RULEBOOKS),
            "sides": [HUMAN, *levels_of(DEFAULT_RULEBOOK)],
            "rules": [*rulebook_named(DEFAULT_RULEBOOK).optional_rules, "none"],
        }[str(self.name)]
        record = super().get_help_record(ctx)
        return record and (record[0], f"{record[1]}: {', '.join(dict.fromkeys(offered))}.")


def match_options(seed_help: str, seats: bool = True) -> Callable[[Command], Command]:
    """Without `seats`, the options about who plays and who rolls are left out of the help."""
    options = [
        click.option("--rulebook", cls=_Listing, metavar="NAME", help="The rules to play by"),
        click.option("--map", metavar="NAME-OR-FILE", help='A map from "hexmecha map list", or a map file.'),
        click.option("--sides", cls=_Listing, metavar="P,Q,...", hidden=not seats, help="A player a side"),
        click.option("--teams", metavar="N,N,...", help="A team a side, such as 1,1,2,2. 0 is no team."),
        click.option(
            "--extra-hp", metavar="N,N,...", help="More or fewer HP, a number a side, such as 2,-1."
        ),
        click.option("--extra-mecha", metavar="N,N,...", help="More or fewer mecha, a number a side."),
        click.option("--mecha", type=int, metavar="N", help="How many mecha each side has."),
        click.option(
            "--cards",
            metavar="WAY",
            help="How cards or designs are given: rolled, dealt, picked, or mirrored (all sides alike).",
        ),
        click.option(
            "--designs",
            metavar="A,B,...",
            help='A design a side: a name from "hexmecha design list", or a file.',
        ),
        click.option(
            "--rules",
            cls=_Listing,
            metavar="RULE,...",
            help="Optional rules to switch on, or SETTING=VALUE. Bolly's are",
        ),
        click.option("--seed", type=int, metavar="N", help=seed_help),
        click.option(
            "--real-dice", is_flag=True, hidden=not seats, help="Roll your own dice and type them in."
        ),
    ]

    def add(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return add


NEW_SEED = "The same seed gives the same cards and dice. By default, a new one."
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
