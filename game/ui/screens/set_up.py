"""Choosing a scenario, or the map, the rules, the sides and the cards or designs."""

from collections.abc import Callable
from functools import cached_property
from typing import ClassVar

from attrs import evolve
from textual.app import ComposeResult

from game.ai.ladder import rival_behind
from game.bad_input import BadInput
from game.campaign.rivals import rivals_among
from game.engine.data import Data
from game.engine.rng import new_seed
from game.engine.scenario import Dealing, Scenario
from game.engine.setup import FEWEST_SIDES, MOST_MECHA, MOST_SIDES, PERSONS, Side
from game.play.hot_seat import people_in
from game.play.ladder import against, can_take_rival, climb_in
from game.rules import rulebook_named
from game.storage.designs import stock_designs
from game.storage.maps import LoadedMap, known_maps, load_map
from game.storage.scenarios import load_own_scenarios
from game.ui.bindings import Bindings, bind
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import CYAN, Colour
from game.ui.friends import friends_in, most_friends, with_friends
from game.ui.keys import Key
from game.ui.ready_made import ready_made, retold
from game.ui.registry import UIS
from game.ui.screens.design_fields import balance_field, design_field, mirror_field
from game.ui.screens.form import Form
from game.ui.screens.ladder import LadderScreen, draw_greeting
from game.ui.screens.map_browser import MapBrowser
from game.ui.screens.people_fields import people_fields
from game.ui.screens.rules_form import RuleList, RulesForm, number_field, preset_field, switch_field
from game.ui.screens.scenario_builder import ScenarioBuilder
from game.ui.screens.scenario_list import OWN, ScenarioList
from game.ui.screens.side_form import SideForm, player_field
from game.ui.screens.wild_fields import wild_fields
from game.ui.skin import Skin
from game.ui.widgets.fields import FormButton, FormField, next_of
from game.ui.widgets.picture import Picture

_SCORE_WIDE = 34
_DEALINGS = {
    Dealing.ROLLED: "The die picks each weapon and special.",
    Dealing.DEALT: "Cards come from a shuffled deck, so they don't repeat.",
    Dealing.PICKED: "You pick your own weapons and specials.",
}
_DICE = {
    False: ("The game rolls", "The game rolls the dice for you."),
    True: ("Real dice", "Roll a real die on the table, and press the number that it shows."),
}


def usual_battle(rulebook: str, people: int, played: bool, design: Data | None) -> tuple[Scenario, str]:
    """With its map's name. A first game is a duel on open ground. Later ones offer more."""
    book = rulebook_named(rulebook)
    name, mecha, rival = ("ford", 2, "normal") if played and not book.workshop else ("open", 1, "easy")
    sides = (Side(), Side() if people > 1 else Side("normal" if design else rival))
    scenario = Scenario(load_map(name).board, sides, rulebook, book.starting_rules, mecha)
    if book.workshop:
        stock = tuple(stock_designs(rulebook).values())
        scenario = evolve(scenario, stock=stock, designs=(design,), dealing=Dealing.DEALT)
    return scenario, name


