"""Risus's narrator for the line-by-line game."""

from game.bad_input import either
from game.engine.rulebook import PASS, Choice, Plan
from game.rules.risus.state import Stance, State
from game.ui.battle.menu_input import MenuOption
from game.ui.battle.view import UnitCard
from game.ui.plain.console import Option, folded
from game.ui.plain.narrator import Narrator, Order
from game.ui.risus.menu_options import offer_of, offers, question


def _told(offer: MenuOption) -> str:
    return f"{offer.label}. {offer.odds.capitalize()}." if offer.odds else f"{offer.label}."


class RisusNarrator(Narrator[State]):
    def question(self, state: State, choice: Choice) -> list[str]:
        armor = [f"{self.name(state, unit.letter)} {unit.armor}" for unit in state.active()]
        return [
            self.skin.say("Armor left: {each}.", each=", ".join(armor)),
            question(self.skin, state, choice),
        ]

    def options(self, state: State, choice: Choice) -> list[Option[Plan]]:
        return [
            Option(f"{_told(option)} {option.about}", option.plan, (option.label, str(option.plan[0])))
            for option in offers(self.skin, state, choice)
        ]

    def understand(self, state: State, choice: Choice, typed: str) -> Order | None:
        """A salvo of any size can be typed as the referee spells it, though a long list leaves it out."""
        wanted = folded(typed)
        return next((Order((option,)) for option in choice.options if str(option).lower() == wanted), None)

    def plan(self, state: State, choice: Choice, plan: Plan) -> str:
        return _told(offer_of(self.skin, state, choice, plan[0] if plan else PASS))

    def badges(self, state: State, card: UnitCard) -> list[str]:
        unit, locked = (
            state.unit(card.letter),
            [self.name(state, letter) for letter in state.locked_with(card.letter)],
        )
        facts = (
            not unit.active and "out",
            unit.stunned and "stunned",
            unit.stance and ("dodging" if unit.stance is Stance.EVASIVE else "blocking"),
            locked and f"locked with {either(locked, 'and')}",
            unit.closing and f"closing in on {self.name(state, unit.closing)}",
        )
        return [fact for fact in facts if isinstance(fact, str)]
