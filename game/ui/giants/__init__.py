"""Giants on screen."""

ABOUT = ("Giants", "Five small robots join into one, to face something huge. Good with friends.")
