"""`hexmecha arena`."""

import json
from typing import Any

import click

from game.bad_input import BadInput
from game.cli.console import progress_bar, warn
from game.cli.contestants import bot_seconds_option, contestants, forfeits_of
from game.cli.options import match_options, prepare, scenario_argument


@click.command()
@click.argument("p")
@click.argument("q")
@scenario_argument
@match_options("The same seed gives the same result. By default, 1.")
@click.option(
    "--games", type=click.IntRange(1, 10**6), default=100, metavar="N", help="Games to play. By default, 100."
)
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="Games at once. By default, one a core.")
@bot_seconds_option
@click.option("--cards-table", is_flag=True, help="Also show how each of Bolly's cards fares.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def arena(
    p: str,
    q: str,
    scenario: str | None,
    games: int,
    jobs: int | None,
    bot_seconds: float,
    cards_table: bool,
    as_json: bool,
    seed: int | None,
    real_dice: bool,
    **typed: Any,
) -> None:
    """Play AI P against AI Q, and give P's score.

    Games come in pairs, with the same cards and the seats swapped. Try: hexmecha arena normal rush

    P and Q are AIs, as in play's --sides, or bots of your own, such as "run:python bot.py". They take the
    place of a SCENARIO's players, and with --teams every other team. Handicaps and designs stay with their
    seats.
    """
    from game.engine.setup import HUMAN
    from game.play.arena import run_arena
    from game.rules import rulebook_named

    if typed["sides"] is not None:
        raise BadInput("--sides: in the arena the sides are P and Q. Leave it out.")
    if real_dice:
        raise BadInput("--real-dice: the arena rolls its own dice. Leave it out, or use play or referee.")
    loaded, setup, seed = prepare(scenario, typed, 1 if seed is None else seed, rivals=HUMAN)
    warn(loaded.warnings)
    decks = rulebook_named(setup.rulebook).decks
    if cards_table and not decks:
        raise BadInput(f'--cards-table: {setup.rulebook} has no cards. Try "hexmecha design test".')
    with (
        contestants((p, q), setup.rulebook, "arena", bot_seconds) as players,
        progress_bar(games) as played_one,
    ):
        played = run_arena(loaded.scenario, players, games, seed, jobs, played_one)
    result: dict[str, Any] = played.as_json() | forfeits_of(players)
    p, q = map(str, players)
    if cards_table:
        result["cards"] = {kind: played.cards_as_json(cards) for kind, cards in decks.items()}
    click.echo(json.dumps(result) if as_json else summary(p, q, setup.board.name, result))
    if cards_table and not as_json:
        click.echo(table_of_cards(result["cards"]))


def table_of_cards(decks: dict[str, list[dict[str, Any]]]) -> str:
    lines = ["", "The score of whoever had more of each card:"]
    for kind, rows in decks.items():
        lines += ["", f"{kind.capitalize():<16}{'Games':>7}{'Score':>8}{'Give or take':>14}{'Drawn':>7}"]
        for row in rows:
            score, margin = (f"{row[key]:.1%}" if row["games"] else "-" for key in ("score", "margin"))
            lines.append(f"{row['card']:<16}{row['games']:>7}{score:>8}{margin:>14}{row['draws']:>7}")
    return "\n".join(lines)


def summary(p: str, q: str, map_name: str, result: dict[str, Any]) -> str:
    rounds, ms = result["rounds"], result["decision_ms"]
    return (
        f"{p} against {q}{map_name and f' on {map_name}'}\n"
        f"Games      {result['games']}: {p} won {result['wins']}, "
        f"drew {result['draws']} and lost {result['losses']}\n"
        f"Score      {result['score']:.1%}, give or take {result['margin']:.1%}\n"
        f"Rounds     median {rounds['median']:g}, most {rounds['max']}\n"
        f"Decisions  median {ms['median']:.1f} ms, 99% within {ms['p99']:.1f} ms, slowest {ms['max']:.1f} ms"
    )
