"""Parsing XML that somebody else wrote, within the limits on nesting, time and memory."""

import re
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.bad_input import BadInput
from game.mapfiles.textfile import DEEPEST

# The gids of the <tile> elements in each <data> and <chunk>. As elements they would take ten times the room.
TileLists = dict[Element, list[str]]

_MOST_TAGS = 1_000_000
_MOST_ELEMENTS = 100_000
_MOST_ATTRIBUTES = 400_000
# The parser holds all of a tag's attributes before it tells of any.
_CROWDED_TAG = re.compile(r"<(?:[^<=]*+=){20000}")
_TOO_MUCH = "it holds too many elements or attributes to be read"


class _Tree:
    def __init__(self) -> None:
        self.builder = TreeBuilder()
        self.lists: TileLists = {}
        # None stands for an element that is not kept.
        self.open: list[Element | None] = [None]
        self.elements = self.attributes = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self.open) > DEEPEST:
            raise BadInput(f"its elements are nested deeper than {DEEPEST}")
        if tag == "tile" and (parent := self.open[-1]) in self.lists:
            self.lists[parent].append(attributes.pop("gid", "0"))
            if attributes:
                self._count(attributes)
            self.open.append(None)
            return
        self._count(attributes)
        element = self.builder.start(tag, attributes)
        self.open.append(element)
        if tag in ("data", "chunk"):
            self.lists[element] = []

    def end(self, tag: str) -> None:
        if self.open.pop() is not None:
            self.builder.end(tag)

    def _count(self, attributes: dict[str, str]) -> None:
        self.elements += 1
        self.attributes += len(attributes)
        if self.elements > _MOST_ELEMENTS or self.attributes > _MOST_ATTRIBUTES:
            raise BadInput(_TOO_MUCH)


def _refuse_declaration(*_: object) -> None:
    raise BadInput(
        "it declares an XML entity or attribute list, which Tiled never does and is not safe to read"
    )


def parse_xml(text: str, first: int) -> tuple[Element, TileLists]:
    """Parses from `first`, as XML allows no blank before its first line. Nothing outside is ever opened."""
    if text.count("<") > _MOST_TAGS or _CROWDED_TAG.search(text):
        raise BadInput(_TOO_MUCH)
    tree, parser = _Tree(), expat.ParserCreate("utf-8")
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = tree.start, tree.end
    parser.CharacterDataHandler = tree.builder.data
    parser.EntityDeclHandler = parser.AttlistDeclHandler = _refuse_declaration
    try:
        parser.Parse(text[first:].encode(), True)
    except (expat.ExpatError, BadInput) as fault:
        why = (
            fault if isinstance(fault, BadInput) else f"it is not valid XML ({expat.ErrorString(fault.code)})"
        )
        line = parser.CurrentLineNumber + text.count("\n", 0, first)
        raise BadInput(f"line {line}: {why}") from None
    return tree.builder.close(), tree.lists
