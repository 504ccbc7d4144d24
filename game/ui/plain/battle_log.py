"""Telling what happened: the turns of a match, and how it ended."""

from collections.abc import Iterable, Iterator

from game.bad_input import either
from game.engine.dice_stats import dice_stats
from game.engine.match import Match, Turn
from game.engine.rulebook import Over, Position
from game.ui.battle.aims import goal_of, rounds_left, why_it_ended
from game.ui.battle.sentences import joined
from game.ui.battle.talk import Talker
from game.ui.battle.view import Talk
from game.ui.plain.console import Console
from game.ui.plain.narrator import Narrator
from game.ui.plain.places import runs


class BattleLog:
    """A line is held back until it is whole, or until `flush`."""

    def __init__(self, console: Console, match: Match, narrator: Narrator) -> None:
        self._console, self._match, self._presenter = console, match, narrator.presenter
        self._line, self._round = "", 0
        self._talker = Talker(match, self._presenter)

    def opening(self) -> None:
        self._talk(self._talker.opening())

    def _talk(self, talk: Talk | None) -> None:
        if talk:
            self.flush()
            self._console.tell(talk.quoted)

    def round(self, state: Position) -> None:
        if (round := self._match.rulebook.round(state)) != self._round:
            self.flush()
            self._console.tell("")
            self._line, self._round = f"Round {round}.", round
            if aim := aim_now(
                self._console, self._match, self._match.rulebook.seen_by(state, self._presenter.viewers)
            ):
                self._line += f" {aim}"
                self.flush()

    def turn(self, turn: Turn) -> None:
        self.round(turn.before)
        for beat in self._presenter.beats(turn):
            if beat.words:
                if not beat.carries_on:
                    self.flush()
                self._line = joined(self._line, beat.words)
        self._talk(self._talker.after(turn))

    def flush(self) -> None:
        if self._line:
            self._console.tell(self._line)
        self._line = ""

    def lately(self) -> None:
        """The last round in which anything happened."""
        round_of, turns = self._match.rulebook.round, self._match.turns
        self.retell(turn for turn in turns if round_of(turn.before) == round_of(turns[-1].before))

    def retell(self, turns: Iterable[Turn]) -> None:
        self._round = 0
        for turn in turns:
            self.turn(turn)
        self.flush()


def aim_now(console: Console, match: Match, state: Position) -> str:
    """Empty in an ordinary match."""
    skin, aim = console.skin, match.setup.aim
    left = rounds_left(skin, match.setup, match.rulebook.round(state))
    flags = skin.say("Flags: {hexes}.", hexes=runs(aim.hexes)) if aim and aim.flagged else ""
    parts = (goal_of(skin, match, state), flags, left if left.endswith("!") else left and f"{left}.")
    return " ".join(filter(None, parts))


def result(console: Console, match: Match) -> Iterator[str]:
    over, setup = match.ask, match.setup
    assert isinstance(over, Over)
    if by_aim := why_it_ended(console.skin, match):
        yield by_aim
    elif own := console.skin.playing(setup.rulebook).events.get(f"over-{over.why}"):
        yield own.format(round=match.round)
    if over.winners:
        names = either((console.skin.side_name(setup, side) for side in over.winners), "and")
        yours = "You win! " if setup.humans and set(setup.humans) <= set(over.winners) else ""
        yield console.skin.say(yours + "{names} won in round {round}.", names=names, round=match.round)
    else:
        yield console.skin.say("It's a draw! The game ended in round {round}.", round=match.round)
    for side, luck in dice_stats(match).items():
        yield console.skin.say(
            "Damage by {side}: {dealt}. With average dice: {expected:.1f}.",
            side=console.skin.side_name(setup, side),
            dealt=luck.dealt,
            expected=luck.expected,
        )
