"""The keys of a design, and of what a scenario may add to a unit."""

from game.engine.data import Data
from game.engine.form import Flag, Form, Group, Groups, Number, Text, Word, Words
from game.rules.risus.optional import PLACES
from game.rules.risus.state import AREA, BLIND, MISSILE, STUN, STUN_DAMAGE

USUAL_HANDLING = 4
USUAL_PILOTING = 4
SQUADS = {"small": 1, "big": 3}

TAGS = {
    MISSILE: "Fire as many shots as you like at once. Ranged only.",
    AREA: "One shot attacks every enemy that is not locked. Ranged only. Costs double.",
    STUN: "Does no damage. The enemy misses a turn.",
    STUN_DAMAGE: "Does damage, and the enemy misses a turn. Costs double.",
    BLIND: "Does no damage. The enemy pilot loses a die.",
}
GEAR_KINDS = {
    "defensive": "Loses dice in place of the part that it guards.",
    "healing": "Mends a part, one die a turn.",
    "offensive": "Helps one damage roll a turn.",
    "ammunition": "Helps one ranged damage roll, and is gone.",
    "special": "Acts as two kinds of gear.",
    "wealth": "Good only for trading.",
    "tools": "A flight kit.",
}
GUARDED = {
    "armor": "It guards your armor.",
    "shield": "It guards your shield.",
    "thrusters": "It guards your thrusters.",
    "piloting": "It guards your pilot.",
}
ROLES = {kind: GEAR_KINDS[kind] for kind in ("defensive", "healing", "offensive")}

WEAPONS = Groups(
    "weapons",
    "Weapons",
    "Up to 4. A gun needs ammo. A melee weapon strikes once you have closed in.",
    fields=(
        Text("name", "Name", required=True),
        Number("dice", "Dice", "More dice beat more armor.", required=True, least=1, most=10, floor=None),
        Number(
            "ammo",
            "Ammo",
            "How many shots it has. With none, it is a melee weapon.",
            least=1,
            most=10,
            absent="melee",
            floor=None,
        ),
        Words("tags", "Tags", "What is special about it.", words=TAGS),
    ),
    fresh={
        "ranged weapon": Data({"name": "Blaster", "dice": 2, "ammo": 3}),
        "melee weapon": Data({"name": "Fist", "dice": 2}),
    },
)


def _rank(key: str, about: str, least: int, default: int | None) -> Number:
    """The top is `super`'s. The appraisal names the top for the rules in play."""
    return Number(
        key,
        key.capitalize(),
        about,
        required=default is None,
        least=least,
        most=10,
        default=default,
        floor=None,
    )


DESIGN: Form = (
    Text("name", "Name", "Give it any name that you like.", required=True),
    _rank("armor", "Stops damage. At 0 you are out. 10 points each.", 1, None),
    _rank("thrusters", "For dodging and closing in. 4 points each. None gives 10 back.", 0, 0),
    _rank("shield", "Helps your armor, and wears out. 3 points each.", 0, 0),
    _rank(
        "handling",
        "The most dice your pilot can roll. 4 is free, and each more is 10 points.",
        1,
        USUAL_HANDLING,
    ),
    WEAPONS,
    Group(
        "protection",
        "Protection",
        "Keeps your pilot's dice in a harsh place. 5 points each.",
        fields=tuple(
            Number(place, place.capitalize(), "5 points each.", least=0, most=most, default=0, floor=None)
            for place, most in PLACES.items()
        ),
    ),
)

FRESH = Data(
    {
        "name": "My Mecha",
        "armor": 2,
        "thrusters": 2,
        "weapons": [{"name": "Blaster", "dice": 3, "ammo": 3}, {"name": "Fist", "dice": 2}],
    }
)

ITEM: Form = (
    Word("kind", "Kind", required=True, words=GEAR_KINDS),
    Number("rank", "Rank", required=True, least=1, most=6, floor=1),
    Text("name", "Name"),
    Number("dice", "Dice left", least=0, most=6, absent="all"),
    Word("guards", "Guards", words=GUARDED, default="armor"),
    Words("acts_as", "Acts as", words=ROLES, when=lambda item: item.get("kind") == "special"),
    Flag("one_use", "One use", "It never gets its dice back."),
    Flag("drone", "Drone", "It shoots by itself.", when=lambda item: item.get("kind") == "offensive"),
)


def _lost(key: str) -> Number:
    return Number(key, f"{key.capitalize()} lost", least=0, most=10, default=0)


EXTRAS: Form = (
    Number("piloting", "Piloting", "The pilot's skill.", least=1, most=6, default=USUAL_PILOTING, floor=1),
    Number("gunnery", "Gunnery", "For the gunnery rule.", least=1, most=6, absent="as piloting", floor=1),
    Word(
        "kind",
        "Kind",
        words={"mecha": "Its pilot can eject.", "vehicle": "Nobody ejects.", "monster": "It has no pilot."},
        default="mecha",
    ),
    Word("squad", "Squad", words={size: f"+{n} to armor and each weapon." for size, n in SQUADS.items()}),
    Number("infantry", "Infantry", "People on foot, with one rank.", least=1, most=10, absent="no", floor=1),
    Number("armor", "Infantry's armor", least=1, most=10, absent="its rank", floor=1),
    Groups("weapons", "Infantry's weapons", fields=WEAPONS.fields, fresh=WEAPONS.fresh),
    Number("budget", "Budget", "The most its design may cost.", least=1, most=999, absent="the usual"),
    Flag("flight_kit", "Flight kit", "Without one, piloting is halved.", default=True),
    Groups("gear", "Gear", fields=ITEM, fresh={"item": Data({"kind": "defensive", "rank": 1})}),
    Group(
        "lost",
        "Damage from an earlier battle",
        fields=(
            *map(_lost, ("armor", "thrusters", "shield", "piloting")),
            Groups(
                "weapons",
                "Each weapon, in order",
                fields=(_lost("dice"), _lost("ammo")),
                fresh={"weapon": Data()},
            ),
        ),
    ),
)
