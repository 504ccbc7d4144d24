"""Choosing an attack, and choosing whether to dodge one."""

from functools import cached_property, partial
from typing import NamedTuple

from attrs import evolve
from rich.cells import cell_len

from game.engine.rulebook import PASS, Choice, Move, Plan
from game.hexes.coords import Hex
from game.rules.bolly.attacks import attack_named, attacks_of, barrel_attacks
from game.rules.bolly.cards import Attack
from game.rules.bolly.odds import Odds
from game.rules.bolly.state import State, Unit
from game.rules.bolly.steps.declaring import DODGE
from game.rules.bolly.steps.fighting import odds_of
from game.rules.bolly.wild.harm import is_barrel
from game.ui.battle.input_mode import InputMode
from game.ui.battle.view import View
from game.ui.bolly.aiming import best_first, why_not
from game.ui.bolly.forecast import best_forecast, forecast, shield_stops, without_attack
from game.ui.bolly.marks import with_attack
from game.ui.bolly.position import view_of
from game.ui.bolly.wild_plans import preview_attack
from game.ui.bolly.words import odds_briefly, odds_in_full
from game.ui.draw.canvas import clip
from game.ui.draw.colours import BAD
from game.ui.draw.scene import Brackets, Trail
from game.ui.menu import Item, Menu
from game.ui.skin import Skin

_MENU_WIDE, _NOTES_HIGH = 20, 5


class Shot(NamedTuple):
    attacker: Unit
    attack: Attack
    target: Unit


class ShotChooser(InputMode):
    """A menu whose first lines are each about one attack, which the board shows."""

    verb = ""

    def __init__(self, skin: Skin, state: State, choice: Choice) -> None:
        super().__init__(state.board)
        assert choice.unit
        self.skin, self.state, self.unit = skin, state, state.unit(choice.unit)
        self.shots: list[Shot] = []
        self.menu = Menu(self.items(choice), look_first=True)

    def items(self, choice: Choice) -> list[Item]:
        raise NotImplementedError

    def move_for(self, shot: Shot) -> Move:
        raise NotImplementedError

    def name(self, unit: Unit) -> str:
        return clip(self.skin.unit_name(self.state.setup, unit.letter), 12)

    def _other(self, shot: Shot) -> Unit:
        return shot.target if shot.attacker == self.unit else shot.attacker

    def click(self, at: Hex) -> None:
        there = [number for number, shot in enumerate(self.shots) if self._other(shot).at == at]
        if there:
            self.menu.click(self.menu.index if self.menu.index in there else there[0])

    def suggest(self, plan: Plan) -> None:
        """The line after the shots is the one that passes."""
        self.menu.index = [*map(self.move_for, self.shots), PASS].index(plan[0])

    def planning(self) -> View:
        view = view_of(self.skin, self.state, self.unit.letter)
        for shot in self.shots[self.menu.index :][:1]:
            view = view_of(self.skin, self.state, self.unit.letter, self._other(shot).letter)
            attacker = shot.attacker
            targets = self.state.enemies_of(attacker) if attacker == self.unit else [self.unit]
            targets += [shot.target] * is_barrel(shot.target)
            scene = evolve(
                with_attack(
                    view.scene, self.skin, self.state, attacker, shot.attack, attacker.stride, targets
                ),
                trails=(*view.scene.trails, Trail(shot.attacker.at, shot.target.at, (BAD, "", ""))),
                brackets=(Brackets(shot.target.at, BAD),),
            )
            view = evolve(view, scene=scene)
        return evolve(
            view,
            prompt=self.menu.item.about,
            menu=self.menu,
            keys=tuple(self.menu.keys(self.skin.say(self.verb))),
        )


