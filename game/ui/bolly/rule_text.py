"""Bolly's rules in words, for the rule book, plain mode, the printed kit and the manual alike.

Nothing here speaks of keys or colours. Every figure comes from the rulebook.
"""

from collections.abc import Iterable

from game.bad_input import either
from game.hexes.board import HIGHEST_STEP
from game.hexes.features import Feature
from game.rules.bolly.cards import HP, MP, PUNCH, SAVE_NEEDS, SPECIALS, WEAPONS, Attack, Instant
from game.rules.bolly.effects.mine import FUSE
from game.rules.bolly.movement import RUN_UP
from game.rules.bolly.optional import NAMES
from game.rules.bolly.optional.charge import RECOIL
from game.rules.bolly.optional.on_foot import COCKPIT, GRAB, PILOT_HP, OnFoot
from game.rules.bolly.steps.ending import QUIET_ROUNDS
from game.rules.bolly.wild.aiming import TREES_FROM
from game.rules.bolly.wild.critters import CRITTERS
from game.rules.bolly.wild.damage import LAVA_DAMAGE
from game.rules.bolly.wild.moves import CRATE_MENDS
from game.rules.bolly.wild.parts import PARTS
from game.rules.bolly.wild.pushes import BLAST, BUMP, DROP, HANG_ON
from game.ui.battle.ground_words import terrain_texts
from game.ui.battle.presenter import CardFace
from game.ui.bolly.words import span
from game.ui.page import Entry, said
from game.ui.skin import Skin

TERRAIN = terrain_texts(
    easy="Easy going: 1 MP a step.",
    enter="Roll {needs} or more as you step in, or lose {loses} MP.",
    leave="Roll {needs} or more to get out. If not, you can only turn.",
    leap=f"Run {RUN_UP} hexes straight at it to leap over one hex, for 1 MP.",
)
HILLS = "Going up or down one level costs 1 more MP. Two levels is too steep to walk."

_ROUND = (
    ("The goal", f"Be the last side with a mecha standing. A mecha has {HP} HP (health), "
                 "one weapon card and one special card."),
    ("Who first", "Each round, each side rolls a die. The highest goes first. Roll again if you tie."),
    ("Move", f"Take turns to move one mecha. It has {MP} MP (move points). A step forward costs 1, and so "
             "does a turn to the next side of its hex. You can't go backwards, through a mecha or off the "
             "map."),
    ("React", "When everyone has moved, each mecha may turn once for free."),
    ("Fight", "Each mecha picks one attack on an enemy in range and in front: in the wedge that spreads out "
              "through its three front hexes. Count the hexes to it, and roll that number or more to hit. "
              "Closer is easier! If you hit, roll again for damage. Attacks fly over anything, even walls."),
    ("In order", "Everyone picks before anyone rolls. {physical} are rolled first. "
                 "The other weapons are shots, and come next."),
    ("Shake off", f"Roll for each mine on you, then each cable. A {SAVE_NEEDS} gets rid of it. If not, a "
                  f"cable drags you one hex closer. Fail {FUSE + 1} rolls for a mine, and you are out."),
    ("Damage", "It all lands at the end of the round, so everyone gets their attack. "
               "A mecha with no HP left is out."),
    ("A draw", "Nobody wins if all are out at once, "
               f"or if nobody is hurt and nobody gets closer for {QUIET_ROUNDS} rounds."),
)  # fmt: skip

# What a card, an optional rule or a feature leaves unsaid in the skin's one sentence about it.
_DETAILS = {
    "rocket-fists": "A shot is called off if its target is no longer in front.",
    "can-opener": "You get it just as it is, with its HP and its cards.",
    "charge": "It needs no roll, does at least 1, and comes before shots.",
    "one-pilot": "The pilot starts in your first mecha. The others are remote, and move and fight as usual.",
    "on-foot": f"A pilot has {PILOT_HP} HP, moves one hex a round in any direction, and keeps your side in "
    "the game. Climbing out is a whole move, and so is climbing in. If your mecha is stolen, you are tipped "
    "out next to it.",
    "cover": "Draw a line between the middles of the two hexes. It must not cross a wall, "
    "or a hex that is higher than both.",
    "wild": "Without this rule, they are only scenery.",
    GRAB.name: "A mecha can't attack its own rider.",
    Feature.TREES: f"From {TREES_FROM} or more hexes, the roll needs 1 more, up to 6.",
    Feature.LAVA: f"{LAVA_DAMAGE} damage.",
    Feature.HOUSE: "Nobody can enter.",
    Feature.BARREL: f"{BLAST} damage. Nobody can enter.",
    Feature.CRATE: f"Up to {CRATE_MENDS} HP.",
}

