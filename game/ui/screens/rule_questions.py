"""Questions that change a battle's rules, for the set-up screen and the workshop alike."""

from collections.abc import Callable, Sequence

from game.engine.number_settings import NumberSetting
from game.storage.values import whole_number
from game.ui.draw.canvas import Action
from game.ui.game_app import GameApp
from game.ui.menu import Item
from game.ui.screens.dialogs import ask_menu, ask_text


def ask_number(game: GameApp, setting: NumberSetting, then: Callable[[str], object]) -> None:
    """`then` is given the rule."""
    span = f"from {setting.least} to {setting.most}"

    def typed(text: str) -> None:
        if (number := whole_number(text)) is not None and setting.least <= number <= setting.most:
            then(setting.rule(number))
        elif text:
            game.tell("That won't do", [f"Type a whole number {span}."])

    ask_text(game, f"How many {setting.name}, {span}?", "", len(str(setting.most)), typed)


def offer_rules(game: GameApp, name: str, added: Sequence[str], agreed: Action) -> None:
    """To a design that is legal only with these."""
    rules = " and ".join(map(_in_words, added))
    items = [
        Item(f"Use {rules}", agreed, "The same goes for every side."),
        Item("Keep the rules", lambda: None, "Then it can't fight as it is."),
    ]
    ask_menu(game, "Change the rules?", items, f"{name} needs {rules}.")


def _in_words(rule: str) -> str:
    name, _, value = rule.partition("=")
    return f"{value} {name}" if value.isdigit() else f"the {rule} rules"
