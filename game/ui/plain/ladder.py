"""The ladder of rivals, line by line."""

from game.campaign.rivals import RIVALS
from game.engine.match import Match
from game.play.ladder import climb_in, count_climb
from game.ui.ladder_words import CHAMPION, favourites, standing
from game.ui.plain.console import Console, Option


def choose_rival(console: Console, rulebook: str) -> str | None:
    climb, skin = climb_in(rulebook), console.skin
    options: list[Option[str | None]] = []
    for word in climb.rungs:
        rival, mark = RIVALS[word], standing(climb, word)
        label = f"{rival.name}{f' ({mark.lower()})' * bool(mark)}. {skin.say(rival.about)}"
        options.append(Option(f"{label} {favourites(skin, word)}", word, (word, rival.name)))
    tally = f"You have won against {len(climb.beaten)} of {len(climb.rungs)}."
    return console.choose(f"The ladder. {tally} Who will you play?", [*options, Option("Back", None)])


def introduce(console: Console, rulebook: str, word: str) -> None:
    climb, rival, say = climb_in(rulebook), RIVALS[word], console.skin.say
    console.tell("", f"Your rival is {rival.name}. {say(rival.about)}")
    console.tell(f'{rival.name}: "{say(climb.greeting(word))}"', *filter(None, [say(climb.tip(word))]))


def tell_climb(console: Console, match: Match) -> str | None:
    """Counts a game that has been played to its end. Returns the rival to offer next, if any."""
    news = count_climb(match)
    offer = news.next and f'{RIVALS[news.next].name} is next. Type "next" to play.'
    console.tell(*filter(None, (CHAMPION * news.champion, console.skin.say(news.words), offer, news.saving)))
    return news.next
