"""A Bolly position as the screen shows it."""

from game.hexes.coords import Hex
from game.rules.bolly.attacks import aim, unready
from game.rules.bolly.cards import SPECIALS, WEAPONS, Attack
from game.rules.bolly.odds import Odds
from game.rules.bolly.state import State, Status, Step, Stride, Unit
from game.ui.battle.view import Meter, UnitCard, View
from game.ui.bolly.words import roll_needed
from game.ui.draw.colours import ARC, BAD, CYAN, DIM, Colour
from game.ui.draw.scene import Mark, Piece, Scene, Token, Trail
from game.ui.skin import Skin

PHASES = ("Initiative", "Move", "React", "Fight")
_PHASE_OF = {Step.INITIATIVE: "Initiative", Step.PICK: "Move", Step.MOVE: "Move", Step.REACT: "React"}
CABLE = ("#dfe4f0", "#747d96")


def fuse(state: State, unit: Unit) -> int:
    """The rounds, this one included, before the oldest mine on a unit goes off; 0 if it has none."""
    return min((mine.due - state.round + 1 for mine in state.mines if mine.target == unit.letter), default=0)


def piece(state: State, unit: Unit, mood: str = "solid") -> Piece:
    badge = str(fuse(state, unit) or "")
    if unit.active:
        return Piece(Token(unit.side, unit.letter, unit.facing, mood, badge), unit.at)
    return Piece(Token(unit.side, unit.letter, None, "inactive", badge), unit.at)


def unit_card(skin: Skin, state: State, unit: Unit) -> UnitCard:
    badges: list[tuple[str, Colour]] = []
    if not unit.active:
        badges.append(("OFF" if unit.status is Status.INACTIVE else "OUT", DIM))
    if fuse(state, unit):
        badges.append((f"MINE {fuse(state, unit)}", BAD))
    if any(cable.target == unit.letter for cable in state.cables):
        badges.append(("CABLE", CYAN))
    if unit.active and unready(unit, WEAPONS[unit.weapon], state.round):
        badges.append(("RELOAD", "#c3cadb"))
    uses = f" x{unit.uses}" if SPECIALS[unit.special].uses else ""
    return UnitCard(
        unit.letter,
        unit.side,
        skin.unit_name(state.setup, unit.letter),
        unit.at,
        Meter("HP", unit.hp, unit.full_hp, unit.wounds),
        Meter("MP", unit.stride.mp, unit.full_mp),
        (skin.cards[unit.weapon].name, skin.cards[unit.special].name + uses),
        tuple(badges),
        out=not unit.active,
    )


def view_of(skin: Skin, state: State, *featured: str) -> View:
    """The first of `featured` is the unit that acts; the view scrolls to them all."""
    standing = [unit for unit in state.units if unit.status is not Status.DESTROYED]
    scene = Scene(
        pieces=tuple(
            piece(state, unit, "acting" if unit.letter in featured[:1] else "solid") for unit in standing
        ),
        trails=tuple(Trail(state.unit(it.unit).at, state.unit(it.target).at, CABLE) for it in state.cables),
        focus=tuple(state.unit(letter).at for letter in reversed(featured)),
    )
    cards = tuple(unit_card(skin, state, unit) for unit in state.units)
    side = state.unit(featured[0]).side if featured else None
    return View(scene, cards, state.round, _PHASE_OF.get(state.step, "Fight"), side=side, featured=featured)


def arc(state: State, attack: Attack, stride: Stride, labelled: bool = True) -> dict[Hex, Mark]:
    """The hexes that an attack could hit from the end of a stride, brighter where it is likelier."""
    marks = {}
    for at in stride.at.within(attack.farthest):
        if at in state.board and isinstance(odds := aim(state, attack, stride, at), Odds):
            label = roll_needed(odds) if labelled and state.board.has_footing(at) else ""
            marks[at] = Mark(ARC, 0.42 + 0.2 * odds.chance, label)
    return marks


def nearest_enemy(state: State, unit: Unit, at: Hex) -> Unit:
    return min(state.enemies_of(unit), key=lambda enemy: at.distance(enemy.at))
