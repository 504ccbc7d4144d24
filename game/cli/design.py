"""`hexmecha design list`, `check` and `test`."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import click

from game.bad_input import BadInput, safe_line
from game.cli.console import progress_bar
from game.cli.contestants import bot_seconds_option, contestants, forfeits_of

if TYPE_CHECKING:
    from game.engine.data import Data
    from game.engine.design import Appraisal

_file_argument = click.argument("file")
_rules_option = click.option(
    "--rules", metavar="RULE,...", help="Optional rules to switch on, such as super or points=67."
)
_json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


@click.group()
def design() -> None:
    """List, check and test designs for Risus, Thrash and Giants."""


@design.command("list")
@click.option("--rulebook", metavar="NAME", help="List only this rulebook's.")
def list_designs(rulebook: str | None) -> None:
    """List the stock designs and your own, and name your designs folder."""
    from game.rules import RULEBOOKS
    from game.storage import design_files, designs
    from game.storage.folders import designs_folder
    from game.storage.values import Given

    books = design_files.rulebooks_with_designs()
    if rulebook is not None:
        designs.workshop_of(only := Given(rulebook, "--rulebook").word(RULEBOOKS, "rulebook"))
        books = [only]

    def row(name: str, book: str, whose: str, design: Data) -> tuple[str, str]:
        price = designs.workshop_of(book).appraise(design)
        legal = f", needs --rules {','.join(price.cure)}" if price.cure else ", not legal" * (not price.legal)
        return safe_line(name), f"{book:8}{whose:7}{design['name']}: {price.cost} points{legal}"

    rows = [
        row(name, book, whose, design)
        for book in books
        for whose, shipped in (("stock", designs.stock_designs), ("sample", designs.example_designs))
        for name, design in shipped(book).items()
    ]
    for path in design_files.own_files():
        name = design_files.short_name(path)
        try:
            book, own = designs.read_design(path)
        except BadInput:
            rows.append(
                (safe_line(name), f'{"-":8}yours  It has a fault. "hexmecha design check" says where.')
            )
        else:
            rows += [row(name, book, "yours", own)] if book in books else []
    width = max((len(name) for name, _ in rows), default=0)
    for name, rest in rows:
        click.echo(f"{name:{width}}  {rest}")
    click.echo(f"\nYour own designs go in {safe_line(str(designs_folder()), 1000)}")


@design.command()
@_file_argument
@_rules_option
@click.option(
    "--budget", type=click.IntRange(0, 10**6), metavar="N", help="Points to spend, if not the usual."
)
@_json_option
def check(file: str, rules: str | None, budget: int | None, as_json: bool) -> None:
    """Price a design, and say if it is legal. FILE is a file, or a name from the list."""
    from game.engine.design import rated
    from game.storage.designs import workshop_of

    rulebook, checked, optional_rules = _read(file, rules)
    price = rated(workshop_of(rulebook), checked, optional_rules, budget)
    click.echo(json.dumps(_as_data(rulebook, checked, price)) if as_json else _report(checked, price))


@design.command()
@_file_argument
@_rules_option
@click.option(
    "--games",
    type=click.IntRange(1, 10**5),
    default=40,
    metavar="N",
    help="Games against each design. By default, 40.",
)
@click.option(
    "--player", default="normal", metavar="P", help="The AI or run:COMMAND of both sides. By default, normal."
)
@bot_seconds_option
@click.option(
    "--seed", type=int, default=1, metavar="N", help="The same seed gives the same result. By default, 1."
)
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="Games at once. By default, one a core.")
@_json_option
def test(
    file: str,
    rules: str | None,
    games: int,
    player: str,
    seed: int,
    jobs: int | None,
    bot_seconds: float,
    as_json: bool,
) -> None:
    """Duel a design against each stock design. FILE is a file, or a name from the list."""
    from game.ai.results import ArenaResult
    from game.engine.scenario import Recruit, Scenario
    from game.play.arena import try_design
    from game.storage.designs import sparring_partners, workshop_of
    from game.storage.scenario_units import check_fit

    rulebook, tried, optional_rules = _read(file, rules)
    check_fit(Scenario(rules=optional_rules), Recruit(1, design=tried), file, workshop_of(rulebook))
    stock = sparring_partners(rulebook, tried, optional_rules)
    with (
        contestants((player, player), rulebook, "--player", bot_seconds) as players,
        progress_bar(games * len(stock)) as played_one,
    ):
        results = try_design(
            rulebook,
            tried,
            stock,
            games,
            played_one,
            rules=optional_rules,
            players=players,
            seed=seed,
            jobs=jobs,
        )
    overall = ArenaResult(tuple(outcome for result in results.values() for outcome in result.outcomes))
    if as_json:
        click.echo(
            json.dumps(
                overall.as_json()
                | forfeits_of(players)
                | {"rivals": {name: result.as_json() for name, result in results.items()}}
            )
        )
        return
    click.echo(f"{tried['name']}, played by {players[0]}\n")
    click.echo(
        f"{'Against':<24}{'Games':>7}{'Score':>8}{'Give or take':>14}{'Won':>6}{'Drawn':>7}{'Lost':>6}"
    )
    for name, arena_result in (
        *((stock[name]["name"], result) for name, result in results.items()),
        ("All", overall),
    ):
        won, drawn, lost = arena_result.tally
        click.echo(
            f"{name:<24}{won + drawn + lost:>7}{arena_result.score:>8.1%}{arena_result.margin:>14.1%}"
            f"{won:>6}{drawn:>7}{lost:>6}"
        )


def _read(file: str, rules: str | None) -> tuple[str, Data, tuple[str, ...]]:
    from game.storage.design_files import design_file
    from game.storage.designs import read_design
    from game.storage.optional_rules import rules_in
    from game.storage.values import Given

    rulebook, found = read_design(design_file(file, None))
    return rulebook, found, rules_in(Given(rules or "", "--rules"), rulebook)


def _as_data(rulebook: str, checked: Data, price: Appraisal) -> dict[str, Any]:
    from game.engine.data import Data

    return {
        "legal": price.legal,
        "cost": price.cost,
        "derived": Data(price.derived).thawed(),
        "problems": price.problems,
        "warnings": price.warnings,
        "rating": price.rating,
        "name": checked["name"],
        "rulebook": rulebook,
        "budget": price.budget,
        "bill": [charge._asdict() for charge in price.bill],
    }


def _report(checked: Data, price: Appraisal) -> str:
    left = price.budget - price.cost
    bill = [*price.bill, ("Total", price.cost), ("Points left" if left >= 0 else "Points over", abs(left))]
    width = max(len(what) for what, _ in bill)
    lines = [checked["name"], "", *(f"  {what:{width}}  {points:>4}" for what, points in bill), ""]
    lines += [f"{key.replace('_', ' ')}: {_spelt(value)}" for key, value in price.derived.items()]
    lines.append(f"rating: {price.rating} (an average stock design is 100)")
    verdict = "It is legal." if price.legal else "It is not legal:"
    return "\n".join(
        [*lines, "", verdict, *(f"- {problem}" for problem in (*price.problems, *price.warnings))]
    )


def _spelt(value: object) -> str:
    if isinstance(value, Mapping):
        return " ".join(f"{key} {_spelt(each)}" for key, each in value.items()) or "none"
    return ", ".join(map(_spelt, value)) or "none" if isinstance(value, list | tuple) else str(value)
