"""Each mecha's cards or design; and picking them before a battle."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from attrs import evolve
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from game.engine.setup import LONGEST_NAME, Placed, Setup, recoloured
from game.hexes.coords import letters, number_of
from game.rules import rulebook_named
from game.ui.battle.view import UnitCard
from game.ui.bindings import Bindings, bind
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import BAD, CYAN, DIM, GOOD, NIGHT, TEXT, Colour
from game.ui.draw.portrait import damage_of, portrait, thumbnail
from game.ui.draw.scene import Build
from game.ui.registry import presenter_for
from game.ui.screens.base import GameScreen
from game.ui.screens.dialogs import ask_text
from game.ui.screens.side_words import standing
from game.ui.skin import Skin
from game.ui.widgets.cards import Card, CardShown, Tile, TileRow
from game.ui.widgets.live import Heading, Words, styled
from game.ui.widgets.meters import hearts, pips
from game.ui.widgets.picture import Picture
from game.ui.workshop.line_up import DesignPanel, fit_picker, next_design

_DECK_COLOURS = (BAD, GOOD)


class CardsScreen(GameScreen):
    """With `then`, Enter goes on to the battle. `picking` has the index of each unit to pick cards for.

    In a battle, `now` has the units as they stand.
    """

    BINDINGS: ClassVar[Bindings] = [
        bind("left", "step(-1)", "swap"),
        bind("right", "step(1)", "swap"),
        bind("tab", "other_card", "other card"),
        bind("enter", "go_on", "keep"),
        bind("l", "list_designs", "designs"),
        bind("up", "swap_design(-1)", "swap", spare=True),
        bind("down", "swap_design(1)", "swap", spare=True),
        bind("n", "rename", "name"),
        bind("c", "recolour", "colour"),
    ]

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

    @property
    def _unit(self) -> Placed:
        return self.setup.units[self._index]

    def _look_at(self, index: int) -> None:
        self._index = index % len(self.setup.units)

    def _use_deck(self, deck: int) -> None:
        self._deck = deck % len(self._kinds)

    def _change(self, **changes: Any) -> None:
        units = list(self.setup.units)
        units[self._index] = evolve(units[self._index], **changes)
        self.setup = evolve(self.setup, units=tuple(units))

    def _deck_cards(self) -> Sequence[str]:
        return self._rulebook.decks[self._kinds[self._deck]]

    def _place_in_deck(self) -> int:
        return self._deck_cards().index(self._unit.cards[self._kinds[self._deck]])

    def _take(self, place: int) -> None:
        deck = self._deck_cards()
        self._change(cards={**self._unit.cards, self._kinds[self._deck]: deck[place % len(deck)]})

    def action_rename(self) -> None:
        question, name = self.skin.say("What is this mecha called?"), self._unit.name
        ask_text(self.game, question, name, LONGEST_NAME, lambda name: self._change(name=name))

    def action_recolour(self) -> None:
        self.setup = evolve(self.setup, sides=recoloured(self.setup.sides, self._unit.side))

    def action_step(self, by: int) -> None:
        if self._picking:
            self._take(self._place_in_deck() + by)
        else:
            self._look_at(self._index + by)

    def action_other_card(self) -> None:
        self._use_deck(self._deck + 1)

    def action_swap_design(self, by: int) -> None:
        self._change(design=next_design(self.setup, self._unit, by))

    def action_list_designs(self) -> None:
        picker = fit_picker(self.rulebook, self.setup.rules, self._unit.design, self._unit.extras)
        self.game.ask(picker, lambda design: self._change(design=design))

    def action_go_on(self) -> None:
        if self._picking and self._deck + 1 < len(self._kinds):
            self._deck += 1
        elif len(self._picking) > 1:
            del self._picking[0]
            self._index, self._deck = self._picking[0], 0
        elif self._then:
            self._then(self.setup)
        else:
            self.close()

    def _read_unit_card(self) -> None:
        view = presenter_for(self.rulebook, self.skin).view(self._rulebook.start(self.setup))
        now = {card.letter: card for card in self._now}
        self._unit_cards = [now.get(card.letter, card) for card in view.cards]
        self._unit_card = self._unit_cards[self._index]

    def redraw(self) -> None:
        self._read_unit_card()
        super().redraw()

    def body(self) -> ComposeResult:
        self._read_unit_card()
        with Vertical(id="page"):
            with Horizontal(id="title"):
                yield Heading(self.skin.say("BUILD YOUR MECHA" if self._picking else "MEET THE MECHA"))
                yield Words(self._whose, classes="dim")
            with Horizontal(id="unit"):
                with Vertical(id="portrait"):
                    yield Picture(self._draw_portrait)
                    yield Words(self._name_plate, id="name")
                    if not self._rulebook.workshop:
                        yield Words(self._meters, id="meters")
                if self._rulebook.workshop:
                    yield DesignPanel(self.rulebook, lambda: (self.skin, self._unit, self._unit_card))
                for deck, kind in enumerate(self._kinds):
                    title, colour = self.skin.say(kind).upper(), _DECK_COLOURS[deck % len(_DECK_COLOURS)]
                    yield Card(title, colour, partial(self._card_shown, deck), partial(self._use_deck, deck))
            yield Words(self._standing, id="standing")
            if self._picking:
                most = max(map(len, self._rulebook.decks.values()))
                yield TileRow(most, self._deck_tiles, self._place_in_deck, self._take)
            else:
                yield TileRow(len(self.setup.units), self._unit_tiles, lambda: self._index, self._look_at)

    def _draw_portrait(self, canvas: Canvas) -> None:
        card = self._unit_card
        damage = damage_of(card.health.left, card.health.full)
        canvas.paint(0, 0, portrait(self.skin, self._unit.side, card.build, damage))

    def _whose(self) -> str:
        side = self.skin.side_name(self.setup, self._unit.side)
        return f"{side}: {self.skin.say('mecha')} {self._index + 1} of {len(self.setup.units)}"

    def _name_plate(self) -> Content:
        name = clip(f" {self._unit_card.letter}  {self._unit_card.name} ", 22)
        return styled(name, NIGHT, self.skin.side(self._unit.side).main, True)

    def _meters(self) -> Content:
        """Here their short names are spelt out."""
        health, moves, say = self._unit_card.health, self._unit_card.moves, self.skin.say
        words = styled(f"{say('Health')} {health.name} ", DIM) + hearts(health)
        words += styled(f" {health.left}\n", bold=True) + styled(f"{say('Moves')}  {moves.name} ", DIM)
        return words + pips(moves, "►", CYAN, 5)

    def _standing(self) -> Content:
        return styled(standing(self.skin, self.setup, self._unit.side), self.skin.side(self._unit.side).main)

    def _card_shown(self, deck: int) -> CardShown:
        name, skin = self._unit.cards[self._kinds[deck]], self.skin
        face = presenter_for(self.rulebook, skin).card(name, self._unit_card)
        return CardShown(
            face, skin.sprite(skin.cards[name].picture), bool(self._picking) and deck == self._deck
        )

    def _deck_tiles(self) -> list[Tile]:
        skin = self.skin
        looks = (skin.cards[name] for name in self._deck_cards())
        return [
            Tile(look.name, partial(Canvas.paint, x=0, y=0, sprite=skin.sprite(look.picture)))
            for look in looks
        ]

    def _unit_tiles(self) -> list[Tile]:
        return [
            Tile(
                self.skin.unit_name(self.setup, letters(number)),
                partial(self._draw_unit, letters(number), unit.side, self._unit_cards[number - 1].build),
            )
            for number, unit in enumerate(self.setup.units, 1)
        ]

    def _draw_unit(self, letter: str, side: int, build: Build, canvas: Canvas) -> None:
        canvas.paint(2, 1, thumbnail(self.skin, side, build))
        canvas.write(0, 0, f" {letter} ", NIGHT, self.skin.side(side).main, True)
        if self.setup.allies(side):
            canvas.right(canvas.width, 0, f"T{self.setup.side(side).team}", NIGHT, TEXT, True)

    def prompt(self) -> tuple[str, Colour]:
        unit = self._unit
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

    def key_words(self) -> Mapping[str, str]:
        arrows, enter = self.skin.say("other mecha"), "start" if self._then else ""
        return {} if self._picking else {"left": arrows, "right": arrows, "enter": enter}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("list_designs", "swap_design"):
            return bool(self._then and self._unit.design)
        if action in ("rename", "recolour"):
            return bool(self._then)
        return action != "other_card" or bool(self._picking)
