"""Place robots, give moves and dice in words, and see what happened."""

from game.engine.data import Data
from game.engine.match import Match
from game.engine.rulebook import Roll
from game.engine.setup import Placed, Setup, Side
from game.hexes.board import Board
from game.hexes.coords import Facing, parse_hex
from game.rules.giants.rulebook import RULEBOOK
from game.storage.designs import example_designs, stock_designs

DESIGNS = stock_designs("giants") | example_designs("giants")
FOX, OWL, BEAR, HARE, FROG = "red-fox", "blue-owl", "black-bear", "gold-hare", "green-frog"
OX, KING = "iron-ox", "king-mountain"
FIVE = [(1, FOX, "C5"), (1, OWL, "B4"), (1, BEAR, "B6"), (1, HARE, "B3"), (1, FROG, "B5")]


def robot(size=5, modules=(), pilot=None, **stats):
    return Data({"name": "Test", "size": size, "modules": modules, "stats": stats, "pilot": pilot or {}})


def placed(side, what, at, hp=None):
    if what in ("person", "pod"):
        return Placed(side, parse_hex(at), Facing.N, {}, extras=Data({"kind": what}))
    return Placed(side, parse_hex(at), Facing.N, {}, hp=hp, design=DESIGNS.get(what, what))


class Table:
    """Lower sides win every initiative."""

    def __init__(self, *units, board=None, rules=(), teams=(None, None)):
        sides = tuple(Side(team=team) for team in teams)
        setup = Setup("giants", board or Board.flat(13, 9), sides, tuple(placed(*it) for it in units), rules)
        self.match, self.events = Match(RULEBOOK, setup, 0), []
        self._initiative()

    def _initiative(self):
        while isinstance(self.ask, Roll) and self.ask.purpose == "initiative":
            self.events += self.match.answer((7 - self.ask.side,)).events

    @property
    def ask(self):
        return self.match.ask

    @property
    def state(self):
        return self.match.state

    @property
    def options(self):
        return [str(move) for move in self.ask.options]

    def __getitem__(self, letter):
        return self.state.unit(letter)

    def play(self, *answers):
        """Dice that are left out are ones."""
        for text in answers:
            if isinstance(self.ask, Roll):
                text += " 1" * (self.ask.dice - len(text.split()))
            self.events += self.match.answer(self.ask.parse(text)).events
            assert RULEBOOK.fault(self.state) is None
            self._initiative()
        return self

    def last(self, kind):
        return [event for event in self.events if event.kind() == kind][-1]

    def idle(self, until):
        """Everyone passes, and holds together, until that round."""
        while self.state.round < until and hasattr(self.ask, "options"):
            self.play("pass" if "pass" in self.options else self.options[0])
        return self
