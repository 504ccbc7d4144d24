"""A unit's design, before or during a battle."""

from collections.abc import Callable

from game.engine.data import Data
from game.engine.setup import Placed, Setup
from game.storage.designs import own_designs, stock_designs, workshop_of
from game.ui.battle.unit_cards import card_in_words
from game.ui.battle.view import UnitCard
from game.ui.draw.canvas import Canvas, clip, wrap
from game.ui.draw.colours import CYAN, DIM, LINE, NIGHT, TEXT
from game.ui.skin import Skin
from game.ui.widgets.fields import next_of
from game.ui.workshop.picker import DesignPicker

_NO_EXTRAS = Data()


def fit_designs(rulebook: str, rules: tuple[str, ...], extras: Data = _NO_EXTRAS) -> list[Data]:
    """The user's own, and then the stock."""
    designs = dict.fromkeys([*own_designs(rulebook).values(), *stock_designs(rulebook).values()])
    return [design for design in designs if not workshop_of(rulebook).unfit(design, extras, rules)]


def next_design(setup: Setup, unit: Placed, by: int) -> Data | None:
    return next_of(fit_designs(setup.rulebook, setup.rules, unit.extras) or [unit.design], unit.design, by)


def fit_picker(
    rulebook: str,
    rules: tuple[str, ...],
    now: Data | None,
    then: Callable[[Data], object],
    extras: Data = _NO_EXTRAS,
) -> DesignPicker:
    return DesignPicker(
        rulebook, then, rules, now, lambda design: workshop_of(rulebook).unfit(design, extras, rules)
    )


def draw_design(
    canvas: Canvas, box: tuple[int, int, int, int], skin: Skin, setup: Setup, unit: Placed, card: UnitCard
) -> None:
    """Its parts on the left, and on the right how it stands as the battle starts."""
    x, y, width, height = box
    canvas.frame(x, y, width, height, LINE)
    # The frame has the design's name already.
    facts = [word for word in card_in_words(card) if not unit.design or word != unit.design["name"]]
    columns = [("At the start", facts, CYAN)]
    if unit.design:
        name = clip(unit.design["name"], width - 6)
        canvas.centre(x + width // 2, y, f" {name} ", NIGHT, skin.side(unit.side).main, True)
        parts = [skin.say(sentence) for sentence in workshop_of(setup.rulebook).summary(unit.design)]
        columns.insert(0, ("Its parts", parts, TEXT))
    wide = (width - 2) // len(columns)
    for number, (title, texts, ink) in enumerate(columns):
        canvas.write(x + 2 + number * wide, y + 2, title.upper(), DIM, bold=True)
        lines = [line for text in texts for line in wrap(text, wide - 2)]
        for row, line in enumerate(lines[: height - 4], y + 3):
            canvas.write(x + 2 + number * wide, row, line, ink)
