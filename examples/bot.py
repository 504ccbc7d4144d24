"""A bot for plain Bolly on open ground. Try: hexmecha arena "run:python examples/bot.py" rush"""

import json
import sys

FACINGS = ["N", "NE", "SE", "S", "SW", "NW"]
STEPS = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)]


def stances(unit, mp, blocked=None):
    """Each (q, r, facing) within reach on open ground, with the first step towards it."""
    column, row = unit["at"]
    found = {(column, row - (column + 1) // 2, FACINGS.index(unit["facing"])): None}
    for _ in range(mp):
        for (q, r, way), first in list(found.items()):
            found.setdefault((q, r, (way - 1) % 6), first or "left")
            found.setdefault((q, r, (way + 1) % 6), first or "right")
            q, r = q + STEPS[way][0], r + STEPS[way][1]
            if 1 <= q <= ground["columns"] and 1 <= r + (q + 1) // 2 <= ground["rows"] and (q, r) != blocked:
                found.setdefault((q, r, way), first or "forward")
    return found


def damage(unit, stance, target, turns):
    """The mean of its best attack, if it may still turn these ways."""
    q, r = target[0] - stance[0], target[1] - stance[1]
    far = max(abs(q), abs(r), abs(q + r))
    edges = [(STEPS[(stance[2] + turn - 1) % 6], STEPS[(stance[2] + turn + 1) % 6]) for turn in turns]
    in_front = any(left[0] * r >= left[1] * q and q * right[1] >= r * right[0] for left, right in edges)
    ready = [cards["punch"]] + [cards[unit["weapon"]]] * (not unit["reloading"])
    hits = [sum(card["damage"]) for card in ready if in_front and card["range"][0] <= far <= card["range"][1]]
    mine = 24 * (in_front and far == 1 and unit["special"] == "stickymines" and unit["uses"] > 0)
    return max([mine, *hits]) * (7 - far) / 36, far


def move(me, foe, reacting):
    """The foe is expected to go where it hits hardest."""
    replies, free = stances(foe, foe["mp"]), (-1, 0, 1)

    def score(mine):
        theirs = max(replies, key=lambda reply: damage(foe, reply, mine, free)[0])
        given, far = damage(me, mine, theirs, (0,) if reacting else free)
        taken, _ = damage(foe, theirs, mine, free)
        # Rocket-fists spin their target, which spoils its shot.
        if taken and foe["weapon"] == "rocket-fists" and not cards[me["weapon"]]["physical"]:
            given *= (far - 1) / 6
        elif given and me["weapon"] == "rocket-fists" and not cards[foe["weapon"]]["physical"]:
            taken *= (far - 1) / 6
        return given / foe["hp"] - taken / me["hp"] - far / 200 - (far == 0)

    reach = stances(me, me["mp"] + reacting, next(iter(replies))[:2])
    return reach[max((one for one in reach if not reacting or reach[one] != "forward"), key=score)]


for line in map(json.loads, sys.stdin):
    if "setup" in line:
        cards, ground = line["setup"]["cards"], line["setup"]["map"]
    if line["ask"] == "choice":
        options, me = line["options"], line["units"].get(line["unit"])
        answer = max(options, key=lambda option: line["details"][option]["damage"] + 2 * ("mines" in option))
        if line["step"] in ("move", "react"):
            foes = [u for u in line["units"].values() if u["side"] != me["side"] and u["status"] == "active"]
            answer = move(me, foes[0], line["step"] == "react")
        print(answer if answer in options else "pass", flush=True)
