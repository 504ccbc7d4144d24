"""Turning pictures, hexes and text into terminal cells."""
