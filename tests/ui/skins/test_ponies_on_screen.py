from itertools import islice

import pytest

from game.engine.rulebook import Choice
from game.rules.bolly import optional
from game.ui.registry import presenter_for
from game.ui.skin import load_skin
from tests.rules.playout import eventful_answers, random_match
from tests.ui.driver import Person, on_screen, opened
from tests.ui.scenes import DUEL, PAINTING, TO_THE_FIGHT
from tests.ui.skins.war import war_words

PONIES = load_skin("ponies")


def words_in(view):
    items = view.menu.items if view.menu else ()
    yield view.prompt
    yield from (note.text for note in view.notes)
    yield from (f"{it.label} {it.about} {it.detail}" for it in items)
    yield from (f"{die.caption} {die.verdict}" for die in view.dice)
    yield from (key.does for key in view.keys)
    yield from (burst.word for burst in view.scene.bursts)
    yield from (mark.label for mark in view.scene.marks.values())
    yield from (text for card in view.cards for text in (*card.lines, *dict(card.badges)))


@pytest.mark.parametrize("seed", range(3))
def test_no_plan_or_animation_has_a_war_word(seed):
    table, seen = presenter_for("bolly", PONIES), set()
    match = random_match("bolly", seed, 2, 3, optional.NAMES if seed else ())
    for answer in islice(eventful_answers(match), 500):
        match.answer(answer)
    for turn in match.turns:
        if isinstance(turn.ask, Choice) and turn.ask.step != "move":
            seen.update(words_in(table.input_mode(turn.before, turn.ask).view()))
        for beat in table.beats(turn):
            seen.update([beat.words], *(words_in(view) for view, _ in beat.frames))
    assert len(seen) > 50
    assert war_words("\n".join(seen)) == set()


TOURS = {
    "set-up": (
        None,
        "enter down l down down down down down down escape" + " down" * 3 + " right e escape down down",
    ),
    "side": (None, "enter up e down down down down down escape down enter right n"),
    "rule book": (None, "question_mark" + " right" * 7),
    "editor": (None, f"{PAINTING} question_mark"),
    "game": (DUEL, f"{TO_THE_FIGHT} d l escape c escape escape up up up up up escape enter 5 4 down down up"),
}


@pytest.mark.parametrize("tour", TOURS)
@on_screen
async def test_no_screen_has_a_war_word(tour):
    scenario, keys = TOURS[tour]
    game = opened(scenario, real_dice=True)
    game.skin = PONIES
    async with game.run_test() as pilot:
        person, found = Person(pilot), set()
        await person.wait()
        for key in keys.split():
            found |= war_words(person.text)
            await person.press(key)
        assert found | war_words(person.text) == set()
