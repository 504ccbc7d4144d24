import pytest
from attrs import evolve

from game.hexes.coords import Hex
from game.rules.giants.rulebook import RULEBOOK
from game.rules.giants.state import Step
from tests.rules.giants.table import BEAR, FIVE, FOX, KING, OWL, OX, Table, robot


def pair(fox_sp=None):
    """Fox and Owl have just combined, and the Ox is next."""
    return Table((1, FOX, "C4", fox_sp), (1, OWL, "C2"), (2, OX, "C5")).play("go A", "combine")


def test_only_linked_friends_in_reach_that_have_not_gone_can_join():
    table = Table(*FIVE[:4], (1, FOX, "H9"), (1, OX, "C4"), (2, KING, "I5"))
    table.play("go B", "pass", "pass", "go A", "combine")
    assert table.options == ["all", "pull C", "pull D"]
    table.play("pull C", "pass")
    assert table.options == ["go D", "go E", "go F"]
    assert (table["C"].at, table["C"].ep) == (table["A"].at, 6)


def test_it_pays_each_turn_walks_at_its_slowest_and_parts_support():
    table = pair().play("pass", "together")
    assert (table["A"].ep, table["B"].ep, table.state.turn.mp) == (5, 5, 3)
    assert not {"recharge", "combine", "assist"} & {it.split()[0] for it in table.options}
    assert table.play("punch", "lead A", "help B", "brace C").ask.dice == 4 + 1 + 1 + 1 + 2


def test_only_parts_with_no_job_support_a_brace():
    table = pair().play("pass", "together", "punch", "lead A", "pass", "pass", "brace C", "1", "punch A")
    assert table.options == ["brace A", "brace B"]
    assert table.play("brace A", "4").ask.dice == 3 + 1 + 1 + 1
    table = pair().play("pass", "together", "punch", "lead A", "help B", "brace C", "1", "punch A")
    assert table.play("brace A", "4").ask.dice == 3 + 1


def test_a_job_with_nothing_in_reach_costs_nothing():
    table = pair().play("pass", "together", "walk C3", "walk C2", "dash", "lead B", "rocket-punch", "walk C1")
    table.play("pass")
    assert (table.last("job-dropped").action, table["A"].ep) == ("rocket-punch", 5)


def test_losing_the_head_shrinks_it_and_the_last_part_splits():
    table = pair(fox_sp=1).play("punch A", "brace A", "6")
    assert (table.last("shrank").unit, table.last("shrank").size) == ("B", 5)
    assert (table.last("split").why, table["B"].at, table.ask.unit) == ("alone", Hex(3, 4), "C")
    assert not table["B"].combined


def test_it_splits_when_a_part_cannot_pay_and_nobody_pays():
    table = Table((1, FOX, "C4"), (1, robot(modules=["link"], energy=1), "C2"), (2, OX, "I5"))
    table.play("go A", "combine").idle(4)
    assert (table.last("split").why, table.ask.step, table["A"].ep) == ("no-ep", "place", 4)
    table.play("place C5")
    assert (table["A"].at, table["B"].at, table.ask.unit) == (Hex(3, 4), Hex(3, 5), "C")


def test_allies_are_asked_and_the_caller_answers_for_all():
    table = Table((1, FOX, "C4"), (2, OWL, "C2"), (3, BEAR, "C3"), (4, OX, "C5"), teams=(1, 1, 1, 2))
    table.play("combine", "all")
    assert (table.ask.side, table.options) == (2, ["join", "pass"])
    table.play("join", "pass")
    assert table.last("combined").parts == ("A", "B")
    assert table.play("pass", "punch A").ask.side == 1


def test_a_refusal_costs_no_action():
    table = Table((1, FOX, "C4"), (2, OWL, "C2"), (3, OX, "C5"), teams=(1, 1, 2)).play("combine", "pass")
    assert "punch C" in table.options
    assert "combine" not in table.options


@pytest.mark.parametrize(
    "change",
    [{"at": Hex(1, 1)}, {"part_of": "C"}, {"part_of": "?"}, {"part_of": None}, {"ep": 99}, {"sp": 0}],
)
def test_an_impossible_part_is_a_fault(change):
    table = pair()
    assert RULEBOOK.fault(table.state.with_unit(table["B"]._replace(**change)))


def test_no_step_in_the_wrong_place_gets_past_fault():
    table = pair().play("pass", "together", "punch", "lead A", "help B", "dodge C", "1", "1", "4")
    for turn in table.match.turns:
        for step in Step:
            state = evolve(turn.before, step=step)
            if RULEBOOK.fault(state) is None and step is not Step.OVER:
                ask = RULEBOOK.asks(state)
                for answer in getattr(ask, "options", None) or [(4,) * ask.dice]:
                    assert RULEBOOK.fault(RULEBOOK.answer(state, answer)[0]) is None
