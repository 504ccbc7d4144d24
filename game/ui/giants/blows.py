"""A boss's marks on the board, and the words that warn of them."""

from game.hexes.coords import Hex
from game.rules.giants.blows import blow_damage, blow_loss, bosses_over
from game.rules.giants.movement import reach
from game.rules.giants.state import Blow, State, Unit
from game.ui.draw.scene import StrikeMark

# Each one's name, and how to get away from it.
BLOWS = {
    Blow.QUAKE: ("Quake", "It can't reach another level, or water."),
    Blow.BEAM: ("Beam", "Walls and hills stop it."),
}


def strikes(state: State) -> tuple[StrikeMark, ...]:
    return tuple(
        StrikeMark(at, boss.letter, boss.at, blow_damage(boss)) for boss in state.units for at in boss.marks
    )


def warning(state: State, unit: Unit, at: Hex) -> str:
    """Empty if no blow falls on the hex."""
    for boss in bosses_over(state, unit, at):
        assert boss.blow
        who = "EVERY part loses" if unit.combined else "you lose"
        return f"{BLOWS[boss.blow][0]}! On {at} {who} {blow_damage(boss)}."
    return ""


def way_clear(state: State) -> str:
    """Whether the acting giant can get off the marks."""
    head = state.actor
    for walks, words in ((1, "It can walk clear."), (2, "It needs a dash to get clear.")):
        if not all(bosses_over(state, head, at) for at in reach(state, head, walks * state.speed_of(head))):
            return words
    return "It is too slow to get clear!"


def guard_saves(state: State) -> str:
    head = state.actor
    for boss in bosses_over(state, head, head.at):
        lost = blow_loss(state, boss, head._replace(guarding=True, sp=head.full_sp))
        return f" A guard loses only {lost} here, not {blow_damage(boss)}."
    return ""
