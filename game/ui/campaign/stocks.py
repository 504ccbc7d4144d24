"""What a run has a count of, in one line."""

from textual.content import Content

from game.campaign.rules import Stock
from game.ui.draw.colours import BAD, DIM, GOOD, YELLOW
from game.ui.skin import Skin
from game.ui.widgets.live import styled

HOUSE = "⌂"
# With this share left or less, a stock that can end the run is red.
_LOW = 0.25


def stock_words(stock: Stock, skin: Skin) -> Content:
    """One that can end the run is a row of houses, with a dot for each that has gone."""
    name = Content(f"{skin.say(stock.name)} ")
    if not stock.most:
        return name + styled(stock.shown, YELLOW, bold=True)
    ink = BAD if stock.amount <= _LOW * stock.most else GOOD
    row = styled(HOUSE * stock.amount, ink, bold=True) + styled("·" * (stock.most - stock.amount), DIM)
    return name + row + styled(f" {stock.amount}", ink, bold=True)
