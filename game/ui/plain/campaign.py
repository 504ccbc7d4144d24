"""The adventure's menu, line by line: setting up a run, going on with one, the book and the hall of fame."""

from collections.abc import Callable
from datetime import date

from game.bad_input import BadInput, safe_line
from game.campaign.registry import campaign_rules
from game.campaign.rules import Starter
from game.campaign.run import SECOND_CHANCES, TIERS, seed_of_the_day
from game.campaign.words import counted
from game.play.run_session import RunSession
from game.storage.fame import hall, unlocked
from game.storage.profiles import as_name
from game.storage.runs import OTHER_RUNS, WAY_BACK, RunFolder, bring_back, other_runs
from game.storage.values import whole_number
from game.ui.campaign.book_pages import Topic, book_pages
from game.ui.campaign.plan import RunPlan, how_to_win
from game.ui.plain.console import Console, Option
from game.ui.plain.run import play_run
from game.ui.plain.run_words import RunWords


class CampaignMenu:
    """Every entry is always there, so that its number can be learnt."""

    def __init__(self, console: Console, plan: RunPlan) -> None:
        self._console, self._plan = console, plan

    def run(self) -> None:
        campaign = campaign_rules(self._plan.rulebook)
        self._console.say(f"{campaign.blurb} {campaign.ending}")
        while do := self._console.choose("Adventure menu.", self._options()):
            try:
                do()
            except BadInput as problem:
                self._console.tell(str(problem))
            self._plan.read_medals()

    def _options(self) -> list[Option[Callable[[], None] | None]]:
        plan, now, console = self._plan, self._plan.start, self._console
        gentle = f"Gentle mode: {'on' if now.gentle else 'off'}. It gives {SECOND_CHANCES} second chances."
        partner = Option(
            f"Player two: {now.partner or 'nobody'}", self._partner, ("partner", "friend", "two")
        )
        return [
            Option("New run", lambda: self._start(plan.seed), ("new", "start", "play")),
            Option(
                "Go on with your run", lambda: go_on(console, plan.rulebook), ("go", "continue", "resume")
            ),
            Option(
                "Today's run. It is the same for everyone.",
                lambda: self._start(seed_of_the_day(date.today())),
                ("today", "daily"),
            ),
            Option(gentle, lambda: plan.change(gentle=not now.gentle), ("gentle",)),
            Option(f"Tier: {now.tier} of {TIERS}", self._tier, ("tier",)),
            Option(f"Your name: {now.pilot or 'none yet'}", self._name, ("name",)),
            Option(f"Run number: {'a new one' if plan.seed is None else plan.seed}", self._seed, ("seed",)),
            Option("Hall of fame", lambda: tell_hall(console, plan.rulebook)),
            Option(f"{OTHER_RUNS}. Bring back one that was set aside.", self._other_runs, ("other", "runs")),
            Option(
                f"Colour: {console.skin.looks[(now.colour or 1) - 1].name}", self._colour, ("colour", "color")
            ),
            *[partner] * bool(plan.starter),
            *[Option("Book. What you have found, and every medal.", self._book, ("book", "medals"))]
            * bool(plan.book.medals),
            Option("Back", None),
        ]

    def _other_runs(self) -> None:
        console, rulebook = self._console, self._plan.rulebook
        options = [
            Option(f"{console.skin.say(other.label)}. {safe_line(other.detail)}.", other)
            for other in other_runs(rulebook)
        ]
        if not options:
            console.say("No run has been set aside.")
        elif chosen := console.choose("Go on with which? No run is lost.", [*options, Option("Back", None)]):
            bring_back(chosen)
            go_on(console, rulebook)

    def _tier(self) -> None:
        console, plan, most = self._console, self._plan, unlocked(self._plan.rulebook)
        tiers = [
            Option(console.skin.say(f"Tier {tier}. {plan.about_tier(tier)}"), tier)
            for tier in range(1, TIERS + 1)
        ]
        console.tell(*(f"Locked: {tier.label}" for tier in tiers[most:]))
        if most < TIERS:
            console.say("Win a run on tier {most} to unlock a harder one.", most=most)
        if most > 1:
            plan.change(tier=console.choose("Which tier? Higher is harder, and scores more.", tiers[:most]))

    def _name(self) -> None:
        self._console.tell(*self._plan.rename(self._console.ask("What is your name?")))

    def _partner(self) -> None:
        question = "A friend can play your team-mate. Type their name, or nothing to play alone."
        self._plan.change(partner=as_name(self._console.ask(self._console.skin.say(question))))

    def _colour(self) -> None:
        console, plan, looks = self._console, self._plan, self._console.skin.looks
        console.tell(*plan.locked_colours(console.skin))
        colour = console.choose("Which colour?", [Option(looks[n - 1].name, n) for n in plan.colours])
        console.tell(*plan.paint(colour))

    def _book(self) -> None:
        console = self._console
        pages = [
            Option(f"{console.skin.say(page.topic)}: {page.tally}", page, (page.topic,))
            for page in book_pages(console.skin, self._plan.rulebook)
        ]
        while page := console.choose("Which page of your book?", [*pages, Option("Back", None)]):
            if page.topic is Topic.MEDALS:
                for medal in page.entries:
                    won = "won" if medal.found else "not won yet"
                    console.tell(f"{medal.name}, {won}. {medal.about} {medal.opens}")
            else:
                console.tell(*(f"{entry.name}. {entry.about}" for entry in page.entries if entry.found))
                console.tell(f"You have {sum(not entry.found for entry in page.entries)} more to find.")

    def _starter_option(self, starter: Starter) -> Option[Starter]:
        plan, skin, (hero, mate) = self._plan, self._console.skin, starter.crew
        if medal := plan.lock(starter.medal):
            return Option(
                f"{hero.name}. Locked. {how_to_win(medal, skin, plan.rulebook)}", starter, (starter.word,)
            )
        words, last = RunWords(skin, plan.rulebook), starter.word == plan.start.starter
        label = skin.say(
            "{name}{again}. {about} {hp} health. {cards} {parts} Team-mate: {mate}",
            again=", as last time" * last,
            name=hero.name,
            about=words.told(starter.about),
            hp=hero.full,
            cards=words.sentence(hero.about),
            parts=" ".join(map(words.card, hero.recruit.parts)),
            mate=words.build(mate),
        )
        return Option(label, starter, (starter.word, *["same"] * last))

    def _choose_starter(self) -> bool:
        """False if the player went back."""
        console, plan = self._console, self._plan
        options = [*map(self._starter_option, plan.book.starters), Option("Back", None)]
        while starter := console.choose(console.skin.say("Choose your mecha."), options):
            if not (medal := plan.lock(starter.medal)):
                plan.change(starter=starter.word)
                return True
            console.tell(
                f"{starter.crew[0].name} is locked. {how_to_win(medal, console.skin, plan.rulebook)}"
            )
        return False

    def _seed(self) -> None:
        question = "The same number gives the same run. Type one, or nothing for a new one."
        while (typed := self._console.ask(question)) and whole_number(typed) is None:
            self._console.say("Type a whole number, such as 42.")
        self._plan.seed = whole_number(typed)

    def _start(self, seed: int | None) -> None:
        console, plan = self._console, self._plan
        folder = RunFolder(plan.rulebook)
        try:
            going = folder.open()
        except BadInput as problem:
            console.tell(str(problem))
            going = None
        if going and not console.agrees("You have a run that is not over. Put it away and start a new one?"):
            return
        if plan.starter and not plan.asked_for_starter and not self._choose_starter():
            return
        plan.asked_for_starter = False
        session = RunSession.start(folder, plan.new_run(seed))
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
