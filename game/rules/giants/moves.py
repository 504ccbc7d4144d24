"""The words of every move and roll. The manual's page for bots says which are offered at each step."""

from enum import StrEnum

from game.engine.rulebook import Move
from game.rules.giants.state import Lead, Support

WALK, LEAP, JUMP, PLACE = "walk", "leap", "jump", "place"
SPRINT = "sprint"
WAIT, GET_OUT, GET_IN = Move("wait"), Move("get-out"), Move("get-in")
GO, PULL, LEAD, HELP, BRACE, DODGE = "go", "pull", "lead", "help", "brace", "dodge"
TOGETHER, SPLIT, ALL, JOIN = Move("together"), Move("split"), Move("all"), Move("join")
LEADS = {Move(f"lead-{lead}"): lead for lead in Lead}
SUPPORTS = {Move(f"support-{support}"): support for support in Support}
HABITS = (*LEADS, *SUPPORTS)


class Purpose(StrEnum):
    """Every die is a d6. From `support` on, `pools.pool_now` says where the dice came from."""

    INITIATIVE = "initiative"
    # Every supporter of the next pool, in the pool's order.
    SUPPORT = "support"
    # The target's speed, and then the attacker's.
    DODGE = "dodge"
    CHASE = "chase"
    ATTACK = "attack"
    BRACE = "brace"
    REPAIR = "repair"
    DIG = "dig"
    OPEN = "open"


class Refusal(StrEnum):
    """Why something is not on offer."""

    NOT_FITTED = "not-fitted"
    NO_EP = "no-ep"
    NO_NEED = "no-need"
    NO_TARGET = "no-target"
    ONCE_A_TURN = "once-a-turn"
    TOO_FAR = "too-far"
    TOO_BIG = "too-big"
    WALL_IN_THE_WAY = "wall-in-the-way"
    HILL_IN_THE_WAY = "hill-in-the-way"
    ENEMY_NEAR = "enemy-near"
    COMBINED = "combined"
    BIG_CREW = "big-crew"
    STUCK = "stuck"
    HAD_ITS_TURN = "had-its-turn"
    SAID_NO = "said-no"
