from game.storage.runs import RunAutosave, RunFolder


def open_run(rulebook):
    return RunFolder(rulebook).open()


def save_run(run, match=None):
    """Makes it the current run. Returns what the player would be told."""
    folder = RunFolder(run.rulebook)
    return folder.start(run) or (match and RunAutosave(folder, run, match).write())
