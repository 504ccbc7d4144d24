"""The choices for the next run, for the screens and for plain mode."""

from collections.abc import Mapping
from typing import Any

from attrs import evolve

from game.campaign.registry import campaign_rules
from game.campaign.rules import Medal, Start, Starter
from game.campaign.run import Run, new_run
from game.engine.rng import new_seed
from game.engine.setup import MOST_SIDES
from game.storage.book import medals, with_book
from game.storage.folders import profile_id
from game.storage.profile_changes import change_profile, open_colours
from game.storage.profiles import as_name, current_profile
from game.storage.runs import last_run
from game.ui.campaign.words import told
from game.ui.skin import Skin


class RunPlan:
    """The names and colour are the player's. The mecha and the partner are the last run's unless given."""

    def __init__(
        self,
        rulebook: str,
        seed: int | None = None,
        tier: int = 1,
        gentle: bool = False,
        starter: str | None = None,
        partner: str | None = None,
    ) -> None:
        self.rulebook, self.seed, self.book = rulebook, seed, campaign_rules(rulebook).book
        self.asked_for_starter = starter is not None
        self.asked_for_a_run = (seed, tier, gentle, starter, partner) != (None, 1, False, None, None)
        self.read_medals()
        me, run = current_profile(), last_run(rulebook)
        last = run.campaign.start_of(run.party) if run else Start()
        self.start = Start(
            tier,
            gentle,
            me.name,
            me.colour if me.colour in self.colours else None,
            starter or last.starter,
            last.partner if partner is None else as_name(partner),
            robot=me.robot,
        )

    def read_medals(self) -> None:
        self.medals = medals()

    def change(self, **changes: Any) -> None:
        self.start = evolve(self.start, **changes)

    def rename(self, typed: str) -> list[str]:
        """The player too. Returns what to tell them, and raises `BadInput` if the name is another's."""
        news = change_profile(profile_id(), name=as_name(typed))
        self.change(pilot=as_name(typed))
        return [news] if news else []

    def paint(self, colour: int) -> list[str]:
        """The player's robot too, unless only this rulebook has that colour open. Returns what to tell."""
        self.change(colour=colour)
        news = change_profile(profile_id(), colour=colour) if colour in open_colours(profile_id()) else None
        return [news] if news else []

    def lock(self, medal: str) -> Medal | None:
        """The medal, if it has still to be won."""
        return next((one for one in self.book.medals if one.word == medal and medal not in self.medals), None)

    @property
    def starter(self) -> Starter | None:
        """None where the rulebook has no choice of mecha."""
        starters = self.book.starters
        return next((one for one in starters if one.word == self.start.starter), next(iter(starters), None))

    @property
    def colours(self) -> list[int]:
        """Those that are open."""
        locked = {colour for colour, medal in self.book.colours if self.lock(medal)}
        return [colour for colour in range(1, MOST_SIDES + 1) if colour not in locked]

    def locked_colours(self, skin: Skin) -> list[str]:
        locked = {colour: medal for colour, word in sorted(self.book.colours) if (medal := self.lock(word))}
        return locked_colour_words(locked, skin, self.rulebook)

    def about_tier(self, tier: int) -> str:
        return self.book.tiers[tier - 1] if self.book.tiers else "A higher tier is harder."

    def new_run(self, seed: int | None) -> Run:
        """With no `seed`, it gets a new one."""
        start = evolve(self.start, starter=self.starter.word if self.starter else "")
        return new_run(
            self.rulebook, new_seed() if seed is None else seed, with_book(start, seed is not None)
        )


def locked_colour_words(locked: Mapping[int, Medal], skin: Skin, rulebook: str) -> list[str]:
    return [
        f"{skin.looks[colour - 1].name} is locked. {how_to_win(medal, skin, rulebook)}"
        for colour, medal in locked.items()
    ]


def how_to_win(medal: Medal, skin: Skin, rulebook: str) -> str:
    name, about = (told(line, skin, rulebook) for line in (medal.name, medal.about))
    return f'Win the medal "{name}": {about[0].lower()}{about[1:]}'
