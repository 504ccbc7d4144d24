"""What the crew did in a battle, counted from its events. Bonus goals and medals are judged on it."""

from collections import Counter
from typing import Any, NamedTuple

from game.campaign.rules import PLAYERS_SIDE, Line
from game.engine.match import Match
from game.engine.rulebook import Event, Over
from game.rules.bolly.events import Destroyed, Hurt
from game.rules.bolly.state import State
from game.rules.bolly.wild.events import (
    ArrivalBlocked,
    Bumped,
    Cause,
    CrateOpened,
    Exploded,
    FellIn,
    Harmed,
    HouseWrecked,
    Tamed,
)


class Feats(NamedTuple):
    won: bool = False
    rounds: int = 0
    houses_lost: int = 0
    hp_lost: int = 0
    # Foes that were destroyed, in all and in the best round; and those of them that fell into a gorge.
    downed: int = 0
    at_once: int = 0
    dropped: int = 0
    bumps: int = 0
    blasts: int = 0
    crates: int = 0
    tamed: int = 0
    blocked: int = 0
    # Marks that struck a critter's own side.
    own_goals: int = 0
    # Times that a boss's trick worked, and whether it did in the round that won.
    tricks: int = 0
    won_by_trick: bool = False

    @property
    def spotless(self) -> bool:
        return self.won and not self.houses_lost + self.hp_lost


def _feat(state: State, event: Event) -> tuple[str, int] | None:
    def is_foe(letter: str) -> bool:
        return state.setup.enemies(PLAYERS_SIDE, state.unit(letter).side)

    match event:
        case HouseWrecked():
            return "houses_lost", 1
        case Hurt() if not is_foe(event.unit) and state.unit(event.unit).is_mecha:
            return "hp_lost", event.amount
        case Harmed(cause=Cause.TRICK):
            return "tricks", 1
        case Harmed(cause=Cause.MARK) if event.by and is_foe(event.unit) and is_foe(event.by):
            return "own_goals", 1
        case Destroyed() | FellIn() | Bumped() if is_foe(event.unit):
            return {Destroyed: "downed", FellIn: "dropped", Bumped: "bumps"}[type(event)], 1
        case Exploded() | CrateOpened() | Tamed() | ArrivalBlocked():
            names = {Exploded: "blasts", CrateOpened: "crates", Tamed: "tamed", ArrivalBlocked: "blocked"}
            return names[type(event)], 1
    return None


def feats_of(match: Match[Any]) -> Feats:
    """So far, if it isn't over."""
    rounds: dict[int, Counter[str]] = {}
    for turn in match.turns:
        counts = rounds.setdefault(turn.before.round, Counter())
        # A pilot who climbs out in this turn is only in the later state.
        state = turn.before if len(turn.before.units) == len(match.state.units) else match.state
        for name, count in filter(None, (_feat(state, event) for event in turn.events)):
            counts[name] += count
    won = isinstance(match.ask, Over) and PLAYERS_SIDE in match.ask.winners
    return Feats(
        won,
        match.round,
        at_once=max((counts["downed"] for counts in rounds.values()), default=0),
        won_by_trick=won and bool(rounds.get(match.round, Counter())["tricks"]),
        **sum(rounds.values(), Counter()),
    )


def best_moment(feats: Feats, boss: str) -> tuple[int, Line]:
    """What is best to tell of a battle, and how good it is. `boss` is a critter, if one was there."""
    told = (
        (35 * feats.won_by_trick, Line("You finished {card} off with its weak spot.", {"card": boss})),
        (
            10 * feats.at_once * (feats.at_once > 1),
            Line(f"You knocked out {feats.at_once} foes in one round."),
        ),
        (
            22 * bool(boss and feats.won),
            Line(f"You defeated {{card}} in round {feats.rounds}.", {"card": boss}),
        ),
        (18 * bool(feats.dropped), Line("A critter went over the edge.")),
        (16 * bool(feats.own_goals), Line("You made one critter hit another.")),
        (12 * feats.spotless, Line("You won without a scratch.")),
        (5 * feats.won, Line(f"You won in round {feats.rounds}.")),
        (min(4, feats.downed), Line("You knocked out a foe.")),
    )
    return max(told, key=lambda pair: pair[0])
