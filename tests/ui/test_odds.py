"""The odds on screen are the odds that the dice really have."""

import re
from fractions import Fraction

import pytest

from game.engine.rulebook import FACES, Roll
from game.rules.bolly.cards import PUNCH, SPECIALS, WEAPONS
from game.ui.registry import presenter_for
from game.ui.skin import load_skin
from tests.rules.bolly.table import BOLLY, Table

ATTACKS = [PUNCH, *WEAPONS.values(), *(special.attack for special in SPECIALS.values() if special.attack)]
SKIN = load_skin()


def every_way(state, answer, chance=Fraction(1), events=()):
    """The chance and the events of each way that the dice of one attack can fall."""
    after, more = BOLLY.answer(state, answer)
    ask = BOLLY.asks(after)
    if isinstance(ask, Roll) and ask.purpose in ("hit", "damage", "can-opener"):
        for face in FACES:
            yield from every_way(after, (face,), chance / 6, events + more)
    else:
        yield chance, events + more


@pytest.mark.parametrize("attack", ATTACKS, ids=lambda attack: attack.name)
@pytest.mark.parametrize("distance", range(1, 8))
def test_the_menu_and_the_arc_agree_with_trying_every_face(attack, distance):
    table = Table(f"1 F10 N {'' if attack is PUNCH else attack.name}", f"2 F{10 - distance} N")
    offered = f"{attack.name} B" in table.options("A", "declare")
    assert offered == (attack.nearest <= distance <= attack.farthest)
    if not offered:
        return
    state, ask = table.match.state, table.match.ask
    ways = list(every_way(state, ask.parse(f"{attack.name} B")))
    hits = [(chance, events) for chance, events in ways if any(it.kind() == "hit" for it in events)]
    chance = sum(chance for chance, _ in hits)
    damage = [sum(it.amount for it in events if it.kind() == "wounded") for _, events in hits]

    input_mode = presenter_for("bolly", SKIN).input_mode(state, ask)
    input_mode.suggest((ask.parse(f"{attack.name} B"),))
    item = input_mode.menu.item
    shown = re.fullmatch(
        r"(?:(?:(?:needs )?a )?(\d)(?: or more)?|no roll)?(?:, for (\d)(?:-(\d))? HP|\D+)", item.detail
    )
    assert 7 - int(shown[1] or 1) == 6 * chance
    assert (f"({round(100 * chance)}%)" if chance < 1 else "can't miss") in item.about
    assert (int(shown[2] or 0), int(shown[3] or shown[2] or 0)) == (min(damage), max(damage))
    assert input_mode.view().scene.tags[state.unit("B").at].text.rstrip("+") == (shown[1] or "hit")
    for _, events in ways:
        expected = sum(it for _, _, it in BOLLY.damage(state, events))
        assert expected == pytest.approx(sum(way[0] * it for way, it in zip(hits, damage, strict=True)))
