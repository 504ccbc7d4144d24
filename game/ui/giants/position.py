"""A Giants position as the screen shows it."""

from game.hexes.coords import number_of
from game.rules.giants.on_foot import got_in
from game.rules.giants.robot import Kind
from game.rules.giants.state import State, Status, Step, Unit
from game.rules.giants.steps.rounds import sides_to_act
from game.ui.battle.turn_order import Turns, side_by_side_turns, with_turns
from game.ui.battle.view import NO_MOVES, Meter, UnitCard, View
from game.ui.draw.colours import BAD, CYAN, DIM, GOOD, YELLOW, Colour
from game.ui.draw.scene import Body, Health, Piece, Scene, Token
from game.ui.giants.blows import strikes
from game.ui.giants.builds import build_of
from game.ui.skin import Skin

_PAINTS = {
    "red": "#ff4d5e", "blue": "#4d8dff", "pink": "#ff96d8", "gold": "#ffd23c", "green": "#46d66f",
    "white": "#eef1ff", "purple": "#b18eff", "orange": "#ff9d2e", "black": "#8b90a6",
}  # fmt: skip
_BODIES = {Kind.ROBOT: Body.MECHA, Kind.PERSON: Body.PILOT, Kind.POD: Body.PILOT}
_STATUSES = {
    Status.OUT: ("OUT", DIM),
    Status.BURIED: ("BURIED", YELLOW),
    Status.DUG: ("DUG OUT", CYAN),
    Status.OPENED: ("SAFE", GOOD),
}
_DEALING = (Step.ACTION, Step.JOB, Step.LEAD, Step.HELP)
_POD_SIGNS = {Status.BURIED: "###", Status.DUG: "pod", Status.OPENED: "OK!"}


def name_of(skin: Skin, state: State, letter: str) -> str:
    name = skin.unit_name(state.setup, letter)
    return skin.say("{name}'s pilot", name=name) if state.unit(letter).parked else name


def whole_name(skin: Skin, state: State, letter: str) -> str:
    """A combined robot is called after its head."""
    unit = state.unit(letter)
    name = name_of(skin, state, unit.head)
    return skin.say("Mega {name}", name=name) if unit.combined else name


def paint_of(unit: Unit) -> Colour:
    """The colour in its design's name, or else one that goes by its letter."""
    named = (_PAINTS[word] for word in unit.robot.name.lower().split() if word in _PAINTS)
    return next(named, [*_PAINTS.values()][(number_of(unit.letter) - 1) % len(_PAINTS)])


def health_name(unit: Unit) -> str:
    return "SP" if unit.kind is Kind.ROBOT else "HP"


def token_of(state: State, unit: Unit, mood: str = "solid") -> Token:
    if unit.kind is Kind.POD:
        return Token(unit.side, unit.letter, None, label=_POD_SIGNS.get(unit.status, ""))
    paints = tuple(map(paint_of, state.parts_of(unit))) if unit.combined else ()
    size = state.size_of(unit) if unit.kind is Kind.ROBOT else 0
    return Token(
        unit.side,
        unit.letter,
        None,
        mood,
        body=_BODIES[unit.kind],
        size=size,
        paints=paints,
        build=build_of(unit),
        health=Health(max(0, unit.sp), unit.full_sp),
    )


def _task_of(state: State, part: Unit) -> str:
    """In a combined robot."""
    if part.part_of == state.acting:
        for job in (job for job in state.jobs if part.letter in job.crew):
            return "LEADS" if job.lead == part.letter else "HELPS"
        asking = state.turn.asking
        if state.step in _DEALING:
            return "GUARD" if asking and part.side not in asking else "FREE"
    return "GUARD" if part.guarding else "JOINED"


def badges(skin: Skin, state: State, unit: Unit) -> list[tuple[str, Colour]]:
    if unit.status in _STATUSES:
        word, colour = _STATUSES[unit.status]
        return [(skin.say(word), colour)]
    facts = (
        (unit.blow, f"{unit.blow}!".upper(), BAD),
        (unit.combined, _task_of(state, unit), paint_of(unit)),
        (unit.assisting, "HELPING", CYAN),
    )
    return [(skin.say(word), colour) for true, word, colour in facts if true][:1]


def card_of(skin: Skin, state: State, unit: Unit) -> UnitCard:
    say, robot = skin.say, unit.robot
    card = UnitCard(
        unit.letter,
        unit.side,
        name_of(skin, state, unit.letter),
        unit.at,
        Meter(health_name(unit), max(0, unit.sp), unit.full_sp),
        NO_MOVES,
        (say("On foot" if unit.parked else "A person" if unit.kind is Kind.PERSON else "A pod"),),
        tuple(badges(skin, state, unit)),
        unit.status is Status.OUT,
        _BODIES[unit.kind],
        build=build_of(unit),
    )
    if unit.kind is not Kind.ROBOT:
        return card
    stats = [(say(name.capitalize()), str(value)) for name, value in robot.stats._asdict().items()]
    figures = [
        (say("Size"), str(state.size_of(unit))),
        *([(say("Crew"), str(unit.crew))] * (unit.crew > 1)),
        *([(say("Dents"), f"{unit.dents}/{state.size_of(unit)}")] * bool(unit.dents)),
        (say("Speed"), str(state.speed_of(unit))),
        *stats[1:-1],
    ]
    modules = (say(module.value).replace("-", " ").capitalize() for module in robot.modules)
    return card._replace(
        lines=(*map(" ".join, figures), *modules, *[robot.name] * (robot.name != card.name)),
        meters=(Meter("EP", unit.ep, robot.ep),),
        brief=(("EP", f"{unit.ep}/{robot.ep}"), *figures),
    )


def nearest_enemy(state: State, unit: Unit) -> Unit | None:
    return min(state.enemies_of(unit), key=lambda other: unit.at.distance(other.at), default=None)


def _turns(state: State, featured: tuple[str, ...]) -> Turns:
    if state.step in (Step.INITIATIVE, Step.OVER):
        return {}
    begun = [unit.letter for unit in state.fighters() if unit.done]
    waiting = [unit for unit in state.fighters() if not unit.done]
    now = state.head_of(state.actor).letter if state.acting else ""
    return side_by_side_turns(begun, now, waiting, sides_to_act(state), featured)


def _wreck(state: State, unit: Unit) -> Piece:
    return Piece(token_of(state, unit, "inactive")._replace(health=None), unit.at)


def view_of(skin: Skin, state: State, *featured: str) -> View:
    """The first of `featured` is the unit that acts; the view scrolls to them all."""
    acting = state.head_of(state.unit(featured[0])) if featured else None
    # The big ones go behind, since they spill out of their hexes.
    standing = sorted((*state.fighters(), *state.pods()), key=state.size_of, reverse=True)
    scene = Scene(
        pieces=tuple(
            Piece(token_of(state, unit, "acting" if unit == acting else "solid"), unit.at)
            for unit in standing
        ),
        wrecks=tuple(
            _wreck(state, got_in(unit))
            for unit in state.units
            if unit.parked or (unit.status is Status.OUT and unit.kind is Kind.ROBOT)
        ),
        strikes=strikes(state),
        focus=tuple(state.unit(letter).at for letter in reversed(featured)),
    )
    cards = with_turns((card_of(skin, state, unit) for unit in state.units), _turns(state, featured))
    return View(scene, cards, state.round, "", side=acting.side if acting else None, featured=featured)
