import base64
import json
import os
import random
import re
import tracemalloc
import zlib

import pytest

from game.bad_input import BadInput
from game.mapfiles.textfile import MOST_BYTES
from tests.mapfiles.tiled.drawn import (
    ENCODINGS,
    JSON_TOYS,
    TILES,
    chunk,
    json_layer,
    layer,
    load,
    packed,
    picture,
    raw_layer,
    refusal,
    tmj,
    tmx,
)

ONE = layer([1])
OUTSIDE = '<tileset firstgid="1" source="set.tsx"/>'


def zeros(megabytes):
    packer = zlib.compressobj(1)
    data = b"".join(packer.compress(bytes(2**20)) for _ in range(megabytes)) + packer.flush()
    return base64.b64encode(data).decode()


TOO_MUCH = {
    "entity": (lambda: '<!DOCTYPE map [<!ENTITY a "1">]>' + tmx(raw_layer("&a;")), "entity"),
    "outside entity": (
        lambda: '<!DOCTYPE map [<!ENTITY a SYSTEM "a.txt">]>' + tmx(raw_layer("&a;")),
        "entity",
    ),
    "default attributes": (lambda: '<!DOCTYPE map [<!ATTLIST tile gid CDATA "1">]>' + tmx(ONE), "attribute"),
    "many packed layers": (lambda: tmx(layer([1] * 250_000, "zlib") * 17, 500, 500), "16 MB"),
    "deep XML": (lambda: tmx("<group>" * 62 + ONE + "</group>" * 62), "64"),
    "deep JSON": (lambda: '{"layers":' + "[" * 64 + "]" * 64 + "}", "64"),
    "long side": (lambda: tmx(ONE, 1001), "1,000"),
    "many hexes": (lambda: tmx(ONE, 501, 500), "250,000"),
    "far chunks": (
        lambda: tmx(raw_layer(chunk(0, 0, 1, [1]) + chunk(10**30, 0, 1, [1])), infinite=1),
        "too big",
    ),
    "huge chunk": (
        lambda: tmx(raw_layer('<chunk x="0" y="0" width="99999" height="99999"/>'), infinite=1),
        "too big",
    ),
    "many layers": (lambda: tmx(ONE * 20_001), "20,000"),
    "many elements": (lambda: tmx("<a/>" * 1_000_000), "too many"),
    "many kept elements": (lambda: tmx("<a/>" * 100_000), "too many"),
    "many attributes": (lambda: tmx("<a " + " ".join(f'a{n}=""' for n in range(20_000)) + "/>"), "too many"),
    "long names": (lambda: tmj([json_layer([1]), {"objects": [{"name": "aB" * 10**6}]}]), "too long"),
    "many tilesets": (lambda: tmx(ONE, tilesets=OUTSIDE * 1001), "tilesets"),
}


@pytest.mark.parametrize("case", TOO_MUCH)
def test_past_a_limit(tmp_path, case):
    make, word = TOO_MUCH[case]
    assert word in refusal(tmp_path, make()).removeprefix(str(tmp_path))


def test_just_inside_the_limits(tmp_path):
    assert picture(load(tmp_path, tmx("<group>" * 61 + layer([2]) + "</group>" * 61))) == "~"
    board = load(tmp_path, tmx(layer([2] * 250_000, "zlib") * 16, 1000, 250)).board
    assert board.terrain.count("water") == 250_000


def test_a_bomb_is_never_unpacked_whole(tmp_path):
    text = tmx(raw_layer(zeros(64), "zlib"))
    tracemalloc.start()
    try:
        assert "16 MB" in refusal(tmp_path, text)
        assert tracemalloc.get_traced_memory()[1] < 3 * MOST_BYTES
    finally:
        tracemalloc.stop()


def huge(path):
    with path.open("wb") as file:
        file.truncate(MOST_BYTES + 1)


def pipe(path):
    if not hasattr(os, "mkfifo"):
        pytest.skip("this system has no named pipes")
    os.mkfifo(path)


@pytest.mark.parametrize(("make", "word"), [(huge, "16 MB"), (pipe, "a pipe"), (os.mkdir, "a folder")])
def test_a_special_or_huge_file_is_not_read(tmp_path, make, word):
    make(tmp_path / "set.tsx")
    text = tmx(ONE, tilesets=OUTSIDE)
    assert "set.tsx" in load(tmp_path, text).warnings[0]
    make(tmp_path / "isle.legend")
    assert word in refusal(tmp_path, text)


