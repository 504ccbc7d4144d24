from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.bad_input import BadInput
from game.hexes.coords import Hex
from game.mapfiles.hexmap.cells import SIGNS, STARTS, fault
from game.mapfiles.readers import read_map

GRID = ". . ~ . .\nA m ~ 1 B\n"
SHEET = ",,~,,\nA,m,~,1,B\n"
PACKED = "..~..\nAm~1B\n"
READ = ". . ~ . . / A m ~ 1 B"


def load(folder, text, name="my map.hexmap"):
    (folder / name).write_bytes(text.encode())
    return read_map(folder / name)


def spelt(board):
    starts = dict(zip(board.starts, STARTS, strict=False))

    def cell(at):
        sign = SIGNS[board.terrain_at(at)].strip(".")
        return f"{sign}{board.level_at(at) or ''}{starts.get(at, '')}" or "."

    return " / ".join(
        " ".join(cell(Hex(column + 1, row + 1)) for column in range(board.columns))
        for row in range(board.rows)
    )


def test_the_first_version_of_the_format_still_loads():
    loaded = read_map(Path(__file__).parent / "samples" / "version-1.hexmap")
    assert spelt(loaded.board) == ". ~ ~-1 ~ 1 2 / A m m1 # 1 s2B / . s x x . ."
    assert (loaded.board.name, loaded.board.author, loaded.board.notes) == (
        "Frog Pond",
        "Zoë",
        "Mind the mud.",
    )
    assert loaded.warnings == ()


