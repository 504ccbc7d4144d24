import os

import pytest

from game.bad_input import BadInput
from game.mapfiles.textfile import MOST_BYTES, read_text

TEXT = "name: Zoë’s “map”\n. ~\n"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends_make_no_difference(tmp_path, encoding, end):
    (tmp_path / "f").write_bytes(TEXT.replace("\n", end).encode(encoding))
    assert read_text(tmp_path / "f") == TEXT


@pytest.mark.parametrize("data", [b"PK\3\4\x14\0\6\0\x08xl/workbook.xml" * 9, b"{\\rtf1 . . .}"])
def test_a_workbook_or_rich_text_is_refused(tmp_path, data):
    (tmp_path / "f").write_bytes(data)
    with pytest.raises(BadInput, match="Save it as plain text"):
        read_text(tmp_path / "f")


def test_the_size_limit_is_exact(tmp_path):
    (tmp_path / "f").write_bytes(b" " * MOST_BYTES)
    assert len(read_text(tmp_path / "f")) == MOST_BYTES
    (tmp_path / "f").write_bytes(b" " * (MOST_BYTES + 1))
    with pytest.raises(BadInput, match="16 MB"):
        read_text(tmp_path / "f")


@pytest.mark.parametrize(
    ("name", "says"), [("", "a folder"), ("gone", "no such file"), ("a\0b", "no such file"), ("a" * 999, "")]
)
def test_what_is_not_a_file_is_refused_by_name(tmp_path, name, says):
    with pytest.raises(BadInput, match=f"{tmp_path.name}.*{says}"):
        read_text(tmp_path / name)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_refused_without_waiting_for_it(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(BadInput, match="a pipe"):
        read_text(tmp_path / "pipe")
