"""The end of a run: the mecha as it finished, what it won, and a reason to go again."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import ClassVar

from attrs import evolve
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from game.bad_input import BadInput
from game.campaign.rules import PARTNERS_SIDE, PLAYERS_SIDE, Book, Medal
from game.campaign.run import Run, RunPhase
from game.campaign.words import counted
from game.engine.match import Match
from game.storage import book
from game.storage.runs import RunFolder
from game.storage.saves.reading import open_save
from game.ui.battle.aims import why_it_ended
from game.ui.battle.moment_picture import MomentPicture
from game.ui.battle.moments import Moment, best_moment
from game.ui.bindings import Bindings, bind
from game.ui.campaign.pages import story_page
from game.ui.campaign.pictures import doubled, draw_centred, icon, member_portrait, member_thumbnail
from game.ui.campaign.run_screen import RunScreen
from game.ui.campaign.words import outcome, part_names, story
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import CYAN, DIM, GOOD, NIGHT, PANEL, YELLOW, Colour
from game.ui.screens.best_moment import BestMomentScreen
from game.ui.screens.reading import ReadingScreen
from game.ui.skin import Skin
from game.ui.widgets.confetti import ConfettiPicture
from game.ui.widgets.live import Words, styled
from game.ui.widgets.picture import Picture
from game.ui.widgets.scrolling import Scroller

# The hero of a lost run is still on its feet.
_SCRATCHED = 0.1


def _by_prize(all_there_is: Book, medals: Iterable[Medal]) -> list[Medal]:
    """Those that open a mecha, then those that open anything, then the rest."""
    for_mecha = {starter.medal for starter in all_there_is.starters}
    return sorted(medals, key=lambda medal: (medal.word not in for_mecha, not medal.opens))


def next_medal(all_there_is: Book, won: frozenset[str]) -> Medal | None:
    """The one to try for. For a player with none, it is the book's first."""
    left = [medal for medal in all_there_is.medals if medal.word not in won]
    return next(iter(_by_prize(all_there_is, left) if won else left), None)


def _heading(words: str) -> Content:
    return styled(words.upper(), YELLOW, bold=True)


