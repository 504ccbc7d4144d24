"""Why something can't be done: two words for the menu, and a sentence."""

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
    Refusal.BLIND: ("blind", "Your sensors are out. No guns this turn."),
    Refusal.A_FRIEND: ("friend", "That is a friend."),
    Refusal.TOO_FAR: ("too far", "The enemy is too far away."),
    Refusal.TOO_HIGH: ("height", "The enemy is too far above or below you."),
    Refusal.WALL_IN_THE_WAY: ("hidden", "A wall is in the way."),
    Refusal.HILL_IN_THE_WAY: ("hidden", "A hill is in the way."),
    Refusal.BROKEN: ("broken", "It is worn out."),
    Refusal.HELD: ("tangled", "You are tangled. Break free first."),
    Refusal.STUCK: ("stuck", "You are stuck until your next turn."),
    Refusal.NO_LEGS: ("no legs", "With no legs, you move only when you fly."),
    Refusal.NO_STEPS: ("no steps", "You have taken all of this turn's steps."),
    Refusal.FLYING: ("flying", "You can't while you are flying."),
    Refusal.PART_LOST: ("part out", "One of the parts is out."),
    Refusal.PARTS_APART: ("apart", "All the parts must stand next to each other."),
    Refusal.NO_ROOM: ("no room", "There is no room for the parts."),
}


def barred(skin: Skin, label: str, refusal: Refusal, more: str = "") -> MenuOption:
    short, why = REFUSALS[refusal]
    return MenuOption((), label, skin.say(short), f"{skin.say(why)} {more}".strip())


def price(cost: Cost) -> str:
    return (
        " ".join(f"{points} {name}" for points, name in ((cost.ap, "AP"), (cost.ep, "EP")) if points)
        or "free"
    )
