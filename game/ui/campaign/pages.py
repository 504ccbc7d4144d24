"""Pages that explain a run: how it goes, its signs, a stop, its team, and the cards that it names."""

from collections.abc import Iterable

from game.campaign.route import Stop, StopKind, lands_of
from game.campaign.rules import Line, Member
from game.campaign.run import Run
from game.campaign.words import counted
from game.ui.battle.aims import aim_in_brief
from game.ui.campaign.pictures import member_portrait, member_thumbnail
from game.ui.campaign.signs import SIGN_HIGH, SIGN_WIDE, draw_sign, sign_word
from game.ui.campaign.stop_facts import StopFacts
from game.ui.campaign.stop_panel import draw_stop_map
from game.ui.campaign.words import story, told
from game.ui.draw.canvas import Sprite, clip
from game.ui.page import Figure, Page, said
from game.ui.registry import presenter_for
from game.ui.skin import Skin

_NAME_WIDE = 14
_MAP = (18, 9)
_STOCKS = {
    "Houses": "Keep them safe! The row at the top shows how many you have left, for the whole run.",
    "Scrap": "Win battles and bonus goals to get it. Spend it at a shop.",
    "Cash": "Contracts and salvage pay it. It buys repairs and upgrades, and pays off a debt.",
    "XP": "Experience. Every contract gives some. It buys upgrades, and trains your pilot.",
    "Lives": "Each battle that you lose takes one.",
    "Coins": "Battles pay them. They buy repairs and gear, and pay for fitting new parts.",
    "Points": "Battles give them. They buy new parts for your mecha.",
}


def _figure(sprite: Sprite) -> Figure:
    return Figure(len(sprite[0]), (len(sprite) + 1) // 2, lambda canvas, x, y: canvas.paint(x, y, sprite))


def run_page(run: Run, skin: Skin) -> Page:
    campaign = run.campaign
    again = f"But you can try again: you have {counted(run.chances, 'second chance')}."
    way = "Each sign is a stop. Pick one, and go from left to right."
    if len(lands_of(run.route)) > 1:
        way += " Red signs are battles. A boss waits at the end of each land."
    entries = [
        ("The run", campaign.blurb),
        ("Route", way),
        ("Losing", f"{campaign.ending} {again * bool(run.chances)}"),
        *((stock.name, _STOCKS[stock.name]) for stock in campaign.stocks(run.party)),
        ("Team", "Your crew is at the bottom. Press T to see what each part does."),
    ]
    signs = _signs(run, skin)
    return Page("Run", [*said(skin, entries), *signs.entries], signs.figures)


def _signs(run: Run, skin: Skin) -> Page:
    """Only those that are on this route. The peaceful ones come first."""
    has_parts = bool(run.campaign.book.parts)

    def about(stop: Stop) -> str:
        if not stop.is_fight:
            return told(run.campaign.briefing(run.party, stop).prize, skin, run.rulebook)
        if stop.kind is StopKind.RIVAL:
            return skin.say(f"A battle. Beat another pilot{', and take one of its parts' * has_parts}.")
        return skin.say(f"A battle. {aim_in_brief(stop.aim)}")

    def figure(stop: Stop) -> Figure:
        return Figure(SIGN_WIDE, SIGN_HIGH, lambda canvas, x, y: draw_sign(canvas, x, y, stop, skin))

    stops = sorted((stop for column in run.route for stop in column), key=lambda stop: stop.is_fight)
    signs = {sign_word(stop, skin): stop for stop in stops}
    entries = [(word, about(stop)) for word, stop in signs.items()]
    return Page("Signs", entries, {word: figure(stop) for word, stop in signs.items()})


def cards_in(lines: Iterable[Line], skin: Skin, rulebook: str) -> list[tuple[str, str]]:
    """Each card that the lines name, once: its name, and what it does."""
    presenter, known = presenter_for(rulebook, skin), skin.playing(rulebook).cards
    named = (fact for line in lines for key, fact in line.facts.items() if key.startswith("card"))
    faces = {card: presenter.card(card) for card in named if card in known}
    return [(known[card].name, face.in_full) for card, face in faces.items()]


def _parts_of(member: Member, skin: Skin) -> list[tuple[str, str]]:
    looks = ((skin.cards[part], part in member.recruit.improved) for part in member.recruit.parts)
    return [
        (look.title(improved), look.text + f" With +: {look.improved}" * improved) for look, improved in looks
    ]


def stop_page(facts: StopFacts, skin: Skin) -> Page:
    """All that is known of a fight."""
    briefing, rulebook = facts.briefing, facts.run.rulebook
    mecha = [foe for foe in briefing.foes if not foe.recruit.critter]
    entries = [(fact.word, fact.text) for fact in facts.facts]
    if briefing.prize_about:
        entries.append((told(briefing.prize, skin, rulebook), told(briefing.prize_about, skin, rulebook)))
    entries += [("Risk", facts.stakes)] * bool(facts.stakes)
    entries += cards_in([briefing.prize, *(foe.about for foe in mecha)], skin, rulebook)
    entries += [part for foe in mecha for part in _parts_of(foe, skin)]
    entries += [
        (foe.name, ". ".join(told(line, skin, rulebook) for line in foe.details))
        for foe in mecha
        if foe.details
    ]
    figures = {}
    for pack in facts.packs:
        entries.append((pack.label, f"{'New! ' * pack.new}{pack.does} {pack.critter.full} {skin.say('HP')}."))
        figures[pack.label] = _figure(member_thumbnail(skin, rulebook, pack.critter))
    if facts.setup:
        entries.append(("Map", told(briefing.ground, skin, rulebook)))
        figures["Map"] = Figure(*_MAP, lambda canvas, x, y: draw_stop_map(canvas, (x, y, *_MAP), skin, facts))
    return Page(facts.title, entries, figures)


def _member_page(member: Member, skin: Skin, rulebook: str) -> Page:
    name = clip(member.name, _NAME_WIDE)
    lines = [f"{member.health} of {member.full} {skin.say('HP')}", f"{told(member.about, skin, rulebook)}\n"]
    lines += [f"{card}: {does}\n" for card, does in cards_in([member.about], skin, rulebook)]
    lines += [told(line, skin, rulebook) for line in member.details]
    entries = [(name, "\n".join(lines)), *_parts_of(member, skin)]
    return Page(name, entries, {name: _figure(member_portrait(skin, rulebook, member))})


def story_page(run: Run, skin: Skin) -> Page:
    return Page("Story", [("", chapter) for chapter in story(run, skin) or ["Your story has not begun yet."]])


def team_pages(run: Run, skin: Skin) -> list[Page]:
    rulebook = run.rulebook
    owned = [
        (told(belonging.name, skin, rulebook), told(belonging.about, skin, rulebook))
        for belonging in run.campaign.belongings(run.party)
    ]
    return [
        *(_member_page(member, skin, rulebook) for member in run.campaign.crew(run.party)),
        *([Page("Gear", owned)] if owned else []),
        story_page(run, skin),
    ]
