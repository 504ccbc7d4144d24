"""Thrash on screen."""

ABOUT = ("Mecha Thrash", "Build a mecha part by part, then spend action points on the hex map. For experts.")
