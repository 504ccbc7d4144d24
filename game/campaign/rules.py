"""What a rulebook gives a run: its foes, and what happens between battles."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

from attrs import field, frozen

from game.campaign.route import Route, Stop
from game.engine.aim import AimKind
from game.engine.data import Data
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.scenario import Recruit
from game.engine.setup import Setup

PLAYERS_SIDE = 1
# The word of an offer that only leaves a menu. Escape takes it.
BACK = "back"

Party = TypeVar("Party")


@frozen
class Line:
    """One of the game's sentences, with `{places}` for `facts`, so that a skin can put it in its own words.

    A fact whose key begins with `card` names a card or an optional rule. The others are shown as they are.
    """

    text: str
    facts: Mapping[str, str] = field(factory=dict)


class Member(NamedTuple):
    """A friend or a foe, as the route shows it."""

    name: str
    health: int
    full: int
    about: Line
    # Its cards or its design, for its picture.
    recruit: Recruit


class Belonging(NamedTuple):
    name: Line
    about: Line


class Briefing(NamedTuple):
    """What is known of a stop before it is chosen. `news` is about rules that are new there."""

    ground: Line
    foes: tuple[Member, ...]
    prize: Line
    news: tuple[Line, ...] = ()
    # What the prize does, where its name doesn't say.
    prize_about: Line | None = None


class Refit(NamedTuple):
    """What the workshop is opened with."""

    design: Data
    budget: int


class CampOffer(NamedTuple):
    """`word` is what `take` is given. `card` is one to picture it by.

    With a `refit`, the screens open the workshop in place of taking it, and the guide is a `Builder`.
    """

    word: str
    label: Line
    about: Line
    card: str = ""
    refit: Refit | None = None


class Camp(NamedTuple):
    """One question between battles. One with a `place` is a menu there, with `notes` beside it."""

    question: Line
    offers: tuple[CampOffer, ...]
    place: str = ""
    notes: tuple[Line, ...] = ()


class CampaignRules(Protocol[Party]):
    """A party is a frozen attrs class with all that lasts between battles. The player is side 1."""

    party_kind: type[Party]
    themes: tuple[str, ...]
    # The kinds of prize. `furnish` is given a stop with one of them, and may say more exactly.
    prizes: tuple[str, ...]
    # A sentence for the first screen, on what lasts between battles.
    blurb: str

    def aims(self, rng: Rng) -> Sequence[Sequence[AimKind]]:
        """For each of the route's battles, the aims that its stops may have."""

    def furnish(self, stop: Stop, tier: int, rng: Rng) -> Stop:
        """The stop with its foes, rules and prize."""

    def set_out(self, tier: int, rng: Rng) -> Party: ...

    def crew(self, party: Party) -> tuple[Member, ...]: ...

    def belongings(self, party: Party) -> tuple[Belonging, ...]: ...

    def briefing(self, party: Party, stop: Stop) -> Briefing: ...

    def setup(self, party: Party, stop: Stop, seed: int) -> Setup:
        """Side 1 is `human`. The same stop and seed give the same ground, whatever the party."""

    def after(self, party: Party, stop: Stop, match: Match, rng: Rng) -> tuple[Party, Sequence[Line]]:
        """The party after a win, and what the story says of it."""

    def second_chance(self, party: Party) -> Party:
        """The party as it was before a lost battle, patched up to try again."""

    def camp(self, party: Party) -> Camp | None:
        """None once the party is ready to go on."""

    def take(self, party: Party, word: str, rng: Rng) -> tuple[Party, Sequence[Line]]: ...

    def favourite(self, party: Party, ahead: Route) -> str:
        """The offer that a sensible player would take."""

    def appeal(self, party: Party, stop: Stop) -> float:
        """How much a sensible player would like to go there next."""

    def fault(self, party: Party) -> str | None:
        """What is wrong with a party that was read from a file, if anything."""


class Builder(Protocol[Party]):
    def rebuilt(self, party: Party, design: Data) -> tuple[Party, Sequence[Line]]:
        """Raises `NotAllowed` if the design breaks a rule or the budget."""
