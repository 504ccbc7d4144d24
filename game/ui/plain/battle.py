"""Plain mode's end of the loop: the seat of whoever is typing."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.bad_input import either
from game.campaign.rivals import rivals_fielded
from game.engine.match import Match, Turn
from game.engine.rulebook import Answer, Choice, NotAllowed, Over, Plan, Roll
from game.play.loop import Answers, Play, run_blocking
from game.play.seats import seats_for
from game.ui.battle.aims import aim_in_brief, team_or_side
from game.ui.battle.audience import Audience
from game.ui.battle.face_counts import faces_to_count, tallied
from game.ui.battle.sentences import entrances
from game.ui.plain import coaching
from game.ui.plain.battle_log import BattleLog, result
from game.ui.plain.console import Console, Option, exactly, folded, roughly
from game.ui.plain.info_commands import Command, InfoCommands
from game.ui.registry import narrator_for

# Saves the match, and may return something to tell the player.
Save = Callable[[], str | None]


class InRun(NamedTuple):
    """What a run adds to a battle: the cost of giving up, and how its houses and bonus stand."""

    stakes: str
    standing: Callable[[], str]


class AskAgain(Exception):
    """The match or its seats may have changed, so the loop must ask afresh."""


def play_to_end(console: Console, match: Match, save: Save, in_run: InRun | None = None) -> None:
    """`save` is called after every change. `Leaving` and `KeyboardInterrupt` are the caller's to catch."""
    ConsoleSeat(console, match, save, in_run).run()


