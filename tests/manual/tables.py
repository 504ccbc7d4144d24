"""The manual's tables, from the game's data. `make manual` puts each between its marks in a page."""

import re
import sys
from collections import defaultdict
from functools import partial
from pathlib import Path

import click
from attrs import fields

from game.campaign.bolly.lands import LANDS
from game.campaign.bolly.medals import AWARDS
from game.campaign.bolly.starters import STARTERS
from game.campaign.rivals import RIVALS
from game.cli import _commands
from game.cli.campaign import campaign
from game.cli.play import play
from game.engine.events import RoundBegan
from game.engine.rulebook import Event
from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.rules import DEFAULT_RULEBOOK, RULEBOOKS, rulebook_named
from game.rules.bolly.cards import PUNCH, SPECIALS, WEAPONS
from game.rules.bolly.wild.critters import CRITTERS
from game.rules.bolly.wild.parts import PARTS
from game.rules.giants import action_table
from game.rules.giants.form import MODULES
from game.rules.risus.form import TAGS
from game.rules.thrash.build import options as thrash
from game.storage.scenarios import shipped_scenarios
from game.storage.tomlfile import read_toml
from game.ui.bolly import rule_text
from game.ui.registry import presenter_for
from game.ui.skin import load_skin

DOCS = Path(__file__).parents[2] / "docs"
MARKED = re.compile(r"<!--([a-z-]+)-->\n.*?<!--/\1-->", re.S)
# Other events with subclasses are only there to share keys.
SENT_THOUGH_SUBCLASSED = ("attacked", "ran")


def table(heading, rows):
    lines = [" | ".join(map(str, row)).rstrip() for row in rows]
    return [heading, "|".join(["---"] * (heading.count("|") + 1)), *lines]


def bullets(entries):
    return [f"- **{name}:** {text}" for name, text in entries]


def code(names):
    return ", ".join(f"`{name}`" for name in names)


def explained(words):
    return [f"- `{word}`: {about}" for word, about in words.items()]


def from_the_rule_book(chapter):
    return bullets(chapter(load_skin()))


def cards(deck, names):
    def row(roll, name):
        face = rule_text.whole_card(load_skin(), name)
        return "any" if name == PUNCH.name else roll, f"`{name}`", face.in_full

    return table(f"die | {deck} | what it does", (row(*pair) for pair in enumerate(names, 1)))


def features():
    return bullets(rule_text.feature_rule(load_skin(), feature) for feature in Feature)


def optional_rules(rulebook):
    presenter = presenter_for(rulebook, load_skin())
    names = rulebook_named(rulebook).optional_rules
    return explained({name: presenter.optional_rule(name).text for name in names})


def critters(boss):
    def row(kind):
        amounts = (str(pattern.damage) for pattern in (kind.pattern, kind.angry) if pattern)
        damage = ", then ".join(dict.fromkeys(amounts))
        return f"`{kind.name}`", kind.hp, kind.speed, damage or 0, load_skin().cards[kind.name].text

    rows = [row(kind) for kind in CRITTERS.values() if kind.boss == boss]
    return table("name | HP | speed | damage | what it does", rows)


def parts():
    def row(kind):
        figures = ((kind.needs, "to the roll needed"), (kind.damage, "damage"))
        bonus = ", ".join(f"{number:+} {what}" for number, what in figures if number)
        card = load_skin().cards[kind.name]
        return f"`{kind.name}`", f"{card.text} ({bonus})" if bonus else card.text, card.improved

    return table("part | what it does | improved", map(row, PARTS.values()))


def rivals():
    return table("rival | style", ((rival.name, rival.about) for rival in RIVALS.values()))


def starters():
    opened_by = {award.opens: award.about for award in AWARDS.values()}
    rows = ((pair.hero.name, pair.about, opened_by.get(key, "")) for key, pair in STARTERS.items())
    return table("mecha | what it is like | to unlock it", rows)


def lands():
    return bullets((land.name, load_skin().cards[land.boss].name) for land in LANDS.values())


def thrash_options(options):
    rows = ((f"`{key}`", option.points, option.most, option.about) for key, option in options.items())
    return table("key | points | levels | what it does", rows)


def thrash_legs():
    rows = ((key, legs.points, legs.hardpoints, legs.about) for key, legs in thrash.LEGS.items())
    return table("`legs` | points | hardpoints | what they do", rows)


def giants_attacks():
    def row(action):
        rule = action_table.ACTION_RULES[action]
        reach = f"scanner + {rule.reach}" if action == "shoot" else rule.reach
        return f"`{action}`", reach, f"{rule.stat} + {rule.bonus}" if rule.bonus else rule.stat, rule.ep

    return table("action | range | dice | EP", map(row, (*action_table.ATTACKS, "repair")))


