"""From a scenario to a match. In between, people may pick cards and designs, and give names."""

from collections.abc import Iterable

from attrs import evolve

from game.bad_input import BadInput
from game.campaign.rivals import RIVALS, rivals_fielded
from game.engine.match import Match
from game.engine.rng import new_seed
from game.engine.scenario import Dealing, Scenario, as_named, muster
from game.engine.setup import GUEST, Setup, Side
from game.rules import rulebook_named


def seed_for(sides: Iterable[Side]) -> int:
    """A new one. A guest must not be able to work it out from the dice."""
    return new_seed(secret=any(side.player == GUEST for side in sides))


def muster_fit(scenario: Scenario, seed: int) -> Setup:
    """For people to play or watch. Raises `BadInput` too if a picked design breaks the rules."""
    rulebook = rulebook_named(scenario.rulebook)
    setup = muster(scenario, rulebook, seed)
    for unit in setup.units:
        if rulebook.workshop and (faults := rulebook.workshop.unfit(unit.design, unit.extras, setup.rules)):
            name = unit.design["name"] if unit.design else unit.name or "A unit"
            raise BadInput(f"{name} can't fight under these rules. {faults[0]}")
    return _with_rivals(scenario, setup)


def _with_rivals(scenario: Scenario, setup: Setup) -> Setup:
    """Each rival's first mecha gets their name and cards. It is dealt first, so nobody else's change."""
    units, rivals = list(setup.units), rivals_fielded(setup)
    # A mirror, or a deck with one of each, is a promise about every side's cards.
    free = not scenario.mirrored and scenario.dealing is not Dealing.DEALT
    for at, recruit in enumerate(scenario.recruits()):
        if not recruit.critter and (word := rivals.pop(recruit.side, None)):
            rival, cards = RIVALS[word], units[at].cards
            if free and not recruit.cards:
                cards = {"weapon": rival.weapon, "special": rival.special}
            units[at] = evolve(units[at], name=recruit.name or rival.name, cards=cards)
    return evolve(setup, units=tuple(units))


class Deal:
    """`setup` is as the seed, or a new one, dealt it. Raises `BadInput` if the scenario can't be played."""

    def __init__(self, scenario: Scenario, seed: int | None = None, real_dice: bool = False) -> None:
        seed = seed_for(scenario.sides) if seed is None else seed
        self._scenario, self._seed, self._real_dice = scenario, seed, real_dice
        self.rulebook, self.setup = rulebook_named(scenario.rulebook), muster_fit(scenario, seed)

    @property
    def picking(self) -> list[int]:
        """The index of each unit whose cards a person is to pick."""
        if self._scenario.dealing is not Dealing.PICKED or not self.rulebook.decks:
            return []
        return [
            index
            for index, unit in enumerate(self.setup.units)
            if unit.side in self.setup.humans and not unit.critter
        ]

    def start(self, final: Setup) -> tuple[Match, Scenario]:
        """The match, and what a rematch deals: that keeps names, colours and designs picked by hand."""
        again = as_named(self._scenario, final)
        units = tuple(
            recruit if dealt.design == unit.design else evolve(recruit, design=unit.design)
            for recruit, dealt, unit in zip(again.units, self.setup.units, final.units, strict=True)
        )
        return Match(self.rulebook, final, self._seed, self._real_dice), evolve(again, units=units)
