"""One visitor's game. The server starts this for each browser."""

import os
import sys
from functools import partial

from game.storage import sandbox


def main(skin_name: str | None = None) -> None:
    # What matters is the browser's terminal, not the one that the server was started in.
    os.environ.pop("NO_COLOR", None)
    from game.storage.profiles import profile_with_id
    from game.storage.reports import write_report
    from game.ui import app
    from game.ui.skin import load_skin
    from game.ui.web.memory import carry_on, note_player, read_memory

    skin = load_skin(skin_name) if skin_name else None
    sandbox.enable()
    memory = read_memory(os.environ.get("HEXMECHA_VISIT_MEMORY", ""))
    remembered = profile_with_id(memory.get("profile", ""))
    player = remembered or profile_with_id(os.environ.get("HEXMECHA_VISIT_PROFILE", ""))
    opening = partial(carry_on, memory) if remembered else None
    try:
        app.run(opening, skin=skin, profile=player, on_profile=note_player)
    except Exception as fault:
        sys.exit(f"hexmecha: a visitor's game went wrong. See {write_report(fault) or repr(fault)}.")


if __name__ == "__main__":
    main(os.environ.get("HEXMECHA_VISIT_SKIN"))
