"""A game of Bolly on a little map, played in words, so that a test reads like its rule.

    table = Table("1 F6 N hatchet", "2 F5 S hp=3", ground="F7 water, E6 mud 1")
    table.play("A: hatchet B, damage 4")
    assert table["B"].status == "destroyed"

A mecha is its side, hex and facing, then any cards, parts (`scope+` is improved) and `hp=N`, or a critter.
Unless told otherwise it has a cannon and
armour: 10 HP, 4 MP and no extra choices. Column F is the middle of the 11x11 map, and N is up it.
`rules` is like `charge on-foot`. `teams` and `extra_hp` have a number for each side. Pilots on foot take the
letters after the mecha; `pilot=F8` starts one there. `aim` is a kind, its rounds, and its hexes or unit,
perhaps with `, hero A` or `, houses 2` after it.
"""

from types import SimpleNamespace

from attrs import evolve

from game.engine.aim import Aim, AimKind
from game.engine.match import Match
from game.engine.rulebook import PASS, Choice, Over, Roll
from game.engine.setup import Placed, Setup, Side
from game.hexes.coords import Facing, Hex, parse_hex
from game.rules import rulebook_named
from game.rules.bolly.wild.critters import CRITTERS
from game.rules.bolly.wild.parts import PARTS
from tests.hexes.boards import board_with

BOLLY = rulebook_named("bolly")


def placed(words):
    side, at, facing, *extras = words.split()
    cards, hp, pilot_at = {"weapon": "cannon", "special": "armour"}, None, None
    wild = {}
    for extra in extras:
        if extra in CRITTERS:
            cards, wild["critter"] = {}, extra
        elif (part := extra.removesuffix("+")) in PARTS:
            wild["parts"] = (*wild.get("parts", ()), part)
            wild["improved"] = (*wild.get("improved", ()), *[part] * (part != extra))
        elif extra.startswith("arrives="):
            wild["arrives"] = int(extra.removeprefix("arrives="))
        elif extra.startswith("hp="):
            hp = int(extra.removeprefix("hp="))
        elif extra.startswith("pilot="):
            pilot_at = parse_hex(extra.removeprefix("pilot="))
        else:
            [kind] = [kind for kind, deck in BOLLY.decks.items() if extra in deck]
            cards[kind] = extra
    return Placed(int(side), parse_hex(at), Facing[facing], cards, hp=hp, pilot_at=pilot_at, **wild)


def aimed(words):
    if not words:
        return None
    words, _, also = words.partition(", ")
    if also:
        key, value = also.split()
        return evolve(aimed(words), **{key: int(value) if value.isdigit() else value})
    kind, rounds, *rest = words.split()
    if kind == AimKind.HOUSES:
        return Aim(AimKind.HOUSES, rounds=int(rounds), houses=int(rest[0]))
    unit = next((word for word in rest if word.isalpha()), None)
    return Aim(AimKind(kind), 1, tuple(parse_hex(word) for word in rest if word != unit), unit, int(rounds))


class Table:
    def __init__(self, *mecha, ground="", rules="", teams=(), extra_hp=(), aim=""):
        units = tuple(map(placed, mecha))
        count = max(unit.side for unit in units)
        seats = zip(teams or [None] * count, extra_hp or [0] * count, strict=True)
        sides = tuple(Side(team=team, extra_hp=hp) for team, hp in seats)
        setup = Setup("bolly", board_with(ground), sides, units, tuple(rules.split()), aimed(aim))
        self.match = Match(BOLLY, setup, seed=0)

    def __getitem__(self, letter):
        """What the referee says of a mecha, with `place` like `F6 N`."""
        unit = BOLLY.describe(self.match.state)[letter]
        return SimpleNamespace(**unit, place=f"{Hex(*unit['at'])} {unit['facing'] or ''}".strip())

    def owners(self, letters):
        """The side of each unit, or its status if it has none that it works for."""
        units = BOLLY.describe(self.match.state)
        found = [units.get(letter, {"status": "aboard"}) for letter in letters]
        return [unit["side"] if unit["status"] == "active" else unit["status"] for unit in found]

    @property
    def round(self):
        return self.match.round

    @property
    def asking(self):
        """`A move`, `B hit`, `side 2 initiative` or `over`."""
        ask = self.match.ask
        if isinstance(ask, Over):
            return "over"
        return f"{ask.unit or f'side {ask.side}'} {ask.step if isinstance(ask, Choice) else ask.purpose}"

    @property
    def winners(self):
        assert self.asking == "over"
        return self.match.ask.winners

    def play(self, script):
        """Moves and dice, parted by commas: `A: forward, water 3, left, pass`.

        A roll names what it is for, and must be the next roll. `A:` waits for A to be offered the move, and
        a bare move must be on offer at once. To get there, choices are passed and sides roll initiative in
        falling order; no other roll is skipped, and nor is the end of a round.
        """
        for line in script.split(","):
            who, _, words = line.strip().rpartition(": ")
            purpose, _, face = words.partition(" ")
            if face.isdigit():
                assert self._wait(purpose, who), f"{line}: but the game asks for {self.asking}"
                words = face
            elif who:
                assert self._wait(words, who), f"{line}: but the game asks for {self.asking}"
            self.match.answer(self.match.ask.parse(words))
            assert BOLLY.fault(self.match.state) is None
        return self

    def options(self, letter, step):
        """What a mecha may do at a later step of this round, besides passing. Empty if it isn't asked."""
        return self._offered() - {"pass"} if self._wait(step, letter) else set()

    def end_round(self, rounds=1):
        """Everyone passes until the next round begins or the game ends. No dice may be owed."""
        for _ in range(rounds):
            this = self.round
            assert self.asking != "over"
            while self.round == this and self.asking != "over":
                assert self._skip(), f"the game asks for {self.asking}"
        return self

    def asked(self, what):
        """Who has been asked for a step or a roll so far, in order: letters, or the numbers of sides."""
        asks = [turn.ask for turn in self.match.turns]
        return " ".join(ask.unit or str(ask.side) for ask in asks if _topic(ask) == what)

    def events(self, kind):
        return [event for turn in self.match.turns for event in turn.events if event.kind() == kind]

    def _offered(self):
        return {str(move) for move in getattr(self.match.ask, "options", ())}

    def _wait(self, wanted, letter):
        this = self.round
        while self.round == this and self.asking != "over":
            ask = self.match.ask
            if letter in ("", ask.unit) and wanted in {_topic(ask), *self._offered()}:
                return True
            if not self._skip():
                break
        return False

    def _skip(self):
        ask = self.match.ask
        if isinstance(ask, Roll):
            return ask.purpose == "initiative" and self.match.answer((7 - ask.side,))
        return self.match.answer(PASS if PASS in ask.options else ask.options[0])


def _topic(ask):
    return ask.step if isinstance(ask, Choice) else ask.purpose
