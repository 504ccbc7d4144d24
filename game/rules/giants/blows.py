"""A boss's big attack, under `team-play`: the hexes that it marks a turn ahead, and what they cost."""

from game.hexes.coords import Hex
from game.hexes.sight import blockers
from game.hexes.terrain import Terrain
from game.rules.giants.harm import most_lost
from game.rules.giants.state import Blow, State, Unit

# A quake that is aimed at a combined robot spreads one hex further.
BLOW_REACH, QUAKE_RADIUS = 6, 2


def next_blow(state: State) -> Blow:
    return Blow.QUAKE if state.round % 2 else Blow.BEAM


def hexes_marked(state: State, boss: Unit, target: Unit) -> tuple[Hex, ...]:
    """A quake stays on its own level and out of water. A beam fans out, as far as the boss can see."""
    board, aim = state.board, target.at
    if next_blow(state) is Blow.QUAKE:
        near = (aim, *aim.within(QUAKE_RADIUS + target.combined))
        shaken = (at for at in near if board.has_footing(at) and at != boss.at)
        level = board.level_at(aim)
        return tuple(
            at for at in shaken if board.level_at(at) == level and board.terrain_at(at) is not Terrain.WATER
        )
    way = boss.at.facing_towards(aim)
    ahead = (at for at in boss.at.within(BLOW_REACH) if board.has_footing(at) and at != boss.at)
    return tuple(at for at in ahead if boss.at.facing_towards(at) == way and not blockers(board, boss.at, at))


def blow_targets(state: State, boss: Unit) -> list[Unit]:
    near = (enemy for enemy in state.enemies_of(boss) if boss.at.distance(enemy.at) <= BLOW_REACH)
    return [enemy for enemy in near if hexes_marked(state, boss, enemy)]


def blow_damage(boss: Unit) -> int:
    return boss.robot.stats.power


def blow_loss(state: State, boss: Unit, part: Unit) -> int:
    """Of a robot, or of each part of a combined one. A guard loses half."""
    return min(blow_damage(boss) // (2 if part.guarding else 1), most_lost(state, part))


def blow_if_nobody_moves(state: State, target: Unit) -> int:
    """The SP that the actor would take, by winding up at this enemy."""
    boss = state.actor
    marks = hexes_marked(state, boss, target)
    caught = (part for enemy in state.enemies_of(boss) if enemy.at in marks for part in state.parts_of(enemy))
    return sum(blow_loss(state, boss, part) for part in caught)


def bosses_over(state: State, unit: Unit, at: Hex) -> list[Unit]:
    """The enemies whose next blow falls on this hex."""
    return [boss for boss in state.units if at in boss.marks and state.setup.enemies(unit.side, boss.side)]


def loss_on(state: State, part: Unit, at: Hex) -> int:
    """What a robot or a part will lose to blows, if it stays on this hex."""
    return min(part.sp, sum(blow_loss(state, boss, part) for boss in bosses_over(state, part, at)))


def whole_loss_on(state: State, unit: Unit, at: Hex) -> int:
    """For all its parts, if none guards."""
    if not bosses_over(state, unit, at):
        return 0
    return sum(loss_on(state, part._replace(guarding=False), at) for part in state.parts_of(unit))
