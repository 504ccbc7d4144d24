"""What the screens of a run share: its heading, its crew, and the pages that tell of both."""

from game.campaign.rules import Line, Member
from game.campaign.run import Run
from game.campaign.words import counted
from game.ui.battle.unit_cards import draw_meter
from game.ui.battle.view import Meter
from game.ui.campaign.pages import cards_in, run_page
from game.ui.campaign.words import story, told
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import BAD, CYAN, DIM, GOOD, PANEL, Colour
from game.ui.keys import Key
from game.ui.page import Page
from game.ui.registry import presenter_for
from game.ui.screens.canvas_screen import CanvasScreen, heading
from game.ui.screens.reading import ReadingScreen, keys_page
from game.ui.skin import Skin

_NAME_WIDE = 11


class RunScreen(CanvasScreen):
    def __init__(self, run: Run) -> None:
        super().__init__()
        self.run = run

    @property
    def skin(self) -> Skin:
        return super().skin.playing(self.run.rulebook)

    def told(self, line: Line) -> str:
        return told(line, self.skin, self.run.rulebook)

    def draw_heading(self, canvas: Canvas, text: str) -> None:
        run = self.run
        chances = [counted(run.chances, "second chance")] if run.gentle else []
        heading(canvas, self.skin.say(text), " · ".join([f"Tier {run.tier}", *chances, f"Score {run.score}"]))

    def draw_member(self, canvas: Canvas, x: int, y: int, member: Member, ink: Colour, pips: int = 7) -> int:
        """A name and its health. Returns the column after them."""
        x = canvas.write(x, y, clip(member.name, _NAME_WIDE), ink, bold=True)
        health = Meter("", member.health, member.full)
        x = draw_meter(canvas, x + 1, y, health, "■", GOOD if 2 * member.health > member.full else BAD, pips)
        return canvas.write(x + 1, y, f"{member.health}/{member.full}")

    def crew_high(self, canvas: Canvas) -> int:
        return 5 if canvas.height >= 34 else 3

    def draw_crew(self, canvas: Canvas) -> None:
        """Along the bottom, with portraits if there is room."""
        campaign, party, high = self.run.campaign, self.run.party, self.crew_high(canvas)
        crew, top = campaign.crew(party), canvas.height - high
        canvas.fill(0, top, canvas.width, high, PANEL)
        canvas.button(0, top, canvas.width, high, self._show_crew)
        wide = (canvas.width - 1) // max(1, len(crew))
        for number, member in enumerate(crew):
            x, y, room = 1 + number * wide, top, wide - 1
            canvas.fill(x - 1, top, wide + 1, high, PANEL)
            if high > 3:
                canvas.paint(x, y, self.skin.figure(1, "large"))
                x, y, room = x + 11, y + 1, room - 11
            self.draw_member(canvas, x, y, member, self.skin.side(1).colours["L"], 7 if room >= 24 else 4)
            canvas.paragraph(x, y + 1, room, self.told(member.about), DIM, high // 2)
        owned = ", ".join(self.told(belonging.name) for belonging in campaign.belongings(party))
        canvas.write(1, canvas.height - 1, clip(owned, canvas.width - 2), CYAN)

    def _show_crew(self) -> None:
        run, skin = self.run, self.skin
        crew = [
            (member.name, f"{member.health}/{member.full} {skin.say('HP')}. {self.told(member.about)}")
            for member in run.campaign.crew(run.party)
        ]
        owned = [
            (self.told(belonging.name), self.told(belonging.about))
            for belonging in run.campaign.belongings(run.party)
        ]
        cards = cards_in((member.about for member in run.campaign.crew(run.party)), skin, run.rulebook)
        chapters = story(run, skin) or ["Your story has not begun yet."]
        pages = [
            Page("Team", [*crew, *owned, *cards]),
            Page("Story", [("", chapter) for chapter in chapters]),
        ]
        self.app.push_screen(ReadingScreen(pages))

    def _show_help(self) -> None:
        rules = presenter_for(self.run.rulebook, self.skin).help()
        self.app.push_screen(ReadingScreen([run_page(self.run, self.skin), *rules, keys_page(self.keys())]))

    def help_key(self) -> Key:
        return super().help_key()._replace(action=self._show_help)

    def usual_keys(self) -> list[Key]:
        return [Key("t", "team", self._show_crew), self.back_key("leave"), self.help_key()]
