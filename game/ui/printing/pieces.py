"""The sheets of counters, cards and rules."""

from collections.abc import Iterable, Iterator

from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.ui.draw.colours import WHITE, mix
from game.ui.printing.kit import Card, Kit
from game.ui.printing.map_sheets import key
from game.ui.printing.shapes import hexagon, pixels, safe, svg
from game.ui.skin import Skin

COUNTERS_A_SIDE = 4
_CARDS_A_SHEET = 12


def _counter(skin: Skin, side: int, label: str, scale: float) -> str:
    paper = mix(skin.side(side).main, WHITE, 0.7)
    drawn = (
        f'<polygon points="{hexagon(0.94)}" fill="{paper}" stroke="#000" stroke-width=".5"/>'
        '<path class="front" d="M0-16L7-9H-7z"/>'
        f'{pixels(skin.figure(side, "giant"), (-11, -8.5, 22, 18))}<text class="label" y="15">{label}</text>'
    )
    return svg((-19.5, -17, 39, 34), scale, drawn)


def counter_sheet(skin: Skin, kit: Kit, scale: float) -> str:
    """`scale` is the map's, so that a counter fits its hexes."""
    boxes = "".join(f"<i>{number}</i>" for number in range(1, kit.most_health + 1))
    rows = ""
    for side, look in enumerate(skin.sides, 1):
        labels = [f"{side}{chr(ord('a') + number)}" for number in range(COUNTERS_A_SIDE)]
        counters = "".join(_counter(skin, side, label, scale) for label in labels)
        tracks = "".join(f"<div><b>{label}</b>{boxes}</div>" for label in labels)
        rows += (
            f'<div class="side">{counters}<div class="tracks"><h2>{safe(look.name)}</h2>{tracks}</div></div>'
        )
    note = skin.say(
        "Cut them out. The black arrow points the way a mecha faces. Cross off health in the boxes."
    )
    return f"<h1>Counters</h1><p>{safe(note)}</p>{rows}"


def _card(skin: Skin, card: Card) -> str:
    picture = svg((0, 0, 30, 17), 1, pixels(skin.sprite(card.picture), (0, 0, 30, 17)))
    figures = "".join(f"<b>{safe(figure)}</b>" for figure in card.figures)
    return (
        f'<div class="card"><small>{safe(card.corner)}</small><h2>{safe(card.name)}</h2>'
        f"{picture}{figures}<p>{safe(card.text)}</p></div>"
    )


def card_sheets(skin: Skin, kit: Kit) -> Iterator[str]:
    for first in range(0, len(kit.cards), _CARDS_A_SHEET):
        cards = "".join(_card(skin, card) for card in kit.cards[first : first + _CARDS_A_SHEET])
        yield f'<h1>Cards</h1><div class="cards">{cards}</div>'


def rule_sheet(kit: Kit) -> str:
    legend = [(key(kind), *entry) for kind, entry in kit.ground.items()]
    legend.append((key(Terrain.OPEN, level=1), *kit.hills))
    return _rules_and_legend("The rules in brief", kit.rules, legend)


def feature_sheet(kit: Kit, features: Iterable[Feature]) -> str:
    legend = [
        (key(Terrain.WATER if kind is Feature.BRIDGE else Terrain.OPEN, feature=kind), *kit.features[kind])
        for kind in features
    ]
    return _rules_and_legend("Wild ground", kit.feature_rules, legend)


def _rules_and_legend(
    title: str, rules: Iterable[tuple[str, str]], legend: list[tuple[str, str, str]]
) -> str:
    listed = "".join(f"<dt>{safe(heading)}</dt><dd>{safe(words)}</dd>" for heading, words in rules)
    ground = "".join(
        f"<div>{picture}<span><b>{safe(name)}.</b> {safe(words)}</span></div>"
        for picture, name, words in legend
    )
    return f'<h1>{title}</h1><dl>{listed}</dl><div class="legend">{ground}</div>'
