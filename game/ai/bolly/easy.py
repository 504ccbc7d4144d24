"""`easy`."""

from game.ai.bolly.normal import Normal


class Easy(Normal):
    pass
