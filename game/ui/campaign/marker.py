"""Where the marker stays from one menu of a camp to the next."""

from game.campaign.rules import BACK, CampOffer


class Marker:
    """It keeps to the offer last taken, while that is at the same place, so that it can be taken again."""

    def __init__(self) -> None:
        self._place = self._word = ""

    def word_at(self, place: str) -> str:
        return self._word if place == self._place else ""

    def took(self, place: str, offer: CampOffer) -> None:
        if offer.word != BACK:
            self._place, self._word = place, offer.word
