"""How a finished battle went for the people who played it, in words."""

from collections.abc import Sequence
from enum import Enum, auto

from game.bad_input import either
from game.engine.dice_stats import dice_stats
from game.engine.match import Match
from game.engine.rulebook import Over
from game.ui.battle.aims import why_it_ended
from game.ui.battle.feats import FeatKind
from game.ui.battle.moments import moments_of
from game.ui.battle.sentences import how_often
from game.ui.draw.canvas import clip
from game.ui.skin import Skin

# Of the damage that the odds promised.
_UNLUCKY_BELOW = 0.7
# In rounds.
_LONG_FIGHT = 4
_WHY = {
    "last-standing": "The last side standing, in round {round}.",
    "nobody-left": "Nobody is left standing after round {round}.",
    "stalemate": "Nobody fought for a long time, so the game stopped in round {round}.",
}
_OTHERWISE = "The game ended in round {round}."


class Outcome(Enum):
    # A person won, or only computers played.
    WIN = auto()
    LOSS = auto()
    DRAW = auto()


def outcome_of(match: Match) -> Outcome:
    assert isinstance(match.ask, Over)
    winners, humans = set(match.ask.winners), set(match.setup.humans)
    if not winners:
        return Outcome.DRAW
    return Outcome.LOSS if humans and not humans & winners else Outcome.WIN


def _critters_won(match: Match, winners: Sequence[int]) -> bool:
    units = [unit for unit in match.setup.units if unit.side in winners]
    return bool(units) and all(unit.critter for unit in units)


def who_won(match: Match, skin: Skin) -> str:
    assert isinstance(match.ask, Over)
    winners, setup = match.ask.winners, match.setup
    if not winners:
        return "It's a draw!"
    # Between people who fought each other, "you" would not say who.
    if setup.humans and set(setup.humans) <= set(winners):
        return "You win!"
    if _critters_won(match, winners):
        return skin.say("The critters win this time!")
    if setup.allies(winners[0]):
        return f"Team {setup.side(winners[0]).team} wins!"
    names = either((skin.side_name(setup, side) for side in winners), "and")
    return f"{names} {'wins' if len(winners) == 1 else 'win'}!"


def how_it_ended(match: Match, skin: Skin) -> str:
    assert isinstance(match.ask, Over)
    winners, why, setup = match.ask.winners, match.ask.why, match.setup
    if by_aim := why_it_ended(skin, match):
        return by_aim
    # A rulebook's own ways to end are among its skin's events.
    if own := skin.playing(setup.rulebook).events.get(f"over-{why}"):
        return own.format(round=match.round)
    if _critters_won(match, winners):
        return skin.say("They got their way in round {round}.", round=match.round)
    if winners and setup.allies(winners[0]):
        names = either((clip(skin.side_name(setup, side), 12) for side in sorted(winners)), "and")
        return f"Team {setup.side(winners[0]).team} won in round {match.round}: {names}."
    return skin.say(_WHY.get(why, _OTHERWISE), round=match.round)


def what_went_well(match: Match, skin: Skin) -> str:
    """Something true and kind, for people who lost to the computer."""
    humans, say = match.setup.humans, skin.say
    own = [moment for moment in moments_of(match, skin) if moment.side in humans]
    out = [moment.target.name for moment in own if moment.kind.puts_out]
    # Critters of a kind share a name.
    out = out if match.setup.wild else list(dict.fromkeys(out))
    stolen = [moment.target.name for moment in own if moment.kind is FeatKind.THEFT]
    if len(out) > 2 or len(set(out)) < len(out):
        well = say("You knocked out {count} enemies.", count=len(out))
    elif out:
        well = say("You knocked out {names}.", names=either(out, "and"))
    elif stolen:
        well = say("You managed to steal {name}.", name=stolen[0])
    elif own:
        well = say("Your attacks landed {times}.", times=how_often(len(own)))
    elif match.round >= _LONG_FIGHT:
        well = say("You kept going for {rounds} rounds.", rounds=match.round)
    else:
        well = say("Have another go!")
    stats = [luck for side, luck in dice_stats(match).items() if side in humans]
    dealt, expected = sum(luck.dealt for luck in stats), sum(luck.expected for luck in stats)
    unlucky = dealt < _UNLUCKY_BELOW * expected and expected - dealt >= 2
    return f"{well} {say('The dice were unkind.')}" if unlucky else well
