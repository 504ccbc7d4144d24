"""What a player can ask about a match. None of it changes anything."""

from collections.abc import Callable

from game.bad_input import either, safe_line
from game.engine.match import Match
from game.engine.rulebook import Choice, NotAllowed, Over
from game.hexes.board import Board
from game.hexes.coords import Hex, parse_hex
from game.ui.battle.aims import flagged
from game.ui.battle.audience import unseen
from game.ui.battle.danger import SAFEST, grades
from game.ui.battle.record_sheet import sheet_in_words
from game.ui.battle.turn_order import order_in_words
from game.ui.battle.view import UnitCard
from game.ui.plain import coaching, places
from game.ui.plain.battle_log import aim_now
from game.ui.plain.console import Console
from game.ui.plain.narrator import Narrator
from game.ui.plain.rule_book import read_rules

# A word, what it does, and the doing of it, which is given whatever was typed after the word.
Command = tuple[str, str, Callable[[str], object]]
_HURTS = {3: "a lot", 2: "quite a bit", 1: "a little"}
_DANGER_TOLD = 5


class InfoCommands:
    def __init__(self, console: Console, match: Match, narrator: Narrator) -> None:
        self._console, self._match, self._narrator = console, match, narrator

    def commands(self) -> list[Command]:
        aim: Command = ("aim", "how to win this battle, and where its flags are", self.aim)
        rulebook = self._match.rulebook
        unwanted = ("cards",) * (not rulebook.decks) + ("map", "picture", "danger") * (not rulebook.needs_map)
        presenter = self._narrator.presenter
        unwanted += ("sheet",) * (not presenter.has_sheets) + ("ranges",) * (not presenter.has_ranges)
        unwanted += ("order",) * (presenter.view(self._match.state).order is None)
        look = "where everyone is. Add a name or a hex, such as C4, to look at that"
        commands: list[Command] = [
            *([aim] if self._match.setup.aim else []),
            ("look", look if rulebook.needs_map else "how everyone stands", self.look),
            ("status", "everyone's health", self.status),
            ("cards", "what everyone's cards do. Add a name for just one", self.cards),
            ("sheet", "all about your mecha. Add a name for another", self.sheet),
            ("order", "who has gone this round, and who is next", self.order),
            ("ranges", "whom each weapon can reach. Add a name, or a hex to stand on, or both", self.ranges),
            ("map", "the ground, in words", self.map),
            ("picture", "the map, drawn in letters", self.picture),
            ("danger", "where the enemy could hit next", self.danger),
            ("why", "the computer's reasons", self.why),
            ("rules", "how to play", lambda _: read_rules(self._console, self._match.setup.rulebook)),
        ]
        return [command for command in commands if command[0] not in unwanted]

    def _units(self, typed: str = "") -> tuple[UnitCard, ...]:
        state = self._match.state
        if not typed:
            return self._narrator.presenter.view(state).cards
        if card := self._narrator.named(state, typed):
            return (card,)
        raise NotAllowed(f'Nobody here is called "{safe_line(typed, 40)}". "status" lists the names.')

    def _viewer(self) -> UnitCard:
        """The unit that is being asked, or else one of its side."""
        ask = self._match.ask
        letter, side = (None, 1) if isinstance(ask, Over) else (ask.unit, ask.side)
        return min(self._units(), key=lambda card: (card.letter != letter, card.out, card.side != side))

    def _scenery(self) -> Board:
        return self._narrator.presenter.view(self._match.state).scene.ground or self._match.setup.board

    def _place(self, typed: str) -> Hex:
        board = self._match.setup.board
        if not self._narrator.presenter.view(self._match.state).scene.pieces:
            raise NotAllowed("There is no map to look at.")
        if not typed:
            return self._viewer().at
        if self._narrator.named(self._match.state, typed) or not (at := parse_hex(typed)):
            return self._units(typed)[0].at
        if at not in board:
            raise NotAllowed(f"{at} is off the map, which goes from A1 to {Hex(board.columns, board.rows)}.")
        return at

    def look(self, typed: str) -> None:
        state, typed = self._match.state, typed.removeprefix("at ")
        if not typed:
            self._console.tell(*self._narrator.look(state, self._viewer()))
        elif card := self._narrator.named(state, typed):
            self._console.tell(self._narrator.status(state, card), *self._narrator.look(state, card))
        elif explained := self._narrator.explain(typed):
            self._console.tell(explained)
        else:
            self._console.tell(*self._narrator.look_at(state, self._viewer(), self._place(typed)))

    def aim(self, _: str) -> None:
        match, viewer = self._match, self._viewer()
        self._console.tell(
            aim_now(
                self._console, match, match.rulebook.seen_by(match.state, self._narrator.presenter.viewers)
            )
        )
        if (aim := match.setup.aim) and aim.flagged:
            at = min(aim.hexes, key=viewer.at.distance)
            way = places.way_to(viewer.at, at)
            self._console.say("The nearest flag to {name} is {at}, {way}.", name=viewer.name, at=at, way=way)

    def why(self, _: str) -> None:
        if unseen(self._match, self._narrator.presenter.viewers):
            raise NotAllowed(self._console.skin.say("Not while an enemy is hiding from you."))
        coaching.why(self._console, self._narrator, self._match)

    def status(self, typed: str) -> None:
        self._console.tell(*(self._narrator.status(self._match.state, card) for card in self._units(typed)))
        self._console.tell(*(() if typed else self._narrator.surroundings(self._match.state)))

    def cards(self, typed: str) -> None:
        narrator, state = self._narrator, self._match.state
        for unit in self._units(typed):
            for name in narrator.cards(state, unit) if typed or not unit.out else ():
                told = narrator.card(name, unit).removeprefix(f"{unit.name}. ")
                self._console.tell(f"{unit.name}: {told}")

    def sheet(self, typed: str) -> None:
        letter = (self._units(typed)[0] if typed else self._viewer()).letter
        for sheet in self._narrator.presenter.record_sheets(self._match.state):
            self._console.tell(*(sheet_in_words(sheet) if sheet.card.letter == letter else ()))

    def order(self, _: str) -> None:
        self._console.tell(order_in_words(self._narrator.presenter.view(self._match.state).order or ()))

    def ranges(self, typed: str) -> None:
        state, say = self._match.state, self._console.skin.say
        name, _, place = typed.rpartition(" ")
        if self._narrator.named(state, typed) or not parse_hex(place):
            name, place = typed, ""
        card = self._units(name)[0] if name else self._viewer()
        if not card.on_board:
            raise NotAllowed(f"{card.name} is not to be seen on the map.")
        at = self._place(place) if place else card.at
        names = {other.at: other.name for other in self._units() if other.on_board}
        self._console.say("{name}, from {at}:", name=card.name, at=at)
        for weapon in self._narrator.presenter.ranges(state, card.letter, at):
            preview = weapon.preview()
            reached = [f"{names[there]} ({chance})" for there, chance in preview.chances.items()]
            told = (
                say("In reach: {names}.", names=either(reached, "and")) if reached else "Nobody is in reach."
            )
            if preview.covered:
                told += f" Behind cover: {places.runs(preview.covered)}."
            self._console.tell(f"{weapon.label}: {weapon.about} {told}")

    def map(self, typed: str) -> None:
        self._console.tell(
            *places.ground(self._console.skin.placed(self._match.setup), self._scenery(), self._place(typed))
        )

    def picture(self, typed: str) -> None:
        scene = flagged(self._narrator.presenter.view(self._match.state).scene, self._match.setup)
        self._console.draw(
            places.picture(
                self._console.skin.placed(self._match.setup), self._scenery(), scene, self._place(typed)
            )
        )

    def danger(self, typed: str) -> None:
        say, centre = self._console.say, self._place(typed)
        danger = self._narrator.presenter.danger(self._match.state, self._viewer().side)
        if centre in danger:
            say("The enemy could hit {at} next, and it would hurt " + _HURTS[danger[centre]] + ".", at=centre)
        else:
            say("The enemy can't hit {at} next.", at=centre)
        for how_bad, hurts in {} if typed else _HURTS.items():
            near = [at for at in danger if danger[at] == how_bad and at.distance(centre) <= _DANGER_TOLD]
            if near:
                say("Nearby, it would hurt " + hurts + " on {hexes}.", hexes=places.runs(near))
        if not typed and isinstance(ask := self._match.ask, Choice) and ask.unit:
            graded = grades(self._narrator.presenter.harm_by_hex(self._match.state, ask.unit))
            if (safest := [at for at in graded if graded[at] == SAFEST]) and len(safest) < len(graded):
                say("You would be safest on {hexes}.", hexes=places.runs(safest))
