"""Thrash: the point-buy rulebook."""
