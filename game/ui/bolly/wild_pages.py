"""Wild Bolly's help and tips. Names and sentences are the skin's, and figures are the rulebook's."""

from collections.abc import Iterator, Sequence

from game.hexes.features import Feature
from game.rules.bolly.state import State, Unit
from game.rules.bolly.wild.critters import CRITTERS, TRICK_DAMAGE, Critter
from game.rules.bolly.wild.marks import arriving, marks
from game.rules.bolly.wild.parts import BUMPER_DAMAGE, BUMPERS, PARTS, POGO, REVERSE_GEAR, Part
from game.ui.bolly.rule_figures import feature_figures
from game.ui.bolly.rule_text import feature_rule, push_rules
from game.ui.page import GAP, Page, said, spaced
from game.ui.skin import Skin

_MARKS = "Critters mark the hexes that they will hit. Step off, or spoil their aim!"
_HERO = "Keep your hero safe! Lose the hero, and you lose the battle."
_ARRIVALS = "A faint critter arrives next round. Stand on its hex to block it."
_KEYS = {REVERSE_GEAR: "Press R.", POGO: "Press ↑."} | {
    name: "Press J." for name, part in PARTS.items() if part.jump
}


def _about_part(skin: Skin, part: Part) -> str:
    more = BUMPER_DAMAGE if part.name == BUMPERS else part.damage
    figures = (
        (part.needs, f"Your roll needs {-part.needs} less."),
        (more, f"{more} more damage."),
        (part.attack and part.attack.needs != 1, f"Roll {part.attack and part.attack.needs} or more."),
    )
    return " ".join((skin.cards[part.name].text, *(skin.say(words) for true, words in figures if true)))


def _about_critter(skin: Skin, critter: Critter) -> str:
    hits = f" It hits for {critter.pattern.damage}." if critter.pattern else ""
    return f"{skin.cards[critter.name].text} {skin.say(f'{critter.hp} HP.{hits}')}"


def wild_tips(skin: Skin, state: State, movers: Sequence[Unit]) -> Iterator[tuple[str, str]]:
    """Marks, the hero, the movers' parts, the nearest critters, arrivals, and the features within a walk."""
    if marks(state):
        yield "marks", skin.say(_MARKS)
    if any(map(state.is_hero, movers)):
        yield "hero", skin.say(_HERO)
    for part in (part for unit in movers for part in unit.parts if part not in unit.improved):
        yield part, f"{skin.cards[part].name}: {_about_part(skin, PARTS[part])} {_KEYS.get(part, '')}".strip()
    for part in (part for unit in movers for part in unit.improved):
        look = skin.cards[part]
        yield f"{part}+", f"{look.title(improved=True)}: {look.text} {look.improved}"
    critters = (unit for unit in state.active() if unit.critter)
    for unit in sorted(critters, key=lambda unit: unit.at.distance(movers[0].at)):
        yield unit.critter, f"{skin.cards[unit.critter].name}: {skin.cards[unit.critter].text}"
    if arriving(state):
        yield "arrivals", skin.say(_ARRIVALS)
    for at, feature in state.board.features:
        if any(unit.at.distance(at) <= unit.stride.mp for unit in movers):
            yield feature.value, ": ".join(feature_rule(skin, feature))


def wild_pages(skin: Skin) -> list[Page]:
    say = skin.say
    rules = [
        ("Marks", f"{_MARKS} A mark hits whoever is there after the attacks, even another critter. "
                  "Push or spin a critter, and its mark moves too. Knock it out first, and it does nothing."),
        ("Arrivals", _ARRIVALS),
    ]  # fmt: skip

    def critters(bosses: bool) -> list[tuple[str, str]]:
        kinds = (kind for kind in CRITTERS.values() if kind.boss == bosses)
        return [(skin.cards[kind.name].name, _about_critter(skin, kind)) for kind in kinds]

    wild = [
        *spaced([*said(skin, rules), *push_rules(skin)]),
        GAP,
        *critters(bosses=False),
        GAP,
        ("", say(f"A boss gets angry at half HP. Its weak spot costs it {TRICK_DAMAGE} HP.")),
        ("", say("In an adventure, a boss has more HP the later you meet it.")),
        *critters(bosses=True),
        *(feature_rule(skin, feature) for feature in Feature),
    ]

    def about(part: Part) -> str:
        return _about_part(skin, part) + f" With +: {skin.cards[part.name].improved}" * part.improves

    parts = [("", say("A part with + after its name is improved. It works twice.")), GAP]
    for family in dict.fromkeys(part.family for part in PARTS.values()):
        members = (part for part in PARTS.values() if part.family == family)
        parts += [*((skin.cards[part.name].name, about(part)) for part in members), GAP]
    keys = [(skin.cards[part].name, key) for part, key in _KEYS.items()]
    advice = [("Your plan", "The panel and the arrows show what your plan would do, before you press Enter.")]
    return [Page("Wild", wild, feature_figures(skin), advice), Page("Parts", parts[:-1], screen_advice=keys)]
