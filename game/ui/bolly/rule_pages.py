"""Bolly's cards, terrain and round in a few words each. Every figure comes from the rulebook."""

from collections.abc import Iterator

from game.engine.rulebook import Choice
from game.hexes.terrain import Terrain
from game.rules.bolly.cards import MP, PUNCH, SAVE_NEEDS, SPECIALS, WEAPONS, Instant
from game.rules.bolly.effects.mine import FUSE
from game.rules.bolly.movement import RUN_UP
from game.rules.bolly.optional import NAMES
from game.rules.bolly.optional.charge import RECOIL
from game.rules.bolly.optional.on_foot import COCKPIT, GRAB
from game.rules.bolly.state import State, Step
from game.rules.bolly.steps.ending import QUIET_ROUNDS
from game.rules.bolly.wild.critters import CRITTERS
from game.rules.bolly.wild.parts import PARTS
from game.ui.battle.ground_words import terrain_texts
from game.ui.battle.presenter import CardFace
from game.ui.bolly.rule_figures import card_figures, ground_figures, round_figures
from game.ui.bolly.wild_pages import wild_pages, wild_tips
from game.ui.bolly.words import span
from game.ui.draw.outline import glyph_of
from game.ui.draw.scene import INACTIVE_SIGN, PILOT_SIGN, REMOTE_SIGN
from game.ui.page import Page
from game.ui.skin import Skin

TERRAIN = terrain_texts(
    easy="Easy going: 1 MP a step.",
    enter="Roll {needs} or more as you step in, or lose {loses} MP.",
    leave="Roll {needs} or more to get out.",
    leap=f"Run {RUN_UP} hexes straight at it to leap over.",
)
_HILLS_NAME = "▲ Hills"
HILLS = "Going up or down one level costs 1 more MP. Two levels is too steep to walk."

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


def _in_full(face: CardFace) -> str:
    return ". ".join((*face.figures, face.text))


def tips(skin: Skin, state: State, choice: Choice) -> Iterator[tuple[str, str]]:
    """As a move is planned: the ground within a walk, the mover's own cards, and then everyone else's."""
    if choice.step not in (Step.PICK, Step.MOVE):
        return
    board, units = state.board, sorted(state.active(), key=lambda unit: unit.side != choice.side)
    movers = (
        [state.unit(choice.unit)]
        if choice.unit
        else [unit for unit in units if unit.side == choice.side and not unit.critter]
    )
    if state.setup.wild:
        yield from wild_tips(skin, state, movers)
    for unit in movers:
        for at in sorted(filter(board.__contains__, unit.at.within(unit.stride.mp)), key=unit.at.distance):
            if (kind := board.terrain_at(at)) not in (Terrain.OPEN, Terrain.WALL):
                yield kind.value, f"{_ground_name(skin, kind)}: {skin.say(TERRAIN[kind])}"
            if board.level_at(at) != board.level_at(unit.at):
                yield "hills", skin.say(f"{_HILLS_NAME}: {HILLS}")
    for unit in units:
        for card in filter(None, (unit.weapon, unit.special)):
            face = card_face(skin, card, unit.full_hp, state.is_hero(unit))
            name = skin.unit_name(state.setup, unit.letter)
            yield card, f"{name}'s {face.name}: {_in_full(face)}"


def _ground_name(skin: Skin, kind: Terrain) -> str:
    return f"{glyph_of(skin, kind)[0]} {skin.terrain[kind].name.capitalize()}"


def pages(skin: Skin) -> list[Page]:
    say = skin.say

    def cards(*names: str) -> list[tuple[str, str]]:
        faces = [card_face(skin, name) for name in names]
        return [entry for face in faces for entry in ((face.name, _in_full(face)), ("", ""))]

    playing = [
        ("The goal", "Be the last side with a mecha standing. HP is a mecha's health."),
        ("", ""),
        ("Who first", "Each side rolls a die. The highest goes first this round."),
        ("Move", f"You have {MP} MP (move points). A step forward costs 1, and so does a turn. "
                 "The yellow arrow shows where you face. Plan with the arrow keys or by clicking a lit hex, "
                 "then press Enter."),
        ("React", "When everyone has moved, each mecha may turn once for free."),
        ("Fight", "Attack an enemy inside the pink line in front of you. Count the hexes to it: "
                  "you must roll that number or more. Closer is easier!"),
        ("", ""),
        ("Damage", "It all lands at the end of the round, so everyone gets their attack."),
        ("A draw", f"If nobody is hurt and nobody gets closer for {QUIET_ROUNDS} rounds, nobody wins."),
        ("", ""),
        ("Danger", "Press D to compare the hexes that you can get to. OK is safest, and !!! is the worst."),
        ("Looking", "Hold the mouse over any hex, or press L and point at it, to see what it is. "
                    "Shift and an arrow key scrolls a big map."),
    ]  # fmt: skip
    names = {kind: _ground_name(skin, kind) for kind in skin.terrain}
    ground = [(name, say(TERRAIN[kind])) for kind, name in names.items()]
    ground.append((say(_HILLS_NAME), say(HILLS)))
    faces = [optional_rule_face(skin, name) for name in (*NAMES, GRAB.name, COCKPIT.name)]
    signs = (
        f"{PILOT_SIGN} is a pilot. {REMOTE_SIGN} is a remote mecha. "
        f"{INACTIVE_SIGN} is one that is switched off. A hex with × is behind cover."
    )
    extras = [*((face.name, face.text) for face in faces), ("On the map", say(signs))]
    return [
        Page("How to play", [(say(word), say(text)) for word, text in playing], round_figures(skin)),
        Page(say("Weapons"), cards(*WEAPONS, PUNCH.name)[:-1], card_figures(skin, WEAPONS)),
        Page("Specials", cards(*SPECIALS)[:-1], card_figures(skin, SPECIALS)),
        Page(
            "Ground",
            [entry for line in ground for entry in (line, ("", ""))][:-1],
            ground_figures(skin, names, say(_HILLS_NAME)),
        ),
        Page("Extras", [entry for line in extras for entry in (line, ("", ""))][:-1]),
        *wild_pages(skin),
    ]
