"""A Thrash position as the screen shows it."""

from game.rules.thrash.hiding import hiders
from game.rules.thrash.machine import Weapon
from game.rules.thrash.odds import defence
from game.rules.thrash.state import Boost, State, Status, Unit
from game.ui.battle.turn_order import slots_in_order, turns_in_order, with_turns
from game.ui.battle.view import NO_MOVES, Meter, UnitCard, View, Working
from game.ui.draw.scene import Health, Piece, Scene, Token, Trail
from game.ui.skin import Skin
from game.ui.thrash.builds import build_of
from game.ui.thrash.conditions import conditions

FLYING_SIGN, SKIMMING_SIGN, DOWN_SIGN = "↑", "»", "↓"
UNSEEN_SIGN = "?"
_SIGNS = {Boost.FLY: FLYING_SIGN, Boost.SKIM: SKIMMING_SIGN}
_TANGLE = ("#dfe4f0", "#747d96")
# More would hide the card's figures.
_MOST_BADGES, _MOST_AMMO = 2, 3


def name_of(skin: Skin, state: State, letter: str) -> str:
    return skin.unit_name(state.setup, letter)


def weapon_name(skin: Skin, weapon: Weapon) -> str:
    """A bought weapon's name is its maker's own."""
    return weapon.name if weapon.mount else skin.say(weapon.kind.capitalize())


def form_name(unit: Unit, form: int) -> str:
    return unit.kit.forms[form].form or unit.name


def token_of(state: State, unit: Unit, mood: str = "solid") -> Token:
    token = Token(unit.side, unit.letter, None, mood, build=build_of(unit), vast=unit.machine.is_warship)
    if unit.status is Status.UNSEEN:
        return token._replace(mood="unseen", badge=UNSEEN_SIGN)
    height = str(unit.height(state.board)) * (unit.flying and unit.kit.book)
    badge = DOWN_SIGN if unit.down else _SIGNS.get(unit.boost, "") + height
    return token._replace(badge=badge, health=Health(max(0, unit.health), unit.full_health))


def card_of(skin: Skin, state: State, unit: Unit) -> UnitCard:
    say, machine = skin.say, unit.machine
    ap, ep = Meter("AP", unit.ap, machine.ap), Meter("EP", unit.ep, machine.ep)
    ammo = [
        Meter(weapon_name(skin, weapon), left or 0, weapon.shots)
        for weapon, left in zip(machine.weapons, unit.shots, strict=True)
        if weapon.shots and not weapon.stowed
    ]
    guards = [
        Meter(say("Shield"), unit.shield, machine.shield_health),
        Meter(say("Barrier"), unit.barrier, machine.barrier_health),
    ]
    if unit.pilot is not None and unit.pilot < (machine.pilot.health or 0):
        guards.append(Meter(say("Pilot"), unit.pilot, machine.pilot.health or 0))
    guards = [meter for meter in guards if meter.full]
    shock, armour = Meter(say("Shock"), unit.shock, machine.stability), say("Armour").split()[0]
    hard = sum(defence(None, unit).values())
    badges = [(word, colour) for word, colour, _ in conditions(skin, state, unit)]
    brief = (
        *((meter.name, str(meter.left)) for meter in (ap, ep)),
        *(
            [(say("Ammo"), ",".join(str(meter.left) for meter in ammo))]
            if 0 < len(ammo) <= _MOST_AMMO
            else []
        ),
        (shock.name, f"{shock.left}/{shock.full}"),
        (armour, str(machine.armour)),
        *((meter.name, str(meter.left)) for meter in guards),
        (say("Defence"), str(hard)),
        (say("Design"), form_name(unit, unit.form)),
    )
    lines = (
        f"{armour} {machine.armour}",
        say("Defence {hard}", hard=hard),
        form_name(unit, unit.form),
        *(word.capitalize() for word, _ in badges[_MOST_BADGES:]),
    )
    card = UnitCard(
        unit.letter,
        unit.side,
        name_of(skin, state, unit.letter),
        unit.at,
        Meter(say("HP"), max(0, unit.health), unit.full_health),
        NO_MOVES,
        lines,
        tuple(badges[:_MOST_BADGES]),
        unit.out,
        meters=(ap, ep, shock, *ammo, *guards),
        brief=brief,
        build=build_of(unit),
    )
    if unit.status is not Status.UNSEEN:
        return card
    seen = say("Last seen")
    return card._replace(
        lines=(f"{seen} on {unit.at}",), meters=(), brief=((seen, str(unit.at)),), unseen=True
    )


def nearest_enemy(state: State, unit: Unit) -> Unit | None:
    return min(state.enemies_of(unit), key=lambda other: unit.at.distance(other.at), default=None)


def enemy_in_mind(state: State, unit: Unit) -> Unit | None:
    """The nearest, or else one that is hiding."""
    return nearest_enemy(state, unit) or next(iter(hiders(state, unit)), None)


def _menu_high(state: State) -> int:
    """A line for each weapon and gadget of the best armed that a person has, and two to move and to end."""
    machines = (unit.kit.forms[0] for unit in state.units if unit.side in state.setup.humans)
    return 2 + max(
        (
            len(machine.weapons)
            + len(machine.forms)
            + machine.traits.teleport
            + (machine.generator == "rechargeable")
            + (2 * machine.flies + bool(machine.traits.eject)) * machine.book
            for machine in machines
        ),
        default=0,
    )


def view_of(skin: Skin, state: State, *featured: str) -> View:
    """The first of `featured` is the unit that acts; the view scrolls to them all."""
    lost = [unit for unit in state.units if unit.status is Status.UNSEEN]
    scene = Scene(
        pieces=(
            *(Piece(token_of(state, unit), unit.at) for unit in lost if unit.at not in state.taken()),
            *(
                Piece(token_of(state, unit, "acting" if unit.letter in featured[:1] else "solid"), unit.at)
                for unit in state.active()
            ),
        ),
        trails=tuple(
            Trail(holder.at, unit.at, _TANGLE)
            for unit in state.active()
            if unit.held and (holder := state.unit(unit.held.by)).active
        ),
        wrecks=tuple(
            Piece(token_of(state, unit, "inactive")._replace(badge="", health=None), unit.at)
            for unit in state.units
            if unit.out and not (unit.part_of and state.unit(unit.part_of).out)
        ),
        focus=tuple(state.unit(letter).at for letter in reversed(featured)),
    )
    cards = tuple(card_of(skin, state, unit) for unit in state.units if unit.status is not Status.WAITING)
    order = state.order if state.whose_turn() else ()
    cards = with_turns(cards, turns_in_order(order, state.done))
    side = state.unit(featured[0]).side if featured else None
    return View(
        scene,
        cards,
        state.round,
        "",
        side=side,
        featured=featured,
        order=slots_in_order(order, state.done, cards),
        working=Working(),
        menu_high=_menu_high(state),
    )
