"""A run, and each step that it can take. All luck comes from the seed, so reloading changes nothing."""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from typing import Any, cast

from attrs import evolve, frozen

from game.campaign.registry import campaign_rules
from game.campaign.route import Route, Stop, lay_route
from game.campaign.rules import PLAYERS_SIDE, Builder, Camp, CampaignRules, Line
from game.engine.data import Data
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import NotAllowed, Over
from game.engine.setup import HUMAN
from game.rules import rulebook_named

TIERS = 3
SECOND_CHANCES = 3


class RunPhase(StrEnum):
    ROUTE = "route"
    BATTLE = "battle"
    CAMP = "camp"
    WON = "won"
    LOST = "lost"


@frozen
class Chapter:
    """One battle of the story, and what came after it."""

    depth: int
    lane: int
    won: bool
    rounds: int
    lines: tuple[Line, ...] = ()


@frozen
class Run:
    """`path` has the lane chosen at each depth so far. `steps` counts the offers taken."""

    rulebook: str
    seed: int
    tier: int
    gentle: bool
    pilot: str
    route: Route
    party: Any
    stage: RunPhase = RunPhase.ROUTE
    path: tuple[int, ...] = ()
    story: tuple[Chapter, ...] = ()
    steps: int = 0

    @property
    def campaign(self) -> CampaignRules[Any]:
        return campaign_rules(self.rulebook)

    @property
    def over(self) -> bool:
        return self.stage in (RunPhase.WON, RunPhase.LOST)

    @property
    def stop(self) -> Stop:
        """The latest to be chosen."""
        return self.route[len(self.path) - 1][self.path[-1]]

    @property
    def choices(self) -> tuple[Stop, ...]:
        if self.stage is not RunPhase.ROUTE:
            return ()
        row = self.route[len(self.path)]
        return tuple(row[lane] for lane in self.stop.onward) if self.path else row

    @property
    def camp(self) -> Camp | None:
        return self.campaign.camp(self.party) if self.stage is RunPhase.CAMP else None

    @property
    def wins(self) -> int:
        return sum(chapter.won for chapter in self.story)

    @property
    def chances(self) -> int:
        """Second chances left."""
        return max(0, SECOND_CHANCES - (len(self.story) - self.wins)) if self.gentle else 0

    @property
    def score(self) -> int:
        """100 a win and 10 for each round under 10, 500 for the boss; times the tier, halved if gentle."""
        points = sum(100 + 10 * max(0, 10 - chapter.rounds) for chapter in self.story if chapter.won)
        return (points + 500 * (self.stage is RunPhase.WON)) * self.tier // (1 + self.gentle)

    def seed_of(self, stop: Stop) -> int:
        """For the stop's ground."""
        return Rng(self.seed, "ground", stop.depth, stop.lane).below(1_000_000)

    def go(self, lane: int) -> "Run":
        if lane not in (stop.lane for stop in self.choices):
            raise NotAllowed("The route doesn't lead there from here.")
        return evolve(self, stage=RunPhase.BATTLE, path=(*self.path, lane))

    def battle(self, player: str = HUMAN) -> Match:
        """The battle at this stop, from its start. A second chance has new dice."""
        setup = self.campaign.setup(self.party, self.stop, self.seed_of(self.stop))
        setup = evolve(
            setup, sides=(evolve(setup.sides[0], player=player, name=self.pilot), *setup.sides[1:])
        )
        dice = Rng(self.seed, "dice", len(self.story), self.stop.lane).below(1_000_000)
        return Match(rulebook_named(self.rulebook), setup, dice)

    def after(self, match: Match) -> "Run":
        """A draw is not a win."""
        assert self.stage is RunPhase.BATTLE
        assert isinstance(match.ask, Over)
        stop, won = self.stop, PLAYERS_SIDE in match.ask.winners
        chapter = Chapter(stop.depth, stop.lane, won, match.round)
        if not won:
            told = evolve(self, story=(*self.story, chapter))
            if self.chances:
                return evolve(told, party=self.campaign.second_chance(self.party))
            return evolve(told, stage=RunPhase.LOST)
        party, lines = self.campaign.after(
            self.party, stop, match, Rng(self.seed, "spoils", stop.depth, stop.lane)
        )
        run = evolve(self, party=party, story=(*self.story, evolve(chapter, lines=tuple(lines))))
        return run._onward() if stop.onward else evolve(run, stage=RunPhase.WON)

    def take(self, word: str) -> "Run":
        if not self.camp or word not in (offer.word for offer in self.camp.offers):
            raise NotAllowed("That is not on offer.")
        return self._taken(*self.campaign.take(self.party, word, Rng(self.seed, "camp", self.steps)))

    def rebuilt(self, design: Data) -> "Run":
        if not self.camp or not any(offer.refit for offer in self.camp.offers):
            raise NotAllowed("There is no workshop here.")
        return self._taken(*cast(Builder[Any], self.campaign).rebuilt(self.party, design))

    def _taken(self, party: Any, lines: Sequence[Line]) -> "Run":
        *earlier, last = self.story
        story = (*earlier, evolve(last, lines=(*last.lines, *lines)))
        return evolve(self, party=party, story=story, steps=self.steps + 1)._onward()

    def _onward(self) -> "Run":
        return evolve(self, stage=RunPhase.CAMP if self.campaign.camp(self.party) else RunPhase.ROUTE)


def new_run(rulebook: str, seed: int, tier: int = 1, gentle: bool = False, pilot: str = "") -> Run:
    campaign = campaign_rules(rulebook)
    route = tuple(
        tuple(campaign.furnish(stop, tier, Rng(seed, "stop", stop.depth, stop.lane)) for stop in row)
        for row in lay_route(seed, campaign.aims(Rng(seed, "aims")), campaign.themes, campaign.prizes)
    )
    return Run(rulebook, seed, tier, gentle, pilot, route, campaign.set_out(tier, Rng(seed, "party")))


def seed_of_the_day(day: date) -> int:
    return int(day.strftime("%Y%m%d"))
