"""Proves a lesson solvable: whatever is not laid down in its file, dice and foe, goes against the learner."""

from itertools import product

from game.engine.rulebook import FACES, PASS, Roll
from game.ui.learn.checking import LEARNER, bad_luck, begin, fixed_answer, verdict


def sure_win(lesson, match, only=None, known=None):
    """The learner's moves along one line of a plan that can't fail, or None. `only` limits the options."""
    known = {} if known is None else known
    if (passed := verdict(lesson, match)) is not None:
        return [] if passed else None
    ask, fixed = match.ask, fixed_answer(lesson, match)

    def after(answer):
        match.answer(answer)
        line = sure_win(lesson, match, only, known)
        match.rewind(len(match.turns) - 1)
        return line

    if fixed:
        return after(fixed)
    if isinstance(ask, Roll) or ask.side != LEARNER:
        for answer in product(FACES, repeat=ask.dice) if isinstance(ask, Roll) else ask.options[::-1]:
            if (line := after(answer)) is None:
                return None
        return line
    key = match.rolls, repr(match.state)
    if key not in known:
        moves = only(ask) if only else sorted(ask.options, key=lambda move: move != PASS)
        lines = ((move, after(move)) for move in moves)
        known[key] = next(([str(move), *line] for move, line in lines if line is not None), None)
    return known[key]


def ways_to_pass(lesson):
    """The plans that pass when the dice are bad, as any sure plan must, by the hex of their last choice."""
    match, found, seen = begin(lesson, 0), {}, set()

    def walk(moves, at):
        if (passed := verdict(lesson, match)) is not None:
            if passed:
                kinds = {event.kind() for turn in match.turns for event in turn.events}
                found.setdefault(str(at), []).append((moves, kinds))
            return
        if (key := repr(match.state)) in seen:
            return
        seen.add(key)
        ask, here = match.ask, match.rulebook.units(match.state)[0].at
        fixed = fixed_answer(lesson, match) or (bad_luck(ask) if isinstance(ask, Roll) else None)
        for answer in [fixed] if fixed else sorted(ask.options, key=lambda move: move != PASS):
            match.answer(answer)
            walk(moves if fixed else [*moves, str(answer)], here)
            match.rewind(len(match.turns) - 1)

    walk([], match.setup.units[0].at)
    return found
