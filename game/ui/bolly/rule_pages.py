"""Bolly's rule book and tips: the rules of `rule_text`, with pictures and advice about the screen."""

from collections.abc import Iterator

from game.engine.rulebook import Choice
from game.hexes.terrain import Terrain
from game.rules.bolly.cards import SPECIALS, WEAPONS
from game.rules.bolly.state import State, Step
from game.ui.bolly.rule_figures import card_figures, ground_figures, round_figures
from game.ui.bolly.rule_text import (
    HILLS,
    TERRAIN,
    card_face,
    ground_rules,
    optional_rules,
    round_rules,
    special_rules,
    weapon_rules,
)
from game.ui.bolly.wild_pages import wild_pages, wild_tips
from game.ui.draw.outline import glyph_of
from game.ui.draw.scene import INACTIVE_SIGN, PILOT_SIGN, REMOTE_SIGN
from game.ui.page import Page, said, spaced
from game.ui.skin import Skin

_HILLS_NAME = "▲ Hills"
_SCREEN_ADVICE = (
    ("Planning", "The yellow arrow shows where you face, and the pink line shows where you can attack. "
                 "Plan with the arrow keys or by clicking a lit hex, then press Enter."),
    ("Danger", "Press D to compare the hexes that you can get to. OK is safest, and !!! is the worst."),
    ("Looking", "Hold the mouse over any hex, or press L and point at it, to see what it is. "
                "Shift and an arrow key scrolls a big map."),
    ("Signs", f"{PILOT_SIGN} is a pilot. {REMOTE_SIGN} is a remote mecha. "
              f"{INACTIVE_SIGN} is one that is switched off. A hex with × is behind cover."),
)  # fmt: skip


def tips(skin: Skin, state: State, choice: Choice) -> Iterator[tuple[str, str]]:
    """As a move is planned: the ground within a walk, the mover's own cards, and then everyone else's."""
    if choice.step not in (Step.PICK, Step.MOVE):
        return
    board, units = state.board, sorted(state.active(), key=lambda unit: unit.side != choice.side)
    movers = (
        [state.unit(choice.unit)]
        if choice.unit
        else [unit for unit in units if unit.side == choice.side and not unit.critter]
    )
    if state.setup.wild:
        yield from wild_tips(skin, state, movers)
    for unit in movers:
        for at in sorted(filter(board.__contains__, unit.at.within(unit.stride.mp)), key=unit.at.distance):
            if (kind := board.terrain_at(at)) not in (Terrain.OPEN, Terrain.WALL):
                yield kind.value, f"{_ground_name(skin, kind)}: {skin.say(TERRAIN[kind])}"
            if board.level_at(at) != board.level_at(unit.at):
                yield "hills", skin.say(f"{_HILLS_NAME}: {HILLS}")
    for unit in units:
        for card in filter(None, (unit.weapon, unit.special)):
            face = card_face(skin, card, unit.full_hp, state.is_hero(unit))
            name = skin.unit_name(state.setup, unit.letter)
            yield card, f"{name}'s {face.name}: {face.in_full}"


def _ground_name(skin: Skin, kind: Terrain) -> str:
    return f"{glyph_of(skin, kind)[0]} {skin.terrain[kind].name.capitalize()}"


def pages(skin: Skin) -> list[Page]:
    say = skin.say
    advice = spaced(said(skin, _SCREEN_ADVICE))
    names, hills = {kind: _ground_name(skin, kind) for kind in TERRAIN}, say(_HILLS_NAME)
    ground = zip((*names.values(), hills), (text for _, text in ground_rules(skin)), strict=True)
    return [
        Page("How to play", spaced(round_rules(skin)), round_figures(skin), advice),
        Page(say("Weapons"), spaced(weapon_rules(skin)), card_figures(skin, WEAPONS)),
        Page("Specials", spaced(special_rules(skin)), card_figures(skin, SPECIALS)),
        Page("Ground", spaced(ground), ground_figures(skin, names, hills)),
        Page("Extras", spaced(optional_rules(skin))),
        *wild_pages(skin),
    ]