@pytest.mark.parametrize(
    "text",
    [
        GRID,
        SHEET,
        PACKED,
        GRID.swapcase(),
        SHEET.replace(",", ";"),
        SHEET.replace(",", "\t"),
        "sep=;\n" + SHEET.replace(",", ";"),
        GRID.replace(" ", ", "),
        GRID.replace(" ", "\t"),
        GRID.replace(" ", "\t\t"),
        GRID.replace(" ", "\xa0"),
        "\t.\t.\t~\t.\t.\n\tA\tm\t~\t1\tB\n",
        "\t. . ~ . .\n\t\n\t\tA m ~ 1 B\t\n",
        "\t..~..\n\tAm~1B\n",
        ".\t\t~\t.\t.\nA\tm\t~\t1\tB\n",
        ".\t\t.\t\twater\t.\t\t.\nA\t\tmud\t\t~\t\t1\t\tB\n",
        '"","","~","",""\n"A","m","~","1","B"\n',
        "“.” ‘.’ '~' . .\n\"A m ~ 1 B\"",
        "\n\n// top\n  . . ~ . . // one, two\n\n   \n  A m ~ 1 B//three\n",
        '"// painted, in a sheet",,,,\n,,~,,\nA,m,~,1,B,// a note\n',
        "open OPEN Water 0 .0\nopenA mud water +1.0 .B\n",
        "..~..\nA m ~ 1 B\n",
        f"```csv\n{SHEET}```\n",
        "．，．，～，．，．\nＡ，ｍ，～，１，Ｂ\n",
    ],
)
def test_however_it_is_typed_it_is_the_same_map(tmp_path, text):
    loaded = load(tmp_path, text)
    assert (spelt(loaded.board), loaded.board.name, loaded.warnings) == (READ, "my map", ())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (",,\nA,,B\n,,\n", ". . . / A . B / . . ."),
        ("name: X,,\n.,,\nA,,B\n", ". . . / A . B"),
        ("Sea STONES Marshes beaches\nhill mountains hill3 grassA\n", "~ # m s / 1 2 3 A"),
        ("trees ice lava house barrel crate bridge\n", ". . . . . . ~"),
        ("pond pond tree\nA . B\n", "~ ~ . / A . B"),
        ("Grass rock lake\nA . B\n", ". # ~ / A . B"),
        ("Grass Rock Lake\nA Bog B\n", ". # ~ / A m B"),
        ("Grass,Rock,Lake\nA,,B\n", ". # ~ / A . B"),
        ("lake,,\nA,rock,B\n", "~ . . / A # B"),
        ("lake\nrock\nA\n", "~ / # / A"),
        ("D.C\nsEA\n..B\n", "D . C / s E A / . . B"),
        ("ocean\t\tA\n\t\tB\n", "~ . A / . . B"),
        (",A,B,C\n1,A,,~\n2,,,\n3,1,,B\n,,,\n", "A . ~ / . . . / 1 . B"),
        ("Pond,,,\n,,,\n,a,b,c\n1,~,,\n", "~ . ."),
        ("\tA\tB\n1\t\tm\n2\t~\t\n", ". m / ~ ."),
        ("  A B C\n1 . ~ .\n2 B m A\n", ". ~ . / B m A"),
        (",A,B,\n1,m,,\n2,,s,\n", "m . / . s"),
        ("row,A,B\n1,m,\n2,,s\n", "m . / . s"),
        (",1,2\nA,m,\nB,,s\nC,,\n", "m . / . s / . ."),
        ("1: A ~\n2: m B\n", "A ~ / m B"),
        ("A,B,C,D,E,F,G,H,I,J\n~,,,,,,,,,m\n", "~ . . . . . . . . m"),
        ("open1 A\n2 .\n3 B\n", "1 A / 2 . / 3 B"),
        (". A\n1 .\n2 .\n3 B\n", ". A / 1 . / 2 . / 3 B"),
        (",,\nname: X,,\n,,\nauthor: Y,,\nA,,B\n", "A . B"),
        ("\t\t\nA\t\tB\n\t\t\n", ". . . / A . B / . . ."),
        ("A\t\t\n\t\tB\n", "A . . / . . B"),
        ("A\n.\nB\n", "A / . / B"),
        ("A\nm1\nB\n", "A / m1 / B"),
        ("water\nmud\nm1\n~-1\n", "~ / m / m1 / ~-1"),
        ('A\n""\nB\n', "A / . / B"),
        ("m1\ns2\n", "m 1 / s 2"),
        ("12\n34\n", "1 2 / 3 4"),
        ("AmmmB\n.....\n", "A m m m B / . . . . ."),
        ("A…B\n", "A . . . B"),
        ("~–1 −2 999 -999\n", "~-1 -2 999 -999"),
        ("open water\nA B\n", ". ~ / A B"),
        ("water,,\nA,,B\n", "~ . . / A . B"),
        ("Ford,,\n,,\nauthor: Y,,\nA,,B\nnotes: Z", "A . B"),
        ("B . A\n", "B . A"),
    ],
)
def test_awkward_grids(tmp_path, text, expected):
    loaded = load(tmp_path, text)
    assert (spelt(loaded.board), loaded.warnings) == (expected, ())


def test_in_a_tsv_a_leading_tab_is_an_empty_cell(tmp_path):
    assert spelt(load(tmp_path, "\tA\t.\n\t.\tB\n", "x.tsv").board) == ". A . / . . B"


@pytest.mark.parametrize("grid", [GRID, SHEET, PACKED, SHEET.replace(",", "\t")])
@pytest.mark.parametrize(
    "title",
    ["Muddy Ford", "Ford", "Map 2", "Plan B", "Mesa", "Siege", "Open Water", "Gorge", "Mud and Sand",
     "Level 1: The Ford", "Mission: Mud", "A Big Hill", "Zoë's map", "[Boss] Zed", "Mud, mud, mud!",
     "川の地図", "The Battle of Big Hill", "Map2", "Lake", "lake", "Lava Lake", "Rocky Beach", "Hill 60",
     "1066 Hastings", "Snow Ice Lava Rock Sea"],
)  # fmt: skip
def test_a_title_is_the_name(tmp_path, title, grid):
    loaded = load(tmp_path, f"{title}\n{grid}")
    assert (loaded.board.name, spelt(loaded.board), loaded.warnings) == (title, READ, ())


