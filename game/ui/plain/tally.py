"""The tally between people, line by line."""

from game.engine.match import Match
from game.play.rivalry import HelpOffer, count_game
from game.ui.plain.console import Console, Option


def tell_tally(console: Console, match: Match) -> list[Option[HelpOffer]]:
    """Counts a game that has been played to its end. Returns the handicap's line for the menu, if any."""
    score, offer, news = count_game(match)
    console.tell(*filter(None, (score and f"Games won: {score}.", news)))
    if offer is None:
        return []
    label = console.skin.say(f"Rematch, {offer.gives}. {offer.about}", name=offer.name)
    return [Option(label, offer, ("closer", "handicap"))]
