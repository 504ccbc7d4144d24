"""The tables of docs/wild.md, from the game's data. `python -m tests.wild_tables` writes them again."""

import re
from pathlib import Path

from game.rules.bolly.wild.critters import CRITTERS
from game.rules.bolly.wild.parts import PARTS
from game.ui.skin import load_skin

PAGE = Path(__file__).parents[1] / "docs" / "wild.md"


def tables():
    """By their heading lines."""
    cards = load_skin().cards

    def critter(kind):
        damage = ", then ".join(str(pattern.damage) for pattern in (kind.pattern, kind.angry) if pattern)
        return f"| `{kind.name}` | {kind.hp} | {kind.speed} | {damage} | {cards[kind.name].text} |"

    def part(kind):
        bonus = [
            f"{number:+} {what}"
            for number, what in ((kind.needs, "to the roll needed"), (kind.damage, "damage"))
            if number
        ]
        card = cards[kind.name]
        return f"| `{kind.name}` | {kind.family} | {card.text} | {', '.join(bonus)} | {card.improved} |"

    return {
        "| critter | HP | speed | damage | what it does |": [
            critter(it) for it in CRITTERS.values() if not it.boss
        ],
        "| boss | HP | speed | damage | what it does |": [critter(it) for it in CRITTERS.values() if it.boss],
        "| part | family | what it does | bonus | improved |": list(map(part, PARTS.values())),
    }


def brought_up_to_date(text):
    for heading, rows in tables().items():
        table = "\n".join([heading, "|---" * (heading.count("|") - 1) + "|", *rows, ""])
        text, found = re.subn(re.escape(heading) + r"\n(\|.*\n)*", lambda _, table=table: table, text)
        assert found == 1
    return text


if __name__ == "__main__":
    PAGE.write_text(brought_up_to_date(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
