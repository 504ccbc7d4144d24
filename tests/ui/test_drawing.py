import pytest

from game.hexes.board import Board
from game.hexes.coords import Facing, Hex
from game.hexes.features import Feature
from game.rules import RULEBOOKS
from game.rules.bolly.wild.critters import CRITTERS
from game.rules.bolly.wild.events import Cause, Swapped, Tamed
from game.rules.bolly.wild.parts import PARTS
from game.ui.battle.pools import dice_rows, draw_dice
from game.ui.battle.unit_cards import ShownCard, card_lines
from game.ui.bolly.effects import LOOK_OF_EVENT
from game.ui.draw.canvas import Canvas
from game.ui.draw.look import Look
from game.ui.draw.scene import Piece, Scene, Token
from game.ui.draw.stamps import stamps_for
from game.ui.draw.zoom import ZOOMS
from game.ui.registry import presenter_for
from game.ui.skin import load_skin
from tests.rules.bolly.event_kinds import EVENTS, KINDS
from tests.rules.playout import random_answers, random_match

SKIN = load_skin()


@pytest.mark.parametrize("zoom", ZOOMS)
def test_a_click_in_the_middle_of_a_hex_finds_it(zoom):
    for at in Board.flat(6, 5).hexes():
        x, y = zoom.centre(at)
        assert zoom.hex_at(x // 2, y // 2) == at


@pytest.mark.parametrize("zoom", ZOOMS)
def test_every_side_and_facing_has_its_own_shape(zoom):
    def shape(side, facing):
        stamps = stamps_for(SKIN, zoom, Scene((Piece(Token(side, "A", facing), Hex(1, 1)),)))
        colours = {}
        pixels = [
            colours.setdefault(it, len(colours))
            for art, _, _ in stamps
            for row in art.pixels.values()
            for _, it in row
        ]
        return str(
            (pixels, [glyph.char for art, _, _ in stamps for row in art.glyphs.values() for _, glyph in row])
        )

    assert len({shape(side, facing) for side in range(1, 7) for facing in Facing}) == 36


def test_the_skin_has_a_sentence_for_every_event():
    endings = {"on-foot", "by", "fallen", "critter", "shielded", "hop", "still"}
    endings |= {*Cause, *PARTS, *Feature, *CRITTERS}
    variants = {f"{kind}-{ending}" for kind in KINDS for ending in endings}
    # Several houses that fall together are told at once.
    assert set(SKIN.events) - (variants - KINDS) == KINDS | {"houses-wrecked"}


def test_every_event_of_an_effect_has_a_cue():
    of_effects = {event.kind() for event in EVENTS if ".effects." in event.__module__}
    of_effects |= {Swapped.kind(), Tamed.kind()}
    assert {event.kind() for event in LOOK_OF_EVENT} == of_effects


@pytest.mark.parametrize("rulebook", RULEBOOKS)
@pytest.mark.parametrize("seed", range(6))
def test_every_moment_of_a_random_game_can_be_shown(rulebook, seed):
    match, table = random_match(rulebook, seed, sides=2 + seed % 2, mecha=2), presenter_for(rulebook, SKIN)
    for answer in random_answers(match):
        views = []
        if hasattr(match.ask, "options"):
            views.append(table.input_mode(match.state, match.ask).view())
        for beat in table.beats(match.answer(answer)):
            views += [view for view, _ in beat.frames][-1:]
            assert "{" not in beat.words
        for view in views:
            assert 0 < len(view.prompt) < 80
            assert view.stage or stamps_for(SKIN, ZOOMS[seed % len(ZOOMS)], view.scene)
            draw_dice(Canvas(24, dice_rows(view, 24)[seed % 2]), view)
            for card in view.cards:
                high, width = 1 + seed % 4, (24, 31)[seed % 2]
                lines = card_lines(ShownCard(SKIN, Look(), card, high, True, width > 24), width)
                assert len(lines) == high
                assert all(line.cell_length <= width for line in lines)
