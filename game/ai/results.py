"""What came of games between computer players: the score, its margin, and each card's part in it."""

import math
import statistics
from collections.abc import Iterable
from typing import Any

from attrs import field, frozen

WIN, DRAW, LOSS = 1.0, 0.5, 0.0
# Standard errors to each side of a 95% interval.
Z_95 = 1.96


@frozen
class Outcome:
    """One game, as the first player sees it. `edge` is how many more of each card it had than its rival."""

    points: float
    why: str
    rounds: int
    decision_ms: tuple[float, ...] = field(eq=False, repr=False)
    edge: dict[str, int] = field(factory=dict, repr=False)


@frozen
class ArenaResult:
    outcomes: tuple[Outcome, ...]

    @property
    def score(self) -> float:
        return statistics.fmean(outcome.points for outcome in self.outcomes)

    @property
    def tally(self) -> tuple[int, int, int]:
        """Wins, draws and losses."""
        points = [outcome.points for outcome in self.outcomes]
        return points.count(WIN), points.count(DRAW), points.count(LOSS)

    @property
    def margin(self) -> float:
        """Half the width of the score's 95% interval."""
        points = [outcome.points for outcome in self.outcomes]
        return Z_95 * math.sqrt(statistics.pvariance(points) / len(points))

    def of_card(self, card: str) -> "ArenaResult":
        """The games in which one player had more of a card than the other, as that player sees them."""
        return ArenaResult(
            tuple(
                Outcome(
                    outcome.points if outcome.edge[card] > 0 else WIN - outcome.points,
                    outcome.why,
                    outcome.rounds,
                    (),
                )
                for outcome in self.outcomes
                if outcome.edge.get(card)
            )
        )

    def cards_as_json(self, cards: Iterable[str]) -> list[dict[str, Any]]:
        """Best first. A card that never gave either player an edge has no score, and comes last."""
        rows: list[dict[str, Any]] = []
        for card in cards:
            held = self.of_card(card)
            score, margin = (held.score, held.margin) if held.outcomes else (None, None)
            rows.append(
                {
                    "card": card,
                    "games": len(held.outcomes),
                    "draws": held.tally[1],
                    "score": score,
                    "margin": margin,
                }
            )
        return sorted(rows, key=lambda row: -row["score"] if row["games"] else math.inf)

    def as_json(self) -> dict[str, Any]:
        wins, draws, losses = self.tally
        rounds = [outcome.rounds for outcome in self.outcomes]
        times = sorted(ms for outcome in self.outcomes for ms in outcome.decision_ms) or [0.0]
        return {
            "games": len(self.outcomes),
            "wins": wins,
            "draws": draws,
            "losses": losses,
            "score": self.score,
            "margin": self.margin,
            "rounds": {"median": statistics.median(rounds), "max": max(rounds)},
            "decision_ms": {
                "median": round(statistics.median(times), 3),
                "p99": round(times[math.ceil(0.99 * len(times)) - 1], 3),
                "max": round(times[-1], 3),
            },
        }