def giants_modules():
    rows = ((f"`{module}`", module.points, about) for module, about in MODULES.items())
    return table("module | points | what it does", rows)


def map_signs():
    return [
        "- **Ground:** " + ", ".join(f"`{kind.ground.symbol}` {kind}" for kind in Terrain),
        "- **Features:** " + ", ".join(f"`{kind.sign}` {kind}" for kind in Feature),
    ]


def scenarios():
    names = defaultdict(list)
    for name, path in shipped_scenarios(None).items():
        names[read_toml(path).get("rulebook", DEFAULT_RULEBOOK)].append(name)
    return bullets((rulebook.title(), code(names[rulebook])) for rulebook in RULEBOOKS)


def options_of(command):
    options = [option for option in command.params if isinstance(option, click.Option)]
    records = filter(None, (option.get_help_record(click.Context(command)) for option in options))
    return table("option | means", ((f"`{usage}`", about.partition("  [")[0]) for usage, about in records))


def commands():
    def rows(command, name):
        if isinstance(command, click.Group):
            return [row for key, each in command.commands.items() for row in rows(each, f"{name} {key}")]
        usage = command.collect_usage_pieces(click.Context(command))[1:]
        flags = [option.opts[0] for option in command.params if isinstance(option, click.Option)]
        if "--teams" in flags:
            shared = {option.opts[0] for option in play.params}
            flags = [flag for flag in flags if flag not in shared]
        own = "below" if command in (play, campaign) else code(flags)
        return [(code([" ".join([name, *usage])]), command.get_short_help_str(200), own)]

    listed = [row for command in _commands() for row in rows(command, command.name)]
    return table("command | does | its own options", listed)


def kinds_of(rulebook):
    """The events that its modules declare or import."""
    modules = [module for name, module in sys.modules.items() if name.startswith(f"game.rules.{rulebook}")]
    found = {thing for module in modules for thing in vars(module).values() if isinstance(thing, type)}
    kinds = {kind for kind in found if issubclass(kind, Event)}
    bases = {base for kind in kinds for base in kind.__mro__[1:]}
    return [kind for kind in kinds if kind not in bases or kind.kind() in SENT_THOUGH_SUBCLASSED]


def events(rulebook):
    """Those with the same keys share a line."""
    rulebook_named(rulebook)
    by_keys = defaultdict(set)
    for kind in (RoundBegan, *kinds_of(rulebook)):
        by_keys[tuple(field.name for field in fields(kind))].add(kind.kind())
    lines = sorted((sorted(names), keys) for keys, names in by_keys.items())
    return ["```text", *(f"{', '.join(names)}: {' '.join(keys)}" for names, keys in lines), "```"]


TABLES = {
    "round": partial(from_the_rule_book, rule_text.round_rules),
    "weapons": partial(cards, "weapon", (*WEAPONS, PUNCH.name)),
    "specials": partial(cards, "special", SPECIALS),
    "ground": partial(from_the_rule_book, rule_text.ground_rules),
    "bolly-rules": partial(from_the_rule_book, rule_text.optional_rules),
    "pushes": partial(from_the_rule_book, rule_text.push_rules),
    "features": features,
    "critters": partial(critters, boss=False),
    "bosses": partial(critters, boss=True),
    "parts": parts,
    "rivals": rivals,
    "starters": starters,
    "lands": lands,
    "risus-rules": partial(optional_rules, "risus"),
    "risus-tags": partial(explained, TAGS),
    "thrash-pilot": partial(thrash_options, {**thrash.PILOT, "zero_g": thrash.ZERO_G}),
    "thrash-legs": thrash_legs,
    "thrash-booster": partial(thrash_options, thrash.BOOSTER),
    "thrash-traits": partial(thrash_options, thrash.TRAITS),
    "giants-attacks": giants_attacks,
    "giants-modules": giants_modules,
    "map-signs": map_signs,
    "scenarios": scenarios,
    "commands": commands,
    "match-options": partial(options_of, play),
    "campaign-options": partial(options_of, campaign),
    **{f"{rulebook}-events": partial(events, rulebook) for rulebook in RULEBOOKS},
}


def brought_up_to_date(text):
    def written(found):
        return "\n".join([f"<!--{found[1]}-->", "", *TABLES[found[1]](), "", f"<!--/{found[1]}-->"])

    return MARKED.sub(written, text)


if __name__ == "__main__":
    for page in DOCS.glob("*/*.md"):
        page.write_text(brought_up_to_date(page.read_text(encoding="utf-8")), encoding="utf-8")
