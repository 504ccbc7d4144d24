"""The tile numbers of one layer or chunk, from each of Tiled's encodings."""

import base64
import re
import zlib

import numpy as np
from numpy.typing import NDArray

from game.bad_input import BadInput
from game.mapfiles.textfile import MOST_BYTES
from game.mapfiles.tiled.fields import GID_BITS, SAVE_AGAIN, Fields, quoted, text

Gids = NDArray[np.uint32]

_NOT_CSV = re.compile(r"[^0-9, \t\n\r]")
_EMPTY_CELL = re.compile(r",\s*+,")
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_USE_ANOTHER = "In Tiled's Map Properties, set the Tile Layer Format to CSV or zlib, and save again."


class Decoder:
    """One for a whole map, so that its layers share the limit on unpacking."""

    def __init__(self) -> None:
        self._room = MOST_BYTES

    def gids(self, data: object, layer: Fields, width: int, height: int, place: str) -> Gids:
        """Rows of gids, with their flip bits cleared."""
        encoding, compression = text(layer, "encoding").lower(), text(layer, "compression").lower()
        if compression not in ("", "zlib", "gzip"):
            raise BadInput(
                f"{place} is packed with {quoted(compression)}, which can't be read. {_USE_ANOTHER}"
            )
        if encoding not in ("", "csv", "base64"):
            raise BadInput(f"{place} is encoded as {quoted(encoding)}, which can't be read. {_USE_ANOTHER}")
        if isinstance(data, list):
            _check_count(len(data), width, height, place)
            # Some programs write every JSON number with a point.
            found = _from_csv(",".join(map(str, data)).replace(".0,", ",").removesuffix(".0"), place)
        elif data is not None and not isinstance(data, str):
            raise _damaged(place, f"{quoted(data)} is not a list of tiles")
        elif encoding == "base64":
            found = self._from_base64(data or "", bool(compression), place)
        else:
            found = _from_csv(data or "", place)
        _check_count(len(found), width, height, place)
        return (found & np.uint32(GID_BITS)).reshape(height, width)

    def _from_base64(self, typed: str, packed: bool, place: str) -> Gids:
        try:
            data = base64.b64decode(typed.encode("ascii").translate(None, b" \t\n\r"), validate=True)
        except ValueError:
            raise _damaged(place, "it is not base64") from None
        if packed:
            data = self._unpack(data, place)
        if len(data) % 4:
            raise _damaged(place, f"its {len(data)} bytes are not a whole number of tiles")
        return np.frombuffer(data, "<u4")

    def _unpack(self, packed: bytes, place: str) -> bytes:
        unpacker = zlib.decompressobj(_ZLIB_OR_GZIP)
        try:
            data = unpacker.decompress(packed, self._room + 1)
        except zlib.error:
            raise _damaged(place, "it can't be unpacked") from None
        self._room -= len(data)
        if self._room < 0:
            raise BadInput(
                f"{place} makes the file too big once it is unpacked. The most is {MOST_BYTES // 2**20} MB. "
                "Use fewer layers or a smaller map."
            )
        if not unpacker.eof:
            raise _damaged(place, "it is cut short")
        return data


def _from_csv(typed: str, place: str) -> Gids:
    if bad := _NOT_CSV.search(typed):
        before = re.split(r"[,\s]", typed[max(0, bad.start() - 20) : bad.start()])[-1]
        after = re.split(r"[,\n]", typed[bad.start() : bad.end() + 20])[0]
        raise _damaged(place, f"{quoted(before + after)} is not a tile number")
    if _EMPTY_CELL.search(typed):
        raise _damaged(place, "two commas have no tile number between them")
    found = np.fromstring(typed.replace(",", " ").strip(), np.uint64, sep=" ")
    if found.max(initial=0) >= 2**32:
        raise _damaged(place, f"a tile number is over {2**32 - 1}")
    return found.astype(np.uint32)


def _check_count(found: int, width: int, height: int, place: str) -> None:
    if found != width * height:
        raise BadInput(
            f"{place} has {found} tiles, but {width} x {height} needs {width * height}. {SAVE_AGAIN}"
        )


def _damaged(place: str, why: str) -> BadInput:
    return BadInput(f"{place} has damaged data: {why}. {SAVE_AGAIN}")
