"""The old home of `SAVE_NEEDS`, which ui/bolly/printing.py still imports from here."""

from game.rules.bolly.cards import SAVE_NEEDS as SAVE_NEEDS
