"""A game of Risus played in words, so that a test reads like its rule.

    table = Table(mecha(1, "2x3"), mecha(2, armor=1))
    table.play("shoot 1 B, hit 6, dodge 1, damage 3 3, armor 4")
    assert not table["B"].active

Unless told otherwise a mecha has armor 2, piloting 1, no thrusters and a 1-die melee weapon, to keep rolls
short. A weapon is `dice`, or `dicexammo`, and then its tags. Sides go in their order.
"""

from attrs import evolve

from game.engine.data import Data
from game.engine.match import Match
from game.engine.rulebook import PASS, Choice, Over
from game.engine.setup import NO_BOARD, NOWHERE, Placed, Setup, Side
from game.hexes.coords import Facing
from game.rules import rulebook_named
from game.rules.risus.moves import Purpose

RISUS = rulebook_named("risus")
DESIGN_KEYS = {field.key for field in RISUS.workshop.form}


def weapon(words):
    numbers, *tags = words.split()
    dice, _, ammo = numbers.partition("x")
    return {"name": words, "dice": int(dice), "tags": tags} | ({"ammo": int(ammo)} if ammo else {})


def design(*weapons, **keys):
    return Data({"name": "Test", "armor": 2, "weapons": [weapon(it) for it in weapons or ["1"]]} | keys)


def mecha(side, *weapons, hp=None, **keys):
    extras = Data({"piloting": 1} | {key: keys.pop(key) for key in set(keys) - DESIGN_KEYS})
    return Placed(side, NOWHERE, Facing.N, Data(), hp=hp, design=design(*weapons, **keys), extras=extras)


def infantry(side, rank, **extras):
    return Placed(side, NOWHERE, Facing.N, Data(), extras=Data({"infantry": rank} | extras))


def item(kind, rank=1, **keys):
    return {"kind": kind, "rank": rank} | keys


def setup_of(units, rules="", teams=(), aim=None):
    sides = tuple(Side(team=team) for team in teams or [None] * max(unit.side for unit in units))
    return Setup("risus", NO_BOARD, sides, tuple(units), tuple(rules.split()), aim)


class Table:
    def __init__(self, *units, rules="", locks="", teams=(), aim=None, rolled=True):
        """`locks` is like `AB BC`."""
        self.match = match = Match(RISUS, setup_of(units, rules, teams, aim), seed=0)
        match.state = evolve(match.state, locks=tuple(map(tuple, locks.split())))
        while rolled and not match.state.order:
            match.answer((7 - match.ask.side,))

    def __getitem__(self, letter):
        return self.state.unit(letter)

    @property
    def state(self):
        return self.match.state

    @property
    def asking(self):
        """`A action`, `B dodge 3` (with the number of dice) or `over`."""
        ask = self.match.ask
        if isinstance(ask, Over):
            return "over"
        topic = ask.step if isinstance(ask, Choice) else f"{ask.purpose} {ask.dice}"
        return f"{ask.unit or ask.side} {topic}"

    @property
    def options(self):
        return {str(move) for move in self.match.ask.options} - {"pass"}

    @property
    def locks(self):
        return " ".join(sorted(map("".join, self.state.locks)))

    def play(self, script):
        """Moves and rolls, parted by commas. A roll names its purpose. `B: evade` passes until B's turn."""
        for line in script.split(","):
            who, _, words = line.strip().rpartition(": ")
            purpose, _, faces = words.partition(" ")
            if who:
                self.until(who)
            if not isinstance(self.match.ask, Choice):
                assert Purpose(purpose) == self.match.ask.purpose, f"{line}: but it asks for {self.asking}"
                words = faces
            self.match.answer(self.match.ask.parse(words))
            assert RISUS.fault(self.state) is None
        return self

    def until(self, letter):
        while self.asking != f"{letter} action":
            assert self.asking.endswith("action"), f"it asks for {self.asking}"
            self.match.answer(PASS)
        return self

    def events(self, kind):
        return [event for turn in self.match.turns for event in turn.events if event.kind() == kind]
