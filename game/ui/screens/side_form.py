"""One side's player, name, team and handicap."""

from functools import partial

from game.ai.ladder import rival_behind
from game.ai.registry import levels_of
from game.campaign.rivals import RIVALS, ladder_of, side_called
from game.engine.setup import GUEST, HUMAN, LONGEST_NAME, MOST_EXTRA_HP, MOST_MECHA, recoloured
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import Colour
from game.ui.keys import Key
from game.ui.screens.design_fields import design_field
from game.ui.screens.dialogs import ask_text
from game.ui.screens.form import Form
from game.ui.screens.scenario_builder import ScenarioBuilder
from game.ui.screens.wild_fields import PartsForm, parts_field
from game.ui.skin import Skin
from game.ui.widgets.fields import FormField, next_of

_PLAYERS = {
    HUMAN: "A person at this keyboard.",
    GUEST: "A friend at another computer or tablet, on your home network.",
    "random": "The computer, doing any old thing.",
    "rush": "The computer, running straight at you.",
    "easy": "A learner. Good for your first game.",
    "normal": "Careful. It watches what you can do.",
    "hard": "Tough! It plans ahead and tries its best.",
}
# Six sides make three teams at most.
_TEAMS = (None, 1, 2, 3)


def player_field(builder: ScenarioBuilder, number: int, skin: Skin) -> FormField:
    rulebook, player = builder.scenario.rulebook, builder.scenario.sides[number - 1].player
    if not builder.battle.mecha_of(number):
        return FormField("Player", skin.say("Critters"), skin.say("Critters play by themselves."), None)
    players = [HUMAN, *ladder_of(rulebook), *levels_of(rulebook), GUEST]
    if word := rival_behind(player):
        name, about = RIVALS[word].name, skin.say(RIVALS[word].about)
    else:
        name = {HUMAN: "Person", GUEST: "Another screen"}.get(player, f"Computer: {player}")
        about = _PLAYERS.get(player, "The computer.")
    return FormField(
        "Player",
        name,
        about,
        lambda by: builder.set_side(number, player=next_of(players, player, by)),
    )


class SideForm(Form):
    def __init__(self, builder: ScenarioBuilder, number: int) -> None:
        super().__init__()
        self._builder, self._number = builder, number
        self._set = partial(builder.set_side, number)

    @property
    def skin(self) -> Skin:
        return super().skin.dressed(self._builder.scenario.sides)

    def caption(self) -> str:
        name = self._builder.battle.sides[self._number - 1].name
        return f"{name}'s side" if name else f"The {self.skin.side(self._number).name} side"

    def _add_mecha(self, by: int) -> None:
        """Counted from what the side fields, so that every press shows."""
        now = self._builder.scenario
        wanted = now.mecha_of(self._number) + by
        if 1 <= wanted <= MOST_MECHA and self._builder.battle.mecha_of(self._number):
            self._set(extra_mecha=wanted - now.usual_mecha(self._number))

    def _pick_parts(self) -> None:
        self.app.push_screen(PartsForm(self._builder, self._number))

    def fields(self) -> list[FormField]:
        now, look, say = self._builder.scenario, self.skin.side(self._number), self.skin.say
        side = now.sides[self._number - 1]

        def rename() -> None:
            question = f"What is the {look.name} side called?"
            ask_text(self.game, question, side.name, LONGEST_NAME, lambda name: self._set(name=name))

        return [
            player_field(self._builder, self._number, self.skin),
            FormField(
                "Name",
                side_called(now.sides, self._number) or look.name,
                "Press Enter to type a name.",
                None,
                Key("n", "name", rename),
            ),
            FormField(
                "Team",
                f"Team {side.team}" if side.team else "No team",
                say("Sides on the same team can't attack each other, and they win together."),
                lambda by: self._set(team=next_of(_TEAMS, side.team, by)),
            ),
            FormField(
                "Extra HP",
                f"{side.extra_hp:+} HP each" if side.extra_hp else "None",
                say("HP is health. Make this side's mecha tougher or weaker."),
                lambda by: self._set(extra_hp=max(-MOST_EXTRA_HP, min(MOST_EXTRA_HP, side.extra_hp + by))),
            ),
            FormField(
                say("Extra mecha"),
                f"{side.extra_mecha:+}, so {now.mecha_of(self._number)}" if side.extra_mecha else "None",
                say(f"Give this side more or fewer mecha. It can have 1 to {MOST_MECHA}."),
                self._add_mecha,
            ),
            FormField(
                "Colour",
                look.name,
                "Each colour has its own shape too. No two sides can look the same.",
                lambda by: self._builder.set(sides=recoloured(now.sides, self._number, by)),
                ink=look.main,
            ),
            *(
                [design_field(self._builder, self._number, self.skin, self.game)]
                if self._builder.rulebook.workshop
                else []
            ),
            *(
                [parts_field(self._builder, self._number, self.skin, self._pick_parts)]
                if self._builder.rulebook.parts and self._builder.battle.mecha_of(self._number)
                else []
            ),
        ]

    def footnote(self) -> tuple[str, Colour]:
        return self._builder.remark(self.skin)

    def draw_beside(self, canvas: Canvas) -> None:
        self._builder.draw(canvas, self.skin)
