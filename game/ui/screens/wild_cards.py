"""What the cards screen says of wild things: a mecha's parts, and each kind of critter."""

from attrs import evolve

from game.engine.setup import Placed, Setup
from game.hexes.coords import number_of
from game.rules.bolly.wild.critters import CRITTERS, HATCHLING, TRICK_DAMAGE, broods
from game.rules.bolly.wild.upkeep import build_critter
from game.ui.draw.canvas import Canvas, wrap
from game.ui.draw.colours import CYAN, TEXT, YELLOW
from game.ui.draw.portrait import part_picture
from game.ui.skin import Skin

_PICTURE_WIDE = 7


def units_to_meet(setup: Setup) -> dict[int, Placed]:
    """By index: every mecha, and the first critter of each kind, including what nests will hatch."""
    young = [evolve(setup.units[number_of(nest) - 1], critter=HATCHLING, hp=None) for nest in broods(setup)]
    firsts: dict[str | int, tuple[int, Placed]] = {}
    for index, unit in enumerate((*setup.units, *young)):
        firsts.setdefault(unit.critter or index, (index, unit))
    return dict(firsts.values())


def is_boss(unit: Placed) -> bool:
    return bool(unit.critter) and CRITTERS[unit.critter].boss


def critter_figures(skin: Skin, setup: Setup, unit: Placed) -> list[tuple[str, str]]:
    kind, say = CRITTERS[unit.critter], skin.say
    hp = build_critter("A", unit, setup.side(unit.side).extra_hp).full_hp
    speed = f"{kind.speed} {'hex' if kind.speed == 1 else 'hexes'} a round" if kind.speed else "It stays put"
    figures = [
        ("Health", f"{hp} HP"),
        ("Speed", speed),
        ("Damage", str(kind.pattern.damage) if kind.pattern else "None"),
    ]
    if kind.angry:
        figures += [
            ("Angry", f"From {hp // 2} HP, with damage {kind.angry.damage}"),
            ("Weak spot", f"Costs it {TRICK_DAMAGE} HP each time"),
        ]
    return [(say(name), say(figure)) for name, figure in figures]


def draw_critter_card(canvas: Canvas, skin: Skin, setup: Setup, unit: Placed) -> None:
    sentence = skin.cards[unit.critter].text
    canvas.paragraph(0, 1, canvas.width, sentence, most=3)
    top = 2 + len(wrap(sentence, canvas.width)[:3])
    for y, (name, figure) in enumerate(critter_figures(skin, setup, unit), top):
        canvas.write(0, y, name, CYAN)
        canvas.write(11, y, figure, TEXT, bold=True)


def draw_parts(canvas: Canvas, skin: Skin, unit: Placed) -> None:
    """Two rows each, and a gap between them if there is room."""
    step = 3 if 3 * len(unit.parts) <= canvas.height + 1 else 2
    for number, part in enumerate(unit.parts):
        look, y = skin.cards[part], number * step
        improved = part in unit.improved
        name, text = look.title(improved), look.text + f" {look.improved}" * improved
        canvas.paint(0, y, part_picture(skin, unit.side, part))
        canvas.paragraph(_PICTURE_WIDE, y, canvas.width - _PICTURE_WIDE, f"{name}: {text}", most=step)
        canvas.write(_PICTURE_WIDE, y, f"{name}:", YELLOW, bold=True)
