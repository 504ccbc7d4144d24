"""The first screen's pictures: the mecha to choose from, one with its cards, and a saved run's crew."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from game.campaign.rules import PARTNERS_SIDE, Member, Starter
from game.campaign.run import Run
from game.ui.battle.presenter import CardFace
from game.ui.campaign.pictures import icon, member_portrait, member_thumbnail, part_picture, silhouette
from game.ui.campaign.plan import RunPlan, how_to_win
from game.ui.campaign.words import part_names, told
from game.ui.draw.canvas import Canvas, Sprite, clip
from game.ui.draw.colours import BAD, CYAN, DIM, NIGHT, PANEL, RAISED, TEXT, YELLOW
from game.ui.draw.figures import doubled_smoothly
from game.ui.draw.portrait import THUMBNAIL_WIDE
from game.ui.registry import presenter_for
from game.ui.skin import Skin

_WORDS_LEFT, _CARD_HIGH, _MATE_HIGH = 14, 4, 3


def starter_portrait(skin: Skin, plan: RunPlan, starter: Starter) -> Sprite:
    picture = member_portrait(skin, plan.rulebook, starter.crew[0])
    return silhouette(picture) if plan.lock(starter.medal) else picture


def draw_starters(canvas: Canvas, skin: Skin, plan: RunPlan, pick: Callable[[Starter], None]) -> None:
    starters = plan.book.starters
    wide, foot = canvas.width // len(starters), canvas.height - 1
    for number, starter in enumerate(starters):
        x, lit, locked = 1 + number * wide, starter == plan.starter, plan.lock(starter.medal)
        picture = member_thumbnail(skin, plan.rulebook, starter.crew[0])
        if wide > 2 * THUMBNAIL_WIDE and foot >= len(picture):
            picture = doubled_smoothly(picture)
        canvas.fill(x, 0, wide - 1, foot, RAISED if lit else PANEL)
        canvas.paint(x + (wide - 1 - len(picture[0])) // 2, 0, silhouette(picture) if locked else picture)
        canvas.fill(x, foot, wide - 1, 1, YELLOW if lit else PANEL)
        name = "Locked" if locked else starter.crew[0].name
        ink = NIGHT if lit else DIM if locked else TEXT
        canvas.centre(x + (wide - 1) // 2, foot, f"◄ {name} ►" if lit else name, ink, bold=lit)
        canvas.button(x, 0, wide, canvas.height, partial(pick, starter))


def _draw_card(canvas: Canvas, y: int, picture: Sprite, face: CardFace, kind: str) -> None:
    canvas.paint(0, y, picture)
    canvas.write(canvas.write(_WORDS_LEFT, y, face.name, CYAN, bold=True) + 2, y, kind, DIM)
    canvas.paragraph(_WORDS_LEFT, y + 1, canvas.width - _WORDS_LEFT, face.in_full, most=_CARD_HIGH - 1)


def _draw_member(canvas: Canvas, y: int, skin: Skin, rulebook: str, member: Member, role: str = "") -> None:
    room = canvas.width - _WORDS_LEFT
    canvas.paint(1, y, member_thumbnail(skin, rulebook, member))
    health = str(member.full) if member.health == member.full else f"{member.health} of {member.full}"
    x = canvas.write(_WORDS_LEFT, y, clip(member.name, room // 2), CYAN, bold=True)
    canvas.write(x + 2, y, skin.say(f"{role}{health} HP"), DIM)
    parts = ", ".join(part_names(member, skin, rulebook))
    about = told(member.about, skin, rulebook) + f", with {parts}" * bool(parts)
    canvas.paragraph(_WORDS_LEFT, y + 1, room, about, most=min(_MATE_HIGH, canvas.height - y - 1))


def draw_saved_run(canvas: Canvas, y: int, skin: Skin, run: Run) -> None:
    stocks = [skin.say(f"{stock.name} {stock.shown}") for stock in run.campaign.stocks(run.party)]
    canvas.write(0, y, "  ".join([*stocks, f"Score {run.score}", f"Tier {run.tier}"]))
    for number, member in enumerate(run.campaign.crew(run.party)):
        _draw_member(canvas, y + 2 + (_MATE_HIGH + 1) * number, skin, run.rulebook, member)


def draw_starter(canvas: Canvas, skin: Skin, plan: RunPlan, starter: Starter) -> int:
    """Returns the row after it."""
    rulebook, (hero, mate) = plan.rulebook, starter.crew
    gap = canvas.height >= 2 + 3 * (_CARD_HIGH + 1) + _MATE_HIGH + 1
    about = skin.say("{name}  {hp} HP. ", name=hero.name.upper(), hp=hero.full) + told(
        starter.about, skin, rulebook
    )
    canvas.paragraph(0, 0, canvas.width, about, most=2)
    canvas.write(0, 0, hero.name.upper(), YELLOW, bold=True)
    if medal := plan.lock(starter.medal):
        canvas.paint(0, 4, icon(skin, "lock"))
        canvas.write(_WORDS_LEFT, 4, "Locked", BAD, bold=True)
        return 2 + canvas.paragraph(
            _WORDS_LEFT, 5, canvas.width - _WORDS_LEFT, how_to_win(medal, skin, rulebook)
        )
    y, cards = 2 + gap, skin.playing(rulebook).cards
    carried = [
        *((card, kind, skin.sprite(cards[card].picture)) for kind, card in hero.recruit.cards.items()),
        *((part, "part", part_picture(skin, part)) for part in hero.recruit.parts),
    ]
    for card, kind, picture in carried:
        _draw_card(canvas, y, picture, presenter_for(rulebook, skin).card(card), skin.say(kind))
        y += _CARD_HIGH + gap
    if partner := plan.start.partner:
        mate = mate._replace(name=partner, recruit=evolve(mate.recruit, side=PARTNERS_SIDE))
    _draw_member(canvas, y, skin, rulebook, mate, "player two, " if partner else "team-mate, ")
    return y + _MATE_HIGH
