"""Two screens: a host that runs a match, and guests that follow it. `messages.py` has what they send."""
