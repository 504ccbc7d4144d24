"""One visitor's game. The server starts this for each browser."""

import os
import sys

from game.storage import sandbox


def main(skin_name: str | None = None) -> None:
    # What matters is the browser's terminal, not the one that the server was started in.
    os.environ.pop("NO_COLOR", None)
    from game.storage.reports import write_report
    from game.ui import app
    from game.ui.skin import load_skin

    skin = load_skin(skin_name) if skin_name else None
    sandbox.enable()
    try:
        app.run(skin=skin)
    except Exception as fault:
        sys.exit(f"hexmecha: a visitor's game went wrong. See {write_report(fault) or repr(fault)}.")


if __name__ == "__main__":
    main(os.environ.get("HEXMECHA_VISIT_SKIN"))
