"""A table on which features act. Critters move on as a round ends, so tests ask what happened in it."""

from game.hexes.coords import parse_hex
from game.rules.bolly.wild.marks import marks
from tests.rules.bolly.table import Table

# Keeps a battle going from far away, and marks nothing.
FAR = "2 A1 N mender"


class Wild(Table):
    def __init__(self, *units, rules="wild", **more):
        super().__init__(*units, rules=rules, **more)

    def marked(self, by=None):
        return sorted(str(mark.at) for mark in marks(self.match.state) if by in (None, mark.by))

    def lost(self, letter):
        return sum(event.amount for event in self.events("hurt") if event.unit == letter)

    def went(self, kind, letter):
        return " ".join(str(event.to) for event in self.events(kind) if event.unit == letter)

    def feature(self, at):
        return self.match.state.board.feature_at(parse_hex(at))

    def acted(self):
        return {event.part for event in self.events("part-acted")}
