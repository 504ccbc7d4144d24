"""The campaign's menu, line by line: starting a run, going on with one, and the hall of fame."""

from collections.abc import Callable
from datetime import date
from typing import Any

from attrs import evolve, frozen

from game.bad_input import BadInput, safe_line
from game.campaign.rules import Start
from game.campaign.run import SECOND_CHANCES, TIERS, new_run, seed_of_the_day
from game.campaign.words import counted
from game.engine.rng import new_seed
from game.engine.setup import LONGEST_NAME
from game.play.run_session import RunSession
from game.storage.fame import hall, unlocked
from game.storage.runs import OTHER_RUNS, WAY_BACK, RunFolder, bring_back, other_runs
from game.storage.values import whole_number
from game.ui.plain.console import Console, Option
from game.ui.plain.run import play_run


@frozen
class RunOptions:
    """For a new run. With no `seed`, it gets a new one."""

    rulebook: str
    seed: int | None = None
    tier: int = 1
    gentle: bool = False
    pilot: str = ""


class CampaignMenu:
    """Every entry is always there, so that its number can be learnt."""

    def __init__(self, console: Console, wanted: RunOptions) -> None:
        self._console, self._wanted = console, wanted

    def run(self) -> None:
        self._console.say("The campaign is a run of battles, with a prize after each win.")
        while do := self._console.choose("Campaign menu.", self._options()):
            try:
                do()
            except BadInput as problem:
                self._console.tell(str(problem))

    def _options(self) -> list[Option[Callable[[], None] | None]]:
        now, console = self._wanted, self._console
        gentle = f"Gentle mode: {'on' if now.gentle else 'off'}. It gives {SECOND_CHANCES} second chances."
        return [
            Option("New run", lambda: self._start(now.seed), ("new", "start", "play")),
            Option("Go on with your run", lambda: go_on(console, now.rulebook), ("go", "continue", "resume")),
            Option(
                "Today's run. It is the same for everyone.",
                lambda: self._start(seed_of_the_day(date.today())),
                ("today", "daily"),
            ),
            Option(gentle, lambda: self._set(gentle=not now.gentle), ("gentle",)),
            Option(f"Tier: {now.tier} of {TIERS}", self._tier, ("tier",)),
            Option(f"Your name: {now.pilot or 'none yet'}", self._name, ("name",)),
            Option(f"Run number: {'a new one' if now.seed is None else now.seed}", self._seed, ("seed",)),
            Option("Hall of fame", lambda: tell_hall(console, now.rulebook)),
            Option(f"{OTHER_RUNS}. Bring back one that was set aside.", self._other_runs, ("other", "runs")),
            Option("Back", None),
        ]

    def _other_runs(self) -> None:
        console, rulebook = self._console, self._wanted.rulebook
        options = [
            Option(f"{console.skin.say(other.label)}. {safe_line(other.detail)}.", other)
            for other in other_runs(rulebook)
        ]
        if not options:
            console.say("No run has been set aside.")
        elif chosen := console.choose("Go on with which? No run is lost.", [*options, Option("Back", None)]):
            bring_back(chosen)
            go_on(console, rulebook)

    def _set(self, **changes: Any) -> None:
        self._wanted = evolve(self._wanted, **changes)

    def _tier(self) -> None:
        most = unlocked(self._wanted.rulebook)
        if most < TIERS:
            self._console.say("Win a run on tier {most} to unlock a harder one.", most=most)
        if most > 1:
            tiers = [Option(f"Tier {tier}", tier) for tier in range(1, most + 1)]
            self._set(tier=self._console.choose("Which tier? Higher is harder, and scores more.", tiers))

    def _name(self) -> None:
        self._set(pilot=safe_line(self._console.ask("What is your name?"))[:LONGEST_NAME].strip())

    def _seed(self) -> None:
        question = "The same number gives the same run. Type one, or nothing for a new one."
        while (typed := self._console.ask(question)) and whole_number(typed) is None:
            self._console.say("Type a whole number, such as 42.")
        self._set(seed=whole_number(typed))

    def _start(self, seed: int | None) -> None:
        console, now = self._console, self._wanted
        folder = RunFolder(now.rulebook)
        try:
            going = folder.open()
        except BadInput as problem:
            console.tell(str(problem))
            going = None
        if going and not console.agrees("You have a run that is not over. Put it away and start a new one?"):
            return
        run = new_run(
            now.rulebook, new_seed() if seed is None else seed, Start(now.tier, now.gentle, now.pilot)
        )
        session = RunSession.start(folder, run)
        console.tell(*session.take_news() or [f"Your old run is set aside. {WAY_BACK}"] * bool(going))
        play_run(console, session)


def go_on(console: Console, rulebook: str) -> None:
    folder = RunFolder(rulebook)
    if going := folder.open():
        play_run(console, RunSession(folder, *going))
    else:
        console.say("There is no run to go on with. Start a new one.")


def tell_hall(console: Console, rulebook: str) -> None:
    entries = hall(rulebook)
    console.say("Hall of fame." if entries else "The hall of fame is empty. Finish a run to be in it.")
    for place, entry in enumerate(entries, 1):
        console.say(
            "Place {place}: {who}, {score} points. "
            + ("Won the run" if entry.won else f"Won {counted(entry.wins, 'battle')}")
            + " on tier {tier}{gentle}. Run number {seed}, {day}.",
            place=place,
            who=entry.pilot or "You",
            score=entry.score,
            tier=entry.tier,
            gentle=", in gentle mode" * entry.gentle,
            seed=entry.seed,
            day=entry.day,
        )
