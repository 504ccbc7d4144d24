"""Putting a position on a `Table` to a computer player."""

from game.ai.registry import players_of
from game.engine.rng import Rng
from game.engine.rulebook import Choice, Over, Roll
from game.hexes.coords import Hex


def plan(player, table, letter=None, step=None):
    """What the player would do, in words, when the game comes to that mecha's step."""
    if step:
        table.options(letter, step)
        assert table.asking == f"{letter} {step}"
    moves = players_of("bolly")[player](table.match.state, table.match.ask, Rng(0))
    return ", ".join(map(str, moves))


def move(player, table, letter):
    """Makes the player's move with every roll going well, and returns the mecha as it then stands."""
    match = table.match
    for words in plan(player, table, letter, "move").split(", "):
        if table.asking == f"{letter} move":
            match.answer(match.ask.parse(words))
        while isinstance(match.ask, Roll):
            match.answer((6,))
    return table[letter]


def apart(table, one="A", other="B"):
    return Hex(*table[one].at).distance(Hex(*table[other].at))


def hunt(player, table, rounds=12):
    """Side 1 is the player's, on seeded dice, and the rest stand idle. Whether it hurts one in time."""
    match = table.match
    while not isinstance(match.ask, Over) and table.round <= rounds and not table.events("hurt"):
        if not isinstance(match.ask, Choice):
            match.answer(match.seeded_dice())
        else:
            words = plan(player, table).split(", ")[0] if match.ask.side == 1 else "pass"
            match.answer(match.ask.parse(words))
    return bool(table.events("hurt"))


def across(row, what, but=""):
    """A whole row of one kind of ground, but for some columns."""
    return ", ".join(f"{column}{row} {what}" for column in "ABCDEFGHIJK" if column not in but)


def column_of(column, what, but=()):
    return ", ".join(f"{column}{row} {what}" for row in range(1, 12) if row not in but)
