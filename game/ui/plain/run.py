"""One run line by line: its route, its battles, its prizes and its ending."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from game.campaign.route import Stop, lands_of
from game.campaign.rules import CampOffer
from game.campaign.run import Run, RunPhase
from game.campaign.words import counted
from game.engine.match import Match
from game.play.run_session import RunSession
from game.storage.runs import WAY_BACK
from game.ui.campaign.words import outcome, story
from game.ui.plain.battle import InRun, play_to_end
from game.ui.plain.console import Console, Leaving, Option
from game.ui.plain.run_words import RunWords

Value = TypeVar("Value")


def play_run(console: Console, session: RunSession) -> None:
    """To its end. `Leaving` and `KeyboardInterrupt` are the caller's to catch."""
    _PlainRun(console, session).play()


class _PlainRun:
    def __init__(self, console: Console, session: RunSession) -> None:
        self._console, self._session = console, session
        self._words = RunWords(console.skin, session.run.rulebook)
        self._land_told = 0
        all_fights = all(stop.is_fight for row in session.run.route for stop in row)
        self._stop_word = console.skin.say("Battle" if all_fights else "Stop")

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
                console.tell(*map(self._words.medal, session.take_medals()), *session.take_news())
        except (Leaving, KeyboardInterrupt) as why:
            console.tell(*[""] * isinstance(why, KeyboardInterrupt))
            way = '"hexmecha resume --plain" goes on with it.' if session.folder.is_current else WAY_BACK
            console.tell(f"Your run is saved. {way}" if session.safe else "This run could not be saved.")
            raise
        self._ending()

    def _ending(self) -> None:
        console, run, words = self._console, self._run, self._words
        finds, hero = run.campaign.finds(run.party), run.campaign.crew(run.party)[0]
        console.tell("", "The run is over. This is its story.", *story(run, console.skin))
        console.say("Your mecha at the end: {hero}", hero=words.build(hero))
        if finds.best:
            console.tell(f"Your best moment, at stop {finds.best[0]}: {words.sentence(finds.best[1])}")
        console.tell(
            *(words.medal(medal) for medal in run.campaign.book.medals if medal.word in finds.medals)
        )
        console.tell(f"{outcome(run, console.skin)} Your score is {run.score}.", *self._session.honours)

    def _choose(self, question: str, options: Sequence[Option[Value]]) -> Value:
        """The player may look at the run first, as often as they like."""
        looks: list[Option[Value | Callable[[], None]]] = [
            Option("Hear about your team", partial(self._crew, in_full=True), ("team", "status")),
            Option("Hear the route ahead", self._ahead, ("route", "map")),
            Option("Hear the story so far", self._story, ("story", "log")),
        ]
        while callable(chosen := self._console.choose(question, [*options, *looks])):
            chosen()
        return chosen

    def _crew(self, in_full: bool = False) -> None:
        console, run, words = self._console, self._run, self._words
        console.tell("", "Your team:")
        for member in run.campaign.crew(run.party):
            console.tell(words.member(member))
            if in_full:
                console.tell(*map(words.card, (*member.recruit.cards.values(), *member.recruit.parts)))
                console.tell(*map(words.sentence, member.details))
        owned = run.campaign.belongings(run.party)
        console.tell(
            *(f"{words.sentence(belonging.name)} {words.told(belonging.about)}" for belonging in owned)
        )
        chances = f" You have {counted(run.chances, 'second chance')} left." * run.gentle
        console.tell(f"{words.stocks(run)} Your score is {run.score}.{chances}".lstrip())

    def _story(self) -> None:
        self._console.tell(*story(self._run, self._console.skin) or ["Your story has not begun yet."])

    def _ahead(self) -> None:
        """Only the stops that can still be reached."""
        run = self._run
        lanes = set(run.stop.onward if run.path else range(len(run.route[0])))
        for depth, row in enumerate(run.ahead, len(run.path) + 1):
            stops = [stop for stop in row if stop.lane in lanes]
            self._console.tell(f"{self._stop_word} {depth}: {self._words.signs(stops)}.")
            lanes = {lane for stop in stops for lane in stop.onward}

    def _route(self) -> None:
        console, run, words = self._console, self._run, self._words
        self._crew()
        number, lands = run.land[0], len(lands_of(run.route))
        if lands > 1 and number != self._land_told:
            ground = run.campaign.briefing(run.party, run.choices[0]).ground
            console.tell("", f"Land {number} of {lands}: {words.sentence(ground)}")
            self._land_told = number
        options = [
            Option(" ".join(words.stop(run, stop)), stop, (words.sign(stop), stop.sign))
            for stop in run.choices
        ]
        question = f"{self._stop_word} {run.depth} of {len(run.route)}. Where next?"
        chosen: Stop
        while barred := run.campaign.briefing(run.party, chosen := self._choose(question, options)).barred:
            console.tell(f"You can't take that. {words.sentence(barred)}")
        self._session.step(run.go(chosen.lane))

    def _standing(self, stop: Stop, match: Match) -> str:
        run, say = self._run, self._console.skin.say
        houses = run.houses_left(match, match.state)
        said = [say(f"{houses.name} left for the whole run: {houses.amount}.")] if houses else []
        if bonus := run.campaign.bonus(stop, match):
            how = "Missed." if bonus.failed else "Met, so far." if bonus.met else "Not met yet."
            said.append(f"Bonus: {self._words.sentence(bonus.goal)} {how}")
        return " ".join(said)

    def _battle(self) -> None:
        console, run, words, autosave = self._console, self._run, self._words, self._session.battle()
        match, briefing = autosave.match, run.campaign.briefing(run.party, run.stop)
        console.tell("", f"{self._stop_word} {run.depth} of {len(run.route)}: {words.sign(run.stop)}.")
        if briefing.talk:
            console.tell(f'{briefing.foes[0].name}: "{words.told(briefing.talk)}"')
        stakes = words.told(briefing.stakes) if briefing.stakes else ""
        in_run = InRun(stakes, partial(self._standing, run.stop, match))
        console.tell(*filter(None, [autosave.hold()]))
        try:
            play_to_end(console, match, autosave.write, in_run)
        finally:
            autosave.release()
        self._session.finish_battle(match)
        console.tell(*map(words.told, self._run.story[-1].lines))
        if self._run.stage is RunPhase.BATTLE:
            console.say(self._session.after_battle()[1])

    def _camp(self) -> None:
        console, run, words, camp = self._console, self._run, self._words, self._run.camp
        assert camp
        question, is_event = words.sentence(camp.question), bool(camp.scene and camp.notes)
        # What came of an event needs no answer.
        if is_event and len(camp.offers) == 1:
            console.tell(*map(words.sentence, camp.notes))
            self._session.step(run.take(camp.offers[0].word))
            return
        # What is in the story has been told already.
        notes = [note for note in camp.notes if is_event or note not in run.latest_lines]
        console.tell("", *[question] * is_event, *map(words.sentence, notes))
        if not (camp.notes or camp.place or any(offer.member for offer in camp.offers)):
            console.tell(*map(words.member, run.campaign.crew(run.party)))
        if any(offer.price or offer.aside for offer in camp.offers):
            console.tell(words.stocks(run))
        options = [Option(words.offer(offer), offer, (words.told(offer.label),)) for offer in camp.offers]
        offer: CampOffer
        while (offer := self._choose("What will you do?" if is_event else question, options)).barred:
            console.tell(f"You can't take that. {words.told(offer.barred)}")
        after = run.take(offer.word)
        self._session.step(after)
        # An event's next page tells what happened.
        if not (after.camp and after.camp.scene and after.camp.notes):
            console.tell(*map(words.told, after.latest_lines[len(run.latest_lines) :]))
