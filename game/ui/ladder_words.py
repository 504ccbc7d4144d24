"""The ladder in words, for the screens and for plain mode."""

from game.campaign.rivals import RIVALS
from game.play.ladder import Climb
from game.ui.skin import Skin

CHAMPION = "You are the champion!"


def standing(climb: Climb, word: str) -> str:
    return "Won" if word in climb.beaten else "Next" if word == climb.next else ""


def favourites(skin: Skin, word: str) -> str:
    rival = RIVALS[word]
    return f"Likes {skin.cards[rival.weapon].name} and {skin.cards[rival.special].name}."
