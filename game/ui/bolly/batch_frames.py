"""A batch of wild events as frames: everything in it moves at once, and then everything lands at once."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.engine.rulebook import Event
from game.hexes.coords import Hex
from game.rules.bolly import events
from game.rules.bolly.state import State, Unit
from game.rules.bolly.wild import events as wild
from game.rules.bolly.wild.critters import Pattern, Shape, Then
from game.rules.bolly.wild.marks import pattern_of
from game.rules.bolly.wild.pushes import away
from game.ui.battle.motion import FRAME, GLANCE, READ, Frames, with_scene
from game.ui.battle.shots import STYLES, Style
from game.ui.battle.view import View
from game.ui.bolly.batches import Batch, BatchKind
from game.ui.draw.scene import Burst, Piece, Projectile
from game.ui.skin import Skin

_STRIKE_FRAMES, _WALK_FRAMES, _FRAMES_A_HEX, _LANDING_FRAMES = 8, 7, 4, 3
# How far towards a hex a unit gets when it bumps into it.
_JOLT = 0.45
_POPS: dict[type[Event], str] = {wild.Enraged: "GRRR!", wild.ArrivalBlocked: "BLOCKED", wild.FellIn: "WHEE!"}
_STYLE_OF_FOLLOW_UP = {
    Then.CHARGE: "charge",
    Then.PULL: "harpoon",
    Then.SURFACE: "burrow",
    Then.MUD: "spit",
    Then.LAVA: "spit",
}


def strike_style(pattern: Pattern) -> Style:
    if pattern.then in _STYLE_OF_FOLLOW_UP:
        return STYLES[_STYLE_OF_FOLLOW_UP[pattern.then]]
    if pattern.aimed:
        return STYLES["bomb"]
    return STYLES["shockwave" if pattern.shape is Shape.RING else "beam" if pattern.reach > 2 else "bite"]


def batch_frames(skin: Skin, batch: Batch, before: State, after: State, start: View, end: View) -> Frames:
    bursts = (*_pictures(batch, before, after), *_words(skin, batch, after))
    focus = tuple(burst.at for burst in bursts) or start.scene.focus
    start, end = with_scene(start, focus=focus), with_scene(end, focus=focus)
    for blast in (event for event in batch.events if isinstance(event, wild.Exploded)):
        for picture in ("burst", "blast"):
            yield with_scene(start, bursts=(Burst(blast.at, picture),)), FRAME
        start = with_scene(start, ground=end.scene.ground)
    yield from _moving(batch, before, start)
    for frame in range(_LANDING_FRAMES * (any(burst.picture for burst in bursts) or any(_debris(batch, 0)))):
        dying = (burst._replace(picture="spark") if burst.picture and frame else burst for burst in bursts)
        debris = tuple(_debris(batch, (frame + 1) / _LANDING_FRAMES))
        yield with_scene(end, bursts=tuple(dying), projectiles=debris), FRAME
    words = tuple(burst for burst in bursts if burst.word)
    angry = any(isinstance(event, wild.Enraged) for event in batch.events)
    # Only the strike has several words to read. What follows from it runs on.
    reading = GLANCE * (1 + (batch.kind is BatchKind.STRIKE))
    held = 2 * READ if angry else reading if words else FRAME
    yield with_scene(end, bursts=words), held


def _paths(batch: Batch, before: State) -> dict[Hex, list[tuple[Hex, bool]]]:
    """By the hex that each unit starts on: the hexes that it goes to, and whether it bounces back."""
    paths: dict[Hex, list[tuple[Hex, bool]]] = {}
    for event in batch.events:
        match event:
            case events.Moved(unit=letter, to=to) | wild.FellIn(unit=letter, at=to):
                paths.setdefault(before.unit(letter).at, []).append((to, False))
            case wild.Bumped():
                paths.setdefault(before.unit(event.unit).at, []).append((event.into, True))
    return paths


def _along(piece: Piece, path: Sequence[tuple[Hex, bool]], part: float) -> Piece:
    leg = min(int(part * len(path)), len(path) - 1)
    at = next((to for to, bounces in reversed(path[:leg]) if not bounces), piece.at)
    (to, bounces), part = path[leg], part * len(path) - leg
    return piece._replace(at=at, towards=to, part=_JOLT * (1 - abs(2 * part - 1)) if bounces else part)


def _moving(batch: Batch, before: State, start: View) -> Frames:
    paths = _paths(batch, before)
    strikes = {before.unit(event.unit).at: event for event in batch.events if isinstance(event, wild.Struck)}
    facings = {event.unit: event.facing for event in batch.events if isinstance(event, wild.CritterMoved)}
    frames = _FRAMES_A_HEX * max(map(len, paths.values()), default=0)
    frames = _STRIKE_FRAMES if strikes else _WALK_FRAMES if facings else frames
    for frame in range(1, frames + 1):
        part, pieces, flying = frame / frames, [], list[Projectile]()
        for piece in start.scene.pieces:
            home, letter = piece.at, piece.token.letter
            if home in paths:
                piece = _along(piece, paths[home], part)
            if letter in facings:
                piece = piece._replace(token=piece.token._replace(facing=facings[letter]))
            if home in strikes and strikes[home].unit == letter:
                piece, thrown = _striking(piece, before.unit(letter), strikes[home].hexes, part)
                flying += thrown
            pieces.append(piece)
        blasts = (Burst(event.at, "blast") for event in batch.events if isinstance(event, wild.Exploded))
        yield with_scene(start, pieces=tuple(pieces), projectiles=tuple(flying), bursts=tuple(blasts)), FRAME


def _striking(piece: Piece, unit: Unit, hexes: Sequence[Hex], part: float) -> tuple[Piece, list[Projectile]]:
    """The critter and what it throws, part of the way through its strike."""
    pattern = pattern_of(unit)
    assert pattern
    style, ends = strike_style(pattern), hexes[:1]
    if pattern.shape is Shape.RING:
        piece = piece._replace(token=piece.token._replace(facing=unit.facing.turned(round(6 * part))))
        return piece, list(style.flight(unit.at, unit.at.ahead(unit.facing, pattern.reach), part))
    if pattern.then is Then.SURFACE:
        piece = piece._replace(token=piece.token._replace(mood="ghost"))
    if pattern.then is Then.CHARGE and piece.towards:
        # Its dust rises where it has got to.
        far = unit.at.distance(piece.towards) or 1
        puffs = style.flight(unit.at, piece.towards, part)
        return piece, [puff._replace(part=part + puff.part / far, aside=puff.aside / 2) for puff in puffs]
    if not pattern.aimed:
        ends = list({away(unit.at, at): at for at in hexes}.values())
    if ends and style.lunge and not piece.towards:
        lunge = style.lunge * (1 - abs(2 * part - 1)) / unit.at.distance(ends[0])
        piece = piece._replace(towards=ends[0], part=lunge)
    return piece, [thrown for end in ends for thrown in style.flight(unit.at, end, part)]


def _pictures(batch: Batch, before: State, after: State) -> Iterator[Burst]:
    for event in batch.events:
        match event:
            case wild.Struck() if (pattern := pattern_of(before.unit(event.unit))) and pattern.aimed:
                yield from (Burst(at, "spark") for at in event.hexes)
            case wild.Harmed():
                yield Burst(after.unit(event.unit).at, "burst" if event.cause is wild.Cause.MARK else "spark")
            case wild.Exploded() | wild.HouseWrecked():
                yield Burst(event.at, "burst")
            case events.Destroyed() if event.unit not in after.fallen:
                yield Burst(after.unit(event.unit).at, "blast")


def _words(skin: Skin, batch: Batch, after: State) -> Iterator[Burst]:
    """One on a hex."""
    hp: Counter[Hex] = Counter()
    words: dict[Hex, str] = {}
    for event in batch.events:
        match event:
            case wild.Harmed():
                hp[_last_hex(after, event.unit, batch)] -= event.amount
            case wild.Mended():
                hp[after.unit(event.unit).at] += event.amount
            case wild.HouseWrecked():
                words[event.at] = skin.say("CRASH")
            case wild.Arrived():
                words[event.at] = skin.say("NEW")
            case events.UnitEvent() if type(event) in _POPS:
                words[_last_hex(after, event.unit, batch)] = skin.say(_POPS[type(event)])
    words = {at: f"{change:+}" for at, change in hp.items() if change} | words
    return (Burst(at, word=word) for at, word in words.items())


def _last_hex(after: State, letter: str, batch: Batch) -> Hex:
    """Where a unit ends up, which may be in a gorge."""
    falls = (event.at for event in batch.events if isinstance(event, wild.FellIn) and event.unit == letter)
    return next(falls, after.unit(letter).at)


def _debris(batch: Batch, part: float) -> Iterator[Projectile]:
    """It flies out from a house that falls, a blast, and a critter that comes up or goes down."""
    for event in batch.events:
        match event:
            case wild.HouseWrecked(at=at):
                picture = "rubble"
            case wild.Exploded(at=at) | wild.Arrived(at=at) | wild.Surfaced(to=at) | wild.FellIn(at=at):
                picture = "dust"
            case _:
                continue
        yield from (Projectile(picture, at, to, 0.7 * part, 0.4 * (1 - part)) for to in at.neighbours())
