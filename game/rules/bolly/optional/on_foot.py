"""on-foot: pilots climb out, run about, board empty mecha, and break into the enemy's."""

from collections.abc import Mapping, Sequence

from attrs import evolve, frozen

from game.engine.rulebook import Move
from game.hexes.coords import Facing, Hex, letters
from game.rules.bolly.cards import NOTHING, Attack, Instant
from game.rules.bolly.events import Log, UnitEvent, WentInactive
from game.rules.bolly.losses import change_hands, destroy, go_inactive, release_effects
from game.rules.bolly.odds import Refusal
from game.rules.bolly.optional.base import OptionalRule
from game.rules.bolly.optional.one_pilot import OnePilot
from game.rules.bolly.state import Declaration, State, Status, Stride, Unit

PILOT_HP = 1
CLIMB_OUT, WALK, BOARD, LET_GO = "climb-out", "walk", "board", "let-go"
GRAB = Attack("grab", True, 1, 1, NOTHING, Instant.RIDE, needs=5, all_round=True)
COCKPIT = Attack("cockpit", True, 0, 0, NOTHING, Instant.THEFT, needs=6, all_round=True)


@frozen
class CameOut(UnitEvent):
    """`unit` is the pilot, new on the board."""

    mecha: str
    side: int
    to: Hex


@frozen
class ClimbedOut(CameOut):
    ends_plan = True


@frozen
class TippedOut(CameOut):
    pass


@frozen
class WentRemote(UnitEvent):
    pass


@frozen
class Ran(UnitEvent):
    ends_plan = True
    to: Hex


@frozen
class LetGo(Ran):
    mecha: str


@frozen
class Boarded(UnitEvent):
    ends_plan = True
    mecha: str


def new_pilot(letter: str, side: int, at: Hex) -> Unit:
    return Unit(letter, side, Stride(at, Facing.N, 0), PILOT_HP, PILOT_HP, "", "", on_foot=True)


def can_board(pilot: Unit, mecha: Unit) -> bool:
    """Wherever the two are."""
    return mecha.status is Status.INACTIVE or (mecha.active and mecha.remote and mecha.side == pilot.side)


def board(state: State, pilot: Unit, mecha: Unit) -> State:
    state = state.with_unit(evolve(pilot.moved(mp=0), status=Status.ABOARD, riding=None))
    if not mecha.active:
        # Boarding was its move: it can still react and attack.
        mecha = mecha.moved(mp=0)
        state = evolve(state, order=tuple(dict.fromkeys((*state.order, mecha.letter))))
    return state.with_unit(evolve(mecha, side=pilot.side, status=Status.ACTIVE, remote=False))


def _pilot_of(state: State, mecha: Unit, to: Hex) -> Unit:
    """A pilot who has been out before has the same letter again, so that the list of units stays short."""
    busy = {*state.order, *state.changed_hands}
    spare = (unit for unit in state.units if unit.status is Status.ABOARD and unit.side == mecha.side)
    letter = next((unit.letter for unit in spare if unit.letter not in busy), letters(len(state.units) + 1))
    return new_pilot(letter, mecha.side, to)


def _climb_out(state: State, mecha: Unit, to: Hex, log: Log) -> State:
    pilot, mecha = _pilot_of(state, mecha, to), mecha.moved(mp=0)
    log.append(ClimbedOut(pilot.letter, mecha.letter, pilot.side, to))
    state = state.with_unit(pilot, order=(*state.order, pilot.letter))
    if OnePilot.name in state.setup.rules:
        log.append(WentRemote(mecha.letter))
        return state.with_unit(evolve(mecha, remote=True))
    log.append(WentInactive(mecha.letter))
    return release_effects(state.with_unit(evolve(mecha, status=Status.INACTIVE)), mecha.letter, log)


def _nearest_free(state: State, at: Hex) -> Hex | None:
    taken = state.taken()
    for hexes in (at.neighbours(), at.within(3), state.board.hexes()):
        if free := [to for to in hexes if state.board.has_footing(to) and to not in taken]:
            return min(free, key=at.distance)
    return None


