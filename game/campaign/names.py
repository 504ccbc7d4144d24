"""Names for the foes and friends of any run."""

FOE_NAMES = (
    "Snag",
    "Grit",
    "Rumble",
    "Scrap",
    "Thorn",
    "Gloom",
    "Crank",
    "Sludge",
    "Burr",
    "Smog",
    "Prickle",
)
BOSS_NAMES = ("King Clang", "Queen Cinder", "Old Thunder", "Baron Rust", "Big Grumble")
CREW_NAMES = ("Pip", "Comet", "Maple", "Dash", "Juno", "Pepper", "Scout", "Ziggy", "Clover", "Flint", "Sunny")
