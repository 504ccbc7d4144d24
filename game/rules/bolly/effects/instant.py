"""The rule of each instant effect."""

from typing import assert_never

from game.rules.bolly.cards import Instant
from game.rules.bolly.effects import ride, spin, theft
from game.rules.bolly.effects.base import InstantRule


def _rule(effect: Instant) -> InstantRule:
    match effect:
        case Instant.SPIN:
            return spin.spin
        case Instant.THEFT:
            return theft.steal
        case Instant.RIDE:
            return ride.climb_on
    assert_never(effect)


INSTANT_RULES = {effect: _rule(effect) for effect in Instant}
