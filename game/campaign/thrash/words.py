"""The mecha, the pilot's traits and a contract, in the player's words."""

from game.campaign.route import Stop
from game.campaign.rules import DANGERS, MUST_WIN, PLAYERS_SIDE, Belonging, Briefing, Line, Member, Stock
from game.campaign.thrash import repairs
from game.campaign.thrash.contracts import CLIENTS, danger_of, pay_of
from game.campaign.thrash.foes import COLLECTOR, foes_of
from game.campaign.thrash.party import MOST_FAILED, Party
from game.campaign.thrash.places import PLACES, fitting_out, needs
from game.campaign.thrash.traits import DEBT_DUE, ENEMY_BATTLES, TERMS, Trait
from game.campaign.words import counted, dollars
from game.engine.data import Data
from game.engine.scenario import Recruit
from game.rules.thrash.build.assemble import machine_of
from game.rules.thrash.build.options import label
from game.rules.thrash.build.workshop import WORKSHOP, weapon_in_brief
from game.rules.thrash.machine import Machine

_ENEMIES = ("", "about as strong as you", "stronger than you", "far stronger than you")


def summary(design: Data) -> tuple[Line, ...]:
    return tuple(Line("{part}", {"part": line}) for line in WORKSHOP.summary(design))


def _hardest_weapon(machine: Machine) -> str:
    weapons = [weapon for weapon in machine.weapons if not weapon.stowed]
    return weapon_in_brief(max(weapons, key=lambda weapon: (bool(weapon.mount), weapon.mean_roll)))


def _details(design: Data) -> tuple[Line, ...]:
    stats = [f"{label(stat)} {value}" for stat, value in machine_of(design).stats._asdict().items()]
    traits = [
        label(key) + f" {level}" * (level > 1) for key, level in design.get("traits", {}).items() if level
    ]
    return (*summary(design), *(Line(", ".join(words)) for words in (stats, traits) if words))


def member(name: str, design: Data, side: int = PLAYERS_SIDE, damage: int = 0, role: str = "") -> Member:
    machine = machine_of(design)
    about = Line(f"{role}{{weapon}}, style {machine.pilot.style}", {"weapon": _hardest_weapon(machine)})
    recruit = Recruit(side, design=design)
    return Member(name, machine.health - damage, machine.health, about, recruit, _details(design))


def crew(party: Party) -> tuple[Member, ...]:
    return (member(party.name, party.design, damage=party.damage),)


def stocks(party: Party) -> tuple[Stock, ...]:
    return Stock("coin", "Cash", party.cash, sign="$"), Stock("star", "XP", party.xp)


def trait_does(party: Party, trait: Trait) -> Line:
    """At the level that the pilot has."""
    level, works = party.traits[trait], f"Your repairs work {repairs.chance(party):.0%} of the time."
    if trait is Trait.GARAGE:
        return Line(f"Parts cost {dollars(repairs.PARTS[level])} for each health that you mend. {works}")
    if trait is Trait.GENIUS:
        return Line(f"It adds {level} to Build/Repair rolls. {works}")
    if trait is Trait.DEBT:
        when = "Until you pay," if party.battles + 1 >= DEBT_DUE else f"Pay before battle {DEBT_DUE}, or"
        owing = f"You owe {dollars(party.debt)}. {when} a collector joins your foes in every battle."
        return Line(owing if party.debt else "You owe nothing.")
    comes = f"{{name}} is {_ENEMIES[level]}, and turns up in {counted(len(ENEMY_BATTLES[level]), 'battle')}."
    return Line(comes if level else "Nobody is after you.", {"name": party.enemy})


def belongings(party: Party) -> tuple[Belonging, ...]:
    traits = party.traits
    names = {
        Trait.GARAGE: f"Garage {traits[Trait.GARAGE]}",
        Trait.GENIUS: f"Genius {traits[Trait.GENIUS]}",
        Trait.DEBT: f"Debt {dollars(party.debt)}",
        Trait.ENEMY: f"{TERMS[Trait.ENEMY].name}: {{name}}",
    }
    has = {**traits, Trait.DEBT: party.debt}
    failed = Belonging(
        Line(f"Failed {party.failed} of {MOST_FAILED}"),
        Line(f"Fail {MOST_FAILED} contracts, and you are out."),
    )
    return (
        *(
            Belonging(Line(names[it], {"name": party.enemy}), trait_does(party, it))
            for it in Trait
            if has[it]
        ),
        *[failed] * bool(party.failed),
    )


def briefing(party: Party, stop: Stop) -> Briefing:
    roles = {COLLECTOR: "wants your debt. ", party.enemy: "your enemy! "}
    if stop.is_boss:
        roles[stop.foes[0].name] = "A warship. "
    foes = tuple(
        member(foe.name, foe.design or Data(), foe.side, role=roles.get(foe.name, ""))
        for foe in foes_of(party, stop)
    )
    xp, cash = pay_of(stop)
    pay = f"{dollars(cash)} and {xp} XP, from {CLIENTS[stop.name].name}"
    last_try = not stop.onward or party.failed + 1 == MOST_FAILED
    place, unfit = PLACES.get(stop.theme), bool(fitting_out(party.design, stop.theme))
    where = f"It is {place.where}." if place else ""
    return Briefing(
        Line(stop.theme.capitalize()),
        foes,
        Line(pay if stop.onward else "You win the run!"),
        (Line(f"{where} {place.tip}"),) if place and not unfit else (),
        barred=Line(f"{where} You need {needs(stop.theme)}.") if unfit else None,
        stakes=MUST_WIN if last_try else Line("If you lose or give up, you get no pay."),
        danger=DANGERS[danger_of(party, stop)],
    )
