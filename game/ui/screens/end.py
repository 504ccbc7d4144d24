"""Who won, and what to do next."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from time import monotonic
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal

from game.engine.match import Match
from game.engine.rulebook import Over
from game.play.rivalry import HelpOffer
from game.ui.battle.moment_picture import MomentPicture
from game.ui.battle.moments import Fighter, Moment, best_moment
from game.ui.battle.outcome import Outcome, how_it_ended, outcome_of, what_went_well, who_won
from game.ui.battle.podium import draw_podium, line_up
from game.ui.battle.talk import last_word
from game.ui.bindings import Bindings, bind
from game.ui.draw.canvas import Action, Canvas, clip, wrap
from game.ui.draw.colours import DIM, GOOD, NIGHT, TEXT, YELLOW, Colour
from game.ui.draw.faces import draw_speaker, rival_face
from game.ui.ladder_words import CHAMPION
from game.ui.menu import Item
from game.ui.screens.base import GameScreen
from game.ui.screens.best_moment import BestMomentScreen
from game.ui.screens.dice_table import DiceScreen
from game.ui.skin import Skin
from game.ui.widgets.confetti import ConfettiPicture
from game.ui.widgets.lists import MenuList
from game.ui.widgets.live import Words, styled
from game.ui.widgets.picture import Picture

# From here there is room for portraits in the best moment too.
_TALL_FROM = 32
# Seconds before the menu takes a choice.
_FIRST_LOOK = 0.8


class _Still:
    """Draws a picture once for each size, since every key redraws the screen."""

    def __init__(self) -> None:
        self._drawn = Canvas(0, 0)

    def draw(self, draw: Callable[[Canvas], None], canvas: Canvas) -> None:
        if (canvas.width, canvas.height) != (self._drawn.width, self._drawn.height):
            self._drawn = Canvas(canvas.width, canvas.height)
            draw(self._drawn)
        canvas.rows = [list(row) for row in self._drawn.rows]


class EndScreen(GameScreen):
    BINDINGS: ClassVar[Bindings] = [bind("b", "best_moment", "best moment"), bind("d", "dice", "dice")]

    def __init__(
        self,
        match: Match,
        items: Sequence[Item],
        score: str = "",
        help: tuple[HelpOffer, Action] | None = None,
        champion: bool = False,
    ) -> None:
        """`score` is the people's tally, or news of the ladder. `help` is a handicap and its rematch."""
        super().__init__()
        self._score, self._help, self._champion = score, help, champion
        assert isinstance(match.ask, Over)
        self.match, self.over, self._items = match, match.ask, items
        self.menu = MenuList(self._said_items)
        self._outcome, self._opened = outcome_of(match), monotonic()
        self._podium_still, self._best_still = _Still(), _Still()

    @property
    def skin(self) -> Skin:
        return super().skin.dressed(self.match.setup.sides)

    def _said_items(self) -> list[Item]:
        say = self.skin.say
        said = [
            Item(say(item.label), item.action and partial(self._choose, item.action), say(item.about))
            for item in self._items
        ]
        if self._help:
            offer, take = self._help
            label = say(f"Rematch, {offer.gives}", name=clip(offer.name, 8))
            about = say(offer.about, name=clip(offer.name, 12))
            # More help is never the line that Enter takes. Less is.
            said.insert(0 if offer.after_a_win else 1, Item(label, partial(self._choose, take), about))
        return said

    def _choose(self, action: Action) -> None:
        """Somebody who was tapping Enter through the last round must still see who won."""
        if not self.game.has_keyboard or monotonic() - self._opened > _FIRST_LOOK:
            action()

    def body(self) -> ComposeResult:
        lost, winners = self._outcome is Outcome.LOSS, self.over.winners
        news = f"★ ★ ★  {CHAMPION}  ★ ★ ★" if self._champion else who_won(self.match, self.skin)
        banner = Words(clip(("Good try! " * lost + news).upper(), 78), id="banner")
        banner.styles.background = self.skin.side(winners[0]).main if self._outcome is Outcome.WIN else TEXT
        if self._champion:
            banner.styles.background = YELLOW
        yield banner
        reason = styled(how_it_ended(self.match, self.skin), DIM)
        if lost:
            reason += styled(f" {what_went_well(self.match, self.skin)}", GOOD, bold=True)
        yield Words(reason, id="reason")
        if self._score:
            yield Words(styled(self._score, GOOD, bold=True), id="score")
        with Horizontal(id="stage"):
            showers = (self._outcome is Outcome.WIN) * (1 + 2 * self._champion)
            yield ConfettiPicture(self._draw_podium, showers, id="podium")
            if talk := last_word(self.match, self.skin):
                face, ink = rival_face(self.skin, talk.rival), self.skin.side(talk.side).main
                yield Picture(
                    lambda canvas: draw_speaker(canvas, face, talk.name, ink, talk.words), id="rival"
                )
        with Horizontal(id="next"):
            yield self.menu
            if self._best:
                yield Picture(self._draw_best, id="best")

    def on_resize(self) -> None:
        self.set_class(self.app.size.height >= _TALL_FROM, "tall")

    @cached_property
    def _line_up(self) -> list[Fighter]:
        return line_up(self.match, self.skin)

    @cached_property
    def _best(self) -> Moment | None:
        """The people's own after a loss, so that it is never their defeat; the winners' after a win."""
        sides = self.match.setup.humans if self._outcome is Outcome.LOSS else self.over.winners
        return best_moment(self.match, self.skin, sides)

    def _draw_podium(self, canvas: Canvas) -> None:
        self._podium_still.draw(self._draw_winners, canvas)

    def _draw_winners(self, canvas: Canvas) -> None:
        # A champion stands alone, so that there is always room for the cup.
        draw_podium(canvas, self.skin, self._line_up[:1] if self._champion else self._line_up, self._outcome)

    def _draw_best(self, canvas: Canvas) -> None:
        self._best_still.draw(self._draw_moment, canvas)
        canvas.button(0, 0, canvas.width, canvas.height, self.action_best_moment)

    def _draw_moment(self, canvas: Canvas) -> None:
        if moment := self._best:
            whose = "YOUR" if self._outcome is Outcome.LOSS else "THE"
            heading, width = f"{whose} BEST MOMENT, ROUND {moment.round}", canvas.width - 1
            top = 1 + len(wrap(moment.sentence, width)[:2])
            MomentPicture(self.skin, moment).draw_scene(canvas, top, canvas.height - top)
            canvas.fill(0, 0, canvas.width, top, NIGHT)
            canvas.write(0, 0, heading, YELLOW, bold=True)
            canvas.paragraph(0, 1, width, moment.sentence, most=2)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "best_moment" or self._best is not None

    def action_best_moment(self) -> None:
        if self._best:
            self.app.push_screen(BestMomentScreen(self._best, self.skin))

    def action_dice(self) -> None:
        self.app.push_screen(DiceScreen(self.match))

    def prompt(self) -> tuple[str, Colour]:
        return self.menu.about, YELLOW

    def key_words(self) -> Mapping[str, str]:
        return {"escape": "see the board" if self.match.rulebook.needs_map else "look back"}
