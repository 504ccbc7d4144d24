import pytest

from game.engine.data import Data
from game.engine.scenario import muster
from game.rules.giants.rulebook import RULEBOOK
from game.rules.giants.workshop import WORKSHOP
from game.storage.scenarios import Overrides, load_scenario, shipped_scenarios
from tests.rules.giants.table import DESIGNS, FROG, HARE, KING, OWL, OX, Table, robot


def test_shipped_robots_are_legal():
    assert len(DESIGNS) == 7
    assert all(WORKSHOP.appraise(it).legal for it in (*DESIGNS.values(), WORKSHOP.fresh))
    derived = [WORKSHOP.appraise(DESIGNS[it]).derived for it in (OWL, HARE, KING)]
    assert [(it["sp"], it["ep"], it["crew"]) for it in derived] == [(13, 6, 1), (10, 9, 1), (32, 4, 4)]


@pytest.mark.parametrize(
    ("design", "words"),
    [
        (robot(1), "size is 1"),
        (robot(101), "size is 101"),
        (robot(power=6), "power is 6"),
        (robot(power=5, speed=5, energy=3), "add up to 19"),
        (robot(pilot={"smarts": 3}), "pilot's stats add up to 13"),
        (robot(modules=["link", "link"]), "link more than once"),
        (robot(modules=["link", "shockwave"]), "modules cost 3"),
    ],
)
def test_each_limit(design, words):
    (problem,) = WORKSHOP.appraise(design).problems
    assert words in problem


def test_a_person_has_no_design():
    assert WORKSHOP.unfit(robot(), Data({"kind": "person"}), ())


def test_the_scenarios_start():
    files = shipped_scenarios("giants").values()
    setups = [muster(load_scenario(it, Overrides()).scenario, RULEBOOK, 1) for it in files]
    states = [RULEBOOK.start(it) for it in setups]
    assert [(len(it.fighters()), len(it.pods())) for it in states] == [
        (2, 0),
        (3, 0),
        (6, 0),
        (12, 3),
        (9, 6),
    ]
    assert not any(map(RULEBOOK.fault, states))


def rescue(gremlin="I5"):
    return Table((1, FROG, "C4"), (1, "pod", "C5"), (2, "person", gremlin))


def test_a_pod_blocks_and_is_dug_then_opened():
    table = rescue()
    assert not {"walk C5", "open B"} & set(table.options)
    assert table.play("dig B", "4 " * 9)["B"].status == "buried"
    table.play("pass", "dig B", "4 " * 10, "pass", "open B")
    assert table.ask.dice == 1
    assert (table.play("4").ask.winners, table.ask.why) == ((1,), "pods-opened")


def test_beating_every_gremlin_is_not_enough():
    table = rescue("C3")
    assert "dig B" not in table.options
    table.play("punch C", "6 6 6 6").idle(8)
    assert (table["C"].active, table.ask.winners, table.state.round) == (False, (2,), 7)


def test_a_big_robot_cannot_open_a_pod():
    for design, can in ((OX, True), (robot(11), False)):
        table = (
            Table((1, design, "C4"), (1, "pod", "C5"), (2, "person", "I5")).play("dig B", "4 " * 10).idle(2)
        )
        assert ("open B" in table.options) == can
