"""A guest's loop. Its match is a copy with no seed, which moves only when the host says that it has."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, cast

from attrs import evolve

from game.bad_input import BadInput, errors_in
from game.engine.match import Match, Midway, without_guests
from game.engine.rng import new_seed
from game.engine.rulebook import Answer, Choice, NotAllowed, Over, Roll, spell
from game.engine.setup import GUEST, HUMAN, PERSONS
from game.network.front_end import FrontEnd
from game.network.guest import Guest, Heard
from game.network.messages import Progress, Reply, Wish, guest_may_give_up, shared_start
from game.play.loop import Answers, HouseRules, Play, Seat, Watcher
from game.rules import rulebook_named
from game.storage.saves.reading import position_of
from game.storage.saves.schema import setup_of
from game.storage.stored_json import read_seed
from game.storage.values import Given

_CURE = "The two games may be different versions of hexmecha. Put the same one on both computers."


class NewMatch(Exception):
    """The host has left the match that the guest was following, for another."""


def copy_of(heard: Heard) -> Match:
    """To a guest, its own side is `human`, and every other person is a `guest`. Raises `BadInput`."""
    dealt = heard.dealt
    assert dealt
    with errors_in("The host's game can't be followed", _CURE):
        setup = setup_of(dealt.setup)
        if heard.side not in setup.guests:
            raise BadInput(f"side {heard.side} is not a guest's")
        sides = tuple(
            evolve(side, player=HUMAN if number == heard.side else GUEST) if side.player in PERSONS else side
            for number, side in enumerate(setup.sides, 1)
        )
        setup, rulebook, midway = evolve(setup, sides=sides), rulebook_named(setup.rulebook), None
        if dealt.midway:
            midway = Midway(position_of(rulebook, setup, dealt.midway.state, "midway"), dealt.midway.rolls)
    match = Match(rulebook, setup, 0, dealt.real_dice, midway)
    for text in heard.progress.answers:
        match.answer(_parsed(match, text))
    _follow_the_rest(match, heard.progress)
    return match


def _parsed(match: Match, text: str) -> Answer:
    try:
        return match.ask.parse(text)
    except NotAllowed as refusal:
        raise BadInput(f"The host's game can't be followed: {refusal} {_CURE}") from None


def _follow_the_rest(match: Match, progress: Progress) -> None:
    """Once the match has every answer."""
    match.stand_ins = tuple(each for each in progress.stand_ins if each.side in match.setup.persons)
    if progress.gave_up and progress.gave_up in match.setup.persons:
        match.give_up(progress.gave_up)
    if progress.seed:
        match.seed = read_seed(Given(progress.seed, "The host's seed"))


def without_the_host(match: Match) -> Match:
    """A game of the guest's own from this position, with new dice, and the computer for everyone else."""
    setup = evolve(match.setup, sides=without_guests(match.setup.sides))
    answers = tuple(spell(turn.answer) for turn in match.turns)
    midway = Midway(evolve(cast(Any, match.state), setup=setup), match.rolls, answers)
    return Match(match.rulebook, setup, new_seed(), midway=midway)


class GuestPlay(Play):
    """It takes every seat itself, and asks the person only when the host does."""

    def __init__(
        self,
        guest: Guest,
        heard: Heard,
        front: FrontEnd,
        match: Match,
        seats: Mapping[int, Seat],
        save: Callable[[], object],
        watchers: Iterable[Watcher] = (),
        rules: HouseRules | None = None,
    ) -> None:
        super().__init__(match, dict.fromkeys(seats, self), save, watchers, rules)
        self._guest, self._front, self._dealt, self._side = guest, front, heard.dealt, heard.side
        self._answers, self.may_give_up = heard.progress.answers, guest_may_give_up(match.setup)
        # What the person wants, until it can be sent; and the question that was last replied to.
        self._reply: Reply | None = None
        self._replied_to: tuple[str, int] | None = None

    async def run(self) -> None:
        await super().run()
        _follow_the_rest(self.match, self._guest.heard.progress)

    @property
    def is_replaced(self) -> bool:
        heard = self._guest.heard
        ended = isinstance(self.match.ask, Over) and not heard.progress.seed
        return heard.dealt is not None and (ended or (heard.dealt, heard.side) != (self._dealt, self._side))

    @property
    def is_overtaken(self) -> bool:
        """Whether the host has gone on without the answer that the person is thinking about."""
        heard = self._guest.heard
        progress = heard.progress
        moved = progress.answers != self._answers or progress.gave_up is not None
        return self.is_replaced or (moved and heard.dealt is not None)

    async def answer(self, play: Play, ask: Choice | Roll) -> Answers:
        """The seat of every side, and of the dice."""
        heard, turns = self._guest.heard, len(self.match.turns)
        progress = heard.progress
        if self.is_replaced:
            raise NewMatch
        if heard.dealt is None:
            await self._front.wait(ask)
        elif (same := shared_start(self._answers[:turns], progress.answers)) < turns:
            self.match.rewind(same)
            self._moved_on(progress)
            self._front.rewound()
        elif len(progress.answers) > turns:
            self._moved_on(progress)
            return (_parsed(self.match, progress.answers[turns]),)
        else:
            _follow_the_rest(self.match, progress)
            if not isinstance(self.match.ask, Over):
                await self._reply_if_asked(heard, ask)
        return ()

    async def _reply_if_asked(self, heard: Heard, ask: Choice | Roll) -> None:
        progress, ours = heard.progress, isinstance(ask, Choice) and ask.side == self._side
        asked = ours and progress.question and not heard.trouble
        if not asked or self._replied_to == (progress.question, heard.calls):
            await self._front.wait(ask)
        elif self._reply:
            self._guest.send(evolve(self._reply, question=progress.question))
            self._reply, self._replied_to = None, (progress.question, heard.calls)
        elif answers := await self._front.answer(self, ask):
            self._reply = Reply(Wish.MOVE, moves=tuple(map(spell, answers)))

    def undo(self, side: int, turns: int | None = None) -> None:
        self._reply = Reply(Wish.UNDO, turns=len(self.match.turns) if turns is None else turns)

    def give_up(self, side: int) -> None:
        self._reply = Reply(Wish.GIVE_UP)

    def let_computer_play(self, sides: Iterable[int]) -> None:
        self._reply = Reply(Wish.COMPUTER)

    def take_back(self) -> None:
        self._reply = None
        self._guest.send(Reply(Wish.TAKE_BACK))

    def reseat(self, seats: Mapping[int, Seat]) -> None:
        """The host seats the computer."""

    @property
    def is_leaving(self) -> bool:
        """Whether the person has asked to stop playing, which the host hears at their next turn."""
        return self._reply is not None and self._reply.wish in (Wish.GIVE_UP, Wish.COMPUTER)

    def _moved_on(self, progress: Progress) -> None:
        self._answers, self._reply = progress.answers, self._reply if self.is_leaving else None
