"""What is known of a stop, in the skin's words: for its panel, and for the page that has all of it."""

from functools import cached_property
from typing import NamedTuple

from game.campaign.route import Stop
from game.campaign.rules import MUST_WIN, Line, Member
from game.campaign.run import Run
from game.engine.aim import AimKind
from game.engine.setup import Setup
from game.rules import rulebook_named
from game.ui.battle.aims import aim_in_brief
from game.ui.campaign.words import member_name, part_names, stop_name, told
from game.ui.draw.colours import BAD, CYAN, GOOD, TEXT, Colour
from game.ui.skin import Skin

_TIMED_GOALS = {
    AimKind.AMBUSH: "They are all around you. Last for {rounds} rounds.",
    AimKind.HOUSES: "Keep {houses} houses standing for {rounds} rounds.",
    AimKind.HOLD: "Have the most on the flags after round {rounds}.",
    AimKind.CROSS: "Get to a flag on the far side in {rounds} rounds.",
    AimKind.GUARD: "Keep your friend safe for {rounds} rounds.",
    AimKind.STEAL: "Get the empty mecha to a flag in {rounds} rounds.",
    AimKind.NESTS: "Smash every nest in {rounds} rounds.",
}


class Fact(NamedTuple):
    word: str
    text: str
    ink: Colour = TEXT


class Pack(NamedTuple):
    """All the critters of one kind."""

    critter: Member
    number: int
    name: str
    does: str
    new: bool

    @property
    def label(self) -> str:
        return f"{self.name} ×{self.number}" if self.number > 1 else self.name


class StopFacts:
    def __init__(self, run: Run, stop: Stop, skin: Skin) -> None:
        self.run, self.stop, self._skin = run, stop, skin
        self.briefing = briefing = run.campaign.briefing(run.party, stop)
        # The one to beat, if there is one.
        self.leader = briefing.foes[0] if stop.aim is AimKind.BOSS and briefing.foes else None
        self.must_win = briefing.stakes == MUST_WIN
        self._new = {line.facts.get("card") for line in briefing.news}

    def _told(self, line: Line) -> str:
        return told(line, self._skin, self.run.rulebook)

    @cached_property
    def setup(self) -> Setup | None:
        """None where there is no map to show."""
        run, stop = self.run, self.stop
        if not (stop.is_fight and rulebook_named(run.rulebook).needs_map):
            return None
        return run.campaign.setup(run.party, stop, run.seed_of(stop))

    @property
    def title(self) -> str:
        name = stop_name(self.stop, self._skin)
        if danger := self.briefing.danger:
            return f"{name}: {self._skin.say(f'{danger} danger')}"
        if self.leader:
            return f"{name}: {member_name(self.leader, self._skin, self.run.rulebook)}"
        return f"{self._skin.say('Battle')}: {name}" if self.stop.is_fight else name

    @cached_property
    def packs(self) -> list[Pack]:
        """Those that are new come first."""
        kinds: dict[str, list[Member]] = {}
        for foe in self.briefing.foes:
            if foe.recruit.critter and foe is not self.leader:
                kinds.setdefault(foe.recruit.critter, []).append(foe)
        cards = self._skin.cards
        packs = (
            Pack(foes[0], len(foes), cards[kind].name, cards[kind].text, kind in self._new)
            for kind, foes in kinds.items()
        )
        return sorted(packs, key=lambda pack: not pack.new)

    @property
    def stakes(self) -> str:
        if self.run.chances and self.must_win:
            return "If you lose or give up, it uses a second chance."
        return self._told(self.briefing.stakes) if self.briefing.stakes else ""

    def _health(self, foe: Member) -> str:
        return f"{foe.health} {self._skin.say('HP')}"

    def _goal(self) -> str:
        run, say = self.run, self._skin.say
        aim = (self.setup or run.campaign.setup(run.party, self.stop, 0)).aim if self.stop.is_fight else None
        if leader := self.leader:
            name = member_name(leader, self._skin, self.run.rulebook)
            return say("Beat {name}, who has {health}.", name=name, health=self._health(leader))
        if aim and aim.kind in _TIMED_GOALS:
            return say(_TIMED_GOALS[aim.kind], houses=aim.houses, rounds=aim.rounds)
        return say(aim_in_brief(self.stop.aim))

    def _foes(self) -> list[Fact]:
        """A boss's weak spot, and every foe that is no critter."""
        facts: list[Fact] = []
        for foe in self.briefing.foes:
            has = ", ".join([self._told(foe.about), *part_names(foe, self._skin, self.run.rulebook)])
            if foe is self.leader:
                kind = foe.recruit.critter
                facts.append(Fact("Tip", self._skin.cards[kind].text, CYAN) if kind else Fact("Has", has))
            elif not foe.recruit.critter:
                word = "" if facts else "With" if self.leader else "Foes"
                facts.append(Fact(word and self._skin.say(word), f"{foe.name}, {self._health(foe)}: {has}"))
        return facts

    @cached_property
    def facts(self) -> list[Fact]:
        """All but the packs and the stakes."""
        briefing = self.briefing
        critters = {foe.recruit.critter for foe in briefing.foes}
        news = (line for line in briefing.news if line.facts.get("card") not in critters)
        return [
            *([Fact("Shut", self._told(briefing.barred), BAD)] if briefing.barred else []),
            *([Fact("Says", f'"{self._told(briefing.talk)}"', CYAN)] if briefing.talk else []),
            Fact("Goal", self._goal()),
            *self._foes(),
            Fact("Prize", self._told(briefing.prize), GOOD),
            *([Fact("Bonus", self._told(briefing.bonus), GOOD)] if briefing.bonus else []),
            *([] if self.setup else [Fact("Place", self._told(briefing.ground))]),
            *(Fact("News", self._told(line), CYAN) for line in news),
        ]