def test_tileset_files_share_one_limit(tmp_path):
    (tmp_path / "set.tsx").write_text(f"<tileset>{TILES}</tileset>" + " " * 6_000_000)
    tilesets = "".join(f'<tileset firstgid="{first}" source="set.tsx"/>' for first in range(1, 9000, 10))
    loaded = load(tmp_path, tmx(layer([2, 12, 22]), 3, tilesets=tilesets))
    assert picture(loaded) == "~ ~ ."
    assert "unreadable" in loaded.warnings[0]


def test_names_cannot_control_the_terminal(tmp_path):
    name = "a\x1b[2J\x9b\ud800\0b"
    warnings = load(tmp_path, tmj([json_layer([1])], tilesets=[{"firstgid": 1, "source": name}])).warnings
    message = refusal(tmp_path, tmj([json_layer([1, 1], name=name)]))
    assert all("a[2Jb" in each and each.isprintable() for each in (warnings[0], message))


ODD = ["", "0", "-1", "1.5", "1e999", "nan", "9" * 5000, "x", "٣", "&#155;", "<", "[]", "{}", "null", "true"]
TRAITS = '<properties><property name="level" type="int" value="2"/></properties><image source="sea.png"/>'
MARKS = '<objectgroup><object name="start" x="9" y="9" width="2" height="2" gid="1"/></objectgroup>'
TILESETS = (
    f'<tileset firstgid="1"><tile id="0">{TRAITS}</tile></tileset><tileset firstgid="2" source="set.tsx"/>'
)
JSON_SEED = tmj(
    [
        {"type": "group", "visible": True, "layers": [json_layer([1, 2])]},
        {
            "encoding": "base64",
            "chunks": [{"x": 0, "y": 0, "width": 1, "height": 1, "data": packed([9], "")}],
        },
        {"type": "objectgroup", "objects": [{"name": "start", "x": 9, "y": 9, "height": 1}]},
    ],
    2,
    tilesets=[
        JSON_TOYS,
        {"firstgid": 9, "tileproperties": {"0": {"level": 1}}},
        {"firstgid": 20, "source": "set.tsx"},
    ],
    infinite=True,
)
SEEDS = [
    JSON_SEED,
    *(tmx(layer([1, 2], how) + MARKS, 2, tilesets=TILESETS) for how in ENCODINGS),
    tmx(f"<group>{raw_layer(chunk(-1, -1, 2, [1, 2]))}</group>{MARKS}", infinite=1, staggeraxis="y"),
]


def misspelt(text, rng):
    start, end = rng.choice([found.span() for found in re.finditer(r"[\w.+/-]+|\S", text)])
    return text[:start] + rng.choice([*ODD, text[start:end] * 2]) + text[end:]


def reshaped(value, rng):
    if rng.random() < 0.02:
        return rng.choice([None, True, -1, 0.5, 10**400, float("nan"), "x", [], [[1]], {}, {"0": []}, [{}]])
    if isinstance(value, dict):
        return {key: reshaped(each, rng) for key, each in value.items() if rng.random() > 0.01}
    return [reshaped(each, rng) for each in value] if isinstance(value, list) else value


def test_damaged_files_load_or_are_refused_cleanly(tmp_path):
    rng, loaded, rounds = random.Random(1), 0, 600
    for turn in range(rounds):
        files = {
            "isle.tmx": rng.choice(SEEDS),
            "set.tsx": f"<tileset>{TILES}</tileset>",
            "isle.legend": "3 mud 1",
        }
        if turn % 3:
            name = rng.choices(list(files), [6, 1, 1])[0]
            files[name] = misspelt(files[name], rng)
        else:
            files["isle.tmx"] = json.dumps(reshaped(json.loads(JSON_SEED), rng))
        for name in ("set.tsx", "isle.legend"):
            (tmp_path / name).write_text(files[name], encoding="utf-8")
        try:
            found = load(tmp_path, files["isle.tmx"])
        except BadInput as fault:
            assert str(fault).startswith(str(tmp_path / "isle."))
            continue
        loaded += 1
        assert len(found.board.terrain) == found.board.columns * found.board.rows > 0
        assert all(map(found.board.has_footing, found.board.starts))
        assert all(warning.isprintable() for warning in found.warnings)
    assert rounds / 5 < loaded < rounds * 4 / 5
