"""Brings a stored run of version 1 up to version 2. Its route and story need no change."""

from typing import Any

from game.campaign.bolly.party import Kind
from game.campaign.bolly.prizes import PROMISED_CARD_HP
from game.engine.setup import MOST_HP

_AMOUNTS: dict[Any, int] = {Kind.CARD: PROMISED_CARD_HP, Kind.REPAIR: MOST_HP}


def from_version_1(data: dict[str, Any]) -> dict[str, Any]:
    """Whatever is not as version 1 wrote it is left for the reader to refuse."""
    party = data.get("party")
    if data.get("rulebook") != "bolly" or not isinstance(party, dict):
        return data
    party = dict(party)
    if spare := party.pop("spare", ""):
        party["holding"] = _prize({"kind": Kind.CARD.value, "what": spare})
    if isinstance(party.get("prizes"), list):
        party["prizes"] = [_prize(prize) if isinstance(prize, dict) else prize for prize in party["prizes"]]
    return data | {"party": party}


def _prize(prize: dict[str, Any]) -> dict[str, Any]:
    return prize | {"amount": _AMOUNTS.get(str(prize.get("kind")), 0)}
