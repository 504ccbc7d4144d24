import os
import shutil

from game.storage.designs import design_recovery, stock_designs
from tests.storage.test_designs import FLEA, SAMPLES


def test_the_newest_design_that_was_left_is_taken_over_and_a_damaged_one_stays(home):
    (folder := home / "unsaved-designs" / "risus").mkdir(parents=True)
    older, store = design_recovery("risus"), design_recovery("risus")
    older.keep(stock_designs("risus")["firefly"])
    os.utime(older.path, (1, 1))
    shutil.copyfile(SAMPLES / "design-1.toml", folder / f"{'0' * 32}.toml")
    (damaged := folder / "damaged.toml").write_text("armor = ")
    assert store.take_over() == FLEA
    assert set(folder.iterdir()) == {older.path, store.path, damaged}


def test_a_copy_that_another_window_took_is_written_again_and_goes_once_saved():
    mine, theirs = design_recovery("risus"), design_recovery("risus")
    mine.keep(FLEA)
    assert (theirs.take_over(), mine.path.exists()) == (FLEA, False)
    mine.keep(FLEA)
    theirs.keep(None)
    assert list(mine.waiting()) == [(mine.path, FLEA)]
