"""The rulebooks that have a campaign, each loaded when it is first played."""

from collections.abc import Callable, Mapping
from typing import Any

from game.campaign.rules import CampaignRules


def _bolly() -> CampaignRules[Any]:
    from game.campaign.bolly import CAMPAIGN

    return CAMPAIGN


def _risus() -> CampaignRules[Any]:
    from game.campaign.risus import CAMPAIGN

    return CAMPAIGN


def _thrash() -> CampaignRules[Any]:
    from game.campaign.thrash import CAMPAIGN

    return CAMPAIGN


CAMPAIGNS: Mapping[str, Callable[[], CampaignRules[Any]]] = {
    "bolly": _bolly,
    "risus": _risus,
    "thrash": _thrash,
}


def campaign_rules(rulebook: str) -> CampaignRules[Any]:
    return CAMPAIGNS[rulebook]()
