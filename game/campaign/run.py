"""A run, and each step that it can take. All luck comes from the seed, so reloading changes nothing."""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from typing import Any, cast

from attrs import evolve, frozen

from game.campaign.registry import campaign_rules
from game.campaign.route import Route, Stop, lands_of
from game.campaign.rules import PLAYERS_SIDE, Builder, Camp, CampaignRules, Line, Start, Stock
from game.engine.data import Data
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import NotAllowed, Over, Position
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
    """One stop of the story, and what came after it."""

    depth: int
    lane: int
    won: bool
    rounds: int
    lines: tuple[Line, ...] = ()
    # Whether the battle was lost, but the run went on.
    retreated: bool = False
    fought: bool = True

    @property
    def passed(self) -> bool:
        return self.won or self.retreated or not self.fought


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
    colour: int | None = None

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
    def ahead(self) -> Route:
        return self.route[len(self.path) :]

    @property
    def depth(self) -> int:
        """Of the stop that it is at, or is about to choose."""
        return max(1, len(self.path) + (self.stage is RunPhase.ROUTE))

    @property
    def land(self) -> tuple[int, Route]:
        """The one that it is in, or about to enter: its number from 1, and its columns."""
        return next(
            (n, land) for n, land in enumerate(lands_of(self.route), 1) if land[-1][0].depth >= self.depth
        )

    def stop_of(self, chapter: Chapter) -> Stop:
        return self.route[chapter.depth - 1][chapter.lane]

    @property
    def choices(self) -> tuple[Stop, ...]:
        if self.stage is not RunPhase.ROUTE:
            return ()
        row = self.route[len(self.path)]
        return tuple(row[lane] for lane in self.stop.onward) if self.path else row

    @property
    def open_choices(self) -> tuple[Stop, ...]:
        """Those that the party is fit for."""
        return tuple(stop for stop in self.choices if not self.campaign.briefing(self.party, stop).barred)

    @property
    def latest_lines(self) -> tuple[Line, ...]:
        """What the story says of the latest stop."""
        return self.story[-1].lines if self.story else ()

    @property
    def camp(self) -> Camp | None:
        return self.campaign.camp(self.party) if self.stage is RunPhase.CAMP else None

    @property
    def wins(self) -> int:
        return sum(chapter.won for chapter in self.story)

    @property
    def chances(self) -> int:
        """Second chances left."""
        used = sum(not chapter.passed for chapter in self.story)
        return max(0, SECOND_CHANCES - used) if self.gentle else 0

    @property
    def score(self) -> int:
        """100 a win and 10 for each round under 10, 500 for the run; times the tier, halved if gentle."""
        points = sum(100 + 10 * max(0, 10 - chapter.rounds) for chapter in self.story if chapter.won)
        return (points + 500 * (self.stage is RunPhase.WON)) * self.tier // (1 + self.gentle)

    def seed_of(self, stop: Stop) -> int:
        """For the stop's ground."""
        return Rng(self.seed, "ground", stop.depth, stop.lane).below(1_000_000)

    def go(self, lane: int) -> "Run":
        if lane not in (stop.lane for stop in self.choices):
            raise NotAllowed("The route doesn't lead there from here.")
        if lane not in (stop.lane for stop in self.open_choices):
            raise NotAllowed("Your mecha is not fit for that place.")
        run = evolve(self, stage=RunPhase.BATTLE, path=(*self.path, lane))
        if (stop := run.stop).is_fight:
            return run
        party = self.campaign.arrive(self.party, stop, run.ahead, Rng(self.seed, "spoils", stop.depth, lane))
        return evolve(
            run, party=party, story=(*self.story, Chapter(stop.depth, lane, False, 0, fought=False))
        )._onward()

    def battle(self, player: str = HUMAN) -> Match:
        """The battle at this stop, from its start. A second chance has new dice."""
        setup = self.campaign.setup(self.party, self.stop, self.seed_of(self.stop))
        own, *others = (evolve(side, player=player) if side.player == HUMAN else side for side in setup.sides)
        setup = evolve(setup, sides=(evolve(own, name=self.pilot, colour=self.colour), *others))
        dice = Rng(self.seed, "dice", len(self.story), self.stop.lane).below(1_000_000)
        return Match(rulebook_named(self.rulebook), setup, dice)

    def houses_left(self, match: Match, state: Position) -> Stock | None:
        """What the run can still lose, as this battle stands. None if it counts no houses."""
        wrecked = match.setup.board.houses - match.rulebook.houses(state)
        counted = (stock for stock in self.campaign.stocks(self.party) if stock.most)
        return next((stock._replace(amount=max(0, stock.amount - wrecked)) for stock in counted), None)

    def after(self, match: Match) -> "Run":
        """A draw is not a win."""
        assert self.stage is RunPhase.BATTLE
        assert isinstance(match.ask, Over)
        stop, won = self.stop, PLAYERS_SIDE in match.ask.winners
        retreated = not won and bool(stop.onward) and self.campaign.goes_on(self.party, stop, match)
        chapter = Chapter(stop.depth, stop.lane, won, match.round, retreated=retreated)
        if not chapter.passed and self.chances:
            return evolve(self, party=self.campaign.second_chance(self.party), story=(*self.story, chapter))
        party, lines = self.campaign.after(
            self.party, stop, match, self.ahead, Rng(self.seed, "spoils", stop.depth, stop.lane)
        )
        run = evolve(self, party=party, story=(*self.story, evolve(chapter, lines=tuple(lines))))
        if not chapter.passed:
            return evolve(run, stage=RunPhase.LOST)
        return run._onward() if stop.onward else evolve(run, stage=RunPhase.WON)

    def take(self, word: str) -> "Run":
        if not self.camp or word not in (offer.word for offer in self.camp.open_offers):
            raise NotAllowed("That is not on offer.")
        rng = Rng(self.seed, "camp", self.steps)
        return self._taken(*self.campaign.take(self.party, word, self.ahead, rng))

    def rebuilt(self, design: Data) -> "Run":
        if not self.camp or not any(offer.refit for offer in self.camp.offers):
            raise NotAllowed("There is no workshop here.")
        return self._taken(*cast(Builder[Any], self.campaign).rebuilt(self.party, design))

    def _taken(self, party: Any, lines: Sequence[Line]) -> "Run":
        story = (*self.story[:-1], *(evolve(last, lines=(*last.lines, *lines)) for last in self.story[-1:]))
        return evolve(self, party=party, story=story, steps=self.steps + 1)._onward()

    def _onward(self) -> "Run":
        return evolve(self, stage=RunPhase.CAMP if self.campaign.camp(self.party) else RunPhase.ROUTE)


def new_run(rulebook: str, seed: int, start: Start = Start()) -> Run:  # noqa: B008 (it is frozen)
    campaign = campaign_rules(rulebook)
    route, party = campaign.route(seed, start), campaign.set_out(start, Rng(seed, "party"))
    run = Run(rulebook, seed, start.tier, start.gentle, start.pilot, route, party, colour=start.colour)
    return run._onward()


def seed_of_the_day(day: date) -> int:
    return int(day.strftime("%Y%m%d"))
