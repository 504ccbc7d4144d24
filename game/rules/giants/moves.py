"""The words of every move and roll. A step with one option is not asked.

| step | asks | moves |
|---|---|---|
| `pick` | which robot goes next? | `go A` |
| `hold` | a combined robot: pay 1 EP a part? | `together`, `split` |
| `place` | where does this part land? | `place C4`, `all` (every part that is left, on the nearest hexes) |
| `action` | move, then act | `walk C4`, `leap C4`, `jump C4`, an action, a habit, `pass` (end the turn) |
| `dash` | walk again | `walk C4`, `leap C4`, `pass` |
| `pull` | who joins? | `pull B`, `all`, `pass` (nobody else) |
| `agree` | an ally: does your robot join? | `join`, `pass` |
| `lead` | which part leads this job? | `lead B` |
| `help` | which parts help it? | `help C`, `all`, `pass` (nobody else) |
| `job` | another job? | an action, `pass` (the parts that are left guard) |
| `target` | at whom is this job aimed? | `punch F`, `repair B` and so on |
| `wind-up` | a boss: at whom? | `quake B`, `beam B` |
| `defend` | the target | `brace F`, `dodge F`; or `brace B` for each part of a combined robot |

An action is `punch F`, `shoot F`, `rocket-punch F`, `plasma-cannon F`, `repair B`, `assist B`, `dig M`,
`open M`, `shockwave`, `dash`, `recharge` or `combine`. A combined robot names no target yet: its action,
such as `punch`, is a job. Once all are dealt, jobs are done in that order. A habit is free, and lasts until
it is changed: `lead-best`, `lead-robot`, `lead-pilot`, `support-half`, `support-roll`.

Under `team-play` each side answers for its own parts. With a job it may also `help C` (an ally's job, by its
leader) or `wait` to be asked last, and at `defend` it may `pass` the attack to an ally's parts. Under
`true-size`, `action` has `get-out` and `get-in`, and `dash` has `sprint C4`.
"""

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
