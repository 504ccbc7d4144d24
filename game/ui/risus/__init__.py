"""Risus on screen."""

ABOUT = ("Risus Mecha", "Build your own mecha from parts, then fight with handfuls of dice. No map.")
