"""One run line by line: its route, its battles, its prizes and its ending."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from game.bad_input import either
from game.campaign.route import Stop
from game.campaign.rules import Line, Member
from game.campaign.run import Run, RunPhase
from game.campaign.words import counted
from game.play.run_session import RunSession
from game.storage.runs import WAY_BACK
from game.ui.battle.aims import aim_in_brief, aim_name
from game.ui.campaign.words import outcome, story, told
from game.ui.plain.battle import play_to_end
from game.ui.plain.console import Console, Leaving, Option

Value = TypeVar("Value")


def play_run(console: Console, session: RunSession) -> None:
    """To its end. `Leaving` and `KeyboardInterrupt` are the caller's to catch."""
    _PlainRun(console, session).play()


class _PlainRun:
    def __init__(self, console: Console, session: RunSession) -> None:
        self._console, self._session = console, session

    @property
    def _run(self) -> Run:
        return self._session.run

    def play(self) -> None:
        console, session = self._console, self._session
        stages = {RunPhase.ROUTE: self._route, RunPhase.CAMP: self._camp, RunPhase.BATTLE: self._battle}
        console.tell("")
        console.say("Run number {seed}, on tier {tier}.", seed=self._run.seed, tier=self._run.tier)
        try:
            while not self._run.over:
                stages[self._run.stage]()
                console.tell(*session.take_news())
        except (Leaving, KeyboardInterrupt) as why:
            console.tell(*[""] * isinstance(why, KeyboardInterrupt))
            way = '"hexmecha resume --plain" goes on with it.' if session.folder.is_current else WAY_BACK
            console.tell(f"Your run is saved. {way}" if session.safe else "This run could not be saved.")
            raise
        run = self._run
        console.tell("", "The run is over. This is its story.", *story(run, console.skin))
        console.tell(f"{outcome(run, console.skin)} Your score is {run.score}.", *session.honours)

    def _told(self, line: Line) -> str:
        return told(line, self._console.skin, self._run.rulebook)

    def _sentence(self, line: Line) -> str:
        text = self._told(line)
        return text if not text or text.endswith((".", "!", "?")) else f"{text}."

    def _member(self, member: Member) -> str:
        return self._console.skin.say(
            "{name}, {health} of {full} health. {about}",
            name=member.name,
            health=member.health,
            full=member.full,
            about=self._sentence(member.about),
        ).strip()

    def _aim(self, stop: Stop) -> str:
        return self._console.skin.say(aim_name(stop.aim))

    def _aims(self, stops: Sequence[Stop]) -> str:
        return either(dict.fromkeys(map(self._aim, stops)))

    def _choose(self, question: str, options: Sequence[Option[Value]]) -> Value:
        """The player may look at the run first, as often as they like."""
        looks: list[Option[Value | Callable[[], None]]] = [
            Option("Hear about your team", self._crew, ("team", "status")),
            Option("Hear the route ahead", self._ahead, ("route", "map")),
            Option("Hear the story so far", self._story, ("story", "log")),
        ]
        while callable(chosen := self._console.choose(question, [*options, *looks])):
            chosen()
        return chosen

    def _crew(self) -> None:
        console, run = self._console, self._run
        console.tell("", "Your team:", *map(self._member, run.campaign.crew(run.party)))
        owned = run.campaign.belongings(run.party)
        console.tell(
            *(f"{self._sentence(belonging.name)} {self._told(belonging.about)}" for belonging in owned)
        )
        chances = f" You have {counted(run.chances, 'second chance')} left." * run.gentle
        console.say(f"Your score is {run.score}.{chances}")

    def _story(self) -> None:
        self._console.tell(*story(self._run, self._console.skin) or ["Your story has not begun yet."])

    def _ahead(self) -> None:
        """Only the stops that can still be reached."""
        run = self._run
        lanes = set(run.stop.onward if run.path else range(len(run.route[0])))
        for depth, row in enumerate(run.route[len(run.path) :], len(run.path) + 1):
            stops = [stop for stop in row if stop.lane in lanes]
            self._console.say("Battle {depth}: {aims}.", depth=depth, aims=self._aims(stops))
            lanes = {lane for stop in stops for lane in stop.onward}

    def _stop(self, stop: Stop) -> Iterator[str]:
        run, say = self._run, self._console.skin.say
        briefing = run.campaign.briefing(run.party, stop)
        yield f"{self._aim(stop)}. {say(aim_in_brief(stop.aim))}"
        yield say("Ground: {ground}", ground=self._sentence(briefing.ground))
        yield from (say("Against you: {foe}", foe=self._member(foe)) for foe in briefing.foes)
        yield from map(self._sentence, briefing.news)
        if stop.onward:
            yield say("Prize: {prize}", prize=self._sentence(briefing.prize))
            after = [run.route[stop.depth][lane] for lane in stop.onward]
            yield say("It leads to: {aims}.", aims=self._aims(after))

    def _route(self) -> None:
        run = self._run
        self._crew()
        options = [Option(" ".join(self._stop(stop)), stop.lane, (self._aim(stop),)) for stop in run.choices]
        question = self._console.skin.say(f"Battle {len(run.path) + 1} of {len(run.route)}. Where next?")
        self._session.step(run.go(self._choose(question, options)))

    def _battle(self) -> None:
        console, run, autosave = self._console, self._run, self._session.battle()
        console.tell("")
        console.say(f"Battle {len(run.path)} of {len(run.route)}: {{aim}}.", aim=self._aim(run.stop))
        play_to_end(console, autosave.match, autosave.write, retry=False)
        self._session.finish_battle(autosave.match)
        console.tell(*map(self._told, self._run.story[-1].lines))
        if self._run.stage is RunPhase.BATTLE:
            console.say(self._session.after_battle()[1])

    def _camp(self) -> None:
        run, camp = self._run, self._run.camp
        assert camp
        if not camp.place:
            self._crew()
        self._console.tell(*map(self._sentence, camp.notes))
        options = [
            Option(
                f"{self._sentence(offer.label)} {self._told(offer.about)}",
                offer.word,
                (self._told(offer.label),),
            )
            for offer in camp.offers
        ]
        after = run.take(self._choose(self._told(camp.question), options))
        self._session.step(after)
        self._console.tell(*map(self._told, after.story[-1].lines[len(run.story[-1].lines) :]))
