"""Why something can't be done: two words for the menu, and a sentence."""

from game.rules.thrash.moves import Cost, Snag
from game.ui.battle.picker import Offer
from game.ui.skin import Skin

SNAGS = {
    Snag.NOT_FITTED: ("none", "This mecha doesn't have one."),
    Snag.NO_AP: ("no AP", "You don't have enough AP left."),
    Snag.NO_EP: ("no EP", "You don't have enough EP. The last one can't be spent."),
    Snag.NO_NEED: ("no need", "You don't need that now."),
    Snag.ONCE_A_TURN: ("used", "You can do that only once a turn."),
    Snag.TWO_ATTACKS: ("2 done", "You have made both of this turn's attacks."),
    Snag.NO_SHOTS: ("empty", "It has no ammo left."),
    Snag.STOWED: ("stowed", "This form has no place for it."),
    Snag.JAMMED: ("jammed", "It is jammed until this turn ends."),
    Snag.DROPPED: ("thrown", "You threw it. Go next to it to pick it up."),
    Snag.BLIND: ("blind", "Your sensors are out. No guns this turn."),
    Snag.A_FRIEND: ("friend", "That is a friend."),
    Snag.TOO_FAR: ("too far", "The enemy is too far away."),
    Snag.TOO_HIGH: ("height", "The enemy is too far above or below you."),
    Snag.WALL_IN_THE_WAY: ("hidden", "A wall is in the way."),
    Snag.HILL_IN_THE_WAY: ("hidden", "A hill is in the way."),
    Snag.BROKEN: ("broken", "It is worn out."),
    Snag.HELD: ("tangled", "You are tangled. Break free first."),
    Snag.STUCK: ("stuck", "You are stuck until your next turn."),
    Snag.NO_LEGS: ("no legs", "With no legs, you move only when you fly."),
    Snag.NO_STEPS: ("no steps", "You have taken all of this turn's steps."),
    Snag.FLYING: ("flying", "You can't while you are flying."),
    Snag.PART_LOST: ("part out", "One of the parts is out."),
    Snag.PARTS_APART: ("apart", "All the parts must stand next to each other."),
    Snag.NO_ROOM: ("no room", "There is no room for the parts."),
}


def barred(skin: Skin, label: str, snag: Snag, more: str = "") -> Offer:
    short, why = SNAGS[snag]
    return Offer((), label, skin.say(short), f"{skin.say(why)} {more}".strip())


def price(cost: Cost) -> str:
    return " ".join(f"{it} {name}" for it, name in ((cost.ap, "AP"), (cost.ep, "EP")) if it) or "free"
