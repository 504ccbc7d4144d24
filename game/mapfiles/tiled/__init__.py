"""Hexagonal maps from the Tiled editor, saved as XML or as JSON."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.bad_input import BadInput
from game.mapfiles.loaded import LoadedMap, check_size, with_starts
from game.mapfiles.textfile import read_text
from game.mapfiles.tiled.document import parse
from game.mapfiles.tiled.fields import Fields, parts, quoted, text, whole
from game.mapfiles.tiled.files import LinkedFiles
from game.mapfiles.tiled.frame import frame_of
from game.mapfiles.tiled.layers import patches_of, visible_layers
from game.mapfiles.tiled.legend import legend_of, read_legend
from game.mapfiles.tiled.objects import Objects
from game.mapfiles.tiled.painting import MOST_LISTED, paint
from game.mapfiles.tiled.starts import starts_of
from game.mapfiles.tiled.tilesets import Tilesets


def read(path: Path) -> LoadedMap:
    warnings: list[str] = []
    document = _document(path)
    with _naming(path):
        _check_kind(document)
        size = whole(document, "width", "the map's size"), whole(document, "height", "the map's size")
        if not (infinite := text(document, "infinite").lower() in ("1", "true")):
            if min(size) < 1:
                raise BadInput(f"the map is empty, at {size[0]} x {size[1]}. Make it bigger in Tiled.")
            check_size(str(path), *size)
        layers = list(visible_layers(document))
        patches = patches_of(layers, size, infinite)
        frame = frame_of(document, patches, None if infinite else size)
        check_size(str(path), frame.columns, frame.rows)
        files = LinkedFiles(path.parent)
        tilesets = Tilesets(parts(document, "tilesets"), files)
        starts = starts_of(document, layers, frame, Objects(tilesets, files))
    legend = read_legend(path, warnings)
    for kind, loss in (("tileset", "their tiles have no names"), ("template", "starts may be missing")):
        if lost := files.lost(kind):
            warnings.append(
                f"{path}: these {kind}s are missing or unreadable, so {loss}: {lost}. "
                "Put a copy of each beside the map."
            )
    with _naming(path):
        names = tilesets.grounds() | legend
        board, nameless = paint(frame, patches, names, path.stem)
    if nameless:
        listed = ", ".join(map(str, nameless[:MOST_LISTED])) + " and more" * (len(nameless) > MOST_LISTED)
        warnings.append(
            f"{path}: these tiles have no name that says what ground they are: {listed}. A hex with no "
            f"other tile is open ground. Name them in {legend_of(path).name}, "
            f"with lines like: {nameless[0]} water"
        )
    return with_starts(board, starts, path, warnings)


def _document(path: Path) -> Fields:
    typed = read_text(path)
    with _naming(path):
        return parse(typed)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """Puts the file's name before a refusal that lacks it."""
    try:
        yield
    except BadInput as fault:
        if fault.args[0].startswith(f"{path}:"):
            raise
        raise BadInput(f"{path}: {fault}") from None


def _check_kind(document: Fields) -> None:
    kind, orientation = text(document, "type"), text(document, "orientation")
    if kind == "tileset":
        raise BadInput("this is a Tiled tileset, not a map. Choose the map that uses it.")
    if not orientation and document.keys() & {"infoLayer", "topStaggered"}:
        raise BadInput(
            "this is a Hex Kit map, which the game can't open. It opens typed maps (.hexmap, .txt, .csv), "
            "and maps from MegaMek (.board), Wesnoth (.map), Tiled (.tmx, .tmj) and Text Mapper."
        )
    if not orientation and kind != "map" and "layers" not in document:
        raise BadInput("this is not a Tiled map: it has no orientation, size or layers. Choose a map file.")
    if orientation.lower() != "hexagonal":
        raise BadInput(
            f"the map's orientation is {quoted(orientation) if orientation else 'missing'}, and only "
            '"hexagonal" maps can be played. Change it in Tiled, under Map Properties.'
        )
