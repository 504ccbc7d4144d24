"""The host's loop: it has the seed, checks each guest's answers, and tells them all of every change."""

import secrets
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress

from attrs import evolve

from game.engine.match import STAND_IN, Match
from game.engine.rulebook import Answer, Choice, Move, NotAllowed, Over, Roll, spell
from game.engine.setup import LONGEST_NAME
from game.network.front_end import FrontEnd
from game.network.host import Host, Shown
from game.network.messages import Dealt, Hello, Progress, Reply, Wish, guest_may_give_up
from game.play.loop import Answers, HouseRules, Play, Seat, Watcher
from game.play.players import as_player, with_robots
from game.play.seats import ComputerSeat
from game.storage.converter import to_json
from game.storage.profiles import Profile, as_name, current_profile
from game.storage.saves.schema import StoredMidway, stored_setup


def with_guests(match: Match, present: Mapping[int, Hello]) -> Match:
    """A match that has not begun, with everyone's names, robots and colours."""
    setup = match.setup
    players = {side: current_profile() for side in setup.humans[:1] if not setup.side(side).name}
    for side, hello in present.items():
        players[side] = Profile("", as_name(hello.name), as_name(hello.robot), hello.colour)
    for side, player in players.items():
        taken = {other.name.casefold() for at, other in enumerate(setup.sides, 1) if at != side}
        if player.name and player.name.casefold() in taken:
            player = evolve(player, name=f"{player.name[: LONGEST_NAME - 2]} {side}")
        sides = (as_player(each, player) if at == side else each for at, each in enumerate(setup.sides, 1))
        setup = evolve(setup, sides=tuple(sides))
    setup = evolve(setup, units=with_robots(setup.units, players))
    return Match(match.rulebook, setup, match.seed, match.real_dice)


class HostedPlay(Play):
    """`seats` are as for a match at one screen. The guests' are replaced."""

    def __init__(
        self,
        host: Host,
        title: str,
        front: FrontEnd,
        match: Match,
        seats: Mapping[int, Seat],
        save: Callable[[], object],
        watchers: Iterable[Watcher] = (),
        rules: HouseRules | None = None,
    ) -> None:
        super().__init__(match, seats, save, watchers, rules)
        self._host, self._front = host, front
        self.seats = self._with_guests(self.seats)
        midway = StoredMidway((), match.midway.rolls, to_json(match.midway.state)) if match.midway else None
        self._dealt = Dealt(title, match.real_dice, stored_setup(match.setup), midway)
        self._stand_in = front.unblocked(ComputerSeat(match, STAND_IN))
        setup = match.setup
        host.names = {side: setup.side(side).name for side in setup.guests} | dict(host.names)
        self._show()

    def _with_guests(self, seats: Mapping[int, Seat]) -> dict[int, Seat]:
        return {**seats, **dict.fromkeys(self._host.sides, self)}

    def reseat(self, seats: Mapping[int, Seat]) -> None:
        super().reseat(self._with_guests(seats))

    def changed(self) -> None:
        super().changed()
        self._show()

    def _show(self, asked: int | None = None, question: str = "", refused: str = "") -> None:
        match = self.match
        # The seed foretells the dice, so it is kept until the end.
        seed = str(match.seed) if isinstance(match.ask, Over) else ""
        progress = Progress(
            question=question, refused=refused, stand_ins=match.stand_ins, gave_up=match.gave_up, seed=seed
        )
        answers = tuple(turn.answer for turn in match.turns)
        self._host.show(Shown(self._dealt, answers, progress, asked))

    async def answer(self, play: Play, ask: Choice | Roll) -> Answers:
        """The seat of every guest."""
        assert isinstance(ask, Choice)
        if self._host.wants_seat_back(ask.side) and ask.side in self.match.stood_in:
            self.match.take_back(ask.side)
            self.changed()
        if ask.side in self.match.stood_in:
            return await self._stand_in.answer(play, ask)
        refused = ""
        while reply := await self._reply_to(ask, refused):
            try:
                return self._obey(reply, ask)
            except NotAllowed as refusal:
                refused = str(refusal)
        return ()

    async def _reply_to(self, ask: Choice, refused: str) -> Reply | None:
        """None if the host has handed the seat to the computer meanwhile, or given up."""
        question = secrets.token_hex(4)
        self._show(ask.side, question, refused)
        while not (reply := self._host.take_reply(ask.side, question)):
            await self._front.wait(ask)
            if self._host.shown.progress.question != question:
                return None
        return reply

    def on_offer(self, planned: Answer, ask: Choice) -> Answer | None:
        """The later moves of a guest's plan are only words, until they are asked for."""
        with suppress(NotAllowed):
            return ask.parse(spell(planned))
        return None

    def _obey(self, reply: Reply, ask: Choice) -> Answers:
        if reply.wish is Wish.MOVE:
            first, *rest = reply.moves or ("",)
            return (ask.parse(first), *map(Move, rest))
        if reply.wish is Wish.UNDO:
            undone = self.match.turns[reply.turns - 1 :] if 0 < reply.turns <= len(self.match.turns) else []
            if not undone or any(turn.undoer != ask.side for turn in undone):
                raise NotAllowed("Undo never goes back past a roll or another side's choice.")
            self.undo(ask.side, reply.turns)
            self._front.rewound()
        elif reply.wish is Wish.GIVE_UP and guest_may_give_up(self.match.setup):
            self.give_up(ask.side)
        else:
            self._host.wants_seat_back(ask.side)
            self.let_computer_play((ask.side,))
            self.changed()
        return ()
