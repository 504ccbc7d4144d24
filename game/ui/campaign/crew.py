"""The crew of a run, with its health and its belongings."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from game.campaign.rules import PLAYERS_SIDE, Member
from game.campaign.run import Run
from game.ui.battle.view import Meter
from game.ui.campaign.pictures import draw_centred, member_thumbnail
from game.ui.campaign.words import told
from game.ui.draw.canvas import Action, clip
from game.ui.draw.colours import DIM, PANEL, Colour
from game.ui.skin import Skin
from game.ui.widgets.live import Acted, Words
from game.ui.widgets.meters import heart_runs
from game.ui.widgets.picture import Picture

_NAME_WIDE = 11


def name_and_health(member: Member, ink: Colour, most_pips: int = 7) -> Text:
    return Text.assemble(
        (clip(member.name, _NAME_WIDE) + " ", f"bold {ink}"),
        *heart_runs(Meter("", member.health, member.full), most_pips),
        f" {member.health}/{member.full}",
    )


class CrewPanel(Vertical):
    """A big screen has room for portraits."""

    def __init__(self, run: Run, skin: Skin, clicked: Action) -> None:
        super().__init__()
        self._run, self._skin, self._clicked = run, skin, clicked

    def compose(self) -> ComposeResult:
        run = self._run
        crew = run.campaign.crew(run.party)
        yield Horizontal(*(self._member(member, 7 if len(crew) <= 3 else 4) for member in crew))
        names = (told(owned.name, self._skin, run.rulebook) for owned in run.campaign.belongings(run.party))
        yield Words(", ".join(names), id="belongings")

    def _member(self, member: Member, most_pips: int) -> Horizontal:
        skin = self._skin
        words = name_and_health(member, skin.side(PLAYERS_SIDE).colours["L"], most_pips)
        words.append(f"\n{told(member.about, skin, self._run.rulebook)}", DIM)
        picture = member_thumbnail(skin, self._run.rulebook, member)
        portrait = Picture(lambda canvas: draw_centred(canvas, [picture], PANEL))
        return Horizontal(portrait, Words(Content.from_rich_text(words)))

    def on_click(self) -> None:
        self.post_message(Acted(self._clicked))
