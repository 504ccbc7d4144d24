"""What a rulebook gives a run: its foes, and what happens between battles."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from attrs import field, frozen

from game.campaign.route import Route, Stop
from game.engine.data import Data
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.scenario import Recruit
from game.engine.setup import Setup

PLAYERS_SIDE = 1
# A second person plays the first team-mate, as a side of their own.
PARTNERS_SIDE = 3
# The word of an offer that only leaves a menu. Escape takes it.
BACK = "back"
# The word of an offer that leaves a shop for good.
LEAVE = "leave"

DANGERS = ("low", "medium", "high", "extreme")

Party = TypeVar("Party")


@frozen
class Line:
    """One of the game's sentences, with `{places}` for `facts`, so that a skin can put it in its own words.

    A fact whose key begins with `card` names a card or an optional rule. The others are shown as they are.
    """

    text: str
    facts: Mapping[str, str] = field(factory=dict)


# The `stakes` of a fight that must be won.
MUST_WIN = Line("If you lose or give up, the run is over.")


@frozen
class Start:
    """How a run is set up, apart from its seed. A rulebook that has no use for a choice ignores it."""

    tier: int = 1
    gentle: bool = False
    pilot: str = ""
    colour: int | None = None
    # One of the rulebook's starters. With none, the first.
    starter: str = ""
    # The name of a second person at the keyboard.
    partner: str = ""
    # From the player's book. With None for `medals`, everything is unlocked.
    medals: frozenset[str] | None = None
    met: frozenset[str] = frozenset()
    # Whether the first land brings in one new thing at a time.
    teaching: bool = False
    # What the pilot's own mecha is called. With none, it has the pilot's name.
    robot: str = ""


class Member(NamedTuple):
    """A friend or a foe, as the route shows it."""

    name: str
    health: int
    full: int
    about: Line
    # Its cards or its design, for its picture.
    recruit: Recruit
    # For its own page.
    details: tuple[Line, ...] = ()


class Belonging(NamedTuple):
    name: Line
    about: Line


class Starter(NamedTuple):
    """A mecha to set out with, and its team-mate. With a `medal`, it is locked until that is won."""

    word: str
    crew: tuple[Member, ...]
    about: Line
    medal: str = ""


class Medal(NamedTuple):
    word: str
    name: Line
    about: Line
    # What it unlocks, if anything.
    opens: Line | None = None


class Book(NamedTuple):
    """All that there is to find, from run to run. Parts and critters go by the names of their cards."""

    medals: tuple[Medal, ...] = ()
    starters: tuple[Starter, ...] = ()
    parts: tuple[str, ...] = ()
    critters: tuple[str, ...] = ()
    # Each rival's word, with its name and a line about it.
    rivals: tuple[tuple[str, "Belonging"], ...] = ()
    # Each locked colour, from 1, with the medal that opens it.
    colours: tuple[tuple[int, str], ...] = ()
    # What each tier adds, from tier 1.
    tiers: tuple[str, ...] = ()


class Finds(NamedTuple):
    """What a run has added to the book so far, and its best moment, with that battle's depth."""

    medals: tuple[str, ...] = ()
    met: tuple[str, ...] = ()
    best: tuple[int, Line] | None = None


class Stock(NamedTuple):
    """Something that a party has a count of. With a `most`, the run ends when there are none."""

    icon: str
    name: str
    amount: int
    most: int = 0
    # Written before the amount, such as `$`.
    sign: str = ""

    @property
    def shown(self) -> str:
        return f"{self.sign}{self.amount:,}"


class Bonus(NamedTuple):
    goal: Line
    # As the battle stands: whether it would be paid, and whether it no longer can be.
    met: bool = False
    failed: bool = False


class Briefing(NamedTuple):
    """What is known of a stop before it is chosen. `news` is about what is new there.

    At a stop with no fight, `prize` says what is to be had.
    """

    ground: Line
    foes: tuple[Member, ...]
    prize: Line
    news: tuple[Line, ...] = ()
    # What the prize does, where its name doesn't say.
    prize_about: Line | None = None
    bonus: Line | None = None
    # What a rival says.
    talk: Line | None = None
    # What losing or giving up would cost.
    stakes: Line | None = None
    # One of `DANGERS`, if the campaign rates its fights.
    danger: str = ""
    # Why this party can't go there.
    barred: Line | None = None


class Refit(NamedTuple):
    """What the workshop is opened with. `fee` says what it would cost to fit a design, if anything."""

    design: Data
    budget: int
    rules: tuple[str, ...] = ()
    fee: Callable[[Data], str] | None = None


