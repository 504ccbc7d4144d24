"""Building and choosing designs, for any rulebook that has a workshop."""
