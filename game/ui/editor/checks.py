"""What a level still lacks, in words for a child. They are the game's own, for `skin.say`."""

from collections.abc import Iterator

from game.engine.aim import AimKind
from game.hexes.areas import cut_off
from game.mapfiles.checks import remarks
from game.rules.bolly.wild.critters import CRITTERS
from game.storage.levels import FOES, YOU, Level
from game.ui.editor.placing import can_stand


def lacks(level: Level) -> list[str]:
    """Until there are none, it can't be played."""
    return [] if level.only_map else [*_unit_lacks(level), *_aim_lacks(level)]


def _unit_lacks(level: Level) -> Iterator[str]:
    foes = [unit for unit in level.units if unit.side == FOES]
    if not any(unit.side == YOU for unit in level.units):
        yield "It needs a mecha for you."
    if not foes:
        yield "It needs a critter or an enemy mecha."
    elif all(unit.arrives > 1 for unit in foes):
        yield "It needs a critter that is there in round 1."
    if stuck := next((at for at in level.spots if not can_stand(level.board, at)), None):
        yield f"Nobody can stand on {stuck}. Clear that hex, or change its ground."


def _aim_lacks(level: Level) -> Iterator[str]:
    aim = level.aim
    if aim.flagged and not aim.hexes:
        yield "The aim needs a flag."
    if aim.kind is AimKind.STEAL and not any(unit.side == YOU for unit in level.pilots.values()):
        yield "The aim needs a pilot on foot, from Units."
    if aim.kind is AimKind.HOUSES and level.houses < aim.houses:
        yield f"The aim needs houses: paint {aim.houses - level.houses} more, from Things."
    nests = (unit.critter and CRITTERS[unit.critter].hatches and unit.arrives == 1 for unit in level.units)
    if aim.kind is AimKind.NESTS and not any(nests):
        yield "The aim needs a nest that is there in round 1."


def warnings(level: Level) -> list[str]:
    """What it lacks, and then what would only spoil it."""
    if level.only_map:
        return remarks(level.board)
    if said := lacks(level):
        return said
    if level.aim.timed and (late := [unit for unit in level.units if unit.arrives > level.aim.rounds]):
        said.append(f"Time is up before the critter on {late[0].at} comes.")
    goals = list(level.flags) or [unit.at for unit in level.units if unit.at and unit.side == FOES]
    yours = [unit.at for unit in level.units if unit.at and unit.side == YOU]
    if all(len(cut_off(level.board.underfoot, at, goals)) == len(goals) and at not in goals for at in yours):
        said.append(f"You can't walk to {'a flag' if level.flags else 'any enemy'}. Make a path.")
    for at, mecha in level.pilots.items():
        assert mecha.at
        if cut_off(level.board.underfoot, at, [mecha.at]):
            said.append("The pilot can't walk to the empty mecha. Make a path.")
        elif level.aim.kind is AimKind.STEAL and at.distance(mecha.at) >= level.aim.rounds:
            said.append("A pilot runs one hex a round. Start nearer the mecha, or press A for more rounds.")
    return said
