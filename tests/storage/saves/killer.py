"""Run as a program: plays referee games in child processes, and kills each at a seeded point.

For each it prints the save's path and how many answers the referee had moved on from.
"""

import io
import json
import os
import signal
import sys
from pathlib import Path

from game.cli import main
from game.engine.rng import Rng

ANSWERS = ["6", "1", "forward", "left", "pass", "right", "forward", "pass", "left", "pass", "2", "5"]


def play(save, out, at, only_while_writing):
    """Dies at the `at`th call or return. Returns how many there were, if it lives."""
    seen = 0

    def count(frame, event, arg):
        nonlocal seen
        seen += not only_while_writing or frame.f_code.co_name == "write_atomically"
        if seen == at:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.stdin = io.TextIOWrapper(io.BytesIO("\n".join(ANSWERS).encode()))
    with out.open("w") as sys.stdout:
        sys.setprofile(count)
        try:
            main(["referee", "--real-dice", "--seed", "4", "--save", str(save)])
        except SystemExit:
            sys.setprofile(None)
    sys.stdout = sys.__stdout__
    return seen


if __name__ == "__main__":
    folder, points = Path(sys.argv[1]), int(sys.argv[2])
    out = folder / "out"
    # The first two games load the modules and fill the caches, so that the others are counted alike.
    _, _, *totals = [play(folder / f"whole-{n}.json", out, -1, n == 3) for n in range(4)]
    for point in range(points):
        save, writing = folder / f"{point}.json", point % 2
        if not (child := os.fork()):
            play(save, out, 1 + Rng(point, "kill").below(totals[writing] * 19 // 20), writing)
            os._exit(0)
        killed = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
        print(json.dumps([str(save), killed, out.read_text().count("\n") - 1]), flush=True)
