"""Pages that explain a run: how it goes, its signs, its team, and the cards that it names."""

from collections.abc import Iterable

from game.campaign.rules import Line
from game.campaign.run import Run
from game.campaign.words import counted
from game.engine.aim import AimKind
from game.ui.battle.aims import aim_in_brief, aim_name
from game.ui.campaign.route_picture import SIGNS
from game.ui.campaign.words import story, told
from game.ui.page import Page
from game.ui.registry import presenter_for
from game.ui.skin import Skin


def run_page(run: Run, skin: Skin) -> Page:
    """Only the signs that are on this route."""
    losing = "If you lose a battle, the run is over."
    if run.chances:
        losing = f"If you lose a battle, you can try again. You have {counted(run.chances, 'second chance')}."
    aims = {stop.aim for row in run.route for stop in row}
    entries = [
        ("Route", f"Win {len(run.route)} battles, from left to right. Each sign is a battle with a prize."),
        ("Losing", f"{losing} {run.campaign.blurb}"),
        *(
            (f"{SIGNS[aim][0]} {skin.say(aim_name(aim))}", aim_in_brief(aim))
            for aim in AimKind
            if aim in aims
        ),
    ]
    return Page("Campaign", [(word, skin.say(text)) for word, text in entries])


def cards_in(lines: Iterable[Line], skin: Skin, rulebook: str) -> list[tuple[str, str]]:
    """Each card that the lines name, once: its name, and what it does."""
    presenter, known = presenter_for(rulebook, skin), skin.playing(rulebook).cards
    named = (fact for line in lines for key, fact in line.facts.items() if key.startswith("card"))
    faces = {card: presenter.card(card) for card in named if card in known}
    return [(known[card].name, ". ".join([*face.figures, face.text])) for card, face in faces.items()]


def team_pages(run: Run, skin: Skin) -> list[Page]:
    members, rulebook = run.campaign.crew(run.party), run.rulebook
    crew = [
        (member.name, f"{member.health}/{member.full} {skin.say('HP')}. {told(member.about, skin, rulebook)}")
        for member in members
    ]
    owned = [
        (told(belonging.name, skin, rulebook), told(belonging.about, skin, rulebook))
        for belonging in run.campaign.belongings(run.party)
    ]
    cards = cards_in((member.about for member in members), skin, rulebook)
    chapters = story(run, skin) or ["Your story has not begun yet."]
    return [Page("Team", [*crew, *owned, *cards]), Page("Story", [("", chapter) for chapter in chapters])]
