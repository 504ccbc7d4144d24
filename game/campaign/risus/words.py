"""Gear and bargains in the player's words."""

from collections.abc import Sequence

from game.campaign.risus.party import Party
from game.campaign.rules import Belonging, Line
from game.rules.risus.harm import shoots_alone
from game.rules.risus.optional import HANDY_GEAR
from game.rules.risus.shop import Bout, Throw
from game.rules.risus.state import GearKind, Item

_NAMES = {
    GearKind.DEFENSIVE: "Guard",
    GearKind.HEALING: "Repair kit",
    GearKind.OFFENSIVE: "Booster",
    GearKind.AMMUNITION: "Power shot",
    GearKind.SPECIAL: "Gadget",
    GearKind.WEALTH: "Gem",
    GearKind.TOOLS: "Flight kit",
}
_DOES = {
    GearKind.DEFENSIVE: "It loses dice in place of your {guards}.",
    GearKind.HEALING: "It mends a part in battle, one die a turn.",
    GearKind.OFFENSIVE: "Its sixes add to one {roll} a turn.",
    GearKind.AMMUNITION: "Its sixes add to one {roll} of a shot. Then it is gone.",
    GearKind.WEALTH: "It is good only for trading.",
    GearKind.TOOLS: "Without one, your pilot has half the dice.",
}


def item_kind(item: Item) -> str:
    if item.kind is GearKind.DEFENSIVE and item.guards:
        return f"{item.guards.capitalize()} guard"
    return "Drone" if item.drone else _NAMES[item.kind]


def item_name(item: Item) -> str:
    """With its dice."""
    if item.kind is GearKind.TOOLS:
        return item_kind(item)
    return f"{item_kind(item)} {item.dice}" + (f" of {item.rank}" if item.dice < item.rank else "")


def item_does(item: Item, rules: Sequence[str]) -> str:
    if item.drone:
        return "It shoots with its own dice, in place of your attack."
    roll = "hit roll or damage roll" if HANDY_GEAR in rules else "damage roll"
    does = " ".join(_DOES[kind].format(guards=item.guards, roll=roll) for kind in item.acts_as or [item.kind])
    return (
        does + " It can shoot too." * shoots_alone(rules, item) + " It never gets dice back." * item.one_use
    )


def percent(chance: float) -> str:
    """A bargain is never sure, so it is never rounded to 0 or 100."""
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{chance:.0%}"


def _thrown(throw: Throw) -> str:
    faces = "+".join(map(str, throw.faces)) if len(throw.faces) <= 8 else f"{len(throw.faces)} dice"
    helped = throw.total - sum(throw.faces)
    sum_of = faces + (f" and {helped} help" if helped else "")
    return f"{throw.total} ({sum_of})" if sum_of != str(throw.total) else sum_of


def bout_told(bout: Bout) -> Line:
    verb = "beats" if bout.lead > 0 else "loses to" if bout.lead else "ties with"
    return Line(f"Your {_thrown(bout.buyer)} {verb} {_thrown(bout.seller)}.")


def belongings(party: Party) -> tuple[Belonging, ...]:
    things = [
        *([] if party.kits else [("No flight kit!", "Your pilot has half the dice. The shop sells one.")]),
        *(
            (
                item_name(owned.item),
                item_does(owned.item, party.rules)
                + " It is left at home." * (owned.packable and not owned.packed),
            )
            for owned in party.gear
        ),
    ]
    return tuple(Belonging(Line(name), Line(about)) for name, about in things)
