"""The names of Bolly's rivals as players. It loads no AI, so any screen may import it."""

# Weakest first.
LADDER = ("sprocket", "bash", "longshot", "fang", "magpie", "baron")
_SHARP = "-sharp"


def sharp(rival: str) -> str:
    """The player that has a rival's style and none of its weakness, for a run's higher tiers."""
    return rival + _SHARP


def rival_behind(player: str) -> str | None:
    """Which rival a player is, sharp or not."""
    name = player.removesuffix(_SHARP)
    return name if name in LADDER else None
