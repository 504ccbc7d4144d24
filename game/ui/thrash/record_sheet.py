"""A Thrash unit's record sheet."""

from collections.abc import Iterator

from game.rules.thrash.attacks import REACTION_COSTS
from game.rules.thrash.build.options import BOOSTER, GENERATORS, MODES, PILOT, TRAITS, label
from game.rules.thrash.build.shown_form import trait_about
from game.rules.thrash.build.spec import Spec
from game.rules.thrash.movement import allowance
from game.rules.thrash.moves import D10
from game.rules.thrash.odds import blow_of, defence
from game.rules.thrash.state import Attack, Reaction, State, Status, Unit
from game.ui.battle.record_sheet import Listing, RecordSheet, Section
from game.ui.skin import Skin
from game.ui.thrash.conditions import conditions
from game.ui.thrash.position import card_of, form_name, weapon_name
from game.ui.thrash.ranges import NO_ANALYSIS

_WEAPON_HEADINGS = ("Weapon", "Dice", "Range", "AP", "Aim", "Ammo", "Mount")
_INSIDE_A_WEAPON = ("Dice", "AP", "Aim")


def _section(skin: Skin, title: str, *entries: tuple[str, object]) -> Section:
    """An entry with None for its figure is left out."""
    return Section(
        skin.say(title), [(skin.say(name), str(figure)) for name, figure in entries if figure is not None]
    )


def _of(left: int | None, full: int | None) -> str | None:
    return f"{max(0, left or 0)}/{full}" if full else None


def _gauge(unit: Unit, left: int | None, full: int | None) -> str | None:
    """Of something that an enemy may have spent while out of sight."""
    return f"?/{full}" if full and unit.status is Status.UNSEEN else _of(left, full)


def _figures(skin: Skin, unit: Unit) -> Iterator[Section]:
    machine = unit.machine
    yield _section(
        skin,
        "Now",
        ("HP", _of(unit.health, unit.full_health)),
        ("AP", _gauge(unit, unit.ap, machine.ap)),
        ("EP", _gauge(unit, unit.ep, machine.ep)),
        ("Shock", _gauge(unit, unit.shock, machine.stability)),
        ("Shield", _of(unit.shield, machine.shield_health)),
        ("Barrier", _of(unit.barrier, machine.barrier_health)),
    )
    yield _section(skin, "Stats", *((label(stat), value) for stat, value in machine.stats._asdict().items()))
    yield _section(
        skin,
        "Frame",
        ("Defence", sum(defence(None, unit).values())),
        ("Armour", machine.armour),
        ("Stability", machine.stability),
        ("Steps", allowance(unit)),
        ("Size", machine.size),
    )
    pilot = machine.pilot
    yield _section(
        skin,
        "Skill" if machine.kind == "robot" else "Pilot",
        ("Style", pilot.style),
        ("Health", _of(unit.pilot, pilot.health)),
        ("Zero g", pilot.zero_g or None),
    )


def _weapons(skin: Skin, unit: Unit) -> Iterator[tuple[str, ...]]:
    dropped = dict(unit.dropped)
    for index, (weapon, left) in enumerate(zip(unit.machine.weapons, unit.shots, strict=True)):
        if weapon.stowed and not weapon.mount:
            continue
        remarks = (
            ("stowed", weapon.stowed),
            ("jammed", index == unit.jammed),
            (f"lies on {dropped.get(index)}", index in dropped),
            ("used", index in unit.turn.used and not unit.kit.book),
            ("tangles", weapon.entangle),
            ("can be thrown", weapon.thrown == 1),
            ("comes back if thrown", weapon.thrown > 1),
        )
        yield (
            weapon_name(skin, weapon),
            weapon.roll,
            str(weapon.range),
            str(weapon.ap),
            f"{weapon.accuracy:+}",
            ", ".join(filter(None, (_gauge(unit, left, weapon.shots), "1 EP" * weapon.uses_ep))),
            weapon.mount,
            skin.say(", ".join(words for words, true in remarks if true)),
        )


