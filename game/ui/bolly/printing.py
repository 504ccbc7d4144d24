"""Bolly on paper, where the players do the sums. Every figure comes from the rulebook."""

from game.hexes.board import HIGHEST_STEP
from game.hexes.features import Feature
from game.rules.bolly.cards import HP, MP, PUNCH, SAVE_NEEDS, SPECIALS, WEAPONS, Attack
from game.rules.bolly.effects.mine import FUSE
from game.rules.bolly.movement import RUN_UP
from game.rules.bolly.steps.ending import QUIET_ROUNDS
from game.rules.bolly.wild.aiming import TREES_FROM
from game.rules.bolly.wild.damage import LAVA_DAMAGE
from game.rules.bolly.wild.moves import CRATE_MENDS
from game.rules.bolly.wild.pushes import BLAST, BUMP, DROP, HANG_ON
from game.ui.battle.ground_words import terrain_texts
from game.ui.bolly.presenter import BollyPresenter
from game.ui.printing.kit import Card, Kit
from game.ui.skin import Skin

_GROUND = terrain_texts(
    easy="Nothing special.",
    enter="Roll as you step in. Under {needs}, you lose {loses} moves.",
    leave="Roll {needs} or more to step out. If you fail, you can only turn this round.",
    leap=f"Run {RUN_UP} hexes straight at it, then leap one hex of it for 1 move.",
)
_HILLS = f"Each level up or down costs 1 more move. More than {HIGHEST_STEP} at once is too steep."
_RULES = (
    (
        "The goal",
        "Be the last side with a mecha standing. You need one die and a pencil.",
    ),
    (
        "Get ready",
        f"Roll for one weapon card and one special card for each mecha. A mecha has {HP} health, and {MP} "
        "moves each round. Stand it on or next to its side's start.",
    ),
    (
        "1. Who is first?",
        "Each side rolls the die. The highest goes first this round.",
    ),
    (
        "2. Move",
        "Take turns to move one mecha. A step forward costs 1 move. So does a turn to the next side of your"
        " hex. You can't go backwards, through a mecha or off the map.",
    ),
    (
        "3. React",
        "Each mecha may turn once, left or right, for free.",
    ),
    (
        "4. Choose",
        "Each mecha picks one attack on an enemy in range and in front: in the wedge that spreads out "
        "through its three front hexes. Nothing blocks an attack. Any dodge is called now.",
    ),
    (
        "5. Roll",
        "Count the hexes to the enemy, and roll that number or more to hit. Then roll for damage on your "
        "card. Cards marked with a star go first.",
    ),
    (
        "6. Shake it off",
        f"Roll for each mine on you, then each cable. A {SAVE_NEEDS} gets rid of it. Otherwise a cable drags"
        f" you one hex closer. After {FUSE + 1} failed rolls for a mine, you are out.",
    ),
    (
        "7. Damage",
        "It all lands now, so everyone gets their attack. A mecha with no health left is out.",
    ),
    (
        "A new mecha",
        "If you take over a mecha, you get it just as it is. Your old one stands empty.",
    ),
    (
        "A draw",
        f"Nobody wins if all are out at once, or if nobody is hurt or gets closer for {QUIET_ROUNDS} rounds.",
    ),
)
_FEATURES = {
    Feature.TREES: f"An attack on a mecha here, from {TREES_FROM} or more hexes, needs 1 more on the die, "
    "but never more than 6.",
    Feature.ICE: "If you end a move here, or are pushed here, slide one more hex the same way, if you could "
    "step there.",
    Feature.LAVA: f"A mecha here takes {LAVA_DAMAGE} damage at the end of the round.",
    Feature.HOUSE: "Nobody can enter. A bump or a blast wrecks it: cross it out.",
    Feature.BARREL: "Nobody can enter, but you can attack it. Hit it or bump it, and it goes off: "
    f"{BLAST} damage and a push to all that is next to it, other barrels too. Cross it out.",
    Feature.CRATE: f"The first mecha to end a move here mends {CRATE_MENDS} health. Cross it out.",
    Feature.BRIDGE: "It counts as open ground.",
}
_FEATURE_RULES = (
    ("Wild or not?", "Agree before you start. Without these rules, the things below are only scenery."),
    (
        "A push",
        "Once all the attacks are rolled, move one hex straight away from what pushed you. Keep your facing, "
        "and don't roll for the ground.",
    ),
    (
        "A bump",
        "Pushed at the edge, a wall, a mecha, a house, a barrel or a slope too steep to climb? "
        f"Stay where you are. You take {BUMP} damage, and so does what you bumped.",
    ),
    (
        "A fall",
        f"Pushed down more than {HIGHEST_STEP} level, you move and take {DROP} damage. Pushed at a gorge, "
        f"you hang on where you are, and take {HANG_ON}.",
    ),
)


def _damage(attack: Attack | None) -> list[str]:
    """Where the roll is not the damage itself."""
    if attack is None or len(set(attack.damage)) in (1, len(attack.damage)):
        return []
    faces = {
        amount: [face for face, dealt in enumerate(attack.damage, 1) if dealt == amount]
        for amount in attack.damage
    }
    return ["Roll " + ", ".join(f"{rolls[0]}-{rolls[-1]} for {dealt}" for dealt, rolls in faces.items())]


def kit(skin: Skin) -> Kit:
    presenter = BollyPresenter(skin)

    def card(deck: str, roll: int, name: str, attack: Attack | None) -> Card:
        face, star = presenter.card(name), " ★" if attack and attack.physical else ""
        figures = [*face.figures, *_damage(attack)]
        return Card(f"{skin.say(deck)} {roll}{star}", face.name, skin.cards[name].picture, figures, face.text)

    cards = [card("Weapon", roll, name, attack) for roll, (name, attack) in enumerate(WEAPONS.items(), 1)]
    cards += [
        card("Special", roll, name, special.attack)
        for roll, (name, special) in enumerate(SPECIALS.items(), 1)
    ]
    punch = presenter.card(PUNCH.name)
    rules = [(skin.say(heading), skin.say(words)) for heading, words in _RULES]
    rules.append((f"{punch.name} ★", ". ".join((*punch.figures, punch.text))))
    ground = {kind: skin.say(words) for kind, words in _GROUND.items()}
    most_health = HP + max(special.hp for special in SPECIALS.values())
    features = {kind: (skin.cards[kind].name, skin.say(words)) for kind, words in _FEATURES.items()}
    feature_rules = [(skin.say(heading), skin.say(words)) for heading, words in _FEATURE_RULES]
    return Kit(cards, rules, ground, skin.say(_HILLS), most_health, features, feature_rules)
