"""Why something can't be done: two words for the menu, and a sentence."""

from collections.abc import Iterator

from game.engine.rulebook import Move
from game.rules.thrash.moves import Cost, Refusal
from game.ui.battle.menu_input import MenuOption
from game.ui.skin import Skin

REFUSALS = {
    Refusal.NOT_FITTED: ("none", "This mecha doesn't have one."),
    Refusal.NO_AP: ("low AP", "You don't have enough AP left."),
    Refusal.NO_EP: ("low EP", "You don't have enough EP. The last one can't be spent."),
    Refusal.NO_NEED: ("no need", "You don't need that now."),
    Refusal.ONCE_A_TURN: ("used", "You can do that only once a turn."),
    Refusal.TWO_ATTACKS: ("2 done", "You have made both of this turn's attacks."),
    Refusal.NO_SHOTS: ("empty", "It has no ammo left."),
    Refusal.STOWED: ("stowed", "This form has no place for it."),
    Refusal.JAMMED: ("jammed", "It is jammed until this turn ends."),
    Refusal.DROPPED: ("thrown", "You threw it. Go next to it to pick it up."),
    Refusal.BLIND: ("blind", "Your sensors are out this turn."),
    Refusal.A_FRIEND: ("friend", "That is a friend."),
    Refusal.TOO_FAR: ("too far", "The enemy is too far away."),
    Refusal.TOO_HIGH: ("height", "The enemy is too far above or below you."),
    Refusal.WALL_IN_THE_WAY: ("cover", "A wall is in the way."),
    Refusal.HILL_IN_THE_WAY: ("cover", "A hill is in the way."),
    Refusal.BROKEN: ("broken", "It is worn out."),
    Refusal.HELD: ("tangled", "You are tangled. Break free first."),
    Refusal.STUCK: ("stuck", "You are stuck until your next turn."),
    Refusal.NO_LEGS: ("no legs", "With no legs, you move only when you fly."),
    Refusal.NO_STEPS: ("no steps", "You have taken all of this turn's steps."),
    Refusal.FLYING: ("flying", "You can't while you are flying."),
    Refusal.PART_LOST: ("part out", "One of the parts is out."),
    Refusal.PARTS_APART: ("apart", "All the parts must stand next to each other."),
    Refusal.NO_ROOM: ("no room", "There is no room for the parts."),
    Refusal.SHUT_DOWN: ("asleep", "You are shut down."),
    Refusal.UNSEEN: ("unseen", "You can't see an enemy. Search, or go where you think it is."),
    Refusal.OTHER_HEIGHT: ("height", "You must get to the same height as the enemy."),
    Refusal.AT_THE_TOP: ("at top", "You can't go any higher."),
    Refusal.AT_THE_BOTTOM: ("lowest", "You are as low as you can go."),
    Refusal.NO_PILOT: ("no pilot", "This autopilot can drive, but it can't attack."),
    Refusal.THREE_ATTACKS: ("3 done", "You have made all three of this turn's attacks."),
    Refusal.TOO_WIDE: ("too wide", "A wide attack can't be dodged."),
}


def barred(skin: Skin, label: str, refusal: Refusal, more: str = "") -> MenuOption:
    short, why = REFUSALS[refusal]
    return MenuOption((), label, skin.say(short), f"{skin.say(why)} {more}".strip())


def price(cost: Cost) -> str:
    return (
        " ".join(f"{points} {name}" for points, name in ((cost.ap, "AP"), (cost.ep, "EP")) if points)
        or "free"
    )


def priced_line(skin: Skin, move: Move, label: str, cost: Cost | Refusal, about: str) -> Iterator[MenuOption]:
    """None for what the unit is not fitted with."""
    if isinstance(cost, Cost):
        yield MenuOption((move,), label, price(cost), about)
    elif cost is not Refusal.NOT_FITTED:
        yield barred(skin, label, cost)
