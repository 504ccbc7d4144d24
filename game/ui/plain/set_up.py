"""Setting up a new game, one question at a time."""

from collections.abc import Callable
from typing import Any

from attrs import evolve

from game.ai.registry import AIS
from game.bad_input import BadInput, either
from game.campaign.rivals import RIVALS, ladder_of, rivals_among
from game.engine.data import Data
from game.engine.rng import new_seed
from game.engine.scenario import Dealing, Scenario
from game.engine.setup import FEWEST_SIDES, GUEST, HUMAN, MOST_MECHA, MOST_SIDES, NO_BOARD, Side
from game.play.deal import muster_fit
from game.play.evenness import own_camp, with_even_enemies
from game.play.hot_seat import HotSeat, people_in
from game.play.ladder import against, against_next_rival, can_take_rival, why_uncounted
from game.play.rivalry import rivalry_in
from game.rules import DEFAULT_RULEBOOK, rulebook_named
from game.storage.designs import example_designs, own_designs, stock_designs
from game.storage.maps import DEFAULT_MAP, known_maps, load_map
from game.storage.optional_rules import in_order, rules_for_map, switched
from game.ui.balance_words import balance
from game.ui.battle.aims import aim_in_brief, aim_name
from game.ui.friends import friends_in, most_friends, with_friends
from game.ui.plain.console import Console, Option
from game.ui.plain.game import deal, play
from game.ui.plain.ladder import choose_rival, introduce
from game.ui.registry import UIS, narrator_for
from game.ui.wild_choices import KITS, PACKS, WildChoices, pack_words, part_names

_DEALING = {
    Dealing.ROLLED: "rolled with a die",
    Dealing.DEALT: "dealt from a deck",
    Dealing.PICKED: "picked by you",
}


