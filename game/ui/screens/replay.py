"""Watching a game again."""

from functools import partial

from attrs import evolve

from game.engine.match import Match
from game.engine.rulebook import Over
from game.engine.setup import HUMAN
from game.ui.battle.replay_controller import ReplayController
from game.ui.draw.colours import CYAN, Colour
from game.ui.keys import Key
from game.ui.menu import Item
from game.ui.registry import presenter_for
from game.ui.screens.battlefield import Battlefield
from game.ui.screens.coach import why_keys
from game.ui.screens.dialogs import ask_menu
from game.ui.skin import Skin


class ReplayScreen(Battlefield[Match]):
    """Returns a game to play on from, if the watcher takes over."""

    def __init__(self, recorded: Match, skin: Skin, pace: float) -> None:
        self.replayer = ReplayController(
            recorded, presenter_for(recorded.setup.rulebook, skin), pace, self.redraw
        )
        super().__init__(self.replayer, skin)

    def on_mount(self) -> None:
        self._play()

    def _play(self) -> None:
        self.replayer.go_to(0 if self.replayer.at_end else self.replayer.at)
        self.replayer.playing = True
        self.project(partial(self.replayer.play, len(self.replayer.recorded.turns)))

    def _go_to(self, turns: int) -> None:
        self.workers.cancel_node(self)
        self.replayer.playing = False
        self.replayer.go_to(turns)

    def _forward(self) -> None:
        self._go_to(self.replayer.at)
        self.project(partial(self.replayer.play, self.replayer.next_stop(1)))

    def _round(self, by: int) -> None:
        replayer, round = self.replayer, self.match.round
        # Going back from the middle of a round goes to its start.
        by += by < 0 and replayer.at > replayer.start_of(round)
        self._go_to(replayer.start_of(round + by))

    def _choose_round(self) -> None:
        replayer = self.replayer
        items = [
            Item(f"Round {round}", partial(self._go_to, replayer.start_of(round)))
            for round in dict.fromkeys(replayer.rounds)
        ]
        ask_menu(self.game, "Jump to", [*items, Item("The end", partial(self._go_to, len(replayer.rounds)))])

    def _choose_side(self) -> None:
        self._go_to(self.replayer.at)
        setup, about = self.match.setup, "Play on from here, as a new game. The old one is kept."
        items = [Item("With the same players", partial(self._take_over, None), about)]
        for side in range(1, len(setup.sides) + 1):
            items.append(
                Item(f"Play as {self.skin.side_name(setup, side)}", partial(self._take_over, side), about)
            )
        ask_menu(self.game, "Take over", items)

    def _take_over(self, side: int | None) -> None:
        sides = tuple(
            other
            if side is None
            else evolve(
                other, player=HUMAN if number == side else "normal" if other.player == HUMAN else other.player
            )
            for number, other in enumerate(self.match.setup.sides, 1)
        )
        match = self.match.branch(self.replayer.at, sides)
        match.taken_over = True
        self.dismiss(match)

    def prompt(self) -> tuple[str, Colour]:
        replayer = self.replayer
        now = "playing" if replayer.playing else "the end" if replayer.at_end else "paused"
        dice = "Real dice" if self.match.real_dice else f"Game number {self.match.seed}"
        return f"Replay: {now}. Round {self.match.round} of {replayer.recorded.round}. {dice}.", CYAN

    def keys_now(self) -> list[Key]:
        replayer = self.replayer
        pause = Key("space", "pause", lambda: self._go_to(replayer.at))
        return [
            pause if replayer.playing else Key("space", "play", self._play),
            Key("left", "step", lambda: self._go_to(replayer.next_stop(-1))),
            Key("right", "step", self._forward),
            Key("up", "round", partial(self._round, -1)),
            Key("down", "round", partial(self._round, 1)),
            *([] if replayer.playing else why_keys(self)),
            Key("j", "jump", self._choose_round, spare=True),
            *([] if isinstance(self.match.ask, Over) else [Key("t", "take over", self._choose_side)]),
        ]

    def menu_items(self) -> tuple[list[Item], list[Item]]:
        first = [Item("Back to the replay", self.redraw), Item("Jump to a round", self._choose_round)]
        return first, [Item("Stop watching", self.close), Item("Quit", self.app.exit, "Close the game.")]
