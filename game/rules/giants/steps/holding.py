"""Under `team-play`, each side says whether its own parts stay in a combined robot."""

from game.engine.rulebook import Move
from game.hexes.coords import Hex
from game.hexes.walking import nearest_free
from game.rules.giants import events
from game.rules.giants.action_table import UPKEEP_EP
from game.rules.giants.blows import bosses_over
from game.rules.giants.events import Log
from game.rules.giants.moves import SPLIT, TOGETHER
from game.rules.giants.state import State, Step, Turn, Unit, owners
from game.rules.giants.steps.choosing import Choosing

# A part that leaves can jump this far, to get clear of a boss's marks.
JUMP_CLEAR = 2


def staying(state: State) -> list[Unit]:
    """The parts that can pay, and have not said that they will go."""
    parts = state.parts_of(state.actor)
    return [part for part in parts if part.ep >= UPKEEP_EP and part.side not in state.turn.going]


class OwnHold(Choosing):
    def options(self, state: State) -> list[Move]:
        return [TOGETHER, SPLIT] if len(staying(state)) > 1 else [SPLIT]

    def chosen(self, state: State, move: Move, log: Log) -> State:
        turn = state.turn
        if len(staying(state)) > 1:
            state = state.in_turn(
                asking=turn.asking[1:], going=turn.going + turn.asking[:1] * (move == SPLIT)
            )
        return state if state.turn.asking and len(staying(state)) > 1 else _regrouped(state, log)


def _landing(state: State, part: Unit) -> Hex:
    free = nearest_free(state.board, state.taken(), part.at, len(list(part.at.within(JUMP_CLEAR))))
    clear = (at for at in free if part.at.distance(at) <= JUMP_CLEAR and not bosses_over(state, part, at))
    return next(clear, free[0])


def _regrouped(state: State, log: Log) -> State:
    """Whoever keeps the hex goes on with this turn. The rest have their own, later in the round."""
    head, parts, kept = state.actor, state.parts_of(state.actor), staying(state)
    keeper, whole = (kept or parts)[0], len(kept) > 1
    if not whole:
        why = "alone" if len(parts) == 1 else "chosen" if state.turn.going else "no-ep"
        log.append(events.Split(head.letter, tuple(part.letter for part in parts), why))
        kept = [keeper]
    state = state.with_unit(*(part._replace(part_of=keeper.letter) for part in parts), acting=keeper.letter)
    for part in (part for part in parts if part not in kept):
        if whole:
            log.append(events.DroppedOut(part.letter, "chosen" if part.ep >= UPKEEP_EP else "no-ep"))
        to = _landing(state, part)
        log.append(events.Landed(part.letter, to))
        state = state.with_unit(part._replace(at=to, part_of=None, guarding=False, done=False))
    if whole:
        log.append(events.HeldTogether(keeper.letter, tuple(part.letter for part in kept)))
        state = state.with_unit(
            *(part._replace(part_of=keeper.letter, ep=part.ep - UPKEEP_EP) for part in kept)
        )
    else:
        state = state.with_unit(keeper._replace(part_of=None, guarding=False))
    turn = Turn(state.speed_of(state.actor), asking=owners(kept) if whole else ())
    return state.on_to(Step.ACTION, turn=turn)
