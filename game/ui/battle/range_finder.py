"""Looking at the reach of any unit's weapons on the board. It answers no question."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from game.engine.rulebook import Position
from game.hexes.coords import Hex
from game.ui.battle.menu_input import Preview, with_preview
from game.ui.battle.presenter import Presenter
from game.ui.battle.view import Note, View
from game.ui.draw.canvas import clip
from game.ui.draw.colours import RANGE
from game.ui.draw.scene import Mark, Piece
from game.ui.keys import Key
from game.ui.menu import Item, Menu

_REACHED = Mark(RANGE, 0.22)
_NOTES_HIGH, _NAME_WIDE = 4, 12


class RangeFinder:
    """`at` is where the unit is imagined to stand. With none, it is where it does."""

    def __init__(
        self, presenter: Presenter, state: Position, letter: str, at: Hex | None, close: Callable[[], None]
    ) -> None:
        self._presenter, self._state, self._close = presenter, state, close
        self._position = presenter.view(state)
        self._cards = [card for card in self._position.cards if card.on_board]
        self._look_at(letter, at)

    def _look_at(self, letter: str, at: Hex | None = None, line: int = 0) -> None:
        self.card = next(card for card in self._cards if card.letter == letter)
        self._at = at or self.card.at
        self._weapons = self._presenter.ranges(self._state, letter, self._at)
        self._previews: dict[int, Preview] = {}
        self._menu = Menu([Item(weapon.label, lambda: None, aside=weapon.odds) for weapon in self._weapons])
        self._menu.index = line

    def _step(self, by: int) -> None:
        self._look_at(self._cards[(self._cards.index(self.card) + by) % len(self._cards)].letter)

    def click(self, at: Hex) -> None:
        if there := next((card for card in self._cards if card.at == at), None):
            self._look_at(there.letter, line=self._menu.index * (there == self.card))
        elif self._state.setup.board.has_footing(at):
            self._look_at(self.card.letter, at, self._menu.index)

    def view(self) -> View:
        card, line, scene = self.card, self._menu.index, self._position.scene
        weapon = self._weapons[line]
        if line not in self._previews:
            self._previews[line] = weapon.preview()
        preview = self._previews[line]
        ghosts = [
            Piece(piece.token._replace(mood="ghost"), self._at)
            for piece in scene.pieces
            if piece.token.letter == card.letter and piece.at != self._at
        ]
        marks = dict.fromkeys(preview.in_range, _REACHED)
        scene = evolve(
            scene, pieces=(*scene.pieces, *ghosts), marks=marks, focus=(*preview.chances, self._at)
        )
        view = evolve(
            self._position,
            scene=scene,
            prompt=self._presenter.skin.say(
                "How far {name} can reach from {at}. Click a hex to try it from there.",
                name=clip(card.name, _NAME_WIDE),
                at=self._at,
            ),
            side=card.side,
            featured=(card.letter,),
            menu=self._menu,
            notes=(Note(weapon.about),),
            notes_high=_NOTES_HIGH,
            keys=self._keys(),
        )
        return with_preview(view, preview)

    def _keys(self) -> tuple[Key, ...]:
        weapon, unit = map(self._presenter.skin.say, ("weapon", "mecha"))
        return (
            Key("up", weapon, partial(self._menu.move, -1)),
            Key("down", weapon, partial(self._menu.move, 1)),
            Key("left", unit, partial(self._step, -1)),
            Key("right", unit, partial(self._step, 1)),
            Key("escape", "back", self._close),
            Key("enter", "", self._close),
            Key("r", "", self._close),
        )
