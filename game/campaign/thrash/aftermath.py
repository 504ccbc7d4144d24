"""What a battle leaves: pay, salvage and scrap, and a mecha that is dented, disabled or wrecked."""

from attrs import evolve

from game.campaign.route import Route, Stop
from game.campaign.rules import PLAYERS_SIDE, Line
from game.campaign.thrash.contracts import pay_of
from game.campaign.thrash.foes import enemy_comes
from game.campaign.thrash.party import MOST_FAILED, RULES, Party, Spot
from game.campaign.thrash.places import PLACES
from game.campaign.thrash.repairs import healed
from game.campaign.words import counted, dollars
from game.engine.data import Data
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import Over
from game.rules.thrash.build.workshop import WORKSHOP
from game.rules.thrash.cockpit import can_eject
from game.rules.thrash.state import State, Status, Unit

# For each point that a design costs.
SALVAGE, SCRAP = 80, 20
TOWING = 2000
ENEMY_XP = 5
# A mecha that is towed home is patched up to this share of its health, so that it can always fight.
PATCHED = 0.25
_NOT_HIRED = f"That is {MOST_FAILED} contracts failed. Nobody will hire you now."


def _state(match: Match) -> State:
    assert isinstance(match.state, State)
    return match.state


def _worth(design: Data, each: int) -> int:
    return each * max(1, WORKSHOP.appraise(design, RULES).cost)


def _stranded(match: Match) -> bool:
    """The mecha is wrecked, and its pilot had no way out."""
    unit = _state(match).units[0]
    machine = unit.kit.forms[0]
    return unit.status is Status.WRECKED and not (can_eject(machine) or machine.pod or machine.pilot.remote)


def goes_on(party: Party, stop: Stop, match: Match) -> bool:
    return party.failed + 1 < MOST_FAILED and not _stranded(match)


def hauls(party: Party) -> int:
    """How many disabled foes it can take home."""
    return 1 + party.level("cargo") + party.level("pocket_space")


def after(party: Party, stop: Stop, match: Match, ahead: Route, rng: Rng) -> tuple[Party, list[Line]]:
    assert isinstance(match.ask, Over)
    won, story = PLAYERS_SIDE in match.ask.winners, list[Line]()
    if not stop.onward:
        return party, story
    if not (won or goes_on(party, stop, match)):
        why = "{name} is wrecked, and had no way to eject." if _stranded(match) else _NOT_HIRED
        return party, [Line(why, {"name": party.name})]
    party = evolve(party, battles=stop.depth, rolled=False, spares=())
    party = _paid(party, stop, match, story) if won else _failed(party, stop, story)
    party, healing = healed(_brought_home(party, _state(match).units[0], story), rng)
    story += healing
    themes = (ahead[0][lane].theme for lane in stop.onward)
    place = next((theme for theme in themes if theme in PLACES), "")
    return evolve(party, spot=Spot.BASE, place_ahead=place, news=tuple(story)), story


def _failed(party: Party, stop: Stop, story: list[Line]) -> Party:
    xp, left = pay_of(stop).xp // 2, MOST_FAILED - party.failed - 1
    story.append(
        Line(f"No pay, but you earned {xp} XP. Fail {counted(left, 'more contract')}, and you are out.")
    )
    return evolve(party, xp=party.xp + xp, failed=party.failed + 1)


def _paid(party: Party, stop: Stop, match: Match, story: list[Line]) -> Party:
    state, (xp, cash) = _state(match), pay_of(stop)
    story.append(Line(f"You earned {dollars(cash)} and {xp} XP."))
    foes = [unit for unit in state.units if unit.side != PLAYERS_SIDE]
    if enemy_comes(party, stop) and foes[0].out:
        story.append(Line(f"You beat your enemy, {{name}}: {ENEMY_XP} more XP!", {"name": party.enemy}))
        xp += ENEMY_XP
    fallen = sorted((unit for unit in foes if unit.out), key=lambda unit: -_worth(unit.kit.design, 1))
    hauled = [unit for unit in fallen if unit.status is Status.DISABLED][: hauls(party)]
    for unit in fallen:
        worth = _worth(unit.kit.design, SALVAGE if unit in hauled else SCRAP)
        why = "wrecked" if unit.status is Status.WRECKED else "no room to haul it"
        fate = "Salvage from {name}" if unit in hauled else f"Scrap from {{name}} ({why})"
        story.append(Line(f"{fate}: {dollars(worth)}.", {"name": state.name_of(unit)}))
        cash += worth
    spares = tuple(weapon for unit in hauled for weapon in unit.kit.design.get("weapons", ()))
    return evolve(party, xp=party.xp + xp, cash=party.cash + cash, spares=spares)


def _brought_home(party: Party, unit: Unit, story: list[Line]) -> Party:
    full, name = party.machine.health, {"name": party.name}
    if unit.status is Status.WRECKED:
        scrap = _worth(party.design, SCRAP)
        told = f"{{name}} is wrecked, and fetched {dollars(scrap)} as scrap. Its spare has no upgrades."
        story.append(Line(told, name))
        # What the pilot has learnt is not lost with it.
        kept = {"pilot": party.design["pilot"]} if "pilot" in party.design else {}
        return evolve(party, design=Data({**party.built, **kept}), damage=0, cash=party.cash + scrap)
    if unit.status is Status.DISABLED:
        fee = min(party.cash, TOWING)
        story.append(
            Line(f"{{name}} was disabled, and towed home{f' for {dollars(fee)}' * bool(fee)}.", name)
        )
        return evolve(party, damage=full - max(1, int(full * PATCHED)), cash=party.cash - fee)
    return evolve(party, damage=full - unit.health)
