"""A Bolly position as the screen shows it."""

from attrs import evolve

from game.hexes.coords import Hex
from game.rules.bolly.attacks import unready
from game.rules.bolly.cards import WEAPONS
from game.rules.bolly.optional.one_pilot import holds_the_pilot
from game.rules.bolly.state import State, Status, Step, Unit
from game.rules.bolly.steps.moving import sides_to_move, still_to_move
from game.rules.bolly.wild.harm import kind_of
from game.rules.bolly.wild.marks import arriving, marks
from game.ui.battle.turn_order import Turns, side_by_side_turns, with_turns
from game.ui.battle.view import NO_MOVES, Meter, UnitCard, View
from game.ui.bolly.builds import build_of
from game.ui.bolly.critter_words import intent
from game.ui.bolly.effects import LASTING_LOOKS, effect_badges
from game.ui.bolly.words import part_name
from game.ui.draw.colours import BAD, DIM, WHITE, YELLOW, Colour
from game.ui.draw.scene import PILOT_SIGN, REMOTE_SIGN, Body, Health, Piece, Scene, StrikeMark, Token
from game.ui.skin import Skin

_CARD_WIDE = 20
PHASES = ("Who first", "Move", "React", "Fight")
_PHASE_OF = {Step.INITIATIVE: "Who first", Step.PICK: "Move", Step.MOVE: "Move", Step.REACT: "React"}
_BADGES = {Body.PILOTED: [(f"{PILOT_SIGN}PILOT", WHITE)], Body.REMOTE: [(f"{REMOTE_SIGN}REMOTE", DIM)]}


def body_of(state: State, unit: Unit) -> Body:
    if unit.on_foot:
        return Body.RIDER if unit.riding else Body.PILOT
    if unit.active and unit.remote:
        return Body.REMOTE
    return Body.PILOTED if holds_the_pilot(state, unit) else Body.MECHA


def piece(state: State, unit: Unit, mood: str = "solid") -> Piece:
    badge = next((badge.tag for badge in effect_badges(state, unit) if badge.tag), "")
    body = body_of(state, unit)
    if unit.riding:
        # Riders on one mecha share a tag.
        mount = state.unit(unit.riding)
        letters = "".join(rider.letter for rider in state.riders_of(mount)) or unit.letter
        return Piece(
            Token(unit.side, letters, mount.facing if mount.active else None, mood, "", body), unit.at
        )
    token = Token(unit.side, unit.letter, None, "inactive", badge, build=build_of(unit))
    if unit.active:
        health = Health(unit.hp, unit.full_hp, unit.wounds)
        token = token._replace(facing=unit.facing, mood=mood, body=body, health=health)
    return Piece(token, unit.at)


def strike_marks(state: State) -> tuple[StrikeMark, ...]:
    return tuple(StrikeMark(at, by, state.unit(by).at, damage) for at, by, damage in marks(state))


def _arrival(unit: Unit) -> Piece:
    return Piece(Token(unit.side, unit.letter, None, "ghost", build=build_of(unit)), unit.at)


def _as_critter(skin: Skin, state: State, unit: Unit, card: UnitCard) -> UnitCard:
    """A boss keeps a whole card, which has room to say what it will do."""
    will = intent(skin, state, unit) if unit.active and state.step is not Step.OVER else ()
    card = card._replace(name=card.name.removesuffix(f" {unit.letter}"), moves=NO_MOVES)
    if kind_of(unit).boss:
        angry = [(skin.say("ANGRY"), BAD)] * (unit.angry and unit.active)
        return card._replace(
            lines=tuple(words for words in will if len(words) <= _CARD_WIDE)[:1],
            badges=(*card.badges, *angry),
        )
    return card._replace(turn=will, compact=True)


def unit_card(skin: Skin, state: State, unit: Unit) -> UnitCard:
    badges: list[tuple[str, Colour]] = []
    lines: tuple[str, ...] = ()
    if unit.listed and not unit.active:
        badges.append(("OFFLINE" if unit.status is Status.INACTIVE else "OUT", DIM))
    badges += ((badge.text, badge.colour) for badge in effect_badges(state, unit))
    if unit.on_foot:
        lines = (f"Riding on {unit.riding}" if unit.riding else "On foot", "")
    elif unit.is_mecha:
        if unit.active and unready(unit, WEAPONS[unit.weapon], state.round):
            badges.append(("RELOAD", "#c3cadb"))
        uses = f" x{unit.uses}" if unit.kit.uses else ""
        lines = (skin.cards[unit.weapon].name, skin.cards[unit.special].name + uses)
    body = body_of(state, unit)
    badges += [("HERO", YELLOW)] * state.is_hero(unit)
    badges += _BADGES.get(body, ())
    card = UnitCard(
        unit.letter,
        unit.side,
        skin.unit_name(state.setup, unit.letter),
        unit.at,
        Meter("HP", unit.hp, unit.full_hp, unit.wounds),
        Meter("MP", unit.stride.mp, unit.full_mp),
        lines,
        tuple((skin.say(word), colour) for word, colour in badges),
        out=not unit.active,
        body=body,
        build=build_of(unit),
        hero=state.is_hero(unit),
        parts=tuple(part_name(skin, unit, name) for name in unit.parts if unit.uses_left(name)),
    )
    return _as_critter(skin, state, unit, card) if unit.critter else card


def _turns(state: State, featured: tuple[str, ...]) -> Turns:
    if state.step not in (Step.PICK, Step.MOVE):
        return {}
    now = state.order[-1] if state.step is Step.MOVE else ""
    return side_by_side_turns(state.order, now, still_to_move(state), sides_to_move(state), featured)


def view_of(skin: Skin, state: State, *featured: str) -> View:
    """The first of `featured` is the unit that acts; the view scrolls to them all."""
    standing = [unit for unit in state.units if unit.on_board]
    scene = Scene(
        pieces=tuple(
            piece(state, unit, "acting" if unit.letter in featured[:1] else "solid") for unit in standing
        ),
        trails=tuple(trail for look in LASTING_LOOKS.values() for trail in look.trails(state)),
        wrecks=tuple(
            piece(state, unit) for unit in state.units if unit.status is Status.DESTROYED and unit.is_mecha
        ),
        focus=tuple(state.unit(letter).at for letter in reversed(featured)),
        ground=state.scenery if state.ground else None,
    )
    if state.setup.wild and state.step is not Step.OVER:
        scene = evolve(scene, strikes=strike_marks(state), arrivals=tuple(map(_arrival, arriving(state))))
    cards = tuple(unit_card(skin, state, unit) for unit in state.units if unit.listed)
    cards = with_turns(cards, _turns(state, featured))
    side = state.unit(featured[0]).side if featured else None
    return View(scene, cards, state.round, _PHASE_OF.get(state.step, "Fight"), side=side, featured=featured)


def nearest_enemy(state: State, unit: Unit, at: Hex) -> Unit:
    return min(state.enemies_of(unit), key=lambda enemy: at.distance(enemy.at), default=unit)
