from game.ai.registry import AIS
from game.campaign.registry import CAMPAIGNS
from game.rules import RULEBOOKS, rulebook_named
from game.ui.registry import UIS


def test_every_layer_knows_the_same_rulebooks():
    assert list(AIS) == list(UIS) == list(RULEBOOKS) == [rulebook_named(name).name for name in RULEBOOKS]
    assert set(CAMPAIGNS) <= set(RULEBOOKS)
