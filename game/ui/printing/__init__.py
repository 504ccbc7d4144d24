"""A map, counters, cards and rules, as one page to print."""
