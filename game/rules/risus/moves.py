"""The words of every move and roll. Weapons and gear are typed by their numbers, from 1."""

from enum import StrEnum

from attrs import frozen

from game.engine.rulebook import Move
from game.rules.risus.state import Part

SHOOT, DRONE, STRIKE, CLOSE_IN, HEAL = "shoot", "drone", "strike", "close-in", "heal"
ALSO, BOOST, GUARD = "also", "boost", "guard"
DISENGAGE, EVADE, DEFEND = Move("disengage"), Move("evade"), Move("defend")
RESIST, ALLOW = Move("resist"), Move("allow")


@frozen(kw_only=True)
class Use(Move):
    """A move made with a weapon (`shoot`, `strike`) or an item (the rest), whose place from 0 is `index`.

    An area weapon's `shoot` with no target is at every unlocked enemy.
    """

    index: int
    shots: int = 1
    part: Part | None = None

    def __str__(self) -> str:
        target = self.target or self.part or ("all" if self.word == SHOOT else "")
        salvo = f"x{self.shots}" if self.shots > 1 else ""
        return " ".join(filter(None, (self.word, str(self.index + 1), target, salvo)))


class Purpose(StrEnum):
    """What a roll is for. Each pool is a roll of its own, and an empty pool is not rolled."""

    INITIATIVE = "initiative"
    # The attacker's pilot dice, the target's, and the target's thrusters.
    HIT = "hit"
    DODGE = "dodge"
    THRUSTERS = "thrusters"
    # The weapon and the gear that helps it, then the target's armor and shield.
    DAMAGE = "damage"
    BOOST = "boost"
    ARMOR = "armor"
    SHIELD = "shield"
    # A blinding weapon, and the piloting that stands up to it.
    BLIND = "blind"
    PILOTING = "piloting"
    # Thrusters against thrusters.
    CLOSE_IN = "close-in"
    DISENGAGE = "disengage"
    RESIST = "resist"
    # Single dice: the critical table and which weapon it breaks; where a miss goes and whom it hits.
    STRUCTURE = "structure"
    WEAPON = "weapon"
    WILD = "wild"
    STRAY = "stray"
    # Whether an offensive item loses a die in place of the armor.
    GEAR = "gear"
    EJECT = "eject"
