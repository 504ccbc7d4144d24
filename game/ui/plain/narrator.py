"""Puts any rulebook's positions and choices in words, from its `Presenter` alone.

A rulebook can do better with a subclass, named in `game.ui.registry`.
"""

from collections.abc import Iterator
from typing import Generic, NamedTuple

from game.engine.rulebook import Choice, Move, Plan, State
from game.hexes.coords import Hex
from game.ui.battle.presenter import Presenter
from game.ui.battle.view import UnitCard
from game.ui.plain.console import Option, folded
from game.ui.plain.places import way_to
from game.ui.plain.spelling import spelt
from game.ui.skin import Skin


class Order(NamedTuple):
    """A plan that was typed. With a `warning`, the player is asked whether to go ahead."""

    plan: Plan
    warning: str = ""


class Narrator(Generic[State]):
    """Everything that it returns is in the skin's words."""

    # What else can be typed in this rulebook, and what it does.
    orders: tuple[tuple[str, str], ...] = ()

    def __init__(self, presenter: Presenter[State], skin: Skin) -> None:
        self.presenter, self.skin = presenter, skin

    def orders_in(self, state: State) -> tuple[tuple[str, str], ...]:
        """Those that `help` lists in this match."""
        return self.orders

    def name(self, state: State, letter: str) -> str:
        return self.skin.unit_name(state.setup, letter)

    def named(self, state: State, typed: str) -> UnitCard | None:
        cards, wanted = self.presenter.view(state).cards, folded(typed)
        by_letter = (card for card in cards if wanted == folded(card.letter))
        by_name = (
            card for card in cards if wanted and wanted in (folded(card.name), folded(spelt(card.name)))
        )
        return next(by_letter, None) or next(by_name, None)

    def question(self, state: State, choice: Choice) -> list[str]:
        who = self.name(state, choice.unit) if choice.unit else self.side(state, choice.side)
        return [self.skin.say("{who}, {step}: what will you do?", who=who, step=self.skin.say(choice.step))]

    def side(self, state: State, number: int) -> str:
        return self.skin.side_name(state.setup, number)

    def options(self, state: State, choice: Choice) -> list[Option[Plan]]:
        return [Option(self.plan(state, choice, (move,)), (move,), (str(move),)) for move in choice.options]

    def understand(self, state: State, choice: Choice, typed: str) -> Order | None:
        """What was typed, if it is one of `orders`. Raises `NotAllowed` with any other reply."""
        return None

    def plan(self, state: State, choice: Choice, plan: Plan) -> str:
        def told(move: Move) -> str:
            target = self.named(state, move.target or "")
            parts = (
                self.skin.say(move.word.replace("-", " ")),
                target.name if target else move.target,
                move.at,
            )
            return " ".join(map(str, filter(None, (*parts, move.facing is not None and move.facing.name))))

        text = ", then ".join(map(told, plan))
        return f"{text[:1].upper()}{text[1:]}."

    def status(self, state: State, card: UnitCard) -> str:
        health = card.health
        facts = [
            self.skin.say("{left} of {full} health", left=max(0, health.left), full=health.full),
            *([f"about to lose {health.losing}"] if health.losing else []),
            *(f"{meter.name}: {meter.left} of {meter.full}" for meter in card.meters),
            *filter(None, card.lines),
            *self.badges(state, card),
        ]
        return f"{card.name} ({card.letter}), {self.side(state, card.side)}: {', '.join(facts)}."

    def surroundings(self, state: State) -> Iterator[str]:
        """What belongs in the status besides the units."""
        return iter(())

    def explain(self, typed: str) -> str:
        """A kind of thing, by its name. Empty if there is none."""
        return ""

    def badges(self, state: State, card: UnitCard) -> list[str]:
        return [word.lower() for word, _ in card.badges]

    def look(self, state: State, viewer: UnitCard) -> Iterator[str]:
        """Where everyone is, as one unit sees it."""
        view = self.presenter.view(state)
        for card in view.cards:
            if not view.scene.pieces:
                yield self.status(state, card)
            elif not card.out:
                far = "" if card.letter == viewer.letter else f", {way_to(viewer.at, card.at)}"
                is_on = "was last seen on" if card.unseen else "is on"
                yield f"{card.name} ({card.letter}), {self.side(state, card.side)}, {is_on} {card.at}{far}."

    def look_at(self, state: State, viewer: UnitCard, at: Hex) -> Iterator[str]:
        title, text = self.presenter.inspect(state, at)
        yield f"{title}. {text}"
        if at != viewer.at:
            yield f"It is {way_to(viewer.at, at)} of {viewer.name}."

    def cards(self, state: State, card: UnitCard) -> list[str]:
        """The names of a unit's cards."""
        units = state.setup.units
        lettered = dict(
            zip((other.letter for other in self.presenter.view(state).cards), units, strict=False)
        )
        return list(lettered[card.letter].cards.values()) if card.letter in lettered else []

    def card(self, name: str, holder: UnitCard | None = None) -> str:
        face = self.presenter.card(name, holder)
        return f"{face.name}. {face.in_full}"
