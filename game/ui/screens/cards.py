"""Each mecha's cards or design; and picking them before a battle."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from attrs import evolve

from game.engine.setup import LONGEST_NAME, Setup, recoloured
from game.hexes.coords import letters, number_of
from game.rules import rulebook_named
from game.ui.battle.unit_cards import draw_health, draw_moves
from game.ui.battle.view import UnitCard
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import BAD, DIM, GOOD, LINE, NIGHT, PANEL, RAISED, TEXT, YELLOW, Colour
from game.ui.keys import Key
from game.ui.registry import presenter_for
from game.ui.screens.base import page
from game.ui.screens.canvas_screen import CanvasScreen
from game.ui.screens.dialogs import ask_text
from game.ui.screens.side_words import standing
from game.ui.skin import Skin
from game.ui.workshop.line_up import draw_design, fit_picker, next_design

_CARD_WIDE, _CARD_HIGH = 27, 14
_DECK_COLOURS = (BAD, GOOD)


class CardsScreen(CanvasScreen):
    """With `then`, Enter goes on to the battle. `picking` has the index of each unit to pick cards for.

    In a battle, `now` has the units as they stand.
    """

    def __init__(
        self,
        setup: Setup,
        then: Callable[[Setup], object] | None = None,
        picking: Sequence[int] = (),
        first: str = "A",
        now: Sequence[UnitCard] = (),
    ) -> None:
        super().__init__()
        self.setup, self._then, self._picking = setup, then, list(picking)
        self._rulebook = rulebook_named(setup.rulebook)
        self.rulebook, self._kinds = setup.rulebook, list(self._rulebook.decks)
        self._index = self._picking[0] if picking else min(number_of(first), len(setup.units)) - 1
        self._deck, self._now = 0, now

    @property
    def skin(self) -> Skin:
        return super().skin.dressed(self.setup.sides).playing(self.setup.rulebook)

    def _look_at(self, index: int) -> None:
        self._index = index % len(self.setup.units)

    def _use_deck(self, deck: int) -> None:
        self._deck = deck % len(self._kinds)

    def _change(self, **changes: Any) -> None:
        units = list(self.setup.units)
        units[self._index] = evolve(units[self._index], **changes)
        self.setup = evolve(self.setup, units=tuple(units))

    def _take(self, card: str) -> None:
        self._change(cards={**self.setup.units[self._index].cards, self._kinds[self._deck]: card})

    def _rename(self) -> None:
        question, name = self.skin.say("What is this mecha called?"), self.setup.units[self._index].name
        ask_text(self.game, question, name, LONGEST_NAME, lambda name: self._change(name=name))

    def _recolour(self) -> None:
        self.setup = evolve(
            self.setup, sides=recoloured(self.setup.sides, self.setup.units[self._index].side)
        )

    def _swap(self, by: int) -> None:
        kind = self._kinds[self._deck]
        deck = self._rulebook.decks[kind]
        self._take(deck[(deck.index(self.setup.units[self._index].cards[kind]) + by) % len(deck)])

    def _swap_design(self, by: int) -> None:
        self._change(design=next_design(self.setup, self.setup.units[self._index], by))

    def _list_designs(self) -> None:
        unit, rules = self.setup.units[self._index], self.setup.rules
        self.app.push_screen(
            fit_picker(
                self.rulebook, rules, unit.design, lambda design: self._change(design=design), unit.extras
            )
        )

    def _go_on(self) -> None:
        if self._picking and self._deck + 1 < len(self._kinds):
            self._deck += 1
        elif len(self._picking) > 1:
            del self._picking[0]
            self._index, self._deck = self._picking[0], 0
        elif self._then:
            self._then(self.setup)
        else:
            self.close()

    def draw(self, canvas: Canvas) -> None:
        x, y = page(canvas)
        unit, presenter = self.setup.units[self._index], presenter_for(self.setup.rulebook, self.skin)
        card = presenter.view(self._rulebook.start(self.setup)).cards[self._index]
        card = next((other for other in self._now if other.letter == card.letter), card)
        say = self.skin.say
        canvas.write(
            x + 1, y, say("BUILD YOUR MECHA" if self._picking else "MEET THE MECHA"), YELLOW, bold=True
        )
        side = self.skin.side_name(self.setup, unit.side)
        canvas.right(x + 79, y, f"{side}: {say('mecha')} {self._index + 1} of {len(self.setup.units)}", DIM)
        canvas.paint(x + 1, y + 1, self.skin.figure(unit.side, "giant"))
        name = clip(f" {card.letter}  {card.name} ", 22)
        canvas.centre(x + 12, y + 13, name, NIGHT, self.skin.side(unit.side).main, True)
        if self._rulebook.workshop:
            box = x + 25, y + 2, 2 * _CARD_WIDE + 1, _CARD_HIGH
            draw_design(canvas, box, self.skin, self.setup, unit, card)
        else:
            # Here the meters' short names are spelt out.
            draw_health(
                canvas, x + 1, y + 14, card.health._replace(name=f"{say('Health')} {card.health.name}")
            )
            draw_moves(canvas, x + 1, y + 15, card.moves._replace(name=f"{say('Moves')}  {card.moves.name}"))
        for deck in range(len(self._kinds)):
            self._draw_card(canvas, x + 25 + deck * (_CARD_WIDE + 1), y + 2, deck, card)
        words = clip(standing(self.skin, self.setup, unit.side), 78)
        canvas.centre(x + 40, y + 16, words, self.skin.side(unit.side).main)
        (self._draw_deck if self._picking else self._draw_roster)(canvas, x + 1, y + 17)

    def _draw_card(self, canvas: Canvas, x: int, y: int, deck: int, holder: UnitCard) -> None:
        kind, colour = self._kinds[deck], _DECK_COLOURS[deck % len(_DECK_COLOURS)]
        name = self.setup.units[self._index].cards[kind]
        face, middle = presenter_for(self.setup.rulebook, self.skin).card(name, holder), x + _CARD_WIDE // 2
        canvas.frame(x, y, _CARD_WIDE, _CARD_HIGH, YELLOW if self._picking and deck == self._deck else LINE)
        canvas.centre(middle, y, f" {self.skin.say(kind).upper()} ", NIGHT, colour, True)
        canvas.fill(x + 2, y + 1, _CARD_WIDE - 4, 6, RAISED)
        canvas.paint(middle - 6, y + 2, self.skin.sprite(self.skin.cards[name].picture))
        canvas.centre(middle, y + 7, face.name.upper(), colour, bold=True)
        for row, figure in enumerate(face.figures, y + 8):
            canvas.write(x + 2, row, figure)
        canvas.paragraph(
            x + 2, y + 8 + len(face.figures), _CARD_WIDE - 4, face.text, DIM if face.figures else TEXT
        )
        canvas.button(x, y, _CARD_WIDE, _CARD_HIGH, partial(self._use_deck, deck))

    def _draw_deck(self, canvas: Canvas, x: int, y: int) -> None:
        kind = self._kinds[self._deck]
        for number, name in enumerate(self._rulebook.decks[kind]):
            left, held = x + 13 * number, name == self.setup.units[self._index].cards[kind]
            canvas.fill(left, y, 12, 4, RAISED if held else PANEL)
            canvas.fill(left, y + 4, 12, 1, YELLOW if held else PANEL)
            canvas.paint(left, y, self.skin.sprite(self.skin.cards[name].picture))
            canvas.centre(left + 6, y + 4, self.skin.cards[name].name, NIGHT if held else DIM, bold=held)
            canvas.button(left, y, 12, 5, partial(self._take, name))

    def _draw_roster(self, canvas: Canvas, x: int, y: int) -> None:
        shown = range(len(self.setup.units))[self._index // 6 * 6 :][:6]
        for number, index in enumerate(shown):
            left, here = x + 13 * (number + (6 - len(shown)) // 2), index == self._index
            canvas.fill(left, y, 12, 4, RAISED if here else PANEL)
            canvas.fill(left, y + 4, 12, 1, YELLOW if here else PANEL)
            canvas.paint(left + 1, y, self.skin.figure(self.setup.units[index].side, "large"))
            canvas.write(left + 5, y + 2, letters(index + 1), NIGHT, bold=True)
            if self.setup.allies(side := self.setup.units[index].side):
                canvas.right(left + 12, y, f"T{self.setup.side(side).team}", NIGHT, TEXT, True)
            name = clip(self.skin.unit_name(self.setup, letters(index + 1)), 12)
            canvas.centre(left + 6, y + 4, name, NIGHT if here else DIM, bold=here)
            canvas.button(left, y, 12, 5, partial(self._look_at, index))

    def prompt(self) -> tuple[str, Colour]:
        unit = self.setup.units[self._index]
        name = clip(self.skin.unit_name(self.setup, letters(self._index + 1)), 14)
        if self._picking:
            side = clip(self.skin.side_name(self.setup, unit.side), 14)
            kind = self.skin.say(self._kinds[self._deck])
            text = f"{side}, pick {name}'s {kind} with ← →. Press Enter to keep it."
        else:
            cards = " and ".join(self.skin.cards[card].name for card in unit.cards.values())
            whose = self.skin.say("Your mecha ") if (unit.side,) == self.setup.humans else ""
            text = f"{whose}{name} has {cards}." if cards else f"{whose}{name} is ready."
            text += f" Press Enter to {'start' if self._then else 'go back'}"
            text += ", or L for another design." if self._then and unit.design else "."
        return text, self.skin.side(unit.side).main

    def keys(self) -> list[Key]:
        if self._picking:
            keys = [
                Key("left", "swap", partial(self._swap, -1)),
                Key("right", "swap", partial(self._swap, 1)),
                Key("tab", "other card", lambda: self._use_deck(self._deck + 1)),
                Key("enter", "keep", self._go_on),
            ]
        else:
            keys = [
                Key("left", self.skin.say("other mecha"), lambda: self._look_at(self._index - 1)),
                Key("right", self.skin.say("other mecha"), lambda: self._look_at(self._index + 1)),
                Key("enter", "start" if self._then else "", self._go_on),
            ]
        if self._then and self.setup.units[self._index].design:
            keys += [
                Key("l", "designs", self._list_designs),
                Key("up", "swap", partial(self._swap_design, -1), True),
                Key("down", "swap", partial(self._swap_design, 1), True),
            ]
        if self._then:
            keys += [Key("n", "name", self._rename), Key("c", "colour", self._recolour)]
        return [*keys, self.back_key(), self.help_key()]
