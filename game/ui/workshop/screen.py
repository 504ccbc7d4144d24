"""The workshop: a design's parts on the left, and what they add up to on the right."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from game.engine.data import Data
from game.engine.rating import USUAL_RATING
from game.engine.setup import LONGEST_NAME
from game.rules import rulebook_named
from game.storage.designs import workshop_of
from game.storage.optional_rules import in_order
from game.ui.battle_flow import set_up
from game.ui.bindings import Bindings, bind
from game.ui.draw.canvas import Action
from game.ui.draw.colours import BAD, GOOD, RAISED, TEXT, YELLOW, Colour
from game.ui.keys import Key
from game.ui.menu import Item
from game.ui.registry import prospects_for
from game.ui.screens.base import GameScreen
from game.ui.screens.dialogs import ask_menu, ask_text
from game.ui.screens.rule_questions import ask_number, offer_rules
from game.ui.widgets.key_bar import KeyBar
from game.ui.widgets.live import Heading, Words, marked, styled
from game.ui.widgets.touch import finger_high
from game.ui.workshop.bill import BillScreen
from game.ui.workshop.design_files import DesignFiles
from game.ui.workshop.part_list import PartList
from game.ui.workshop.parts import Line, Parts
from game.ui.workshop.picker import DesignPicker
from game.ui.workshop.prospects import Prospects
from game.ui.workshop.rule_lines import rule_lines
from game.ui.workshop.sheet import DesignSheet, points
from game.ui.workshop.state import DesignState, Place
from game.ui.workshop.trial import TrialScreen

_BUTTONS = [
    bind("d", "done", "done", spare=True),
    bind("f", "fight", "fight with it", spare=True),
    bind("t", "test", "test it", spare=True),
    *(bind(action[0], action, action, spare=True) for action in ("save", "load", "new", "bill", "undo")),
]


class ButtonBar(KeyBar):
    def _bar(self) -> Content:
        bar = Content(" ").join(
            marked(
                styled(f" {key.label} ", YELLOW, RAISED, True) + styled(f"{key.does} ", TEXT, RAISED),
                key.name,
            )
            for key in self._keys()
        )
        return finger_high(self, bar)


class WorkshopScreen(GameScreen):
    """With `done`, the workshop closes and hands a legal design back, in place of offering a fight.

    With no `design`, it takes up unsaved work from last time, or else starts afresh.
    `fee` says what a run charges to fit a design, if anything.
    """

    BINDINGS: ClassVar[Bindings] = [*_BUTTONS, bind("escape", "leave", "leave")]

    def __init__(
        self,
        rulebook: str,
        design: Data | None = None,
        budget: int | None = None,
        rules: Sequence[str] = (),
        done: Callable[[Data], object] | None = None,
        fee: Callable[[Data], str] | None = None,
    ) -> None:
        super().__init__()
        self.rulebook, self._done, self._given, self._fee = rulebook, done, design, fee
        self.state = DesignState(rulebook, design or workshop_of(rulebook).fresh, budget, rules)
        self._parts, self._files = Parts(self.state, self), DesignFiles(self, self.state)
        self.part_list = PartList(self._lines, lambda words: self.skin.say(words))
        self.way_back = None if done else Item("Workshop", about="Go on building your mecha.")
        self._last_news: tuple[str, object] = "", None
        if design is None:
            self._files.recover()

    def _prospects(self) -> Prospects:
        return prospects_for(self.rulebook, self.state.design, tuple(self.state.rules))

    def _lines(self) -> list[Line]:
        """A weapon's line has its odds. The rules come last, unless a run has fixed them."""
        prospects, lines = self._prospects(), self._parts.lines()
        for at, line in enumerate(lines):
            if weapon := prospects.at(line.place):
                about = f"Its chance to hit, and its damage in a turn. {prospects.target}"
                lines[at] = line._replace(value=weapon.in_brief, about=about)
        if not self._done:
            lines += rule_lines(self.state, partial(ask_number, self.game))
        return lines

    def ask_text(self, label: str, now: str, then: Callable[[str], object]) -> None:
        ask_text(self.game, f"{self.skin.say(label)}:", now, LONGEST_NAME, then)

    def ask_which(self, label: str, choices: Mapping[str, Action]) -> None:
        items = [Item(self.skin.say(name), add) for name, add in choices.items()]
        if len(items) == 1:
            next(iter(choices.values()))()
        else:
            ask_menu(self.game, self.skin.say(f"Add to {label.lower()}"), items)

    def ask_design(self, then: Callable[[Data], object]) -> None:
        self.game.ask(DesignPicker(self.rulebook, self.state.rules), then)

    def go_to(self, place: Place) -> None:
        self.part_list.go_to(place)

    def body(self) -> ComposeResult:
        state = self.state
        with Horizontal(classes="design-title"):
            yield Heading("Workshop")
            yield Words(lambda: state.name + " *" * state.unsaved, id="name")
            yield Words(lambda: points(state.appraisal))
        yield ButtonBar(self._buttons)
        with Horizontal(classes="design-columns"):
            with Vertical(id="parts"):
                yield self.part_list
                yield Words(lambda: self.skin.say(self.part_list.line.about), id="about")
            yield DesignSheet(
                state.rulebook, lambda: state.design, lambda: state.appraisal, self.skin, self._prospects
            )
        yield Words(self._verdict, id="problems")

    def _buttons(self) -> list[Key]:
        names = {button.key for button in _BUTTONS}
        return [
            key._replace(does=self.skin.say(key.does.capitalize()))
            for key in self.keys()
            if key.name in names
        ]

    def _verdict(self) -> Content:
        appraisal = self.state.appraisal
        ready = f"This design is ready to fight. A ready-made one's rating is about {USUAL_RATING}."
        fee = self._fee(self.state.design) if self._fee and appraisal.legal else ""
        warnings = (*[fee] * bool(fee), *appraisal.warnings)
        first, *others = appraisal.problems or warnings or (ready,)
        words = self.skin.say(first) + (f" Press B for {len(others)} more." if others else "")
        return styled(words, BAD if appraisal.problems else YELLOW if warnings else GOOD)

    def redraw(self) -> None:
        # News stays until the player changes something or moves the marker.
        news, shown_with = self._last_news
        now = self.state.design, self.part_list.highlighted or 0, len(self._parts.opened)
        if self._files.news == news and now != shown_with:
            self._files.news = ""
        self._files.keep_recovery_file()
        self._last_news = self._files.news, now
        super().redraw()

    def prompt(self) -> tuple[str, Colour]:
        line = self.part_list.line
        words = "Press ← or → to change it." if line.change else f"Press Enter to {line.does} it."
        if line.does == "add":
            words = "Press Enter to add one."
        return self._files.news or words + " Press X to take it off." * bool(line.remove), YELLOW

    def key_words(self) -> Mapping[str, str]:
        return self.part_list.key_words()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != ("fight" if self._done else "done")

    def _if_legal(self, action: Action) -> None:
        state = self.state

        def with_cure() -> None:
            state.use_rules(in_order(rulebook_named(self.rulebook), [*state.rules, *state.appraisal.cure]))
            action()

        if state.appraisal.legal:
            action()
        elif state.appraisal.cure and not self._done:
            offer_rules(self.game, state.name, state.appraisal.cure, with_cure)
        else:
            self.game.tell(
                "Not ready yet", [self.skin.say(problem) for problem in self.state.appraisal.problems]
            )

    def action_done(self) -> None:
        self._if_legal(self._hand_back)

    def action_fight(self) -> None:
        self._if_legal(lambda: set_up(self.game, 1, self.rulebook, self.state.design, rules=self.state.rules))

    def action_test(self) -> None:
        state = self.state
        self._if_legal(
            lambda: self.app.push_screen(TrialScreen(self.rulebook, state.design, tuple(state.rules)))
        )

    def action_save(self) -> None:
        self._files.save()

    def action_load(self) -> None:
        self._files.load()

    def action_new(self) -> None:
        self._files.new()

    def action_bill(self) -> None:
        self.app.push_screen(BillScreen(self.state.appraisal, self._prospects()))

    def action_undo(self) -> None:
        self.state.undo()

    def _hand_back(self) -> None:
        self._files.forget()
        self.close()
        if self._done:
            self._done(self.state.design)

    def action_leave(self) -> None:
        if self._done is None:
            self._files.before_losing(self.close)
        elif self.state.design == self._given:
            self._abandon()
        else:
            items = [
                Item("Use this design", self.action_done, "Keep your changes."),
                Item("Keep building", self.redraw, "Go back to the workshop."),
                Item("Throw my changes away", self._abandon, "It stays as it was."),
            ]
            ask_menu(self.game, "Use your changes?", items)

    def _abandon(self) -> None:
        self._files.forget()
        self.close()