class ConsoleSeat:
    def __init__(self, console: Console, match: Match, save: Save, in_run: InRun | None) -> None:
        self._console, self._match, self._in_run, self._standing = console, match, in_run, ""
        self._narrator = narrator_for(match.setup.rulebook, console.skin)
        self._audience = Audience(match, self._narrator.presenter)
        # For each person, how many turns there had been when they last had to look away.
        self._looked_away: dict[int, int] = {}
        self._log = BattleLog(console, match, self._narrator)
        self._info = InfoCommands(console, match, self._narrator)
        self._play = self.new_play(
            match, seats_for(match, self), lambda: console.tell(*filter(None, [save()])), [self._watch]
        )
        self._hinted: Plan = ()
        self._at_keyboard = match.setup.humans[0] if len(match.setup.humans) == 1 else None
        self._commands: list[Command] = [
            *self._info.commands(),
            *[("bonus", "the bonus goal, and the houses that you have left", self._tell_standing)]
            * bool(in_run and in_run.standing()),
            ("hint", 'a good move, and why. Then "ok" makes it', self._hint),
            ("undo", "take back your last choice, if no die or other player came after it", self._undo),
            ("retry", "play this round again, in a game against the computer", self._retry),
            ("finish", 'let the computer finish for you. "finish all" does it for everyone', self._finish),
            ("give up", "stop now, and lose the battle", self._give_up),
            ("log", "what happened lately", lambda _: self._log.lately()),
            ("help", "this list", self._help),
        ]

    def new_play(self, *parts: Any) -> Play:
        return Play(*parts)

    def run(self) -> None:
        if side := self._audience.needs_cover():
            self._cover_for(side)
        self._introduce()
        run_blocking(self._play.run())
        self._audience.show_all()
        self._log.flush()
        self._console.tell("", *result(self._console, self._match))

    async def _watch(self, turn: Turn) -> None:
        self._log.turn(turn)
        self._cover_if_needed()

    def _cover_for(self, side: int) -> None:
        console, name = self._console, self._narrator.side(self._match.state, side)
        self._audience.cover_for(side)
        console.scroll_away()
        console.say("A mecha is hiding, so only {name} may look. Everyone else, look away!", name=name)
        console.ask(f"{name}, press Enter when nobody else is looking.")
        self._audience.uncover()

    def _cover_if_needed(self) -> None:
        """Whoever looks next is told what they missed."""
        if not (side := self._audience.needs_cover()):
            return
        turns, (last,) = self._match.turns, self._narrator.presenter.viewers
        self._log.flush()
        if last != side:
            self._looked_away[last] = len(turns)
            self._console.ask(
                f"Press Enter, then let {self._narrator.side(self._match.state, side)} have a look."
            )
        self._cover_for(side)
        self._log.retell(turns[self._looked_away.pop(side, len(turns)) :])
        for other in set(self._match.people) - {side}:
            self._looked_away.setdefault(other, len(turns))

    async def answer(self, play: Play, ask: Choice | Roll) -> Answers:
        if isinstance(ask, Roll) and self._audience.is_secret(ask):
            return (self._match.seeded_dice(),)
        self._cover_if_needed()
        self._log.round(self._match.state)
        self._log.flush()
        if self._in_run and self._in_run.standing() != self._standing:
            self._tell_standing("")
        try:
            return (self._real_dice(ask),) if isinstance(ask, Roll) else self._decide(ask)
        except AskAgain:
            return ()

    def _tell_standing(self, _: str) -> None:
        assert self._in_run
        self._standing = self._in_run.standing()
        self._console.tell(self._standing)

    def _introduce(self) -> None:
        console, setup, people = self._console, self._match.setup, self._match.people
        for number in range(1, len(setup.sides) + 1):
            who = "the computer ({level})" if number not in people else "you"
            who = "a person" if number in people and len(people) > 1 else who
            who = "a person at another screen" if number in setup.guests else who
            who = "the computer" if number in rivals_fielded(setup) else who
            allies = [console.skin.side_name(setup, ally) for ally in setup.allies(number)]
            console.say(
                "{side} is played by " + who + (", on a team with {allies}." if allies else "."),
                side=console.skin.side_name(setup, number),
                level=self._match.player_at(number, len(self._match.turns)),
                allies=allies and either(allies, "and"),
            )
        console.tell(*entrances(self._narrator.skin, setup))
        self._info.status("")
        for face in map(self._narrator.presenter.optional_rule, setup.rules):
            console.say("Extra rule: {name}. {text}", name=face.name, text=face.text)
        if setup.aim and setup.aim.side in setup.humans:
            console.say(aim_in_brief(setup.aim.kind))
        if people and not isinstance(self._match.ask, Over):
            console.tell('Type a number, then press Enter. Type "hint" or "help" at any time.')
        if not self._match.turns:
            self._log.opening()
        self._log.lately()

    def _real_dice(self, roll: Roll) -> Answer:
        state, narrator = self._match.state, self._narrator
        kind = "" if roll.sides == 6 else f"{roll.sides}-sided "
        needs = "It needs at least {}." if roll.dice == 1 else "Each die of {} or more counts."
        question = self._console.skin.say(
            "{who}: roll {dice} {what_for}.{needs} What did you roll?",
            who=narrator.name(state, roll.unit) if roll.unit else narrator.side(state, roll.side),
            dice=f"a {kind}die" if roll.dice == 1 else f"{roll.dice} {kind}dice",
            what_for=narrator.presenter.roll_for(state, roll),
            needs=f" {needs.format(roll.needs)}" if roll.needs else "",
        )
        if counting := faces_to_count(roll):
            how_many = either([f"{face}s" for face in counting], "and")
            question += f' Type how many {how_many}, as in "2 0 3". Or type "roll".'
        while True:
            typed = self._console.ask(question)
            counts = [
                int(word) for word in typed.replace(",", " ").split() if word.isdecimal() and len(word) < 6
            ]
            if counting and len(counts) == len(counting):
                if sum(counts) <= roll.dice:
                    return tallied(roll, counts)
                self._console.tell(f"That makes {sum(counts)} dice, and there are only {roll.dice}.")
                continue
            try:
                if folded(typed) == "roll":
                    return self._match.seeded_dice()
                if typed and not self._obey(typed):
                    return roll.parse(typed)
            except NotAllowed as refusal:
                self._console.tell(str(refusal))

    def _decide(self, choice: Choice) -> Plan:
        console, state = self._console, self._match.state
        if choice.side != self._at_keyboard:
            console.tell("")
            console.say("{side}, it's your turn.", side=self._narrator.side(state, choice.side))
        self._at_keyboard, self._hinted = choice.side, ()
        self._audience.turn_to(choice.side)
        options, typed = self._narrator.options(state, choice), ""
        while True:
            try:
                if typed.lower() in ("", "again"):
                    console.tell("", *self._narrator.question(state, choice))
                    console.offer(options)
                elif plan := self._plan_for(typed, choice, options):
                    return plan
            except NotAllowed as refusal:
                console.tell(str(refusal))
            typed = console.ask()

    def _plan_for(self, typed: str, choice: Choice, options: Sequence[Option[Plan]]) -> Plan:
        """Empty if what was typed is no answer."""
        if self._hinted and folded(typed) in ("ok", "yes"):
            return self._hinted
        if chosen := exactly(options, typed):
            return chosen.value
        if self._obey(typed):
            return ()
        if found := [move for move in choice.options if folded(str(move)) == folded(typed)]:
            return (found[0],)
        if order := self._narrator.understand(self._match.state, choice, typed):
            if not order.warning or self._console.agrees(order.warning):
                return order.plan
            self._console.say("Then choose again.")
        elif chosen := roughly(options, typed):
            return chosen.value
        else:
            self._console.refuse(typed, options, (word for word, _, _ in self._commands))
        return ()

    def _obey(self, typed: str) -> bool:
        typed = "help" if typed == "?" else folded(typed)
        for word, _, do in self._commands:
            if f"{typed} ".startswith(f"{word} "):
                do(typed[len(word) + 1 :])
                return True
        return False

    def _help(self, _: str) -> None:
        self._console.say("Type the number of a choice, or its first word. You can also type these.")
        lines = [
            *self._narrator.orders_in(self._match.state),
            *((word, does) for word, does, _ in self._commands if word != "retry" or not self._in_run),
            *([("roll", "let the game roll this time")] if self._match.real_dice else []),
            ("again", "repeat the question. So does an empty line"),
            ("quit", "stop for now. The game is saved after every choice"),
        ]
        self._console.tell(*(f"{word}: {self._console.skin.say(does)}." for word, does in lines))

    def _hint(self, _: str) -> None:
        if not isinstance(choice := self._match.ask, Choice):
            raise NotAllowed("No hint can help a die. Roll it, and type the number.")
        self._hinted = coaching.hint(self._console, self._narrator, self._match, choice)

    def _undo(self, _: str) -> None:
        match = self._match
        # At a shared keyboard, the player who has just chosen may still think again.
        last = match.turns[-1].ask.side if match.turns else None
        if last not in match.people or last is None or not match.can_undo(last):
            raise NotAllowed("There is nothing to undo. Undo never goes back past a die or another player.")
        self._play.undo(last)
        self._console.say("Taken back.")
        raise AskAgain

    def _asker(self) -> int:
        """The person who is being asked, or who last was. Anyone may be rolling the dice."""
        ask, people = self._match.ask, self._match.people
        if not people:
            raise NotAllowed("The computer is playing every side.")
        asked = None if isinstance(ask, Over) else ask.side
        return next(side for side in (asked, self._at_keyboard, *people) if side and side in people)

    def _finish(self, whom: str) -> None:
        match, side = self._match, self._asker()
        if whom not in ("", "all"):
            raise NotAllowed('Type "finish", or "finish all".')
        sides = match.people if whom else (side,)
        self._play.let_computer_play(sides)
        self._play.reseat(seats_for(match, self))
        names = either((self._console.skin.side_name(match.setup, side) for side in sides), "and")
        self._console.say("The computer plays for {names} from here.", names=names)
        raise AskAgain

    def _give_up(self, _: str) -> None:
        if not self._play.may_give_up:
            raise NotAllowed('The others are still playing. Type "finish", and the computer plays for you.')
        console, side = self._console, self._asker()
        who = team_or_side(console.skin, self._match.setup, side)
        if self._in_run and self._in_run.stakes:
            console.tell(self._in_run.stakes)
        if console.agrees(console.skin.say("Give up? {who} would lose this battle.", who=who)):
            self._play.give_up(side)
        raise AskAgain

    def _retry(self, _: str) -> None:
        if self._in_run:
            raise NotAllowed("In an adventure, a round can't be tried again.")
        if self._match.retry_point() is None:
            raise NotAllowed("You can try a round again once you have made a choice, if you play alone.")
        self._play.retry()
        self._console.say("Back to your first choice in round {round}.", round=self._match.round)
        raise AskAgain
