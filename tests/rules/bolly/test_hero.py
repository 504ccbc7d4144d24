"""Whatever its aim, a battle is lost with its hero, or with too many houses."""

import pytest

from game.engine.rulebook import Over
from tests.rules.bolly.table import Table

HERO = "duel 0, hero A"


@pytest.mark.parametrize("aim", [HERO, "ambush 1, hero A", "boss 0 C, hero A"])
@pytest.mark.parametrize("foes_hp", [1, 9])
def test_the_battle_is_lost_with_the_hero_even_if_the_last_foe_falls_too(aim, foes_hp):
    table = Table("1 F6 N hp=1", "1 A1 N", f"2 F5 S hp={foes_hp}", aim=aim).play("A: punch C, C: punch A")
    assert (table.match.ask, table.round) == (Over((2,), "hero-lost"), 1)


def test_a_mark_can_end_it_and_a_team_mates_loss_does_not():
    units = ("1 F6 N hp=2", "1 A1 N", "2 F5 S nipper")
    assert Table(*units, aim=HERO).end_round().match.ask == Over((2,), "hero-lost")
    assert Table(*units, aim="duel 0, hero B").end_round().round == 2


def test_the_hero_cannot_be_stolen_but_its_team_mate_can():
    table = Table("1 F6 N", "1 E6 N", "2 F5 S can-opener", aim=HERO)
    assert {move for move in table.options("C", "declare") if "opener" in move} == {"can-opener B"}
    table = Table("1 F6 N", "1 E6 N", "2 A1 S pilot=F5", rules="on-foot", aim=HERO)
    assert table.options("D", "declare") == {"grab B"}


def test_the_heros_pilot_stays_in():
    for aim, gets_out in ((HERO, False), ("", True)):
        table = Table("1 F6 N can-opener", "2 F5 S", "2 E6 N nest", rules="on-foot", aim=aim)
        assert ("climb-out F7" in table.options("A", "move")) == gets_out
        attacks = table.options("A", "declare")
        assert ("can-opener B" in attacks, "can-opener C" in attacks) == (gets_out, True)


@pytest.mark.parametrize(("houses", "why"), [(2, "houses-lost"), (1, "aim-met")])
def test_houses_count_for_any_aim(houses, why):
    table = Table(
        "1 A1 N", "2 F5 S nipper", ground="F6 house, K9 house", rules="wild", aim=f"ambush 1, houses {houses}"
    )
    assert table.end_round().match.ask.why == why
