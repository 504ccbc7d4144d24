"""A plan in words, both ways, in short lines for the narrow panel. For any rulebook with a map."""

from collections.abc import Iterable, Sequence

from game.engine.threats import Threat
from game.hexes.ground import Risk
from game.ui.battle.view import Note
from game.ui.draw.colours import BAD, GOOD, TEXT, YELLOW
from game.ui.skin import Skin


def at_least(face: int, sides: int = 6) -> str:
    return str(face) if face == sides else f"{face}+"


def or_more(face: int, sides: int = 6) -> str:
    return f"a {face}" if face == sides else f"{face} or more"


def detail(text: str) -> Note:
    """A line that belongs to the one above."""
    return Note(f" {text}", TEXT)


def threat_notes(skin: Skin, names: Sequence[str], how_hard: str) -> list[Note]:
    """`names` are those who could hit, the worst first, and `how_hard` is about that one."""
    if not names:
        return [Note(skin.say("Nobody can hit you"), GOOD)]
    first, *others = names
    more = " and ".join(others) if len(others) <= 2 else f"{len(others)} others"
    return [
        Note(skin.say("{name} could hit you", name=first), BAD),
        detail(how_hard),
        *([Note(f"So could {more}", BAD)] if others else []),
    ]


def mean_loss(skin: Skin, threat: Threat, health: str) -> str:
    loss = f"{threat.worst:.0f} {skin.say(health)}" if threat.worst > 0.5 else ""
    if not threat.standing:
        return f"if it moves: {loss}" if loss else "if it moves"
    return f"for about {loss}" if loss else "but only a little"


def risk_notes(skin: Skin, risks: Iterable[Risk], points: str) -> list[Note]:
    """Each kind of roll on the way, and its stake if there is only one. `points` are what it loses."""
    kinds = dict.fromkeys(
        (
            f"{skin.terrain[risk.terrain].name.capitalize()}: roll {or_more(risk.needs)}",
            "or be stuck" if risk.leaving else f"or lose {risk.loses} {points}",
        )
        for risk in risks
    )
    if len(kinds) > 1:
        return [Note(roll, YELLOW) for roll, _ in kinds]
    return [note for roll, stake in kinds for note in (Note(roll, YELLOW), detail(stake))]
