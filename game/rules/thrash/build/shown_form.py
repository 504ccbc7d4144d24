"""The form as the workshop shows it: traits in groups, and the ranges and words of the rules in force."""

from functools import cache

from attrs import evolve

from game.engine.data import Data
from game.engine.form import Field, Form, Group, Groups, Number, Word, Words
from game.rules.thrash.build import options
from game.rules.thrash.build.bounds import BY_THE_BOOK, Span
from game.rules.thrash.build.form import DESIGN, SIDES, TRAITS, priced
from game.rules.thrash.build.trait_groups import groups

# Where `book` changes what a key does. A price is added to those of traits and of the pilot's flags.
_ABOUT = {
    "agile": "+2 a level to melee attacks and dodges.",
    "shield": "Stops a whole hit, and loses half of it. 6 health a level. Takes a hand and a hardpoint.",
    "barrier": "Stops every hit of a round for 1 energy, until its 4 health a level is gone.",
    "cloak": "Enemies can't see it, for 1 energy a turn. Each level makes it harder to find.",
    "sensors": "Each level helps to find a cloaked enemy. Level 3 reads an enemy's record sheet.",
    "silent": "Its attacks make no noise to give its cloak away.",
    "sound_damping": "Silent, and 2 harder to find when cloaked.",
    "tailgunner": "The turn's first shot takes 2 AP less. Needs an autopilot or passengers.",
    "hydraulics": "+4 to break free of a tangle, or to keep an enemy in one.",
    "parachute": "A fall does no damage.",
    "autopilot": "Helps a dazed pilot, and takes over from a lost one. It attacks only at level 2.",
    "passengers": "One can take over from the pilot, or be a tailgunner.",
    "eject": "The pilot can get away. Level 2 is a pod, which works in sea or space if sealed.",
    "bad_sensors": "On most turns it can't search, or read an enemy's record sheet.",
    "remote": "The pilot is far away, and is never hurt or dazed.",
}
_FIELD_ABOUT = {
    "traits": "Good points cost points. Bad points give some back.",
    "dice": "How many damage dice. Each extra one costs 2.",
    "weapons": "Without any, it can still punch, kick and ram.",
    "forms": "Other shapes to change into, each with its own frame and booster. Each costs 2.",
    "pod": "A design that fights on when this one is out. It may have a third of the points. Costs 2.",
    "parts": "2 or more designs that merge into this one, which is then a gestalt.",
    "size": "Each level is +1 to be hit and -1 to hit, and gives back 1. A gestalt's 10 are free.",
}
_WORDS = {
    "robot": "It has no pilot, and more points.",
    "warship": "Its points come from its bulk. Its stats have no limit, and its guns may roll d20s.",
}
_OPTIONS = {**options.TRAITS, **options.PILOT}
_MOST_STAT = 999
_A_GUN = Data({"kind": "gun", "beam": True})


def trait_about(key: str, book: bool) -> str:
    """Of a trait, or of one of the pilot's flags."""
    return _ABOUT[key] if book and key in _ABOUT else _OPTIONS[key].about


@cache
def shown_form(book: bool) -> Form:
    traits = {field.key: field for field in TRAITS.fields}
    grouped = tuple(evolve(traits[key], heading=name) for name, keys in groups(book).items() for key in keys)
    form = tuple(evolve(TRAITS, fields=grouped) if field is TRAITS else field for field in DESIGN)
    return tuple(_by_the_book("", field) for field in form) if book else form


def _by_the_book(table: str, field: Field) -> Field:
    key = field.key
    if key in _ABOUT:
        option = _OPTIONS[key]
        each = " a level" * (BY_THE_BOOK.top_level(option) > 1)
        field = evolve(field, about=priced(_ABOUT[key], option.points, each))
    field = evolve(field, about=_FIELD_ABOUT.get(key, field.about))
    match field:
        case Group() | Groups():
            return evolve(field, fields=tuple(_by_the_book(key, inner) for inner in field.fields))
        case Word() | Words():
            return evolve(field, words={word: _WORDS.get(word, about) for word, about in field.words.items()})
        case Number(key="die"):
            return evolve(field, most=max(options.DICE), only=tuple(options.DICE))
        case Number() if key in SIDES:
            return evolve(field, step=5)
        case Number() if span := _span(table, field):
            return evolve(field, least=span[0], most=span[1])
    return field


def _span(table: str, field: Number) -> Span | None:
    bounds, key = BY_THE_BOOK, field.key
    if table == "stats":
        return field.least, _MOST_STAT
    if option := options.TRAITS.get(key):
        return field.least, bounds.top_level(option)
    if table != "weapons":
        return {
            "armour": (0, bounds.armour),
            "health": (0, bounds.health),
            "stability": (0, bounds.armour),
            "ep": (0, bounds.health),
            "size": bounds.size,
            "speed": bounds.speed,
            "style": bounds.style,
        }.get(key)
    if key == "ap" and field.default in options.DICE:
        return bounds.gun_aps(field.default)
    if key == "damage" and field.when(_A_GUN):
        return 0, bounds.beam_damage
    return {
        "dice": (1, bounds.dice),
        "range": bounds.range,
        "shots": (field.least, bounds.health),
        "ap": bounds.melee_ap,
        "accuracy": bounds.melee_accuracy,
        "damage": bounds.melee_damage,
        "move": bounds.melee_move,
        "reach": bounds.reach,
    }.get(key)