class Attacker(ShotChooser):
    verb = "attack"

    def __init__(self, skin: Skin, state: State, choice: Choice) -> None:
        super().__init__(skin, state, choice)
        if state.setup.wild and not best_forecast(state, self.unit.letter, False):
            self.suggest((PASS,))

    def move_for(self, shot: Shot) -> Move:
        return Move(shot.attack.name, shot.target.letter)

    @cached_property
    def _open(self) -> list[tuple[Attack, Unit, Odds]]:
        """In a wild battle the first is the one that the move's plan showed."""
        state, unit = self.state, self.unit
        found = best_first(state, unit, unit.stride) + barrel_attacks(state, unit)
        if state.setup.wild and (best := best_forecast(state, unit.letter, False)):
            found.sort(key=lambda shot: shot[:2] != (best.attack, best.target))
        return found

    def planning(self) -> View:
        view, state, unit = super().planning(), self.state, self.unit
        if not state.setup.wild:
            return view
        lit = next((forecast(state, unit, *shot) for shot in self._open[self.menu.index :][:1]), None)
        preview = preview_attack(self.skin, state, unit, lit)
        return evolve(view, scene=preview.added_to(view.scene), notes=preview.notes, notes_high=_NOTES_HIGH)

    def items(self, choice: Choice) -> list[Item]:
        state, unit, say, items = self.state, self.unit, self.skin.say, []
        for attack, target, odds in self._open:
            card = self.skin.cards[attack.name].name
            about = f"{self.name(unit)}, {say('attack')}! {card} at {self.name(target)}: "
            if shield_stops(state, unit, attack, target):
                hit = forecast(state, unit, attack, target, odds).least
                bumped = hit.hurt(target.letter) > without_attack(state, unit.letter).hurt(target.letter)
                about += say("a bump beats its shield!" if bumped else "its shield stops the damage.")
            elif is_barrel(target):
                about += say(odds_in_full(attack, target, odds).rpartition(", ")[0] + ", and a blast.")
            else:
                about += f"{say(odds_in_full(attack, target, odds))}."
            self.shots.append(Shot(unit, attack, target))
            give = partial(self.give, self.move_for(self.shots[-1]))
            label = f"{card} at {self.name(target)}"
            label = label if cell_len(label) <= _MENU_WIDE else f"{card} at {target.letter}"
            if state.setup.wild:
                # There are many more lines, and the notes need the room.
                items.append(Item(label, give, about))
            else:
                items.append(Item(label, give, about, say(odds_briefly(attack, odds))))
        items.append(
            Item(
                say("No attack"),
                partial(self.give, PASS),
                say("{name} won't attack this round.", name=self.name(unit)),
            )
        )
        for attack in attacks_of(state, unit)[: 1 if state.setup.wild else None]:
            if not any(shot.attack == attack for shot in self.shots):
                card, why = self.skin.cards[attack.name].name, say(why_not(state, unit, attack, unit.stride))
                items.append(
                    Item(f"{card}: {why}") if len(card + why) < _MENU_WIDE else Item(f"{card}:", detail=why)
                )
        return items


class Dodger(ShotChooser):
    verb = "choose"

    def move_for(self, shot: Shot) -> Move:
        return Move(DODGE, shot.attacker.letter)

    def items(self, choice: Choice) -> list[Item]:
        state, unit, say, items = self.state, self.unit, self.skin.say, []
        for move in choice.options:
            for declared in (
                declaration for declaration in state.declared if declaration.unit == move.target
            ):
                attacker, odds = state.unit(declared.unit), odds_of(state, declared)
                attack = attack_named(state, attacker, declared.card)
                assert odds
                card = self.skin.cards[attack.name].name.lower()
                question = f"{self.name(unit)}, dodge {self.name(attacker)}'s {card}?"
                about = f"{question} It {say(odds_in_full(attack, unit, odds))}."
                items.append(
                    Item(
                        f"Dodge {card}",
                        partial(self.give, move),
                        about,
                        say(odds_briefly(attack, odds)),
                    )
                )
                self.shots.append(Shot(attacker, attack, unit))
        return [
            *items,
            Item("Don't dodge", partial(self.give, PASS), f"Save your dodges. You have {unit.uses} left."),
        ]
