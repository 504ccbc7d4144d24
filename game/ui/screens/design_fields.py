"""The lines of the set-up forms that give out designs."""

from game.engine.data import Data
from game.engine.rng import new_seed
from game.engine.scenario import Scenario
from game.play.evenness import with_even_enemies
from game.ui.balance_words import balance
from game.ui.game_app import GameApp
from game.ui.keys import Key
from game.ui.screens.scenario_builder import ScenarioBuilder
from game.ui.skin import Skin
from game.ui.widgets.fields import FormField, next_of
from game.ui.workshop.line_up import fit_designs, fit_picker


def _fielded(scenario: Scenario, side: int) -> str:
    names = [
        unit.design["name"] if unit.design else "A surprise" for unit in scenario.units if unit.side == side
    ]
    if scenario.title or not names:
        return "Ready-made"
    return str(names[0]) if len(names) == 1 else f"{len(names)} of them"


def design_field(builder: ScenarioBuilder, number: int, skin: Skin, game: GameApp) -> FormField:
    now = builder.scenario
    design = now.design_of(number)

    def use(chosen: Data | None) -> None:
        sides = range(1, max(len(now.sides), len(now.designs)) + 1)
        builder.rearrange(designs=tuple(chosen if side == number else now.design_of(side) for side in sides))

    return FormField(
        "Design",
        _fielded(now, number) if now.units else design["name"] if design else "A surprise",
        skin.say(f"The mecha that {skin.side(number).name} fights with. Press L to list them."),
        lambda by: use(next_of([None, *fit_designs(now.rulebook, now.rules)], design, by)),
        Key(
            "l",
            "list",
            lambda: game.ask(
                fit_picker(now.rulebook, now.rules, design, lambda rules: builder.set(rules=rules)), use
            ),
        ),
    )


def mirror_field(builder: ScenarioBuilder, skin: Skin) -> FormField:
    mirrored = builder.scenario.mirrored
    about = "Sides with no design picked get " + ("the same mecha." if mirrored else "any ready-made mecha.")
    return FormField(
        "Surprises",
        "All the same" if mirrored else "Mixed",
        skin.say(about),
        lambda by: builder.set(mirrored=not mirrored),
    )


def balance_field(builder: ScenarioBuilder, skin: Skin) -> FormField:
    now = builder.scenario

    def deal() -> None:
        builder.scenario = with_even_enemies(now, new_seed())

    verdict, ratings = balance(now, skin)
    about = f"{ratings} Press Enter for enemies that match yours."
    return FormField("Balance", verdict, skin.say(about), None, Key("b", "even it up", deal))
