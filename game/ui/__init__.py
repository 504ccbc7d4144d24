"""The game on screen."""

import os

# Textual reads this when it is imported. By default it waits 100 ms to be sure that Esc is Esc.
os.environ.setdefault("ESCDELAY", "25")
# Our own filter takes colours away as the settings say, so Textual must start from all of them.
os.environ["TEXTUAL_COLOR_SYSTEM"] = "truecolor"
