"""Choosing a critter, a mecha's cards and parts, and a level's aim."""

from collections.abc import Mapping
from functools import partial

from attrs import evolve
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from game.engine.aim import AimKind
from game.engine.scenario import Recruit
from game.engine.setup import MOST_PARTS
from game.rules import DEFAULT_RULEBOOK
from game.rules.bolly.rulebook import RULEBOOK
from game.rules.bolly.wild.critters import CRITTERS
from game.rules.bolly.wild.parts import PARTS
from game.storage.levels import FOES, Level
from game.ui.battle.aims import aim_in_brief, aim_name
from game.ui.bolly.rule_text import card_face
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import TEXT, YELLOW, Colour
from game.ui.draw.portrait import PORTRAIT_HIGH, PORTRAIT_WIDE, portrait
from game.ui.editor.checks import lacks
from game.ui.editor.level_scene import build_for, draw_level
from game.ui.editor.placing import delayed, turned
from game.ui.editor.words import COMPASS, name_of, sentence_of, unit_name
from game.ui.menu import Item
from game.ui.screens.base import GameScreen
from game.ui.screens.form import Form
from game.ui.skin import Skin
from game.ui.widgets.fields import FormField, next_of
from game.ui.widgets.lists import MenuList
from game.ui.widgets.live import Heading
from game.ui.widgets.picture import Picture

_AIMS = (
    AimKind.DUEL, AimKind.HOUSES, AimKind.NESTS, AimKind.BOSS,
    AimKind.AMBUSH, AimKind.CROSS, AimKind.HOLD, AimKind.GUARD, AimKind.STEAL,
)  # fmt: skip
_MOST_ROUNDS = 30


