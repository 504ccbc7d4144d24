"""What the rivals say in a battle. It depends only on the turns, so a replay says the same."""

from collections.abc import Iterator

from game.campaign.rivals import RIVALS, rivals_fielded
from game.engine.match import Match, Turn
from game.engine.rulebook import Over, Position
from game.engine.setup import Setup
from game.hexes.coords import letters
from game.ui.battle.feats import FeatKind, round_up_to
from game.ui.battle.presenter import Presenter
from game.ui.battle.view import Talk
from game.ui.registry import feat_finder_for
from game.ui.skin import Skin

# The damage in one round that is worth a word.
_BIG_HIT = 2
# A side is nearly beaten when it has one part in so many of its health left.
_LAST_PART = 3


def talk_of(skin: Skin, setup: Setup, side: int, line: str) -> Talk:
    return Talk(rivals_fielded(setup)[side], side, skin.side_name(setup, side), skin.say(line))


def last_word(match: Match, skin: Skin) -> Talk | None:
    """Of a finished match: the winner's if that is a rival, or else a loser's. After a draw, nobody's."""
    rivals, over = rivals_fielded(match.setup), match.ask
    if not (rivals and isinstance(over, Over) and over.winners):
        return None
    side = min(rivals, key=lambda side: side not in over.winners)
    says = RIVALS[rivals[side]].says
    return talk_of(skin, match.setup, side, says.wins if side in over.winners else says.beaten)


class Talker:
    """One line at the start, and at most one as each round ends."""

    def __init__(self, match: Match, presenter: Presenter) -> None:
        self._match, self._presenter, self._skin = match, presenter, presenter.skin
        self.rivals = rivals_fielded(match.setup)
        # Each turn that has been looked at, with what was said after it.
        self._heard: list[tuple[Turn, Talk | None]] = []

    def opening(self) -> Talk | None:
        if not self.rivals or self._match.midway:
            return None
        side, word = next(iter(self.rivals.items()))
        return talk_of(self._skin, self._match.setup, side, RIVALS[word].says.start)

    def after(self, turn: Turn) -> Talk | None:
        if not self.rivals:
            return None
        turns, heard = self._match.turns, self._heard
        # Some may have been taken back.
        while heard and (len(heard) > len(turns) or heard[-1][0] is not turns[len(heard) - 1]):
            heard.pop()
        for number in range(len(heard), len(turns)):
            heard.append((turns[number], self._said_after(number)))
        return next((talk for each, talk in reversed(heard) if each is turn), None)

    def _said_after(self, last: int) -> Talk | None:
        match, turns, round_of = self._match, self._match.turns, self._match.rulebook.round
        is_latest = last == len(turns) - 1
        if is_latest and isinstance(match.ask, Over) and match.gave_up is None:
            return last_word(match, self._skin)
        after, round = match.state if is_latest else turns[last + 1].before, round_of(turns[last].before)
        if round_of(after) == round:
            return None
        said, played = {talk for _, talk in self._heard}, round_up_to(match, last)
        earned = (each for side in self.rivals for each in self._earned(side, played, after))
        for _, side, lines in sorted(earned):
            talks = (talk_of(self._skin, match.setup, side, line) for line in lines)
            if fresh := [talk for talk in talks if talk not in said]:
                return fresh[round % len(fresh)]
        return None

    def _earned(self, side: int, round: range, after: Position) -> Iterator[tuple[int, int, tuple[str, ...]]]:
        """The lines that the round gave a side cause for, each with its rank and the side."""
        match, says = self._match, RIVALS[self.rivals[side]].says
        critters = {letters(number) for number, unit in enumerate(match.setup.units, 1) if unit.critter}
        units = match.rulebook.units(match.turns[round[0]].before)
        own = {unit.letter for unit in units if unit.side == side and unit.active} - critters
        dealt = taken = 0
        for feat in feat_finder_for(match.setup.rulebook).find(self._skin, match.turns, round):
            by_them, on_them = feat.unit in own, feat.target in own
            if by_them == on_them or not feat.kind.is_blow:
                continue
            if feat.kind is FeatKind.THEFT:
                yield 0, side, (says.steals if by_them else says.is_robbed,)
            harm = max(feat.damage, _BIG_HIT * feat.kind.puts_out)
            dealt, taken = dealt + harm * by_them, taken + harm * on_them
        if taken:
            cards = (card for card in self._presenter.view(after).cards if card.side == side)
            healths = [card.health for card in cards if card.letter in own]
            left, full = sum(max(0, each.left) for each in healths), sum(each.full for each in healths)
            if 0 < _LAST_PART * left <= full:
                yield 1, side, (says.nearly_beaten,)
        if max(dealt, taken) >= _BIG_HIT:
            yield 2, side, says.hits if dealt > taken else says.is_hit
