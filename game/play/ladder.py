"""The current player's climb up the ladder of rivals: which battles count, and who is next."""

from collections import Counter
from hashlib import sha256
from typing import NamedTuple

from attrs import evolve

from game.campaign.rivals import RIVALS, ladder_of, rivals_among, rivals_fielded
from game.engine.match import Match
from game.engine.rulebook import Over
from game.engine.scenario import Scenario
from game.engine.setup import PERSONS, Setup
from game.storage.progress import recall, remember

LOSSES_BEFORE_TIP = 2


class Climb(NamedTuple):
    rungs: tuple[str, ...]
    beaten: frozenset[str]
    losses: Counter[str]
    met: frozenset[str]

    @property
    def next(self) -> str | None:
        """The lowest who is still unbeaten."""
        return next((word for word in self.rungs if word not in self.beaten), None)

    @property
    def opponent(self) -> str:
        """A champion goes on playing the best."""
        return self.next or self.rungs[-1]

    def greeting(self, word: str) -> str:
        says = RIVALS[word].says
        return says.again if word in self.met else says.hello

    def tip(self, word: str) -> str:
        due = self.losses[word] >= LOSSES_BEFORE_TIP and word not in self.beaten
        return f"Tip: {RIVALS[word].tip}" if due else ""


def climb_in(rulebook: str) -> Climb:
    rungs = ladder_of(rulebook)
    beaten = frozenset(recall("beaten")).intersection(rungs)
    losses = Counter(loss.partition("/")[0] for loss in recall("lost"))
    return Climb(rungs, beaten, losses, beaten.union(losses, recall("met")))


def _computers(scenario: Scenario) -> list[int]:
    sides = enumerate(scenario.sides, 1)
    return [at for at, side in sides if side.player not in PERSONS and scenario.mecha_of(at)]


def can_take_rival(scenario: Scenario) -> bool:
    return bool(ladder_of(scenario.rulebook) and _computers(scenario))


def against(scenario: Scenario, word: str) -> Scenario:
    """In place of the last rival, whose name goes too, or else of the first computer."""
    sides, rivals = list(scenario.sides), rivals_among(scenario.sides)
    seat = min(_computers(scenario), key=lambda side: side not in rivals)
    last = rivals.get(seat)
    units = tuple(
        evolve(unit, name="") if last and (unit.side, unit.name) == (seat, RIVALS[last].name) else unit
        for unit in scenario.units
    )
    sides[seat - 1] = evolve(sides[seat - 1], player=word)
    return evolve(scenario, sides=tuple(sides), units=units)


def against_next_rival(scenario: Scenario) -> Scenario:
    """In place of the computer, where there is one and the rulebook has a ladder."""
    return against(scenario, climb_in(scenario.rulebook).opponent) if can_take_rival(scenario) else scenario


def rival_faced(setup: Setup) -> tuple[int, str] | None:
    """The side and the word of the first rival who is against a person here."""
    rivals = rivals_fielded(setup).items()
    return next(
        ((at, word) for at, word in rivals if any(setup.enemies(at, me) for me in setup.humans)), None
    )


def why_uncounted(setup: Setup) -> str:
    """A sentence for `Skin.say`, if a win over the rival here would not count. Otherwise, empty."""
    if not (faced := rival_faced(setup)):
        return ""
    sides = setup.humans[0], faced[0]
    mine, theirs = ([unit for unit in setup.units if unit.side == side] for side in sides)
    faults = {
        "there are more than two sides": len(setup.sides) > 2,
        "there are critters": any(unit.critter for unit in setup.units),
        "it has a special aim": setup.aim is not None,
        "it has a ready-made start": any(unit.hp or unit.pilot_at for unit in setup.units),
        "you have extra HP": setup.side(sides[0]).extra_hp > setup.side(sides[1]).extra_hp,
        "you have more mecha": len(mine) > len(theirs),
        "you have more parts": sum(len(unit.parts + unit.improved) for unit in mine)
        > sum(len(unit.parts + unit.improved) for unit in theirs),
    }
    return next((_uncounted(why) for why, found in faults.items() if found), "")


def _uncounted(why: str) -> str:
    return f"Not for the ladder: {why}."


class LadderNews(NamedTuple):
    """`words` are for `Skin.say`. `next` is only there after a win that counted."""

    words: str = ""
    next: str | None = None
    champion: bool = False
    saving: str | None = None


def count_climb(match: Match) -> LadderNews:
    """Stores how a finished match against a rival went. Counting it again changes nothing."""
    setup, over = match.setup, match.ask
    if not isinstance(over, Over) or not (faced := rival_faced(setup)):
        return LadderNews()
    side, word = faced
    if side in over.winners:
        return _count_loss(match, word)
    if not set(over.winners) & set(setup.humans):
        return LadderNews()
    if why := why_uncounted(setup):
        return LadderNews(why)
    if match.stand_ins or match.taken_over:
        return LadderNews(
            _uncounted("the computer finished it" if match.stand_ins else "it began as a replay")
        )
    climb, name = climb_in(setup.rulebook), RIVALS[word].name
    saving = None if word in climb.beaten else remember("beaten", word)
    climb = climb._replace(beaten=climb.beaten | {word})
    words = f"You won against {name}! That makes {len(climb.beaten)} of {len(climb.rungs)} on the ladder."
    return LadderNews(words, climb.next, word == climb.rungs[-1], saving)


def _count_loss(match: Match, word: str) -> LadderNews:
    rulebook, saving = match.setup.rulebook, None
    if not (match.stand_ins or match.taken_over) and climb_in(rulebook).losses[word] < LOSSES_BEFORE_TIP:
        # By its seed, since a finished game can be opened again.
        saving = remember("lost", f"{word}/{sha256(ascii(match.seed).encode()).hexdigest()[:8]}")
    return LadderNews(climb_in(rulebook).tip(word), saving=saving)
