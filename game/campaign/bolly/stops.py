"""What waits at each stop: the aim, the foes, the optional rules and the prize."""

from collections.abc import Iterable, Sequence

from attrs import evolve

from game.campaign.bolly.party import MOST_CREW, Kind, Mecha, Prize, Upgrade
from game.campaign.names import BOSS_NAMES, CREW_NAMES, FOE_NAMES
from game.campaign.route import Stop
from game.campaign.rules import Line
from game.engine.aim import AimKind
from game.engine.rng import Rng
from game.engine.scenario import Recruit
from game.rules.bolly.cards import HP, SPECIALS, WEAPONS
from game.rules.bolly.optional.charge import Charge
from game.rules.bolly.optional.cover import Cover
from game.rules.bolly.optional.on_foot import OnFoot

FOES_SIDE = 2
# The foes' HP in all, battle by battle, and what each tier makes of it, in hundredths.
STRENGTH = (3, 4, 5, 7, 9, 12, 14, 17, 20, 48)
TIER_SHARE = (100, 120, 135)
AIM_SHARE = {AimKind.AMBUSH: 105, AimKind.HOLD: 85, AimKind.CROSS: 130, AimKind.GUARD: 105, AimKind.STEAL: 30}
# The better the prize, the harder the battle.
PRIZE_SHARE = {Kind.REPAIR: 90, Kind.CARD: 85, Kind.UPGRADE: 100, Kind.MATE: 125}
# By tier, the first battle against `normal`, and against `hard`.
SHARPER_FROM = ((5, 11), (3, 10), (1, 7))
FEWEST_HP = 2
# Fewer than a full crew, so that a hill can be won by holding it.
MOST_ON_A_HILL = MOST_CREW - 1
# The battle at which each comes in, to stay.
RULES_FROM = {Charge.name: 5, Cover.name: 8}
NEWS = {
    Charge.name: "New: {card}. Run straight at a foe to ram it. Foes can too!",
    Cover.name: "New: {card}. Walls and hills now block attacks.",
    OnFoot.name: "New: {card}. Your pilot goes alone, and the crew waits.",
}
# One lucky roll with these ends a run, so only smaller foes have them, and not at first.
SUDDEN, SUDDEN_FROM = ("stickymines", "can-opener"), 6
# A hill has to be cleared against the clock, which leaves no time to wear this out.
SLIPPERY = "super-dodge"
# These can't reach a pilot who runs straight for the empty mecha.
GUARDS_WEAPONS = ("rocket-fists", "blunderbuss", "hatchet")


def aims(rng: Rng) -> list[Sequence[AimKind]]:
    """A battle brings one new aim or one new rule, never both. So every way to the boss meets every aim."""
    early = rng.shuffled((AimKind.HOLD, AimKind.CROSS, AimKind.AMBUSH))
    later = rng.shuffled((AimKind.GUARD, AimKind.STEAL))
    known = (AimKind.DUEL, *early)
    return [
        *((aim,) for aim in known),
        known,
        *((aim,) for aim in later),
        (*known, AimKind.GUARD),
        (*known, AimKind.GUARD),
        (AimKind.BOSS,),
    ]


def furnish(stop: Stop, tier: int, rng: Rng) -> Stop:
    kind = Kind(stop.prize)
    share = TIER_SHARE[tier - 1] * AIM_SHARE.get(stop.aim, 100) * (PRIZE_SHARE[kind] if stop.onward else 100)
    foes = _foes(stop, round(STRENGTH[stop.depth - 1] * share / 100**3), rng)
    rules = [rule for rule, depth in RULES_FROM.items() if stop.depth >= depth]
    if stop.aim is AimKind.STEAL:
        rules.append(OnFoot.name)
    player = ("easy", "normal", "hard")[sum(stop.depth >= depth for depth in SHARPER_FROM[tier - 1])]
    what = {Kind.CARD: rng.pick(cards_of(foes)), Kind.UPGRADE: rng.pick(list(Upgrade))}.get(kind, "")
    prize = f"{kind} {what}".strip() if stop.onward else ""
    return evolve(stop, foes=foes, player=player, rules=tuple(rules), prize=prize)


def _shares(stop: Stop, strength: int) -> list[int]:
    if stop.aim is AimKind.BOSS:
        return [strength - 2 * (strength // 6), strength // 6, strength // 6]
    if stop.aim is AimKind.DUEL:
        return [strength]
    number = 1 + (strength >= 8) + (strength >= 13) + (stop.aim is AimKind.AMBUSH)
    if stop.aim is AimKind.HOLD:
        number = min(number, MOST_ON_A_HILL)
    return [max(FEWEST_HP, (strength + extra) // number) for extra in reversed(range(number))]


def _foes(stop: Stop, strength: int, rng: Rng) -> tuple[Recruit, ...]:
    names = rng.shuffled(FOE_NAMES)
    foes: list[Recruit] = []
    weapons = GUARDS_WEAPONS if stop.aim is AimKind.STEAL else tuple(WEAPONS)
    if stop.aim is AimKind.BOSS:
        names[0] = rng.pick(BOSS_NAMES)
    for name, hp in zip(names, _shares(stop, strength), strict=False):
        barred = [SLIPPERY] if stop.aim is AimKind.HOLD else []
        if not foes or stop.depth < SUDDEN_FROM:
            barred += SUDDEN
        specials = [card for card, special in SPECIALS.items() if hp > special.hp and card not in barred]
        cards = {"weapon": rng.pick(weapons), "special": rng.pick(specials)}
        foes.append(Recruit(FOES_SIDE, cards=cards, name=name, hp=hp))
    return tuple(foes)


def cards_of(foes: Iterable[Recruit]) -> list[str]:
    return [card for foe in foes for card in foe.cards.values()]


def prize_of(stop: Stop) -> Prize | None:
    """A team-mate is not met until the battle is won."""
    kind, _, what = stop.prize.partition(" ")
    return Prize(Kind(kind), what) if kind else None


def news(stop: Stop) -> tuple[Line, ...]:
    new = (rule for rule in stop.rules if RULES_FROM.get(rule, stop.depth) == stop.depth)
    return tuple(Line(NEWS[rule], {"card": rule}) for rule in new)


def newcomer(crew: Iterable[Mecha], hp: int, rng: Rng) -> Mecha:
    """With this many HP, or more in armour."""
    taken = {mecha.name for mecha in crew}
    name = rng.pick([name for name in CREW_NAMES if name not in taken])
    return Mecha(name, rng.pick(list(WEAPONS)), rng.pick(list(SPECIALS)), hp - HP)
