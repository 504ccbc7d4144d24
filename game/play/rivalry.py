"""The tally between the people in a match, and the extra HP on offer to one who keeps losing."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

from attrs import evolve

from game.engine.match import Match
from game.engine.rulebook import Over
from game.engine.scenario import Scenario, scenario_of
from game.engine.setup import PERSONS
from game.engine.teams import camps
from game.storage import tallies
from game.storage.tallies import Result

# What one step of help gives each mecha, in the rulebook's own kind of health.
HP_STEPS: Mapping[str, int] = {"bolly": 1, "risus": 1, "thrash": 5, "giants": 1}
MOST_STEPS = 4
LOSSES_BEFORE_HELP = 2


class HelpOffer(NamedTuple):
    """With `after_a_win`, it is less than they last had, and may be nothing."""

    side: int
    name: str
    extra_hp: int
    after_a_win: bool

    def applied(self, scenario: Scenario) -> Scenario:
        sides = list(scenario.sides)
        sides[self.side - 1] = evolve(sides[self.side - 1], extra_hp=self.extra_hp)
        return evolve(scenario, sides=tuple(sides))

    @property
    def gives(self) -> str:
        """As `about`, it is for `Skin.say`, with a `name`."""
        return f"+{self.extra_hp} HP for {{name}}" if self.extra_hp else "no extra HP"

    @property
    def about(self) -> str:
        if not self.after_a_win:
            return f"Want a closer game? Give {{name}} {self.extra_hp} extra HP on each mecha."
        less = f"only {self.extra_hp}" if self.extra_hp else "no"
        return f"Well played, {{name}}! Ready to try with {less} extra HP?"


class Rivalry(NamedTuple):
    """`wins` has each person's name, in the order of their sides."""

    wins: Mapping[str, int]
    offer: HelpOffer | None

    @property
    def score(self) -> str:
        return ", ".join(f"{name} {wins}" for name, wins in self.wins.items())


def rivals_in(scenario: Scenario) -> dict[int, str]:
    """Each person's name, by side. Empty unless they all have different names, and some are enemies."""
    sides = enumerate(scenario.sides, 1)
    names = {at: side.name for at, side in sides if side.player in PERSONS and scenario.mecha_of(at)}
    named = len({name.casefold() for name in names.values()} - {""}) == len(names)
    enemies = sum(any(side in names for side in camp) for camp in camps(scenario.sides)) > 1
    return names if named and enemies else {}


def rivalry_in(scenario: Scenario) -> Rivalry | None:
    """From the games between just these people, in any rulebook."""
    if not (names := rivals_in(scenario)):
        return None
    people = set(map(str.casefold, names.values()))
    games = [game for game in map(_folded, tallies.read_tallies().games) if set(game.players) == people]
    wins = {name: sum(name.casefold() in game.winners for game in games) for name in names.values()}
    offers = [
        HelpOffer(side, name, due[0] * HP_STEPS[scenario.rulebook], due[1])
        for side, name in names.items()
        if (due := _help_due(name.casefold(), games))
    ]
    return Rivalry(wins, max(offers, key=lambda offer: offer.extra_hp, default=None))


def _folded(game: Result) -> Result:
    players, winners = (tuple(map(str.casefold, names)) for names in (game.players, game.winners))
    helped = {name.casefold(): steps for name, steps in game.helped.items()}
    return evolve(game, players=players, winners=winners, helped=helped)


def _help_due(person: str, games: Sequence[Result]) -> tuple[int, bool] | None:
    """The steps of help to offer, and whether they won their last game."""
    steps: int | None = None
    losses = 0
    for game in games:
        had = game.helped.get(person, 0)
        if person in game.winners:
            # Extra HP that a scenario gave is not ours to take away.
            steps, losses = min(had - 1, MOST_STEPS) if had > 0 and steps is not None else None, 0
        # The cure for losing to someone who was helped is that their help shrinks.
        elif game.winners and not any(game.helped.get(winner, 0) > had for winner in game.winners):
            losses += 1
            if losses >= LOSSES_BEFORE_HELP or (had and steps is not None):
                steps = min(max(steps or 0, had) + 1, MOST_STEPS)
    return None if steps is None else (steps, not losses)


class AfterGame(NamedTuple):
    """`score` is empty where no tally is kept. `offer` is only there if it would change something."""

    score: str = ""
    offer: HelpOffer | None = None
    news: str | None = None


def count_game(match: Match) -> AfterGame:
    """Enters a finished match in the tally, unless it is there already or the computer finished it."""
    scenario, over = scenario_of(match.setup), match.ask
    if not isinstance(over, Over) or not (names := rivals_in(scenario)):
        return AfterGame()
    news = None if match.stand_ins else tallies.record(_result(match, over, names))
    rivalry = rivalry_in(scenario)
    assert rivalry
    offer = rivalry.offer
    if offer:
        more = offer.extra_hp - match.setup.side(offer.side).extra_hp
        offer = offer if (more < 0 if offer.after_a_win else more > 0) else None
    uncounted = ". The computer finished this one, so it doesn't count" * bool(match.stand_ins)
    return AfterGame(rivalry.score + uncounted, offer, news)


def _result(match: Match, over: Over, names: Mapping[int, str]) -> Result:
    setup, step = match.setup, HP_STEPS[match.setup.rulebook]
    # Not the answers: a copy, or another try from a replay, is still the same game.
    dealt = (match.seed, setup.rulebook, setup.board.name, len(setup.units), list(names.values()))
    extras = {name: setup.side(side).extra_hp for side, name in names.items()}
    return Result(
        sha256(ascii(dealt).encode()).hexdigest()[:12],
        setup.rulebook,
        tuple(names.values()),
        tuple(name for side, name in names.items() if side in over.winners),
        {name: -(-extra // step) for name, extra in extras.items() if extra > 0},
    )
