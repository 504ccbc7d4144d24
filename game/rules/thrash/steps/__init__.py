"""The steps of a round. Each asks, takes an answer, or moves on when it has nothing to ask."""
