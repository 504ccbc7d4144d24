"""What the ground does, in words that follow from the table of terrains."""

from game.hexes.terrain import Terrain

# By a roll's purpose: what goes above the dice, and what ends the sentence "Roll a die …".
GROUND_ROLLS = {
    terrain.value: (
        terrain.capitalize(),
        f"to {'cross' if ground.enter_needs else 'get out of'} the {terrain}",
    )
    for terrain in Terrain
    if (ground := terrain.ground).enter_needs or ground.leave_needs
}


def terrain_texts(*, easy: str, enter: str, leave: str, leap: str) -> dict[Terrain, str]:
    """Each terrain in a rulebook's own sentences, with `{needs}` and `{loses}` filled in."""

    def text(terrain: Terrain) -> str:
        ground = terrain.ground
        sentences = (
            (ground.enter_needs, enter.format(needs=ground.enter_needs, loses=ground.enter_loses)),
            (ground.leave_needs, leave.format(needs=ground.leave_needs)),
            (ground.leapable, leap),
            (not (ground.footing or ground.leapable), "Nobody can stand here."),
        )
        return " ".join(sentence for true, sentence in sentences if true) or easy

    return {terrain: text(terrain) for terrain in Terrain}
