"""Bolly on paper."""

from collections.abc import Iterable

from game.hexes.features import Feature
from game.rules.bolly.cards import HP, SPECIALS, WEAPONS
from game.ui.bolly.rule_text import (
    TERRAIN,
    feature_rule,
    ground_rules,
    push_rules,
    round_rules,
    weapon_rules,
    whole_card,
)
from game.ui.printing.kit import Card, Kit
from game.ui.skin import Skin

_GET_READY = (
    "You need one die and a pencil. Roll for each mecha's two cards, "
    "and stand it on or next to its side's start."
)
_WILD_OR_NOT = (
    "Agree before you start. Without these rules, the things below are only scenery. "
    "Cross one out when it is used up."
)


def kit(skin: Skin) -> Kit:
    def deck(title: str, names: Iterable[str]) -> Iterable[Card]:
        for roll, name in enumerate(names, 1):
            face = whole_card(skin, name)
            yield Card(
                f"{skin.say(title)} {roll}", face.name, skin.cards[name].picture, face.figures, face.text
            )

    goal, *steps = round_rules(skin)
    *ground, hills = ground_rules(skin)
    *_, punch = weapon_rules(skin)
    return Kit(
        cards=[*deck("Weapon", WEAPONS), *deck("Special", SPECIALS)],
        rules=[goal, ("Get ready", skin.say(_GET_READY)), *steps, punch],
        ground=dict(zip(TERRAIN, ground, strict=True)),
        hills=hills,
        most_health=HP + max(special.hp for special in SPECIALS.values()),
        features={kind: feature_rule(skin, kind) for kind in Feature},
        feature_rules=[("Wild or not?", _WILD_OR_NOT), *push_rules(skin)],
    )
