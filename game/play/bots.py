"""An outside program as a player in the arena. One that fails forfeits the game."""

import json
import os
import shlex
import shutil
import time
from collections.abc import Callable, Iterator, Sequence

from game.bad_input import BadInput, safe_line
from game.engine.match import Match
from game.engine.rulebook import Choice, NotAllowed, Roll
from game.play.bot_process import BotProcess, Ended
from game.play.loop import Answers, Play
from game.play.protocol import Line
from game.play.referee import JsonSeat

# For one question: wrong answers and hints together.
MOST_TRIES = 5
# After so many in a row, it is not started again.
MOST_FORFEITS = 3


class Forfeit(Exception):
    pass


class Bot:
    """It is started when it is first needed. `tell` gets a sentence for each forfeit. Raises `BadInput`."""

    def __init__(self, command: str, seconds: float, tell: Callable[[str], None]) -> None:
        self._name, self._seconds, self._tell = f"run:{safe_line(command, 60)}", seconds, tell
        try:
            # On Windows a backslash parts folders.
            self._words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
        except ValueError:
            raise BadInput(f'"{self._name}" has a quote that is not closed') from None
        if not self._words or not shutil.which(self._words[0]):
            raise BadInput(f'"{self._name}" names no program that can be run')
        self._process: BotProcess | None = None
        self._last_line: Line = {}
        self.games = self.forfeits = self._in_a_row = 0
        # Whether the process has played a game, and not yet answered in this one.
        self._between_games = False

    def __str__(self) -> str:
        return self._name

    def send(self, line: Line) -> None:
        if self._in_a_row >= MOST_FORFEITS:
            raise Forfeit
        try:
            self._process = self._process or BotProcess(self._words)
        except OSError as fault:
            raise Forfeit(f"it could not be started ({fault.strerror})") from None
        self._last_line = line
        self._process.send(json.dumps(line))

    def receive(self) -> str:
        assert self._process
        try:
            answer = self._process.receive(self._seconds)
        except TimeoutError:
            raise Forfeit(
                f"it gave no answer in {self._seconds:g} seconds. Does it flush its output?"
            ) from None
        except Ended:
            process, played_one = self._process, self._between_games
            status = self.close()
            if not played_one:
                said = f' It last said: "{process.last_error}"' * bool(process.last_error)
                raise Forfeit(f"it stopped, with exit status {status}.{said}") from None
            # A bot may end with each game.
            self.send(self._last_line)
            return self.receive()
        self._between_games = False
        return answer

    def finish(self, line: Line) -> None:
        """With the last line of a game that it did not forfeit."""
        self.games, self._in_a_row = self.games + 1, 0
        if self._process:
            self._process.send(json.dumps(line))
            self._between_games = True

    def forfeit(self, why: str) -> None:
        self.close()
        self.games, self.forfeits, self._in_a_row = self.games + 1, self.forfeits + 1, self._in_a_row + 1
        if self._in_a_row <= MOST_FORFEITS:
            rest = f" That is {MOST_FORFEITS} in a row, so it forfeits the rest." * (
                self._in_a_row == MOST_FORFEITS
            )
            self._tell(f"{self} forfeits game {self.games}: {why}{rest}")

    def close(self) -> int | None:
        process, self._process, self._between_games = self._process, None, False
        return process.stop() if process else None


class BotSeat(JsonSeat):
    """Adds the length of each answer to `times`, in ms."""

    def __init__(self, bot: Bot, match: Match, sides: Sequence[int], times: list[float]) -> None:
        super().__init__(match, sides, self._pass_on, self._replies(), details=True)
        self._bot, self._times, self._tries, self._forfeited = bot, times, 0, False

    def _pass_on(self, line: Line) -> None:
        self._tries += 1
        if self._tries > MOST_TRIES:
            raise Forfeit(f"it gave no option in {MOST_TRIES} tries. {line.get('error', '')}".strip())
        self._bot.send(line)

    def _replies(self) -> Iterator[str]:
        while True:
            began = time.perf_counter()
            answer = self._bot.receive()
            self._times.append(1000 * (time.perf_counter() - began))
            yield answer

    async def answer(self, play: Play, ask: Choice | Roll) -> Answers:
        self._tries = 0
        try:
            return await super().answer(play, ask)
        except Forfeit as fault:
            self._forfeited = True
            self._bot.forfeit(str(fault))
            play.give_up(ask.side)
            return ()

    def undo(self, play: Play, side: int) -> None:
        raise NotAllowed("There is no undo in the arena.")

    def tell_the_end(self) -> None:
        if not self._forfeited:
            self._bot.finish(self.next_line())
