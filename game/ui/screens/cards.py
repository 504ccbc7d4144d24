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
from game.rules.bolly.wild.critters import critter_lettered
from game.ui.battle.presenter import CardFace
from game.ui.battle.view import UnitCard
from game.ui.bindings import Bindings, bind
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import BAD, CYAN, DIM, GOOD, NIGHT, TEXT, YELLOW, Colour
from game.ui.draw.portrait import damage_of, portrait, thumbnail
from game.ui.draw.scene import Build
from game.ui.registry import presenter_for
from game.ui.screens.base import GameScreen
from game.ui.screens.dialogs import ask_text
from game.ui.screens.side_words import standing
from game.ui.screens.wild_cards import draw_critter_card, draw_parts, is_boss, units_to_meet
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
        bind("p", "show_parts", "parts"),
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
        # The index of each unit that has a page.
        self._pages = list(units_to_meet(setup))
        self._index = self._picking[0] if picking else self._page_of(first)
        self._deck, self._now, self._parts_wanted = 0, now, False

    def _page_of(self, letter: str) -> int:
        kind = critter_lettered(self.setup, letter)
        same = (index for index, unit in units_to_meet(self.setup).items() if kind and unit.critter == kind)
        return next(same, max(index for index in self._pages if index < number_of(letter)))

    @property
    def skin(self) -> Skin:
        return super().skin.dressed(self.setup.sides).playing(self.setup.rulebook)

    @property
    def _unit(self) -> Placed:
        return units_to_meet(self.setup)[self._index]

    @property
    def _has_critters(self) -> bool:
        return any(unit.critter for unit in self.setup.units)

    @property
    def _parts_shown(self) -> bool:
        return self._parts_wanted and bool(self._unit.parts)

    def _page(self) -> int:
        return self._pages.index(self._index)

    def _look_at(self, page: int) -> None:
        self._index = self._pages[page % len(self._pages)]

    def action_show_parts(self) -> None:
        self._parts_wanted = not self._parts_wanted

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
            self._look_at(self._page() + by)

    def action_other_card(self) -> None:
        self._use_deck(self._deck + 1)

    def action_swap_design(self, by: int) -> None:
        self._change(design=next_design(self.setup, self._unit, by))

    def action_list_designs(self) -> None:
        def use_rules(rules: tuple[str, ...]) -> None:
            self.setup = evolve(self.setup, rules=rules)

        picker = fit_picker(self.rulebook, self.setup.rules, self._unit.design, use_rules, self._unit.extras)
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
        start = self._rulebook.start(self.setup)
        view = presenter_for(self.rulebook, self.skin).view(start)
        cards = self._unit_cards = {card.letter: card for card in (*view.cards, *self._now)}
        # A unit that takes the field as its parts is shown by the first of them.
        for part in self._rulebook.units(start):
            if part.part_of and part.part_of not in cards:
                name = self.skin.unit_name(self.setup, part.part_of)
                cards[part.part_of] = cards[part.letter]._replace(letter=part.part_of, name=name)

    @property
    def _unit_card(self) -> UnitCard:
        """A critter's page is about its kind, and has none."""
        return self._unit_cards[letters(self._index + 1)]

    def _build(self, index: int, unit: Placed) -> Build:
        return Build(unit.critter) if unit.critter else self._unit_cards[letters(index + 1)].build

    def _show_wild_panel(self) -> None:
        """It takes the place of the cards."""
        unit = self._unit
        for panel in self.query("#wild"):
            panel.display = bool(unit.critter) or self._parts_shown
            title = "BIG CRITTER" if is_boss(unit) else "CRITTER" if unit.critter else "PARTS"
            panel.border_title = Content(self.skin.say(title))
            for card in self.query(Card):
                card.display = not panel.display

    def _draw_wild_panel(self, canvas: Canvas) -> None:
        if self._unit.critter:
            draw_critter_card(canvas, self.skin, self.setup, self._unit)
        else:
            draw_parts(canvas, self.skin, self._unit)

    def on_mount(self) -> None:
        self._show_wild_panel()

    def redraw(self) -> None:
        self._read_unit_card()
        self._show_wild_panel()
        super().redraw()

    def body(self) -> ComposeResult:
        self._read_unit_card()
        with Vertical(id="page"):
            with Horizontal(id="title"):
                meet = "MEET THE MECHA" + " AND THE CRITTERS" * self._has_critters
                yield Heading(self.skin.say("BUILD YOUR MECHA" if self._picking else meet))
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
                if any(unit.critter or unit.parts for unit in self.setup.units):
                    yield Vertical(Picture(self._draw_wild_panel), id="wild")
            yield Words(self._standing, id="standing")
            if self._picking:
                most = max(map(len, self._rulebook.decks.values()))
                yield TileRow(most, self._deck_tiles, self._place_in_deck, self._take)
            else:
                yield TileRow(len(self._pages), self._unit_tiles, self._page, self._look_at)

    def _draw_portrait(self, canvas: Canvas) -> None:
        unit = self._unit
        damage = 0 if unit.critter else damage_of(self._unit_card.health.left, self._unit_card.health.full)
        canvas.paint(0, 0, portrait(self.skin, unit.side, self._build(self._index, unit), damage))

    def _whose(self) -> str:
        side = self.skin.side_name(self.setup, self._unit.side)
        critter = bool(self._unit.critter)
        like = [index for index, unit in units_to_meet(self.setup).items() if bool(unit.critter) == critter]
        what = self.skin.say("critter" if critter else "mecha")
        return f"{side}: {what} {like.index(self._index) + 1} of {len(like)}"

    def _title(self, index: int, unit: Placed) -> str:
        if unit.critter:
            return self.skin.cards[unit.critter].name
        return self.skin.unit_name(self.setup, letters(index + 1))

    def _name_plate(self) -> Content:
        if self._unit.critter:
            name = self._title(self._index, self._unit)
        else:
            name = f"{self._unit_card.letter}  {self._unit_card.name}"
        return styled(clip(f" {name} ", 22), NIGHT, self.skin.side(self._unit.side).main, True)

    def _meters(self) -> Content:
        """Here their short names are spelt out."""
        if self._unit.critter:
            return Content()
        health, moves, say = self._unit_card.health, self._unit_card.moves, self.skin.say
        words = styled(f"{say('Health')} {health.name} ", DIM) + hearts(health)
        words += styled(f" {health.left}\n", bold=True) + styled(f"{say('Moves')}  {moves.name} ", DIM)
        return words + pips(moves, "►", CYAN, 9)

    def _standing(self) -> Content:
        if self._unit.parts and not self._parts_shown:
            improved = self._unit.improved
            names = ", ".join(self.skin.cards[part].title(part in improved) for part in self._unit.parts)
            return styled(f"{self.skin.say('Parts')} (press P): {names}", YELLOW)
        return styled(standing(self.skin, self.setup, self._unit.side), self.skin.side(self._unit.side).main)

    def _card_shown(self, deck: int) -> CardShown:
        if self._unit.critter:
            return CardShown(CardFace("", (), ""), [[None]], False)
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
            Tile(self._title(index, unit), partial(self._draw_unit, index, unit))
            for index, unit in units_to_meet(self.setup).items()
        ]

    def _draw_unit(self, index: int, unit: Placed, canvas: Canvas) -> None:
        side = unit.side
        canvas.paint(2, 1, thumbnail(self.skin, side, self._build(index, unit)))
        if tag := "BIG" * is_boss(unit) if unit.critter else letters(index + 1):
            canvas.write(0, 0, f" {tag} ", NIGHT, self.skin.side(side).main, True)
        if self.setup.allies(side):
            canvas.right(canvas.width, 0, f"T{self.setup.side(side).team}", NIGHT, TEXT, True)

    def prompt(self) -> tuple[str, Colour]:
        unit = self._unit
        name = clip(self._title(self._index, unit), 14)
        if self._picking:
            side = clip(self.skin.side_name(self.setup, unit.side), 14)
            kind = self.skin.say(self._kinds[self._deck])
            text = f"{side}, pick {name}'s {kind} with ← →. Press Enter to keep it."
        else:
            cards = " and ".join(self.skin.cards[card].name for card in unit.cards.values())
            whose = self.skin.say("Your mecha ") if (unit.side,) == self.setup.humans else ""
            text = f"{whose}{name} has {cards}." if cards else f"{whose}{name} is ready."
            text = f"{name} is in this {self.skin.say('battle')}." if unit.critter else text
            text += f" Press Enter to {'start' if self._then else 'go back'}"
            text += ", or L for another design." if self._then and unit.design else "."
        return text, self.skin.side(unit.side).main

    def key_words(self) -> Mapping[str, str]:
        arrows, enter = (
            self.skin.say("next" if self._has_critters else "other mecha"),
            "start" if self._then else "",
        )
        words = {"p": "cards"} if self._parts_shown else {}
        return words if self._picking else {"left": arrows, "right": arrows, "enter": enter, **words}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("list_designs", "swap_design"):
            return bool(self._then and self._unit.design)
        if action in ("rename", "recolour"):
            return bool(self._then) and not (action == "rename" and self._unit.critter)
        if action == "show_parts":
            return bool(self._unit.parts)
        return action != "other_card" or bool(self._picking)
