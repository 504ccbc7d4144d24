"""Everything that the battle screen shows at one moment."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from attrs import frozen

from game.hexes.coords import Hex
from game.ui.draw.canvas import Action, Canvas
from game.ui.draw.colours import TEXT, Colour
from game.ui.draw.scene import Body, Build, Scene
from game.ui.keys import Key
from game.ui.menu import Menu
from game.ui.page import Page


class Meter(NamedTuple):
    """`losing` of the `left` are about to go."""

    name: str
    left: int
    full: int
    losing: int = 0


NO_MOVES = Meter("", 0, 0)


class UnitCard(NamedTuple):
    letter: str
    side: int
    name: str
    at: Hex
    health: Meter
    # `NO_MOVES` where units have no move points.
    moves: Meter
    lines: tuple[str, ...]
    badges: tuple[tuple[str, Colour], ...] = ()
    out: bool = False
    body: Body = Body.MECHA
    # Anything else that runs down, such as ammo. Each takes a line of its own.
    meters: tuple[Meter, ...] = ()
    # Names and figures, most wanted first. On the panel, they stand in for `meters` and `lines`.
    brief: tuple[tuple[str, str], ...] = ()
    build: Build = Build()
    # When it moves in this round, or what a critter will do: ways to say so, longest first.
    turn: tuple[str, ...] = ()
    # The names of its parts.
    parts: tuple[str, ...] = ()
    # One of a crowd. On the panel it has one line, below the others, and none once it is out.
    compact: bool = False
    hero: bool = False
    # The viewer doesn't know where it is, and `at` is where it was last seen.
    unseen: bool = False

    @property
    def on_board(self) -> bool:
        return not (self.out or self.unseen)


class TurnSlot(NamedTuple):
    """A unit's place in the order of a round."""

    letter: str
    side: int
    name: str
    gone: bool
    now: bool


class Die(NamedTuple):
    """`good` is None while it tumbles, or if no face is better than another."""

    caption: str
    face: int
    verdict: str = ""
    good: bool | None = None
    sides: int = 6


class Pool(NamedTuple):
    """Dice rolled together. Face 0 is yet to be rolled, and faces under `counts_from` are dimmed."""

    caption: str
    faces: tuple[int, ...]
    sides: int = 6
    verdict: str = ""
    good: bool | None = None
    counts_from: int = 1
    helped_by: "Pool | None" = None
    # Each die's colour, where it matters who gave it.
    papers: tuple[Colour, ...] = ()


class Backdrop(Protocol):
    """What a presenter shows in place of a board. Two that look alike are equal."""

    def draw(self, canvas: Canvas, height: int) -> None:
        """On the top rows of the canvas."""


class Note(NamedTuple):
    text: str
    ink: Colour = TEXT
    # It is left out, sooner than cut off another.
    spare: bool = False
    # It says who could hit whom, which a lesson with no fight leaves out.
    of_attacks: bool = False


class Working(NamedTuple):
    """The sums behind a chance: a line or two for under the board, and a page that explains each term."""

    lines: tuple[Note, ...] = ()
    page: Page | None = None


class Chip(NamedTuple):
    """A small button in a row of them. The `main` one does what Enter does."""

    label: str
    action: Action | None
    lit: bool = False
    main: bool = False


class Talk(NamedTuple):
    """A rival, and what they say, if anything, in the skin's words."""

    rival: str
    side: int
    name: str
    words: str = ""

    @property
    def quoted(self) -> str:
        return f'{self.name}: "{self.words}"'


@frozen
class View:
    scene: Scene
    cards: tuple[UnitCard, ...]
    round: int
    phase: str
    # Who acts and what to do, in that side's colour.
    prompt: str = ""
    side: int | None = None
    # The unit that acts, then others whose cards matter now.
    featured: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    # The rows kept for notes, so that a menu below them stays still.
    notes_high: int = 0
    chips: tuple[tuple[Chip, ...], ...] = ()
    menu: Menu | None = None
    dice: tuple[Die, ...] = ()
    keys: tuple[Key, ...] = ()
    # The hex that the keyboard is pointing at.
    pointer: Hex | None = None
    # The coach's sentence.
    advice: str = ""
    # Shown in place of `dice`.
    pools: tuple[Pool, ...] = ()
    # A presenter gives every one of its views a stage, or none of them.
    stage: Backdrop | None = None
    # A picture that covers the board and the panel for a moment.
    close_up: Backdrop | None = None
    # Rows are kept for each of these two, so a presenter gives it to all of its views or to none.
    order: tuple[TurnSlot, ...] | None = None
    working: Working | None = None
    # The most lines that a menu of this battle is likely to have.
    menu_high: int = 0


class Beat(NamedTuple):
    """A moment of animation, as views and the seconds to hold each, and what the log says after it.

    A skipped beat's frames are never made. With `carries_on`, the words join the log's last line.
    """

    frames: Iterable[tuple[View, float]]
    words: str = ""
    carries_on: bool = False
    # Where it leaves a mark on the ground for the rest of the battle.
    craters: tuple[Hex, ...] = ()
    # Words that only plain mode needs, since the screen shows what they say.
    minor: bool = False
    # What the screen's log says in place of its last line and these words, such as where a walk has got to.
    in_short: str = ""
