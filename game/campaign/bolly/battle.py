"""Taking the crew into a battle, and out of it again."""

from attrs import evolve

from game.campaign.bolly.ground import ground_for, places
from game.campaign.bolly.party import TOOLS, TRAPS, Mecha, Party, Upgrade, usual_hp
from game.campaign.bolly.stops import FOES_SIDE, newcomer
from game.campaign.route import Stop
from game.campaign.rules import PLAYERS_SIDE, Line
from game.engine.aim import AimKind
from game.engine.rng import Rng
from game.engine.setup import Placed, Setup, Side
from game.rules.bolly.cards import HP
from game.rules.bolly.rulebook import RULEBOOK
from game.rules.bolly.state import State, Status

ROUNDS = {AimKind.AMBUSH: 4, AimKind.HOLD: 7, AimKind.CROSS: 6, AimKind.GUARD: 5, AimKind.STEAL: 10}
# The friend to guard, and the mecha to steal.
GUEST_HP = {AimKind.GUARD: 11, AimKind.STEAL: 13}


def foes_hp(party: Party, stop: Stop) -> list[int]:
    """The biggest is first."""
    first, *rest = (foe.hp or HP for foe in stop.foes)
    return [max(1, first - TRAPS * party.upgrades.count(Upgrade.TRAPS)), *rest]


def _fielded(party: Party, stop: Stop) -> tuple[Mecha, ...]:
    return () if stop.aim is AimKind.STEAL else party.crew


def setup(party: Party, stop: Stop, seed: int) -> Setup:
    """The crew comes first, then any guest, then the foes."""
    ground = ground_for(stop.aim, stop.theme, seed)
    ours = list(_fielded(party, stop))
    wanted = [ground.ours] * len(ours)
    if stop.aim in GUEST_HP:
        ours.append(newcomer(party.crew, GUEST_HP[stop.aim], Rng(seed, "guest")))
        wanted.append(ground.spot)
    theirs = []
    for number, (foe, hp) in enumerate(zip(stop.foes, foes_hp(party, stop), strict=True)):
        plating = (foe.hp or hp) - usual_hp(foe.cards["special"])
        theirs.append(Mecha(foe.name, foe.cards["weapon"], foe.cards["special"], plating).with_hp(hp))
        wanted.append(ground.theirs[number % len(ground.theirs)])
    spots = list(places(ground.board, wanted))
    sides = (Side(), Side(stop.player))
    units = []
    for side, team, own, others in (
        (PLAYERS_SIDE, ours, spots[: len(ours)], spots[len(ours) :]),
        (FOES_SIDE, theirs, spots[len(ours) :], spots[: len(ours)]),
    ):
        for mecha, at in zip(team, own, strict=True):
            facing = at.facing_towards(min(others, key=at.distance))
            units.append(Placed(side, at, facing, mecha.cards, mecha.name, mecha.hp, full_hp=mecha.full))
    if stop.aim is AimKind.STEAL:
        units[0] = evolve(units[0], pilot_at=ground.ours)
    aim = stop.aim_for(PLAYERS_SIDE, len(ours), ROUNDS.get(stop.aim, 0), ground.flags)
    return Setup(RULEBOOK.name, ground.board, sides, tuple(units), stop.rules, aim)


def survivors(party: Party, stop: Stop, state: State) -> tuple[Party, list[Line]]:
    """After a win. A wreck is lost, except the pilot's own. Whatever was taken from the foe is kept."""
    fielded = _fielded(party, stop)
    crew, lines = [] if fielded else list(party.crew), []
    for index, (placed, unit) in enumerate(zip(state.setup.units, state.units, strict=False)):
        kept, name = unit.side == PLAYERS_SIDE and unit.status is not Status.DESTROYED, {"name": placed.name}
        if index < len(fielded):
            if kept or index == 0:
                crew.append(fielded[index].with_hp(unit.hp if kept else 1))
            if not kept:
                lines.append(Line("You lost {name}." if index else "You towed {name} home.", name))
        elif stop.aim is AimKind.GUARD and index == len(fielded):
            lines.append(Line("{name} got home safely.", name))
        elif kept:
            taken = Mecha(placed.name, unit.weapon, unit.special, unit.full_hp - usual_hp(unit.special))
            crew.append(taken.with_hp(unit.hp))
            lines.append(Line("You took {name} for your crew.", name))
    return evolve(party, crew=tuple(crew)).mended(TOOLS * party.upgrades.count(Upgrade.TOOLS)), lines