class SetUpMenu:
    def __init__(
        self, console: Console, people: int, rulebook: str = DEFAULT_RULEBOOK, guest: bool = False
    ) -> None:
        self._console, self._real_dice = console, False
        self._rulebook = book = rulebook_named(rulebook)
        self._scenario = Scenario(
            load_map(DEFAULT_MAP).board if book.needs_map else NO_BOARD,
            (Side(), Side() if people > 1 else Side(GUEST if guest else "easy")),
            rulebook,
            book.starting_rules,
            stock=tuple(stock_designs(rulebook).values()) if book.workshop else (),
        )
        self._scenario = against_next_rival(self._scenario)
        self._wild, self._people = WildChoices(), HotSeat()
        self._presenter = narrator_for(self._scenario.rulebook, console.skin).presenter

    def run(self) -> None:
        """Until a game has been played, or the player goes back."""
        console = self._console
        self._introduce()
        while change := console.choose(self._question(), self._options()):
            try:
                change()
                if change == self._start:
                    return
            except BadInput as problem:
                console.tell(str(problem))

    def run_from_ladder(self) -> None:
        if word := choose_rival(self._console, self._scenario.rulebook):
            self._scenario = against(self._scenario, word)
            self.run()

    def _introduce(self) -> None:
        for word in rivals_among(self._scenario.sides).values():
            introduce(self._console, self._scenario.rulebook, word)

    def _rival(self) -> None:
        if word := choose_rival(self._console, self._scenario.rulebook):
            self._scenario = against(self._scenario, word)
            self._introduce()

    def _uncounted(self) -> str:
        if not rivals_among(self._scenario.sides):
            return ""
        try:
            return why_uncounted(muster_fit(self._wild.applied(self._scenario), 0))
        except BadInput:
            # Starting says what is wrong.
            return ""

    @property
    def _battle(self) -> Scenario:
        return self._people.seated(self._scenario)

    def _question(self) -> str:
        score = f"Games won: {rivalry.score}. " if (rivalry := rivalry_in(self._battle)) else ""
        uncounted = self._console.skin.say(self._uncounted())
        return f"{uncounted} {score}Start, or change something first.".lstrip()

    def _people_options(self) -> list[Option[Callable[[], None] | None]]:
        battle, say = self._battle, self._console.skin.say
        if len(sides := people_in(battle)) < 2:
            return []
        names = [battle.sides[side - 1].name for side in sides[:2]]
        told = either(names, "and") if all(names) else "type them, and the game keeps score"
        options: list[Option[Callable[[], None] | None]] = [Option(f"Names: {told}", self._names, ("names",))]
        if (rivalry := rivalry_in(battle)) and (offer := rivalry.offer) and offer.extra_hp:
            given = battle.sides[offer.side - 1].extra_hp == offer.extra_hp
            label = say(f"Closer game: {offer.gives if given else f'no. {offer.about}'}", name=offer.name)
            change = offer._replace(extra_hp=0) if given else offer
            options.append(
                Option(
                    label,
                    lambda: self._set(sides=change.applied(self._scenario).sides),
                    ("closer", "handicap"),
                )
            )
        return options

    def _names(self) -> None:
        console, people = self._console, self._people
        if not people.me.name and (typed := console.ask("What is your name?")):
            console.tell(*filter(None, [people.name_me(typed)]))
        known = [Option(friend.name, friend.name) for friend in people.friends]
        question = "Who is playing with you?"
        picked = (
            console.choose(question, [*known, Option("Somebody else", "", ("visitor",))]) if known else ""
        )
        if name := picked or console.ask(f"{question} Type their name."):
            people.name_friend(name)
            # Any extra HP was for somebody else.
            self._set(sides=tuple(evolve(side, extra_hp=0) for side in self._scenario.sides))

    def _options(self) -> list[Option[Callable[[], None] | None]]:
        now, words = self._scenario, self._console.skin.say
        rules = [self._presenter.optional_rule(rule).name for rule in now.rules] or ["none"]
        players = [side.name or _player(side.player) for side in self._battle.sides]
        book, sides = self._rulebook, range(1, len(now.sides) + 1)
        designs = [design["name"] if (design := now.design_of(side)) else "a surprise" for side in sides]
        return [
            Option("Start", self._start, ("go", "play")),
            *[Option(f"Map: {now.board.name}", self._map, ("map",))] * book.needs_map,
            Option(f"Players: {either(players, 'and')}", self._players, ("players",)),
            *[Option(f"Friends on your team: {friends_in(now)}", self._friends, ("friends",))]
            * bool(UIS[now.rulebook].team_up),
            Option(words("Mecha a side: {count}", count=now.mecha), self._mecha),
            Option(f"Extra rules: {either(rules, 'and')}", self._rules, ("rules",)),
            *[Option(f"Cards: {_DEALING[now.dealing]}", self._cards, ("cards",))] * bool(book.decks),
            *[Option(f"Designs: {either(designs, 'and')}", self._designs, ("designs",))]
            * bool(book.workshop),
            *(self._wild_options() if book.critters else []),
            Option(f"Dice: {'you roll real ones' if self._real_dice else 'the game rolls'}", self._dice),
            *self._people_options(),
            *self._balance_options(),
            Option("Back", None),
            *[Option("Choose a rival", self._rival, ("rival", "ladder"))] * can_take_rival(now),
        ]

    def _balance_options(self) -> list[Option[Callable[[], None] | None]]:
        if not self._rulebook.workshop:
            return []
        verdict, ratings = balance(self._scenario, self._console.skin)
        label = f"Deal even enemies. Now: {verdict}. {ratings}"
        return [Option(label, self._even, ("even", "balance"))]

    def _even(self) -> None:
        self._scenario = now = with_even_enemies(self._scenario, new_seed())
        dealt = (unit.design["name"] for unit in now.units if unit.design and unit.side not in own_camp(now))
        self._console.say("You will face {names}.", names=either(list(dealt) or ["the same"], "and"))

    def _wild_options(self) -> list[Option[Callable[[], None] | None]]:
        skin, wild = self._console.skin, self._wild
        sides = [skin.side(side).name for side in self._mecha_sides() if wild.parts.get(side)]
        return [
            Option(
                f"{skin.say('Critters')}: {pack_words(skin, wild.pack)[0]}", self._critters, ("critters",)
            ),
            Option(f"Aim: {skin.say(aim_name(wild.aim_kind(self._scenario)))}", self._aim, ("aim",)),
            Option(f"{skin.say('Parts')}: {either(sides or ['none'], 'and')}", self._parts, ("parts",)),
        ]

    def _mecha_sides(self) -> list[int]:
        sides = range(1, len(self._scenario.sides) + 1)
        return [side for side in sides if side != self._wild.critter_side(self._scenario)]

    def _critters(self) -> None:
        words = {pack: pack_words(self._console.skin, pack) for pack in PACKS}
        options = [
            Option(f"{name}. {about}" if pack else name, pack, (name, pack or name))
            for pack, (name, about) in words.items()
        ]
        self._wild = evolve(self._wild, pack=self._console.choose("Which ones?", options))

    def _aim(self) -> None:
        say = self._console.skin.say
        options = [
            Option(say(f"{aim_name(kind)}. {aim_in_brief(kind)}"), kind, (say(aim_name(kind)), kind))
            for kind in self._wild.aims(self._scenario)
        ]
        self._wild = evolve(self._wild, aim=self._console.choose("Which aim?", options))

    def _parts(self) -> None:
        console, skin = self._console, self._console.skin
        side = console.choose(
            "For whom?", [Option(skin.side(side).name, side) for side in self._mecha_sides()]
        )
        options = [
            Option(": ".join(filter(None, (skin.say(name), ", ".join(part_names(skin, kit))))), kit, (name,))
            for name, kit in KITS.items()
        ]
        self._wild = self._wild.with_parts(side, console.choose("Which set?", options))

    def _set(self, **changes: Any) -> None:
        self._scenario = evolve(self._scenario, **changes)

    def _start(self) -> None:
        console, people = self._console, self._people
        battle = people.seated(self._wild.applied(self._scenario))
        console.tell(*filter(None, [people.remember(battle)]))
        play(console, *deal(console, people.with_robots(battle), self._real_dice))

    def _map(self) -> None:
        name = self._console.choose("Which map?", [Option(entry.name, entry.name) for entry in known_maps()])
        loaded = load_map(name)
        self._console.tell(*filter(None, (loaded.board.notes, *loaded.warnings)))
        self._set(board=loaded.board, rules=rules_for_map(self._rulebook, self._scenario.rules, loaded))

    def _number(self, question: str, least: int, most: int) -> int:
        allowed = [str(number) for number in range(least, most + 1)]
        while (
            typed := self._console.ask(f"{self._console.skin.say(question)} {least} to {most}.")
        ) not in allowed:
            self._console.say("Type a number from {least} to {most}.", least=least, most=most)
        return int(typed)

    def _players(self) -> None:
        console = self._console
        players = [
            Option(_player(player) if player in RIVALS else _player(player).capitalize(), player, (player,))
            for player in (HUMAN, *self._levels(), GUEST, *ladder_of(self._scenario.rulebook))
        ]
        sides = [
            Side(console.choose(f"Who plays {console.skin.side(number + 1).name}?", players))
            for number in range(self._number("How many sides?", FEWEST_SIDES, MOST_SIDES))
        ]
        self._set(units=(), sides=tuple(sides))

    def _friends(self) -> None:
        friends = self._number("How many of you are on the team?", 1, most_friends(self._scenario))
        self._scenario = with_friends(self._scenario, friends)

    def _levels(self) -> list[str]:
        return list(AIS[self._scenario.rulebook]().players)

    def _mecha(self) -> None:
        self._set(units=(), mecha=self._number("How many mecha on each side?", 1, MOST_MECHA))

    def _rules(self) -> None:
        optional_rules = self._rulebook.optional_rules
        numbers = {setting.name: setting for setting in self._rulebook.number_settings}
        while True:
            on, faces = (
                set(self._scenario.rules),
                {name: self._presenter.optional_rule(name) for name in optional_rules},
            )
            options = [
                Option(f"{face.name}: {'on' if name in on else 'off'}. {face.text}", name, (face.name,))
                for name, face in faces.items()
            ]
            for name, each in numbers.items():
                words = f"{name.capitalize()}: {each.value(on)}. {self._console.skin.say(each.about)}"
                options.append(Option(words, name, (name,)))
            flip = self._console.choose("Switch which rule?", [*options, Option("Done", "", ("back",))])
            if not flip:
                return
            if setting := numbers.get(flip):
                number = self._number(f"How many {flip}?", setting.least, setting.most)
                self._set(rules=in_order(self._rulebook, [*on, setting.rule(number)]))
            else:
                self._set(rules=switched(self._rulebook, self._scenario.rules, flip))

    def _designs(self) -> None:
        console, now, workshop = self._console, self._scenario, self._rulebook.workshop
        assert workshop

        def fit(*designs: Data) -> list[Option[Data | None]]:
            return [
                Option(
                    f"{design['name']}. {console.skin.say('; '.join(workshop.summary(design)))}",
                    design,
                    (design["name"],),
                )
                for design in designs
                if not workshop.unfit(design, Data(), now.rules)
            ]

        options = [
            *fit(*now.stock, *own_designs(now.rulebook).values()),
            Option("A surprise", None),
            *fit(*example_designs(now.rulebook).values()),
        ]
        names = (console.skin.side(number + 1).name for number in range(len(now.sides)))
        self._set(
            units=(), designs=tuple(console.choose(f"Which design for {name}?", options) for name in names)
        )

    def _cards(self) -> None:
        options = [Option(label.capitalize(), way) for way, label in _DEALING.items()]
        self._set(dealing=self._console.choose("How are the cards given out?", options))

    def _dice(self) -> None:
        self._real_dice = not self._real_dice


def _player(name: str) -> str:
    if name in RIVALS:
        return RIVALS[name].name
    return {HUMAN: "a person", GUEST: "a friend at another screen"}.get(name, f"the {name} computer")