@pytest.mark.parametrize(
    ("top", "name"),
    [
        ("NAME :  Big Ford  // wet", "Big Ford"),
        ("name: Big Ford,,,,", "Big Ford"),
        ("name:,Big Ford,,,", "Big Ford"),
        ("name\tBig Ford\t\t\t", "Big Ford"),
        ('"name: Big, Wet Ford";;;;', "Big, Wet Ford"),
        ('"name: The ""Ford""","","","",""', 'The "Ford"'),
        ('"name:","Big Ford","","",""', "Big Ford"),
        ("name: “Big Ford”", "Big Ford"),
        ('"notes: one\ntwo",,,,\nname: Ford,,,,', "Ford"),
        ("name: https://example.org/ford", "https://example.org/ford"),
        ("Big Ford,,,,", "Big Ford"),
        ("Ford,,,,", "Ford"),
        ('"Big, Wet Ford",,,,', "Big, Wet Ford"),
        ("# Big Ford\n========", "Big Ford"),
        ("Big Ford\nauthor: Jo", "Big Ford"),
        ("name: \x1b[31mRed\u202e", "[31mRed"),
    ],
)
def test_headings_as_people_and_spreadsheets_write_them(tmp_path, top, name):
    loaded = load(tmp_path, f"{top}\n{SHEET}")
    assert (loaded.board.name, spelt(loaded.board), loaded.warnings) == (name, READ, ())


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (GRID + "// note\n\n. watr . . .", r'line 5, column 2: "watr".*mean "water"'),
        (GRID + "wter", r'line 3, column 1: "wter".*mean "water"'),
        (GRID + ". . mdu2 . .", r'line 3, column 3.*mean "mud"'),
        (GRID + ". . Bs2 . .", 'line 3, column 3.*mean "s2B'),
        (GRID + ". J . . .", "line 3, column 2.*A to I"),
        (GRID + ". ~~ . .", "line 3, column 2.*put a space between"),
        (GRID + ". Mountian . . .", 'line 3, column 2.*mean "mountain"'),
        ("grass rok lake\nA . B\n", 'line 1, column 2.*mean "rock"'),
        (". . q . .\n" + GRID, "line 1, column 3"),
        (". moon moon moon .\n" + GRID, "line 1, column 2"),
        (". watr\n" + GRID, "line 1, column 2"),
        ("watr . .\n" + GRID, "line 1, column 1"),
        ("name: X\nmoon moon moon moon moon\n" + GRID, "line 2, column 1"),
        ("opn water mud\nopen open sand\n", r'line 1, column 1.*mean "open"'),
        ("watr,,,,\n" + SHEET, "line 1, column 1"),
        (",,moon,,\n" + SHEET, "line 1, column 3"),
        ("moon,,~,,\n" + SHEET, "line 1, column 1"),
        ("..q..\n" + PACKED, "line 1, column 3"),
        ("mmqmm\n" + PACKED, "line 1, column 3"),
        ("watr\nmud\nsand\n", "line 1, column 1"),
        (". 1000", "line 1, column 2.*-999 to 999"),
        (". ~-" + "9" * 5000, "line 1, column 2.*-999 to 999"),
        ("", "no map"),
        ("name: X\n// nothing\n", "no map"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_fault_is_refused_with_its_place(tmp_path, text, says):
    with pytest.raises(BadInput, match=f"my map.hexmap.*{says}"):
        load(tmp_path, text)


@pytest.mark.parametrize(
    ("text", "expected", "says"),
    [
        (". . .\nm1\n~\n", ". . . / m1 . . / ~ . .", "line 2: this row is short"),
        ("~~~\n~~\n", "~ ~ ~ / ~ ~ .", "line 2: this row is short"),
        ("A A B A", "A . B .", "line 1, column 2: start A is on the map already"),
        ("A xB #B", "A x #", "line 1, column 2: start B is on a gorge"),
        ("name: X\n# Exported: today\nA . B", "A . B", "line 2: this line was left out"),
        ("1 A ~\n2 . .\n3 m B\n", "1 A ~ / 2 . . / 3 m B", "If they are row numbers"),
        (",1,2\n1,A,\n2,,\n3,,B\n", ". 1 2 / 1 A . / 2 . . / 3 . B", "If they are row numbers"),
        (",A,B,C\n1,~,,\n,,m,\n", ". A B C / 1 ~ . . / . . m .", "If they are column letters"),
        ("A,B,C\n~,,m\n", "A B C / ~ . m", "If they are column letters"),
        ("Bog Hop,,\n,,\nA,,B\n", ". . . / A . B", "line 2: the empty row under the title"),
        ("name: X,,\n,,\nA,,B\n", ". . . / A . B", "line 2: the empty row under the title"),
        ("tree dragon moon\nA grass B\n", "A . B", "line 1: this line was taken as the map's name"),
        ("rock rock rock\nA . . B\n", "# # # . / A . . B", "line 1: this row is short"),
        ("A grass B\nsea\n", "A . B / ~ . .", "line 2: this row is short"),
        ("A . C", "A . B", "no start B"),
        ("auther: Jo\nsize: 3\nA . B", "A . B", 'Did you mean "author"?'),
        ("My Ford\nmade on a wet day\nA . B", "A . B", "line 2: this line was left out"),
    ],
)
def test_each_cause_gives_one_warning(tmp_path, text, expected, says):
    loaded = load(tmp_path, text)
    [warning] = loaded.warnings
    assert says in warning
    assert spelt(loaded.board) == expected


@pytest.mark.parametrize("gap", ["", " ", ",", "\t"])
@pytest.mark.parametrize(("columns", "rows"), [(1001, 1), (1, 1001), (501, 500)])
def test_too_big_a_map_is_refused(tmp_path, columns, rows, gap):
    with pytest.raises(BadInput, match="1,000 hexes along a side and 250,000 in all"):
        load(tmp_path, (gap.join("." * columns) + "\n") * rows)


@pytest.mark.parametrize(("columns", "rows"), [(1000, 250), (1, 1000)])
def test_the_biggest_maps_load(tmp_path, columns, rows):
    board = load(tmp_path, (", ".join(["water-10"] * columns) + "\n") * rows).board
    assert (board.columns, board.rows, board.levels[-1]) == (columns, rows, -10)


CELLS = st.sampled_from([".", "~", "m", "s", "x", "#", "1", "12", "m1", "~-1", "s2"])


@given(
    st.integers(2, 5).flatmap(
        lambda wide: st.lists(st.lists(CELLS, min_size=wide, max_size=wide), min_size=1)
    ),
    st.sampled_from([" ", "   ", ",", ", ", ";", "\t"]),
    st.booleans(),
)
def test_any_grid_is_read_back(tmp_path_factory, grid, gap, painted):
    text = "\n".join(gap.join(row) for row in grid)
    text = text.replace(".", "") if painted and gap.strip(" ") else text
    board = load(tmp_path_factory.getbasetemp(), text).board
    assert spelt(board) == " / ".join(" ".join(row) for row in grid)


@given(st.lists(st.sampled_from([*'.~mA1-,;\t \n\n"/:é', "name", "water", "//"])).map("".join))
def test_any_text_is_a_whole_map_or_one_message(tmp_path_factory, text):
    try:
        board = load(tmp_path_factory.getbasetemp(), text).board
    except BadInput as fault:
        assert "my map.hexmap" in str(fault)
    else:
        assert len(board.terrain) == len(board.levels) == board.columns * board.rows > 0


def test_one_message_points_to_several_slips(tmp_path):
    with pytest.raises(BadInput, match=r'line 1, column 3: "watr".*mend "tre" \(line 2, column 2\)\.$'):
        load(tmp_path, "A,,watr,\n,tre,,B\n", "garden.csv")
    with pytest.raises(BadInput, match=r"\(line 2, column 6\) and more\.$"):
        load(tmp_path, ". " * 9 + "\n" + "moon " * 9)


@pytest.mark.parametrize(
    ("typed", "guess"), [("T", '"trees"'), ("w", '"water" or "wall"'), ("watr", '"water"')]
)
def test_a_slip_gets_a_guess_and_the_meaning_of_each_sign(typed, guess):
    assert f"Did you mean {guess}?" in fault(typed)
    assert "water (~)" in fault(typed) and "house (^)" in fault(typed)
