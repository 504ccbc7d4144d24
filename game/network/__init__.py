"""Two screens: a host that runs a match, and guests that follow it. docs/two-screens.md has the messages."""
