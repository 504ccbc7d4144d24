"""Thrash's form, as the shared workshop shows it."""

from game.engine.rng import Rng
from game.rules.thrash.build.workshop import WORKSHOP
from game.storage.designs import read_design, write_design
from game.ui.draw.canvas import wrap
from game.ui.workshop.parts import Parts
from game.ui.workshop.state import DesignState
from tests.rules.thrash.designs import design, gun


class Builder:
    """Answers every question by luck."""

    def __init__(self, start):
        self.rng, self.bench = Rng(1), DesignState("thrash", start)
        self.parts = Parts(self.bench, self)

    def ask_text(self, label, now, then):
        then("Rex")

    def ask_which(self, label, choices):
        self.rng.pick(list(choices.values()))()

    def ask_design(self, then):
        then(design())

    def go_to(self, place):
        pass

    def lines(self):
        while closed := [line for line in self.parts.lines() if line.opened is False]:
            self.parts.opened |= {line.place for line in closed}
        return self.parts.lines()


def test_a_guns_ap_follows_its_die():
    builder = Builder(design(weapons=[gun()]))

    def line(key):
        (only,) = (it for it in builder.lines() if it.place == ("weapons", 0, key))
        return only

    line("die").change(1)
    assert line("ap").value == "8"
    for _ in range(3):
        line("ap").change(-1)
    assert builder.bench.design["weapons"][0] == gun(1, 8, ap=6)


def test_whatever_is_built_is_explained_in_three_lines_and_can_be_saved(tmp_path):
    builder = Builder(WORKSHOP.fresh)
    for _ in range(6):
        for _ in range(20):
            line = builder.rng.pick(builder.lines())
            if line.change:
                line.change(builder.rng.pick((-1, 1, 1)))
            else:
                builder.rng.pick((line.press, line.press, line.remove or line.press))()
            assert WORKSHOP.summary(builder.bench.design)
        assert [line.about for line in builder.lines() if len(wrap(line.about, 44)) > 3] == []
        write_design(tmp_path / "it.toml", "thrash", builder.bench.design)
        assert read_design(tmp_path / "it.toml")[1] == builder.bench.design