class EndingScreen(RunScreen[None]):
    """`honours` are a place in the hall of fame, or a tier unlocked. `folder` has the run's battles."""

    BINDINGS: ClassVar[Bindings] = [
        bind("enter", "close", "new run"),
        bind("b", "best_moment", "best moment"),
        bind("s", "story", "story"),
        bind("escape", "close"),
    ]

    def __init__(self, run: Run, honours: Sequence[str], folder: RunFolder | None = None) -> None:
        super().__init__(run)
        self._honours, self._folder, self._won = honours, folder, run.stage is RunPhase.WON
        self._finds, self._hero = run.campaign.finds(run.party), run.campaign.crew(run.party)[0]
        self._next = next_medal(run.campaign.book, book.medals().union(self._finds.medals))
        self._winnings = Scroller(Words(self._winnings_words))

    def _battle_at(self, depth: int) -> Match | None:
        """The last try at it, if its save can still be read."""
        run = self.run
        tries = [index for index, chapter in enumerate(run.story) if chapter.depth == depth]
        if self._folder and tries:
            with suppress(BadInput):
                return open_save(self._folder.battle_path(evolve(run, story=run.story[: tries[-1]]))).match
        return None

    @cached_property
    def _best(self) -> tuple[Moment, Skin] | None:
        if self._finds.best and (match := self._battle_at(self._finds.best[0])):
            skin = self.skin.dressed(match.setup.sides)
            if moment := best_moment(match, skin, (PLAYERS_SIDE, PARTNERS_SIDE)):
                return moment, skin
        return None

    def _why(self) -> str:
        run = self.run
        if not run.story:
            return ""
        match = self._battle_at(run.story[-1].depth)
        if match and match.gave_up:
            return self.skin.say("You gave up the last battle.")
        for stock in run.campaign.stocks(run.party):
            if stock.most and not stock.amount:
                return self.skin.say(f"Too many {stock.name.lower()} were lost.")
        return (match and why_it_ended(self.skin, match)) or self.skin.say(
            f"The last battle was lost in round {run.story[-1].rounds}."
        )

    def body(self) -> ComposeResult:
        title = styled("★ CHAMPION! ★" if self._won else "GOOD TRY!", bold=True)
        how_far = outcome(self.run, self.skin)
        banner = title + (f"\n{how_far}" if self._won else f"  {how_far}\n{self._why()}")
        yield Words(banner, id="banner", classes="won" if self._won else "")
        with Horizontal(id="page"):
            yield Vertical(ConfettiPicture(self._draw_hero, self._won), Words(self._hero_words()), id="hero")
            with Vertical(classes="beside"):
                yield Words(self._score_words(), id="points")
                if best := self._finds.best:
                    yield Words(_heading("Your best moment") + f"\n{self.told(best[1])}")
                    if self._best:
                        yield Picture(self._draw_best, id="best")
                yield self._winnings
                if self._next:
                    yield Horizontal(Picture(self._draw_next), Words(self._next_words(self._next)), id="next")

    def _hero_words(self) -> Content:
        hero = self._hero
        parts = ", ".join(part_names(hero, self.skin, self.run.rulebook))
        return styled(hero.name, bold=True) + f"\n{self.told(hero.about)}\n" + styled(parts, CYAN)

    def _score_words(self) -> Content:
        run = self.run
        small_print = f" Tier {run.tier}{', gentle' * run.gentle}, run number {run.seed}"
        honours = "".join(f"\n★ {honour}" for honour in self._honours)
        score = styled(f" Score {run.score} ", NIGHT, YELLOW, True)
        return score + styled(small_print, DIM) + styled(honours, GOOD)

    def _winnings_words(self) -> Content:
        """The medals. A run that won none has its story here."""
        lines = []
        medals = [medal for medal in self.run.campaign.book.medals if medal.word in self._finds.medals]
        if medals:
            lines.append(_heading(counted(len(medals), "new medal")))
        for medal in _by_prize(self.run.campaign.book, medals):
            opens = styled(f" opens {self.told(medal.opens)}.", GOOD) if medal.opens else ""
            lines.append(styled(f"★ {self.told(medal.name)}", bold=True) + opens)
        return Content("\n").join(lines or map(Content, story(self.run, self.skin)))

    def _next_words(self, medal: Medal) -> Content:
        prize = f"That opens {self.told(medal.opens)}!" if medal.opens else "That wins a medal!"
        return _heading("Next time") + f"\n{self.told(medal.about)}\n" + styled(prize, GOOD)

    def _draw_next(self, canvas: Canvas) -> None:
        run, word = self.run, self._next and self._next.word
        locked = [starter.crew[0] for starter in run.campaign.book.starters if starter.medal == word]
        picture = member_thumbnail(self.skin, run.rulebook, locked[0]) if locked else icon(self.skin, "lock")
        draw_centred(canvas, [picture], PANEL)

    def _draw_hero(self, canvas: Canvas) -> None:
        portrait = member_portrait(self.skin, self.run.rulebook, self._hero, 0 if self._won else _SCRATCHED)
        draw_centred(canvas, [doubled(portrait), portrait])

    def _draw_best(self, canvas: Canvas) -> None:
        if self._best:
            moment, skin = self._best
            MomentPicture(skin, moment).draw_scene(canvas, 0, canvas.height)
            canvas.button(0, 0, canvas.width, canvas.height, self.action_best_moment)

    def action_best_moment(self) -> None:
        if self._best:
            self.app.push_screen(BestMomentScreen(*self._best))

    def action_story(self) -> None:
        self.app.push_screen(ReadingScreen([story_page(self.run, self.skin)]))

    def action_close(self) -> None:
        self.close()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "best_moment" or self._best is not None

    def wheel(self, by: int) -> None:
        self._winnings.scroll_relative(y=by)

    def prompt(self) -> tuple[str, Colour]:
        cheer = "You did it!" if self._won else "One more go? Every run is different."
        return f"{cheer} Press Enter to set up a new run.", YELLOW

    def key_words(self) -> Mapping[str, str]:
        return {"up": "read", "down": "read"}
