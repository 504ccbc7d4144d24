import pytest

from game.engine.rulebook import PASS, Choice, Move, NotAllowed, Over, Roll, spell
from game.hexes.coords import Facing, Hex

JUMP = Move("jump", at=Hex(3, 4), facing=Facing.N)
CHOICE = Choice(1, "A", "move", (Move("cannon", "B"), JUMP, PASS))


def test_answers_are_spelt_as_a_few_words():
    assert list(map(spell, (*CHOICE.options, (4, 1, 6)))) == ["cannon B", "jump C4 N", "pass", "4 1 6"]


def test_case_and_spacing_make_no_difference():
    assert CHOICE.parse("  JUMP\tc4  n\r\n") == JUMP
    assert Roll(1, "A", "hit", dice=3).parse(" 4, 1 6\n") == (4, 1, 6)


@pytest.mark.parametrize("text", ["", "cannon", "cannon C", "jump C4", "pass pass", "4"])
def test_a_wrong_move_is_told_the_options(text):
    with pytest.raises(NotAllowed, match=r"cannon B.*jump C4 N.*pass"):
        CHOICE.parse(text)


@pytest.mark.parametrize("text", ["", "0", "7", "-1", "1.5", "11", "1 2", "six", "٤"])
def test_a_wrong_roll_is_told_what_a_roll_is(text):
    with pytest.raises(NotAllowed, match="one number from 1 to 6"):
        Roll(1, "A", "hit").parse(text)


def test_a_refusal_is_short_and_safe_to_print():
    many = Choice(1, "A", "move", tuple(Move("jump", at=at) for at in Hex(9, 9).within(6)))
    with pytest.raises(NotAllowed) as refusal:
        many.parse("\x1b[2J" + "x" * 9999)
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 300


def test_nothing_is_an_answer_once_the_game_is_over():
    with pytest.raises(NotAllowed, match="over"):
        Over((1,), "last-standing").parse("pass")


def test_a_die_has_as_many_faces_as_its_roll_says():
    assert Roll(1, "A", "hit", dice=2, sides=20).parse("20 7") == (20, 7)
    with pytest.raises(NotAllowed, match="one number from 1 to 4"):
        Roll(1, "A", "hit", sides=4).parse("5")
    with pytest.raises(NotAllowed, match="from 1 to 20"):
        Roll(1, "A", "hit", sides=20).check((21,))
