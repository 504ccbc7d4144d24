"""Giants on screen."""

ABOUT = ("Giants", "Five small robots join into one, to face something huge. Good with friends.")
# The ready-made battle that friends begin with, when each pilots a robot on one team.
TEAM_UP = "The Mountain Walks"
