"""The bar of keys fits its line."""

from game.ui.widgets.key_bar import _fitted

HOT_SEAT = tuple(
    (does, False, ((name, label),))
    for name, label, does in (
        ("up", "↑", "forward"), ("left", "← →", "turn"), ("down", "↓", "back"), ("enter", "Enter", "go"),
        ("tab", "Tab", "next"), ("h", "H", "hint"), ("u", "U", "undo Orange"),
        ("escape", "Esc", "menu"), ("question_mark", "?", "help"),
    )
)  # fmt: skip


def test_the_menu_and_help_keys_are_always_whole():
    for room in range(20, 120):
        bar = _fitted(HOT_SEAT, room).plain.rstrip()
        assert len(bar) <= room and "Esc menu" in bar and bar.endswith("? help")


def test_a_description_is_shortened_before_a_key_is_left_off():
    assert "U undo Esc" in _fitted(HOT_SEAT, 80).plain