_PUSHES = (
    ("A push", "Once the attacks are rolled, move one hex straight away from what pushed you. "
               "Keep your facing, and don't roll for the ground."),
    ("A bump", "Pushed at the edge, a slope too steep to climb, or anything in the way? Stay where you are. "
               f"You lose {BUMP} HP, and so does what you bumped."),
    ("A fall", f"Pushed down more than {HIGHEST_STEP} level, you lose {DROP} HP. Pushed at a gorge, a mecha "
               f"hangs on and loses {HANG_ON}, but a critter falls in."),
)  # fmt: skip

_HEROS_THEFT = "Next to a critter, roll a {needs} to be rid of it! A hero never takes a mecha."


def card_face(skin: Skin, name: str, full_hp: int | None = None, hero: bool = False) -> CardFace:
    """`full_hp` and `hero` are its holder's. With no holder, armour says what it adds."""
    look = skin.cards[name]
    if name in PARTS or name in CRITTERS:
        return CardFace(look.name, (), look.text)
    if special := SPECIALS.get(name):
        steals = special.attack is not None and special.attack.effect is Instant.THEFT
        text = (skin.say(_HEROS_THEFT) if hero and steals else look.text).format(
            uses=special.uses,
            hp=full_hp or f"+{special.hp}",
            mp=MP + special.mp,
            jump=special.jump,
            needs=special.attack and special.attack.needs,
            save=SAVE_NEEDS,
            fuse=FUSE,
        )
        return CardFace(look.name, (), text)
    attack = WEAPONS.get(name, PUNCH)
    reach = f"Range {span(attack.nearest, attack.farthest)} {'hex' if attack.farthest == 1 else 'hexes'}"
    damage = f"Damage {span(min(attack.damage), max(attack.damage))}"
    return CardFace(look.name, (skin.say(reach), skin.say(damage)), look.text)


def optional_rule_face(skin: Skin, name: str) -> CardFace:
    """An optional rule, or an attack that one brings."""
    look = skin.cards[name]
    return CardFace(look.name, (), look.text.format(recoil=RECOIL, grab=GRAB.needs, cockpit=COCKPIT.needs))


def _with_details(skin: Skin, name: str, face: CardFace) -> CardFace:
    return face._replace(text=f"{face.text} {skin.say(_DETAILS.get(name, ''))}".strip())


def _damage_rolls(attack: Attack | None) -> list[str]:
    """Where the roll is not the damage itself."""
    if attack is None or len(set(attack.damage)) in (1, len(attack.damage)):
        return []
    faces = {
        amount: [face for face, dealt in enumerate(attack.damage, 1) if dealt == amount]
        for amount in attack.damage
    }
    return ["Roll " + ", ".join(f"{rolls[0]}-{rolls[-1]} for {dealt}" for dealt, rolls in faces.items())]


def whole_card(skin: Skin, name: str) -> CardFace:
    """With all that someone needs who does the sums."""
    face = _with_details(skin, name, card_face(skin, name))
    return face._replace(figures=(*face.figures, *_damage_rolls(WEAPONS.get(name))))


def _entries(faces: Iterable[CardFace]) -> list[Entry]:
    return [(face.name, face.in_full) for face in faces]


def round_rules(skin: Skin) -> list[Entry]:
    attacks = (PUNCH, *WEAPONS.values(), *(special.attack for special in SPECIALS.values()))
    physical = either(
        (skin.cards[attack.name].name for attack in attacks if attack and attack.physical), "and"
    )
    return [(skin.say(word), skin.say(text, physical=physical)) for word, text in _ROUND]


def ground_rules(skin: Skin) -> list[Entry]:
    """Each terrain in the order of `TERRAIN`, then hills."""
    kinds = [(skin.terrain[kind].name.capitalize(), skin.say(text)) for kind, text in TERRAIN.items()]
    return [*kinds, (skin.say("Hills"), skin.say(HILLS))]


def weapon_rules(skin: Skin) -> list[Entry]:
    """In the order that a die picks them, then the punch."""
    return _entries(whole_card(skin, name) for name in (*WEAPONS, PUNCH.name))


def special_rules(skin: Skin) -> list[Entry]:
    """In the order that a die picks them."""
    return _entries(whole_card(skin, name) for name in SPECIALS)


def optional_rules(skin: Skin) -> list[Entry]:
    """A pilot's two attacks follow the rule that brings them."""
    names = list(NAMES)
    after = names.index(OnFoot.name) + 1
    names[after:after] = GRAB.name, COCKPIT.name
    return _entries(_with_details(skin, name, optional_rule_face(skin, name)) for name in names)


def push_rules(skin: Skin) -> list[Entry]:
    return said(skin, _PUSHES)


def feature_rule(skin: Skin, feature: Feature) -> Entry:
    face = _with_details(skin, feature, optional_rule_face(skin, feature))
    return face.name, face.text
