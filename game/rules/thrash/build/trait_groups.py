"""The traits, by what they are for."""

from game.rules.thrash.build.options import DISADVANTAGES, STATS

# All that can be bought and changes no battle, whatever the rules.
STORY_ONLY = ("cargo", "pocket_space", "manipulators", "organic", "psi_shield", "thought_control")
# These change a battle only under `book`.
BOOK_ONLY = ("eject", "parachute", "hydraulics", "silent", "sound_damping")

STORY = "For the story"
GROUPS = {
    "Attack": ("agile", "knuckles", "feet", "ether", "tailgunner", "hydraulics"),
    "Defence": ("shield", "barrier", "nanotech", "ecm", "eccm"),
    "Hide and seek": ("cloak", "sensors", "silent", "sound_damping"),
    "Getting about": ("teleport", "teleport_instant", "teleport_aerial", "sealed", "parachute"),
    "Cockpit": ("autopilot", "passengers", "eject"),
    "Stats over 10": tuple(f"exceptional_{stat}" for stat in STATS),
    "Bad points": tuple(DISADVANTAGES),
    STORY: STORY_ONLY,
}


def groups(book: bool) -> dict[str, tuple[str, ...]]:
    """Whatever does nothing under these rules goes last."""
    if book:
        return GROUPS
    acting = {name: tuple(key for key in keys if key not in BOOK_ONLY) for name, keys in GROUPS.items()}
    return acting | {STORY: (*BOOK_ONLY, *STORY_ONLY)}
