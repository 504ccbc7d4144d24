"""Computer players.

They play alike on every machine, so scores use only arithmetic and `math.fsum`. The last digit of `sum` on
floats differs between versions of Python, and that of `**` between C libraries.
"""
