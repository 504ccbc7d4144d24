"""Joining into one robot, holding together, and coming apart."""

from game.engine.rulebook import PASS, Choice, Move
from game.hexes.coords import Hex
from game.hexes.walking import nearest_free
from game.rules.giants import events
from game.rules.giants.action_table import UPKEEP_EP
from game.rules.giants.actions import targets
from game.rules.giants.events import Log
from game.rules.giants.moves import ALL, JOIN, PLACE, PULL, SPLIT, TOGETHER
from game.rules.giants.state import Action, State, Step, Unit
from game.rules.giants.steps.choosing import Choosing

# As many as can be equally near, two hexes out.
_MOST_PLACES = 12


def combined(state: State, head: Unit, friends: list[Unit]) -> State:
    """No part has had a job yet, so all guard."""
    parts = (
        unit._replace(at=head.at, part_of=head.letter, done=True, guarding=True) for unit in (head, *friends)
    )
    return state.with_unit(*parts)


def _join_up(state: State, log: Log) -> State:
    if state.turn.invited:
        return state.on_to(Step.AGREE)
    if not state.turn.pulled:
        return state.on_to(Step.ACTION)
    head, friends = state.actor, [state.unit(letter) for letter in sorted(state.turn.pulled)]
    letters, places = zip(*((unit.letter, unit.at) for unit in (head, *friends)), strict=True)
    state = combined(state, head, friends)
    log.append(events.Combined(head.letter, letters, places, state.size_of(state.actor)))
    return state.on_to(Step.END)


class Pull(Choosing):
    def options(self, state: State) -> list[Move]:
        asked = state.turn.pulled + state.turn.invited
        near = [
            target.letter
            for target in targets(state, state.actor, Action.COMBINE)
            if target.letter not in asked
        ]
        return [*[ALL] * (len(near) > 1), *(Move(PULL, letter) for letter in near), *[PASS] * bool(asked)]

    def chosen(self, state: State, move: Move, log: Log) -> State:
        if move == PASS:
            return _join_up(state, log)
        for letter in (
            [move.target]
            if move.target
            else [option.target for option in self.options(state) if option.target]
        ):
            if state.unit(letter).side == state.actor.side:
                state = state.in_turn(pulled=(*state.turn.pulled, letter))
            else:
                state = state.in_turn(invited=(*state.turn.invited, letter))
        return state


class Agree(Choosing):
    """An ally's robot joins only if its own side says so."""

    def options(self, state: State) -> list[Move]:
        return [JOIN, PASS]

    def choice(self, state: State, options: tuple[Move, ...]) -> Choice:
        friend = state.unit(state.turn.invited[0])
        return Choice(friend.side, friend.letter, state.step.value, options)

    def chosen(self, state: State, move: Move, log: Log) -> State:
        turn, friend = state.turn, state.turn.invited[0]
        if move == JOIN:
            state = state.in_turn(pulled=(*turn.pulled, friend))
        else:
            log.append(events.Refused(friend, state.actor.letter))
            state = state.in_turn(refused=(*turn.refused, friend))
        return _join_up(state.in_turn(invited=turn.invited[1:]), log)


def must_split(state: State, unit: Unit) -> str | None:
    """Why it will split as its next turn begins, if it will."""
    parts = state.parts_of(unit)
    return "alone" if len(parts) == 1 else "no-ep" if any(part.ep < UPKEEP_EP for part in parts) else None


class Hold(Choosing):
    def options(self, state: State) -> list[Move]:
        return [SPLIT] if must_split(state, state.actor) else [TOGETHER, SPLIT]

    def chosen(self, state: State, move: Move, log: Log) -> State:
        head, parts = state.actor, state.parts_of(state.actor)
        letters = tuple(part.letter for part in parts)
        if move == SPLIT:
            log.append(events.Split(head.letter, letters, must_split(state, head) or "chosen"))
            return state.on_to(Step.PLACE)
        log.append(events.HeldTogether(head.letter, letters))
        return state.with_unit(*(part._replace(ep=part.ep - UPKEEP_EP) for part in parts), step=Step.ACTION)


def places(state: State) -> list[Hex]:
    """The nearest free hexes."""
    at = state.actor.at
    free = nearest_free(state.board, state.taken(), at, _MOST_PLACES)
    return [to for to in free if at.distance(to) == at.distance(free[0])]


class Place(Choosing):
    """The head keeps the hex, and is the last to come free."""

    def options(self, state: State) -> list[Move]:
        if len(state.parts_of(state.actor)) == 1:
            return [ALL]
        free = [Move(PLACE, at=to) for to in places(state)]
        return [ALL, *free] if len(free) > 1 else free

    def choice(self, state: State, options: tuple[Move, ...]) -> Choice:
        return Choice(state.actor.side, state.parts_of(state.actor)[1].letter, state.step.value, options)

    def chosen(self, state: State, move: Move, log: Log) -> State:
        for part in state.parts_of(state.actor)[1:]:
            to = move.at or places(state)[0]
            log.append(events.Landed(part.letter, to))
            state = state.with_unit(part._replace(at=to, part_of=None, guarding=False))
            if move.at:
                return state
        return state.with_unit(state.actor._replace(part_of=None, guarding=False), step=Step.END)
