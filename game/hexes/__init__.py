"""Coordinates, facings, the terrain board and paths across it."""
