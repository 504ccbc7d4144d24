"""`hard`."""

from game.ai.bolly.normal import Normal


class Hard(Normal):
    pass
