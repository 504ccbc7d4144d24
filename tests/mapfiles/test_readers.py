import random
from pathlib import Path

import pytest
from attrs import evolve

from game.bad_input import BadInput, safe_line
from game.mapfiles.checks import remarks
from game.mapfiles.readers import READERS, format_of, read_map
from game.mapfiles.writer import text_of

SAMPLES = Path(__file__).parent / "samples"
NAMES = ["version-1.hexmap", "version-2.hexmap", "quay.board", "glen.map"]
TRIES = 150
SPLINTERS = [
    *(sign.encode() for sign in "\n\r\t ,;:=^\"'-.#%/\\0129AJm\x1b\x00\u202e²٣İſ"),
    *(b"\xff", b"9" * 5000, b"hex ", b"size ", b"end\n", b"```\n", b"%1b", b"more-starts: ", b"1 ", b"//"),
]


def read_as(path, text):
    path.write_text(text, encoding="utf-8")
    return read_map(path)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_wrong_or_missing_ending_makes_no_difference(name, encoding, tmp_path):
    board = read_map(SAMPLES / name).board
    for suffix in ["", ".bak", ".MAP", *READERS]:
        path = tmp_path / f"{Path(name).stem}{suffix}"
        path.write_text((SAMPLES / name).read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
        assert read_map(path).board == board


@pytest.mark.parametrize(
    ("name", "text", "reader"),
    [
        ("a.csv", "Ma, Md, Xa\n" * 3, "hexmap"),
        ("a.map", "Ma, Md, Xa\n" * 3, "wesnoth"),
        ("a.map", "Open, Wall, Mud\n" * 3, "hexmap"),
        ("a.csv", "Tree, Rock, Wall\n" * 3, "hexmap"),
        ("a.txt", "Gg, Ww, Gg\n" * 3, "wesnoth"),
        ("a.hexmap", "Size 3 1\nA . B", "hexmap"),
        ("a.hexmap", "<map of home>\nA . B", "hexmap"),
        ("a.hexmap", "{Pond}\nA . B", "hexmap"),
        ("a.txt", '<map version="1">\n1,2,\n1,2,\n1,2\n</map>', "tiled"),
        ("a.tmj", "rubbish", "tiled"),
    ],
)
def test_the_ending_settles_a_doubt(name, text, reader, tmp_path):
    (tmp_path / name).write_text(text)
    assert format_of(tmp_path / name) == reader


def test_exact_names_and_more_starts_keep_opening():
    board = read_map(SAMPLES / "version-2.hexmap").board
    assert (board.name, board.starts) == ("Left // Right", tuple((column, 1) for column in range(1, 12)))


@pytest.mark.parametrize("name", [*NAMES, "sheet.csv"])
def test_a_damaged_file_loads_or_is_cleanly_refused(name, tmp_path):
    chance, path, copy = random.Random(name), tmp_path / name, tmp_path / "copy.csv"
    sheet = text_of(read_map(SAMPLES / NAMES[0]).board, ".csv").encode()
    whole = (SAMPLES / name).read_bytes() if name in NAMES else sheet
    refusals = []
    for _ in range(TRIES):
        data = bytearray(whole)
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(data) + 1)
            data[at : at + chance.choice([0, 0, 1, 3, 40])] = chance.choice([b"", chance.choice(SPLINTERS)])
        path.write_bytes(data)
        try:
            loaded = read_map(path)
        except BadInput as refusal:
            refusals.append(str(refusal))
            continue
        board = loaded.board
        assert all(safe_line(text, 2000) == text for text in (board.name, *loaded.warnings, *remarks(board)))
        copy.write_text(text_of(board, ".csv"), encoding="utf-8")
        assert read_map(copy).board == evolve(board, name=board.name or "copy")
    assert 0 < len(refusals) < TRIES
    assert all(name in refusal for refusal in refusals)


def test_a_hex_kit_map_is_refused_by_name(tmp_path):
    with pytest.raises(BadInput, match=r"Hex Kit map.*\.hexmap.*MegaMek.*Wesnoth.*Tiled"):
        read_as(tmp_path / "bay.map", '{"width": 1, "height": 1, "infoLayer": [], "layers": []}')