class SetUpScreen(Form):
    """`start` is given the scenario, and whether the dice are real. This stays below, to come back to."""

    BINDINGS: ClassVar[Bindings] = [bind("r", "ladder", "rivals")]

    def __init__(self, scenario: Scenario, map_name: str, start: Callable[[Scenario, bool], object]) -> None:
        super().__init__(on_button=True)
        self._start = start
        self.builder, self._map_name = ScenarioBuilder(scenario), map_name
        self.rulebook, self._real_dice = scenario.rulebook, False
        # Kept while the ready-made ones are looked through.
        self._own = scenario
        self._climb = climb_in(self.rulebook)

    @property
    def scenario(self) -> Scenario:
        return self.builder.scenario

    @property
    def skin(self) -> Skin:
        return super().skin.dressed(self.scenario.sides)

    def caption(self) -> str:
        if not (rivalry := self.builder.rivalry):
            return self.skin.say("Set up a battle")
        room = max(1, _SCORE_WIDE // len(rivalry.wins) - 5)
        return "Games won: " + ", ".join(f"{clip(name, room)} {wins}" for name, wins in rivalry.wins.items())

    def button(self) -> FormButton:
        about = "Press Enter to start, or ↓ to change something first."
        battle = self.builder.battle
        names = [battle.sides[side - 1].name for side in people_in(battle)[:2]]
        if len(names) > 1 and not all(names):
            about = "Press Enter to start, ↑ to type your names, or ↓ to change something."
        return FormButton(self.skin.say("Start the battle!"), about, "start", self._start_battle)

    def _start_battle(self) -> None:
        people, battle = self.builder.people, self.builder.battle
        self._start(people.with_robots(battle), self._real_dice)
        if news := people.remember(battle):
            self.game.tell("About saving", [news])

    @cached_property
    def _shipped(self) -> list[Scenario]:
        return [retold(scenario, self.skin) for scenario in ready_made(self.rulebook)]

    @cached_property
    def _users(self) -> tuple[list[Scenario], list[str]]:
        return load_own_scenarios(self.rulebook, [scenario.title for scenario in self._shipped])

    def _scenarios(self) -> tuple[list[Scenario], int]:
        """The player's own and the ready-made ones, and which of them is on the form."""
        if not self.scenario.title:
            self._own = self.builder.unnamed
        people = [side.player for side in self._own.sides if side.player in PERSONS]
        ready = [*self._shipped, *self._users[0]]
        scenarios = [self._own, *(_seated(scenario, people) for scenario in ready)]
        if UIS[self.rulebook].team_up and (friends := friends_in(self.scenario)) > 1:
            scenarios = [with_friends(scenario, friends) for scenario in (self._own, *ready)]
        return scenarios, [scenario.title for scenario in scenarios].index(self.scenario.title)

    def _use(self, scenario: Scenario) -> None:
        self.builder.scenario = scenario

    def _next_scenario(self, by: int) -> None:
        scenarios, now = self._scenarios()
        self._use(scenarios[(now + by) % len(scenarios)])

    def _next_map(self, by: int) -> None:
        names = [entry.name for entry in known_maps()]
        for _ in names:
            self._map_name = next_of(names, self._map_name, by)
            try:
                return self.builder.set_map(load_map(self._map_name))
            except BadInput:
                # The browser says what is wrong with it.
                continue
        return None

    def _surprise(self) -> None:
        from game.mapfiles.generator import generate

        # The first size fills the smallest screen. More mecha need more room.
        scenario = self.builder.scenario
        columns, rows = (11 - new_seed() % 2, 9) if scenario.mecha * len(scenario.sides) <= 6 else (15, 11)
        self.builder.set_map(LoadedMap(generate(columns, rows, new_seed())))

    def _swap_dice(self, by: int) -> None:
        self._real_dice = not self._real_dice

    def _next_count(self, by: int) -> None:
        sides = self.scenario.sides
        count = next_of(range(FEWEST_SIDES, MOST_SIDES + 1), len(sides), by)
        # Nobody can play two sides, so a rival brings the others.
        others = [word for word in self._climb.rungs if word not in rivals_among(sides).values()]
        players = others if rival_behind(sides[-1].player) else [sides[-1].player] * MOST_SIDES
        self.builder.rearrange(sides=(*sides, *map(Side, players))[:count])

    def action_ladder(self) -> None:
        def chosen(word: str) -> None:
            self._use(against(self.scenario, word))
            self.field_list.highlighted = 0

        self.game.ask(LadderScreen(self._climb, self.builder.rival), chosen)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "ladder" or can_take_rival(self.builder.battle)

    def _draw_rival(self, canvas: Canvas) -> None:
        if word := self.builder.rival:
            draw_greeting(canvas, self.skin, self._climb, word)
            canvas.button(0, 0, canvas.width, canvas.height, self.action_ladder)

    def _side_field(self, number: int, side: Side) -> FormField:
        field, look = player_field(self.builder, number, self.skin), self.skin.side(number)
        return field._replace(
            label=side.name or look.name,
            about=f"{field.about} Press E for a handicap, and more.",
            more=Key("e", "edit", lambda: self.app.push_screen(SideForm(self.builder, number))),
            ink=look.main,
        )

    def _map_fields(self) -> list[FormField]:
        builder, now, ask, say = self.builder, self.scenario, self.game.ask, self.skin.say
        return [
            FormField(
                "Map",
                now.board.name,
                say("Where to fight. Press F to find a map file."),
                self._next_map,
                Key("f", "find", lambda: ask(MapBrowser(), builder.set_map)),
            ),
            FormField(
                "Surprise me",
                "Make a new map",
                "Press Enter for a brand-new map. Press it again for another.",
                None,
                Key("s", "new", self._surprise),
            ),
        ]

    def _card_fields(self) -> list[FormField]:
        builder, now, say = self.builder, self.scenario, self.skin.say
        return [
            FormField(
                "Cards",
                now.dealing.capitalize(),
                say(_DEALINGS[now.dealing]),
                lambda by: builder.set(dealing=next_of(list(Dealing), now.dealing, by)),
            ),
        ]

    def _design_fields(self) -> list[FormField]:
        """Any further side's design is on that side's own form."""
        skin = self.skin
        fields = [
            design_field(self.builder, side, skin, self.game)._replace(
                label=f"{skin.side(side).name} {skin.say('mecha')}", ink=skin.side(side).main
            )
            for side in range(1, FEWEST_SIDES + 1)
        ]
        return [*fields, mirror_field(self.builder, skin), balance_field(self.builder, skin)]

    def _friends_field(self) -> FormField:
        now, friends = self.scenario, friends_in(self.scenario)
        return FormField(
            "Friends",
            f"{friends} on one team" if friends > 1 else "Just you",
            self.skin.say("Friends at this keyboard each pilot a robot, on one team."),
            lambda by: self._use(with_friends(now, next_of(range(1, most_friends(now) + 1), friends, by))),
        )

    def team_up(self, friends: int) -> None:
        title = self.skin.say(UIS[self.rulebook].team_up)
        self._use(
            with_friends(next(scenario for scenario in self._shipped if scenario.title == title), friends)
        )

    def list_scenarios(self) -> None:
        self.game.ask(ScenarioList(*self._scenarios()), self._use)
        self.game.tell("Some of your scenarios can't be read", self._users[1][:3])

    def fields(self) -> list[FormField]:
        builder, now, show, say = self.builder, self.scenario, self.app.push_screen, self.skin.say
        return [
            FormField(
                "Scenario",
                now.title or OWN,
                say("Battles that are ready to play. Press L to list them."),
                self._next_scenario,
                Key("l", "list", self.list_scenarios),
            ),
            *([self._friends_field()] if UIS[self.rulebook].team_up else []),
            *(self._map_fields() if builder.rulebook.needs_map else []),
            preset_field(builder, self.skin)._replace(
                about="Try a set of extra rules, or press E to switch them one by one.",
                more=Key("e", "edit", lambda: show(RulesForm(builder))),
            ),
            *(switch_field(builder, rule, self.skin) for rule in builder.rulebook.starting_rules),
            *(
                number_field(builder, setting, self.skin, self.game)
                for setting in builder.rulebook.number_settings
            ),
            FormField(
                say("Mecha a side"),
                "Ready-made" if now.units else str(now.mecha),
                say("More mecha make a longer battle."),
                lambda by: builder.rearrange(mecha=next_of(range(1, MOST_MECHA + 1), now.mecha, by)),
            ),
            *(self._card_fields() if builder.rulebook.decks else []),
            *(self._design_fields() if builder.rulebook.workshop else []),
            *(wild_fields(builder, self.skin) if builder.rulebook.critters else []),
            FormField("Dice", *_DICE[self._real_dice], self._swap_dice),
            FormField("Sides", str(len(now.sides)), say("How many sides are fighting."), self._next_count),
            *(self._side_field(number, side) for number, side in enumerate(now.sides, 1)),
            # Last, so that no other line moves as they come and go.
            *people_fields(builder, self.skin, self.game),
        ]

    def footnote(self) -> tuple[str, Colour]:
        remark, word = self.builder.remark(self.skin), self.builder.rival
        return (self.skin.say(self._climb.tip(word)), CYAN) if word and not remark[0] else remark

    def beside(self) -> ComposeResult:
        yield Picture(self._draw_rival, id="rival")
        yield Picture(lambda canvas: self.builder.draw(canvas, self.skin), id="plan")
        yield RuleList(self.builder, lambda: self.skin)

    def redraw(self) -> None:
        self.set_class(bool(self.builder.rival), "with-rival")
        super().redraw()
        field = self.field_list.field
        self.set_class(bool(field and field[:2] == preset_field(self.builder, self.skin)[:2]), "on-rules")


def _seated(scenario: Scenario, people: list[str]) -> Scenario:
    """Every person gets a side, as far as they go."""
    sides = [
        evolve(side, player=people[seat]) if seat < len(people) and scenario.mecha_of(seat + 1) else side
        for seat, side in enumerate(scenario.sides)
    ]
    return evolve(scenario, sides=tuple(sides))
