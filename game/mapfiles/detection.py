"""Telling a map's format from its text."""

import re
from collections.abc import Callable
from typing import Literal

from game.mapfiles.hexmap.cells import is_packed, is_spelt_out, parse_cell
from game.mapfiles.hexmap.heading import is_key_line
from game.mapfiles.hexmap.lines import Line, part

_HEAD = 100_000
_MOST_LINES = 30
_LONGEST_LINE = 400

_TILED = re.compile(
    r'\s*+(?:```[a-z]*+\s++)?(?:<\?xml|<!--|<!DOCTYPE|<(?:map|tileset)\s++\w++\s*+=|\{\s*+"[^"\n]*+"\s*+:)'
)
_SIZE_LINE = re.compile(r'\n[^\S\n]*+size[^\S\n]++"?-?[0-9]', re.I)
_HEX_LINE = re.compile(r'\n[^\S\n]*+hex[^\S\n]++"?([0-9]++)"?[^\S\n]++"?-?[0-9]', re.I)
_TEXT_MAPPER_HEX = re.compile(r'(?:(?:-?[0-9]{2}){2,3}|-?[0-9]{2,}+\.-?[0-9]{2,}+)\s++(?:[A-Za-z]{3}|")')
_WESNOTH_KEY = re.compile(r"\s*+(?:border_size|usage) *=")
_WESNOTH_CELL = re.compile(r"[A-Z_][A-Za-z_/|\\]{1,3}(?:\^\S+)?")
_SURELY_WESNOTH = re.compile(r"[A-Z_][a-z]|[A-Z_][a-z]{2}|.*\^.*")


Format = Literal["hexmap", "megamek", "textmapper", "tiled", "wesnoth"]


def formats_like(text: str) -> list[Format]:
    """The readers whose files look like this, likeliest first. There may be none."""
    if _TILED.match(text):
        return ["tiled"]
    head = "\n" + text.lstrip()[:_HEAD]
    first = _HEX_LINE.search(head)
    if first and (len(first[1]) == len("0101") or _SIZE_LINE.search(head)):
        return ["megamek"]
    if _WESNOTH_KEY.match(head):
        return ["wesnoth"]
    filled = [line for line in map(str.strip, head.split("\n")) if line and not line.startswith("//")]
    lines = [_shortened(line) for line in filled[:_MOST_LINES]]
    if _is_text_mapper(filled, lines):
        return ["textmapper"]

    def mostly(looks: Callable[[str], bool], fewest: int) -> bool:
        return sum(map(looks, lines)) >= max(fewest, len(lines) / 2)

    # `Ma, Md, Xa` is a row of either. Wesnoth's outer ring makes three rows at least.
    fits: dict[Format, bool] = {"hexmap": mostly(_is_typed, 1), "wesnoth": mostly(_is_wesnoth, 3)}
    return [kind for kind in fits if fits[kind]]


def _shortened(line: str) -> str:
    """Cut between two cells."""
    if len(line) <= _LONGEST_LINE:
        return line
    cut = line[:_LONGEST_LINE]
    return cut.rpartition(",")[0] or cut.rsplit(None, 1)[0]


def _is_text_mapper(lines: list[str], first_lines: list[str]) -> bool:
    """One line such as `1066 Hastings` is a title. The hexes may come after a long list of drawing styles."""
    hexes = sum(1 for line in lines if _TEXT_MAPPER_HEX.match(line))
    others = (line for line in first_lines if not line.startswith("#") and not _TEXT_MAPPER_HEX.match(line))
    return hexes > 1 and hexes > sum(map(_is_typed, others))


def _is_typed(line: str) -> bool:
    cells = part(Line.of(0, line).bare)
    packed = len(cells) == 1 and is_packed(cells[0]) and not _WESNOTH_CELL.fullmatch(cells[0])
    return packed or is_key_line(line) or all(map(parse_cell, cells))


def _is_wesnoth(line: str) -> bool:
    """Words such as `Tree` and `Wall` have the shape of a code, and are meant for our own format."""
    codes = [(cell.split() or [""])[-1] for cell in line.split(",")]
    likely = [code for code in codes if _WESNOTH_CELL.fullmatch(code) and not is_spelt_out(code)]
    return len(codes) > 2 and 2 * len(likely) > len(codes) and any(map(_SURELY_WESNOTH.fullmatch, likely))
