"""A game of Thrash on an 11x11 map, played in words, so that a test reads like its rule.

    table = Table(mecha("F6", frame={"armour": 4}), mecha("F5"))
    table.play("punch B, pass, hit 6, damage 3 4, soak 3")

Unless told otherwise a mecha has 5 in every stat and style 4: 50 health, 25 EP, 30 stability and 9 AP. It
adds 9 to hit a defence of 15, so it needs a 6. Each is on a side of its own, and they go in letter order.
"""

from attrs import evolve

from game.engine.match import Match, Midway
from game.engine.rulebook import PASS, Over, Roll
from game.engine.setup import Placed, Setup, Side
from game.hexes.coords import Facing, parse_hex
from game.rules.thrash.actions import cost_of
from game.rules.thrash.movement import reach
from game.rules.thrash.moves import attack_of
from game.rules.thrash.odds import odds
from game.rules.thrash.rulebook import RULEBOOK
from game.rules.thrash.state import Reaction
from tests.hexes.boards import board_with
from tests.rules.thrash.designs import design


def mecha(at, *stats, side=0, hp=None, **keys):
    return Placed(side, parse_hex(at), Facing.N, {}, hp=hp, design=design(*stats, **keys))


def duel(at="F5", foe=None, ground="", rules="", **keys):
    """A, with these keys, on F6; and B, with the keys in `foe`."""
    return Table(mecha("F6", **keys), mecha(at, **(foe or {})), ground=ground, rules=rules)


class Table:
    def __init__(self, *units, ground="", rules="", sides=(), aim=None, rolled=True):
        units = tuple(evolve(it, side=it.side or number) for number, it in enumerate(units, 1))
        sides = sides or (Side(),) * max(unit.side for unit in units)
        setup = Setup("thrash", board_with(ground), sides, units, tuple(rules.split()), aim)
        self.match = Match(RULEBOOK, setup, seed=0)
        self._rolls_initiative = rolled
        self._initiative()

    def __getitem__(self, letter):
        return self.state.unit(letter)

    @property
    def state(self):
        return self.match.state

    @property
    def asking(self):
        """`A action`, `B soak` or `over`."""
        ask = self.match.ask
        return "over" if isinstance(ask, Over) else f"{ask.unit} {getattr(ask, 'purpose', None) or ask.step}"

    @property
    def options(self):
        return {str(move) for move in self.match.ask.options}

    def play(self, script):
        """Every answer but initiative, parted by commas. A roll names what it is for."""
        for words in script.split(", "):
            ask = self.match.ask
            if isinstance(ask, Roll):
                purpose, _, words = words.partition(" ")
                assert purpose == ask.purpose, f"{purpose}: but the game asks for {self.asking}"
            self.match.answer(ask.parse(words))
            assert RULEBOOK.fault(self.state) is None
            self._initiative()
        return self

    def next_round(self, rounds=1):
        """Everyone passes, with boosters off, until a round begins or the game ends."""
        until = self.state.round + rounds
        while self.state.round < until and self.asking != "over":
            self.play("pass" if PASS in self.match.ask.options else "off")
        return self

    def put(self, letter, **changes):
        """Goes on from a changed position."""
        state = self.state.with_unit(self[letter]._replace(**changes))
        self.match = Match(RULEBOOK, self.match.setup, 0, midway=Midway(state, 0))
        return self

    def odds(self, words, reaction="pass"):
        unit = self.state.actor
        attack = attack_of(unit.machine, _move(words))
        return odds(self.state, unit, self[attack.target], attack, Reaction(reaction))

    def cost(self, words):
        return cost_of(self.state, self.state.actor, _move(words))

    def route(self, to):
        return reach(self.state, self.state.actor).get(parse_hex(to))

    def events(self, kind):
        return [event for turn in self.match.turns for event in turn.events if event.kind() == kind]

    def _initiative(self):
        while self._rolls_initiative and self.asking.endswith("initiative"):
            place = [unit.letter for unit in self.state.active()].index(self.match.ask.unit)
            self.match.answer((max(1, 6 - place) if place else 10,))


def _move(words):
    word, _, target = words.partition(" ")
    return evolve(PASS, word=word, target=target or None)
