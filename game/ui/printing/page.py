"""The whole page, which needs no other file."""

from game.bundled import bundled
from game.hexes.board import Board
from game.hexes.features import Feature
from game.ui.printing.map_sheets import cut_for, grounds, map_sheets
from game.ui.printing.pieces import card_sheets, counter_sheet, feature_sheet, rule_sheet
from game.ui.printing.shapes import safe
from game.ui.registry import kit_for
from game.ui.skin import Skin

# How a page of ours begins, so that it can be told from somebody's own file.
OPENING = (
    '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8"><meta name="generator" content="hexmecha">'
)


def page_for(board: Board, skin: Skin, rulebook: str) -> tuple[str, int]:
    """Its HTML, and how many sheets of paper it takes."""
    kit, cut = kit_for(rulebook, skin), cut_for(board)
    sheets = [
        *map_sheets(board, cut),
        counter_sheet(skin, kit, cut.scale),
        *card_sheets(skin, kit),
        rule_sheet(kit),
    ]
    if features := [kind for kind in Feature if kind in board.feature_map.values()]:
        sheets.append(feature_sheet(kit, features))
    style = bundled("assets", "print.css").read_text(encoding="utf-8")
    body = "\n".join(f"<section>{sheet}</section>" for sheet in sheets)
    head = f"{OPENING}<title>{safe(board.name or skin.title)}</title><style>\n{style}</style></head>"
    return f"{head}\n<body>{grounds(skin, features)}\n{body}\n</body></html>\n", len(sheets)