class OnFoot(OptionalRule):
    name = "on-foot"
    attacks = (GRAB, COCKPIT)

    def start(self, state: State) -> State:
        for placed, mecha in zip(state.setup.units, state.units, strict=False):
            if placed.pilot_at:
                pilot = new_pilot(letters(len(state.units) + 1), placed.side, placed.pilot_at)
                state = state.with_unit(evolve(mecha.moved(mp=0), status=Status.INACTIVE))
                state = state.with_unit(evolve(pilot, stride=pilot.fresh_stride()))
        return state

    def moves(self, state: State, unit: Unit) -> Sequence[Move]:
        if unit.remote or unit.stride.begun or state.is_hero(unit):
            return ()
        word = LET_GO if unit.riding else WALK if unit.on_foot else CLIMB_OUT
        moves = [Move(word, at=to) for to in state.free_steps(unit.at)]
        if unit.on_foot:
            for mecha in state.units:
                near = mecha.at.distance(unit.at) == (0 if unit.riding else 1)
                if near and can_board(unit, mecha) and state.board.climb(unit.at, mecha.at) is not None:
                    moves.append(Move(BOARD, mecha.letter))
        return moves

    def make_move(self, state: State, unit: Unit, move: Move, log: Log) -> State:
        if move.at is None:
            assert move.target
            log.append(Boarded(unit.letter, move.target))
            return board(state, unit, state.unit(move.target))
        if move.word == CLIMB_OUT:
            return _climb_out(state, unit, move.at, log)
        log.append(LetGo(unit.letter, move.at, unit.riding) if unit.riding else Ran(unit.letter, move.at))
        return state.with_unit(evolve(unit.moved(at=move.at, mp=0), riding=None))

    def attacks_of(self, unit: Unit) -> Sequence[Attack]:
        return (GRAB,) if unit.on_foot and not unit.riding else ()

    def bars(self, unit: Unit, attack: Attack, target: Unit) -> Refusal | None:
        if (target.on_foot and not any(attack.damage)) or (target.critter and attack is GRAB):
            return Refusal.NOT_A_MECHA
        return Refusal.OWN_RIDER if target.riding == unit.letter else None

    def before_physical(self, state: State) -> State:
        """A grab takes hold after the physical step, so every rider is at the cockpit by the next one."""
        tries = (
            Declaration(rider.letter, COCKPIT.name, rider.riding)
            for rider in map(state.unit, state.order)
            if rider.active and rider.riding and state.unit(rider.riding) in state.enemies_of(rider)
        )
        return evolve(state, declared=(*state.declared, *tries))

    def after_theft(self, state: State, stolen: Unit, thieves: Mapping[str, Unit], log: Log) -> State:
        if (thief := thieves[stolen.letter]).on_foot:
            # `riding` is kept until the damage step, which needs to know whose cockpit it was.
            state = change_hands(state, evolve(thief, status=Status.ABOARD), log)
        # A pilot who has just stolen another mecha is in that one now.
        if stolen.remote or stolen in thieves.values() or not (to := _nearest_free(state, stolen.at)):
            return state
        pilot = _pilot_of(state, stolen, to)
        log.append(TippedOut(pilot.letter, stolen.letter, pilot.side, to))
        return state.with_unit(pilot)

    def after_damage(self, before: State, state: State, log: Log) -> State:
        for rider in (unit for unit in before.units if unit.riding):
            assert rider.riding
            now, mecha = state.unit(rider.letter), state.unit(rider.riding)
            if now.active and mecha.on_board:
                continue
            if now.active:
                state = destroy(state, rider.letter, log)
            elif rider.status is Status.ABOARD and not now.hp and mecha.active:
                # Hit on the way in: damage already rolled still lands, and nobody is left at the controls.
                state = go_inactive(state, mecha.letter, log)
            state = state.with_unit(evolve(state.unit(rider.letter), riding=None))
        return state