def _draw_unit(canvas: Canvas, skin: Skin, unit: Recruit) -> None:
    canvas.paint(max(0, (canvas.width - PORTRAIT_WIDE) // 2), 1, portrait(skin, unit.side, build_for(unit)))
    if unit.critter:
        health = skin.say("{hp} HP.", hp=unit.hp or CRITTERS[unit.critter].hp)
        words = f"{health} {sentence_of(skin, unit.critter)}"
        canvas.paragraph(1, PORTRAIT_HIGH // 2 + 2, canvas.width - 2, words)


class CritterList(GameScreen[str]):
    def __init__(self, now: str) -> None:
        super().__init__()
        items = [
            Item(
                name_of(self.skin, name), partial(self.dismiss, name), aside=self.skin.say("boss") * kind.boss
            )
            for name, kind in CRITTERS.items()
        ]
        self.menu = MenuList(items, list(CRITTERS).index(now), look_first=True)

    def _draw(self, canvas: Canvas) -> None:
        _draw_unit(canvas, self.skin, Recruit(FOES, critter=list(CRITTERS)[self.menu.highlighted or 0]))

    def body(self) -> ComposeResult:
        with Horizontal():
            yield Vertical(Heading(self.skin.say("Pick a critter")), self.menu, classes="left")
            yield Vertical(Picture(self._draw), classes="beside")

    def prompt(self) -> tuple[str, Colour]:
        return "Press Enter, or click it again, to pick this one.", YELLOW

    def key_words(self) -> Mapping[str, str]:
        return {"enter": "pick"}


class UnitForm(Form[Recruit]):
    """Esc keeps the changes too, since Undo can take them back."""

    def __init__(self, unit: Recruit) -> None:
        super().__init__()
        self._unit = unit

    def caption(self) -> str:
        return f"{unit_name(self.skin, self._unit)} on {self._unit.at}"

    def close(self) -> None:
        if self.is_active:
            self.dismiss(self._unit)

    def _turn(self, by: int) -> None:
        self._unit = turned(self._unit, by)

    def _delay(self, by: int) -> None:
        self._unit = delayed(self._unit, by)

    def _next_critter(self, by: int) -> None:
        self._unit = evolve(self._unit, critter=next_of(list(CRITTERS), self._unit.critter, by))

    def _next_card(self, deck: str, by: int) -> None:
        card = next_of(["", *RULEBOOK.decks[deck]], self._unit.cards.get(deck, ""), by)
        cards = {**self._unit.cards, deck: card}
        self._unit = evolve(self._unit, cards={kind: name for kind, name in cards.items() if name})

    def _next_part(self, slot: int, by: int) -> None:
        before, now, after = self._unit.parts[:slot], self._part(slot), self._unit.parts[slot + 1 :]
        part = next_of(["", *(name for name in PARTS if name not in before + after)], now, by)
        self._unit = self._unit.with_parts((*before, *filter(None, [part]), *after))

    def _part(self, slot: int) -> str:
        return "".join(self._unit.parts[slot : slot + 1])

    def _kit(self) -> list[tuple[FormField, str]]:
        """Each with its card or part."""
        skin, unit, rows = self.skin, self._unit, []
        for deck in RULEBOOK.decks:
            card = unit.cards.get(deck, "")
            value, about = name_of(skin, card) if card else "Surprise", "Pick one, or let the die pick."
            rows.append(
                (FormField(skin.say(deck.title()), value, about, partial(self._next_card, deck)), card)
            )
        for slot in range(min(len(unit.parts) + 1, MOST_PARTS)):
            part = self._part(slot)
            value, about = name_of(skin, part) if part else "None", "Press ← or → to look through them."
            field = FormField(skin.say(f"Part {slot + 1}"), value, about, partial(self._next_part, slot))
            rows.append((field, part))
        return rows

    def fields(self) -> list[FormField]:
        skin, unit = self.skin, self._unit
        facing = FormField("Faces", COMPASS[unit.facing or 0], "Which way it looks at first.", self._turn)
        if not unit.critter:
            return [*(field for field, _ in self._kit()), facing]
        return [
            FormField("Kind", name_of(skin, unit.critter), "Press ← or → for another.", self._next_critter),
            FormField("Comes in", f"round {unit.arrives}", "It can come later in the game.", self._delay),
            facing,
        ]

    def footnote(self) -> tuple[str, Colour]:
        row = (self.field_list.highlighted or 0) - 1
        names = [] if self._unit.critter else [name for _, name in self._kit()]
        if not (0 <= row < len(names) and names[row]):
            return "", TEXT
        if names[row] in PARTS:
            return sentence_of(self.skin, names[row]), TEXT
        return card_face(self.skin.playing(DEFAULT_RULEBOOK), names[row]).text, TEXT

    def draw_beside(self, canvas: Canvas) -> None:
        _draw_unit(canvas, self.skin, self._unit)


class AimForm(Form[Level]):
    """Esc keeps the changes too, since Undo can take them back."""

    def __init__(self, level: Level) -> None:
        super().__init__()
        self._level = level

    def caption(self) -> str:
        return "How do you win?"

    def close(self) -> None:
        if self.is_active:
            self.dismiss(self._level)

    def _next_kind(self, by: int) -> None:
        aim = self._level.aim
        aim = evolve(aim, kind=next_of(_AIMS, aim.kind, by))
        if aim.kind is AimKind.HOUSES:
            aim = evolve(aim, houses=max(1, self._level.houses - 1))
        self._level = evolve(self._level, aim=aim)

    def _more_rounds(self, by: int) -> None:
        aim = self._level.aim
        self._level = evolve(self._level, aim=evolve(aim, rounds=max(1, min(_MOST_ROUNDS, aim.rounds + by))))

    def _more_houses(self, by: int) -> None:
        aim, most = self._level.aim, self._level.houses
        self._level = evolve(self._level, aim=evolve(aim, houses=max(1, min(most, aim.houses + by))))

    def _next_target(self, by: int) -> None:
        level = self._level
        self._level = evolve(level, target=next_of(level.possible_targets(), level.target_unit(), by).at)

    def fields(self) -> list[FormField]:
        skin, level, aim = self.skin, self._level, self._level.aim
        fields = [
            FormField("Aim", skin.say(aim_name(aim.kind)), "Press ← or → for another.", self._next_kind)
        ]
        if aim.timed:
            fields.append(FormField("Rounds", str(aim.rounds), "How long it lasts.", self._more_rounds))
        if aim.kind is AimKind.HOUSES:
            value, about = f"{aim.houses} of {level.houses}", "How many must be standing at the end."
            fields.append(FormField(skin.say("Houses"), value, about, self._more_houses))
        if target := level.target_unit():
            value = f"{target.at} {unit_name(skin, target)}"
            fields.append(FormField("Who", value, "Press ← or → for another.", self._next_target))
        return fields

    def footnote(self) -> tuple[str, Colour]:
        missing = lacks(self._level)
        words = "\n\n".join([aim_in_brief(self._level.aim.kind), *missing])
        return self.skin.say(words), YELLOW if missing else TEXT

    def draw_beside(self, canvas: Canvas) -> None:
        draw_level(canvas, self.skin, self._level)
