"""A reason as one sentence in the skin's words."""

from game.ai.advice import Clause, Reason
from game.engine.setup import Setup
from game.ui.battle.plan_words import at_least
from game.ui.draw.canvas import clip
from game.ui.skin import Skin

_NAME_WIDE = 12


def reason_in_words(skin: Skin, setup: Setup, reason: Reason, to_its_owner: bool) -> str:
    skin = skin.playing(setup.rulebook)

    def words(clause: Clause) -> str:
        facts = {key: str(fact) for key, fact in clause.facts.items()}
        for key in facts.keys() & {"unit", "target", "enemy"}:
            facts[key] = clip(skin.unit_name(setup, facts[key]), _NAME_WIDE)
        for key in facts.keys() & {"when", "unless"}:
            facts[key] = skin.reasons.get(facts[key], "")
        if facts.get("card") in skin.cards:
            facts["card"] = skin.cards[facts["card"]].name.lower()
        if "needs" in facts:
            facts["needs"] = at_least(int(facts["needs"]))
        you, your = ("you", "your") if to_its_owner else (facts["unit"], f"{facts['unit']}'s")
        return skin.reasons[clause.kind].format(you=you, your=your, **facts)

    text = words(reason[0])
    for clause in reason[1:]:
        text = skin.reasons["and"].format(first=text, second=words(clause))
    return f"{text[0].upper()}{text[1:]}."
