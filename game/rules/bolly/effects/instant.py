"""The rule of each instant effect."""

from typing import assert_never

from game.rules.bolly.cards import Instant
from game.rules.bolly.effects import ride, spin, swap, tame, theft
from game.rules.bolly.effects.base import InstantRule


def _rule(effect: Instant) -> InstantRule:
    match effect:
        case Instant.SPIN:
            return spin.spin
        case Instant.THEFT:
            return theft.steal
        case Instant.RIDE:
            return ride.climb_on
        case Instant.TAME:
            return tame.tame
        case Instant.SWAP:
            return swap.swap
    assert_never(effect)


INSTANT_RULES = {effect: _rule(effect) for effect in Instant}
