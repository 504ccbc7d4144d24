"""What plain mode says is true of plain mode."""

import io
import re

import pytest

from game.rules import RULEBOOKS
from game.ui.bolly.typed_moves import worth_offering
from game.ui.plain.console import Console
from game.ui.plain.rule_book import chapters
from game.ui.skin import load_skin
from tests.cli.running import run
from tests.rules.bolly.table import Table


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("rulebook", RULEBOOKS)
def test_the_rules_name_no_key_and_no_click(rulebook):
    texts = [text for entries in chapters(rulebook, load_skin()).values() for _, text in entries]
    assert texts
    assert not [text for text in texts if re.search(r"\b(press|click|mouse)\b", text, re.IGNORECASE)]


@pytest.mark.parametrize(
    ("sink", "term", "erased"),
    [(Terminal, "xterm", True), (Terminal, "dumb", False), (io.StringIO, "xterm", False)],
)
def test_secrets_leave_the_scrollback_of_a_terminal_that_can_erase_it(monkeypatch, sink, term, erased):
    monkeypatch.setenv("TERM", term)
    Console(load_skin(), io.StringIO(), shown := sink()).scroll_away()
    assert shown.getvalue().lstrip("\n") == "\x1b[3J" * erased


def test_no_move_is_offered_that_ends_as_it_began():
    state = Table("1 F3 SE missiles more-engine", "2 J5 NW").match.state
    unit = state.unit("A").moved(mp=5)
    ends = [(route.end.at, route.end.facing) for route in worth_offering(state.with_unit(unit), unit)]
    assert ends
    assert (unit.at, unit.stride.facing) not in ends


def test_a_ready_made_battle_is_introduced_in_the_skins_words():
    said = run("play", "two-kings", "--plain", "--skin", "ponies", "--seed", 1).stdout
    assert "only bunny" in said