class CampOffer(NamedTuple):
    """`word` is what `take` is given. `card` is one to picture it by.

    With a `refit`, the screens open the workshop in place of taking it, and the guide is a `Builder`.
    One that is `barred` is shown, with the reason, but can't be taken.
    """

    word: str
    label: Line
    about: Line
    card: str = ""
    refit: Refit | None = None
    # A mecha to picture it by.
    member: Member | None = None
    price: int = 0
    barred: Line | None = None
    # Whether it is an improved part, or would make one.
    improved: bool = False
    # For a risk: the least that a die must show.
    needs: int = 0
    # Beside its label in a menu, in place of a `price` in scrap.
    aside: str = ""


class Camp(NamedTuple):
    """One question between battles. One with a `place` is a menu there, with `notes` beside it.

    One with a `scene` has that picture, and `notes` tell its story. `die` has just been rolled for it.
    """

    question: Line
    offers: tuple[CampOffer, ...]
    place: str = ""
    notes: tuple[Line, ...] = ()
    scene: str = ""
    die: int = 0
    # The word of the offer that the marker starts on.
    suggested: str = ""
    # A mecha to show beside a menu, where there is room.
    member: Member | None = None

    @property
    def open_offers(self) -> tuple[CampOffer, ...]:
        return tuple(offer for offer in self.offers if not offer.barred)

    def lit(self, word: str = "") -> CampOffer:
        """Where the marker starts: on the offer called `word`, or the suggested one, or the first."""
        return min(self.open_offers, key=lambda offer: (offer.word != word, offer.word != self.suggested))


class CampaignRules(Protocol[Party]):
    """A party is a frozen attrs class with all that lasts between battles. The player is side 1."""

    party_kind: type[Party]
    themes: tuple[str, ...]
    # Sentences for the first screen: what a run is, and what ends one.
    blurb: str
    ending: str
    book: Book

    def route(self, seed: int, start: Start) -> Route: ...

    def set_out(self, start: Start, rng: Rng) -> Party: ...

    def start_of(self, party: Party) -> Start:
        """With the starter and the partner that it set out with."""

    def stocks(self, party: Party) -> tuple[Stock, ...]: ...

    def finds(self, party: Party) -> Finds: ...

    def bonus(self, stop: Stop, match: Match) -> Bonus | None: ...

    def arrive(self, party: Party, stop: Stop, ahead: Route, rng: Rng) -> Party:
        """At a stop with no fight."""

    def crew(self, party: Party) -> tuple[Member, ...]: ...

    def belongings(self, party: Party) -> tuple[Belonging, ...]: ...

    def briefing(self, party: Party, stop: Stop) -> Briefing: ...

    def setup(self, party: Party, stop: Stop, seed: int) -> Setup:
        """Side 1 is `human`. The same stop and seed give the same ground, whatever the party."""

    def after(
        self, party: Party, stop: Stop, match: Match, ahead: Route, rng: Rng
    ) -> tuple[Party, Sequence[Line]]:
        """The party after a battle, won or lost, and what the story says of it."""

    def goes_on(self, party: Party, stop: Stop, match: Match) -> bool:
        """Whether the party that went into this lost battle can go on without its prize."""

    def second_chance(self, party: Party) -> Party:
        """The party as it was before a lost battle, patched up to try again."""

    def camp(self, party: Party) -> Camp | None:
        """None once the party is ready to go on. A run may begin with one."""

    def take(self, party: Party, word: str, ahead: Route, rng: Rng) -> tuple[Party, Sequence[Line]]: ...

    def favourite(self, party: Party, ahead: Route) -> str:
        """The offer that a sensible player would take."""

    def appeal(self, party: Party, stop: Stop) -> float:
        """How much a sensible player would like to go there next."""

    def fault(self, party: Party) -> str | None:
        """What is wrong with a party that was read from a file, if anything."""


class PlainCampaign(Generic[Party]):
    """The answers of one that has no starters, medals or bonus goals, and a fight at every stop."""

    def start_of(self, party: Party) -> Start:
        return Start()

    def finds(self, party: Party) -> Finds:
        return Finds()

    def bonus(self, stop: Stop, match: Match) -> Bonus | None:
        return None

    def arrive(self, party: Party, stop: Stop, ahead: Route, rng: Rng) -> Party:
        return party


class Builder(Protocol[Party]):
    def rebuilt(self, party: Party, design: Data) -> tuple[Party, Sequence[Line]]:
        """Raises `NotAllowed` if the design breaks a rule or the budget."""
