"""How a finished battle went for the people who played it, in words."""

from enum import Enum, auto

from game.bad_input import either
from game.engine.dice_stats import dice_stats
from game.engine.match import Match
from game.engine.rulebook import Over
from game.ui.battle.feats import FeatKind
from game.ui.battle.moments import moments_of
from game.ui.skin import Skin

# Of the damage that the odds promised.
_UNLUCKY_BELOW = 0.7
# In rounds.
_LONG_FIGHT = 4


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
        times = {1: "once", 2: "twice"}.get(len(own), f"{len(own)} times")
        well = say("Your attacks landed {times}.", times=times)
    elif match.round >= _LONG_FIGHT:
        well = say("You kept going for {rounds} rounds.", rounds=match.round)
    else:
        well = say("Have another go!")
    stats = [luck for side, luck in dice_stats(match).items() if side in humans]
    dealt, expected = sum(luck.dealt for luck in stats), sum(luck.expected for luck in stats)
    unlucky = dealt < _UNLUCKY_BELOW * expected and expected - dealt >= 2
    return f"{well} {say('The dice were unkind.')}" if unlucky else well
