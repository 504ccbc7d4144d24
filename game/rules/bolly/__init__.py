"""Bolly: the one-page hex game. `rulebook.py` lists the steps of a round."""