def _equipment(skin: Skin, unit: Unit) -> Iterator[tuple[str, str]]:
    machine, main, booster = unit.machine, unit.kit.forms[0], unit.machine.booster
    yield skin.say("Legs"), skin.say(f"{label(machine.legs.name)}. {machine.legs.about}")
    yield (
        skin.say("Generator"),
        skin.say(f"{label(machine.generator)}. {GENERATORS[machine.generator].about}"),
    )
    if booster:
        yield skin.say("Booster"), skin.say(" ".join(MODES[mode].about for mode in booster.modes))
        for key, option in BOOSTER.items():
            if level := getattr(booster, key):
                yield skin.say(label(key)) + f" {level}" * (option.most > 1), skin.say(option.about)
    for key in PILOT:
        if getattr(machine.pilot, key):
            yield skin.say(label(key)), skin.say(trait_about(key, machine.book))
    if others := [form_name(unit, form) for form in range(len(unit.kit.forms)) if form != unit.form]:
        yield skin.say("Other forms"), ", ".join(others)
    if main.parts:
        yield skin.say("Parts"), ", ".join(part.name for part in main.parts)
    if main.pod:
        yield skin.say("Pod"), main.pod.name
    for key, level in Spec(unit.kit.design).traits.items():
        if level:
            yield (
                skin.say(label(key)) + f" {level}" * (max(level, TRAITS[key].most) > 1),
                skin.say(trait_about(key, machine.book)),
            )


def _in_a_fight(skin: Skin, unit: Unit) -> Section:
    """What the figures come to."""

    def soaks(reaction: Reaction) -> str:
        blow = blow_of(unit, unit, Attack(0, unit.letter), reaction)
        return f"{blow.soak(1)} to {blow.soak(D10)}"

    machine = unit.machine
    skill, dodge = machine.pilot.style + machine.stats.response, defence(None, unit, Reaction.DODGE)["dodge"]
    dodge_ap, block_ap = (REACTION_COSTS[reaction].ap for reaction in (Reaction.DODGE, Reaction.BLOCK))
    always = (
        ("To hit", f"d10 + {skill} (style and Response) + aim must reach the enemy's defence."),
        ("Soak", f"Stamina and armour take {soaks(Reaction.NONE)} off each hit, unless it is a critical."),
    )
    unless_a_warship = (
        ("Block", f"For {block_ap} AP, it soaks {soaks(Reaction.BLOCK)}."),
        ("Dodge", f"For {dodge_ap} AP, its defence is {dodge} higher against one attack."),
        ("Shock", f"Lost HP adds up here. Past {machine.stability}, it falls over. Steady clears it."),
    )
    entries = always if machine.is_warship else (*always, *unless_a_warship)
    return _section(skin, "In a fight", *((name, skin.say(words)) for name, words in entries))


def _from_outside(skin: Skin, sheet: RecordSheet) -> RecordSheet:
    """What its card shows, and what can be seen of its weapons."""
    now, _, frame, _ = sheet.figures
    hidden = [_WEAPON_HEADINGS.index(heading) for heading in _INSIDE_A_WEAPON]
    (weapons,) = sheet.listings
    rows = [["?" if column in hidden else cell for column, cell in enumerate(row)] for row in weapons.rows]
    return sheet._replace(
        figures=[now, frame],
        listings=[weapons._replace(rows=rows)],
        notes=[Section(skin.say("Stats, pilot and traits"), [("", skin.say(NO_ANALYSIS))])],
    )


def record_sheet(skin: Skin, state: State, unit: Unit, known: bool) -> RecordSheet:
    """`known` is whether the reader may see its insides."""
    say, side = skin.say, skin.side_name(state.setup, unit.side)
    sheet = RecordSheet(
        card_of(skin, state, unit),
        f"{form_name(unit, unit.form)}: {side}'s {say(unit.machine.kind)}{f', on {unit.at}' * unit.active}.",
        Section(say("Just now"), [(each.word, each.about) for each in conditions(skin, state, unit)]),
        list(_figures(skin, unit)),
        [Listing([say(heading) for heading in _WEAPON_HEADINGS], list(_weapons(skin, unit)))],
        [Section(say("Parts and traits"), list(_equipment(skin, unit))), _in_a_fight(skin, unit)],
    )
    return sheet if known else _from_outside(skin, sheet)
