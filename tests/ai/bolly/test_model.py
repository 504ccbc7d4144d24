"""The search's own quick model of a round, against every roll of the dice in the rulebook.

The model is handed random worths for the next round's positions, so it is right only if it gives each of them
the same chance as the rules do. Every card is tried against every other, so a new one is tried too.
"""

from collections import Counter
from itertools import product

import numpy as np
import pytest
from attrs import evolve

from game.ai.bolly.attack_worth import threats
from game.ai.bolly.effects import EFFECT_WORTH, Model, model_of
from game.ai.bolly.search import endgame, open_ground
from game.ai.bolly.search.prospects import trades
from game.ai.bolly.weights import HardWeights
from game.engine.rng import Rng
from game.engine.rulebook import FACES, PASS, Choice, Move, Over
from game.hexes.coords import FACINGS, Hex
from game.rules.bolly.attacks import open_attacks, unready
from game.rules.bolly.cards import PUNCH, SPECIALS, WEAPONS
from game.rules.bolly.effects.mine import FUSE, shortest_fuse
from game.rules.bolly.state import Mine, Step
from tests.rules.bolly.table import BOLLY, Table

WEIGHTS = HardWeights()
ATTACKS = [*WEAPONS.values(), *(card.attack for card in SPECIALS.values() if card.attack), PUNCH]
SEARCHED = [attack for attack in ATTACKS if model_of(attack) is not Model.NONE]
# What an effect may do in a duel that is searched. Of the cable's doings, the model leaves out the drag.
MODELLED = {"spun", "stolen", "mine-stuck", "mine-held", "mine-shaken-off", "mine-exploded"}
LEFT_OUT = {"cable-tied", "cable-broke", "cable-dropped"}
LOADS = list(product((True, False), repeat=2))
MIDDLE = Hex(6, 6)


def holder(attack, rng, dodges):
    if attack.name in SPECIALS:
        return f"{rng.pick(list(WEAPONS))} {attack.name}"
    weapon = attack.name if attack.name in WEAPONS else rng.pick(list(WEAPONS))
    return f"{weapon} {'super-dodge' if dodges else 'more-engine'}"


def duel(mine, theirs, rng, dodges=(False, False), hp=None):
    """At the declare step, with A facing B from where `mine` reaches, and B able to reply if it can be."""
    both = range(max(mine.nearest, theirs.nearest), min(mine.farthest, theirs.farthest, 5) + 1)
    far, facing = rng.pick(both or [mine.nearest]), rng.pick(FACINGS)
    at = rng.pick(
        [at for at in MIDDLE.within(far) if MIDDLE.distance(at) == far and MIDDLE.in_arc(facing, at)]
    )
    back = rng.pick([way for way in FACINGS if at.in_arc(way, MIDDLE) or not both])
    table = Table(
        f"1 {MIDDLE} {facing.name} {holder(mine, rng, dodges[0])} hp={hp or 1 + rng.below(6)}",
        f"2 {at} {back.name} {holder(theirs, rng, dodges[1])} hp={hp or 1 + rng.below(6)}",
    )
    assert table.options("A", Step.DECLARE)
    return table.match.state, theirs if both else None


def round_ends(state, moves):
    """Each way that the round can end, with its chance. Every dodge is taken, and a cable snaps at once."""
    going, ends, this_round = {state: 1.0}, Counter(), state.round
    while going:
        before, going = going, Counter()
        for state, chance in before.items():
            ask = BOLLY.asks(state)
            if isinstance(ask, Over) or state.round > this_round:
                ends[state] += chance
                continue
            if isinstance(ask, Choice):
                answers = [ask.options[0] if ask.step == Step.DODGE else moves.get(ask.unit, PASS)]
            else:
                answers = [(6,)] if state.step is Step.CABLES else [(face,) for face in FACES]
            for answer in answers:
                after, events = BOLLY.answer(state, answer)
                of_effects = {event.kind() for event in events if ".effects." in type(event).__module__}
                assert of_effects <= MODELLED | LEFT_OUT, "teach the search this effect, or use Model.NONE"
                going[after] += chance / len(answers)
    return ends


def attacking(mine, theirs):
    return {"A": Move(mine.name, "B")} | ({"B": Move(theirs.name, "A")} if theirs else {})


def layout_of(state):
    one, other = state.units
    return open_ground.layouts([one.stride], [other.stride])[0].item()


def fighters(state):
    return [endgame._fighter(state, unit) for unit in state.units]


def random_worths(state, seed):
    lives = (fighter.hp + fighter.dodges + 1 for fighter in fighters(state))
    tables = np.random.default_rng(seed).random((len(LOADS), len(open_ground.LAYOUTS), *lives))
    return dict(zip(LOADS, map(endgame._settled, tables), strict=True))


def worth_by_the_rules(end, worths, new_mine_wins):
    """To side 1."""
    if isinstance(over := BOLLY.asks(end), Over):
        return {(1,): 1.0, (2,): 0.0, (): 0.5}[over.winners]
    loads = tuple(not unready(unit, WEAPONS[unit.weapon], end.round) for unit in end.units)
    table = worths[loads][layout_of(end)]
    lives = []
    for unit in end.units:
        lost = new_mine_wins if shortest_fuse(end, unit) else 0.0
        lives.append([(0, lost), (endgame.life_of(unit), 1 - lost)])
    return sum(table[mine, theirs] * p * q for (mine, p), (theirs, q) in product(*lives))


def both_worths(state, mine, theirs, seed):
    worths, (one, other) = random_worths(state, seed), state.units
    model = endgame._Round(*fighters(state), worths, WEIGHTS)
    table = model.traded(np.array([layout_of(state)]), one.at.distance(other.at), mine, theirs)
    # `mine_wins` counts from when the mine sticks, so it takes in this round's roll to shake it off.
    ends = round_ends(state, attacking(mine, theirs))
    by_rules = sum(
        chance * worth_by_the_rules(end, worths, WEIGHTS.mine_wins * 6 / 5) for end, chance in ends.items()
    )
    return table[0, endgame.life_of(one), endgame.life_of(other)], by_rules


@pytest.mark.parametrize("mine", SEARCHED, ids=lambda attack: attack.name)
def test_a_trade_of_attacks_ends_as_the_rules_say(mine):
    for theirs, seed in product(SEARCHED, range(2)):
        rng, models = Rng(seed, mine.name + theirs.name), [model_of(mine), model_of(theirs)]
        # These three steer round the known gaps, which the last test shows.
        if models == [Model.STEALS] * 2:
            continue
        dodges = [seed and Model.SPINS not in models and rng.below(2) for _ in "AB"]
        state, reply = duel(mine, theirs, rng, dodges, hp=7 if Model.MINES in models else None)
        by_model, by_rules = both_worths(state, mine, reply, seed)
        assert by_model == pytest.approx(by_rules), f"against {theirs.name}, seed {seed}"


@pytest.mark.parametrize("fuses", [pair for pair in product(range(FUSE + 1), repeat=2) if any(pair)])
def test_mines_burn_down_as_the_rules_say(fuses, monkeypatch):
    state, _ = duel(PUNCH, PUNCH, Rng(sum(fuses)))
    mines = (Mine(letter, state.round + fuse - 1) for letter, fuse in zip("AB", fuses, strict=True) if fuse)
    state = evolve(state, mines=tuple(mines))
    monkeypatch.setattr(endgame, "_next_round", lambda me, foe, _: random_worths(state, [me.fuse, foe.fuse]))
    table = endgame._after_mines(*fighters(state), WEIGHTS)[True, True]
    by_rules = sum(
        chance
        * worth_by_the_rules(end, random_worths(state, [shortest_fuse(end, unit) for unit in end.units]), 0)
        for end, chance in round_ends(state, {}).items()
    )
    assert table[layout_of(state), *map(endgame.life_of, state.units)] == pytest.approx(by_rules)


@pytest.mark.parametrize("mine", WEAPONS.values(), ids=list(WEAPONS))
def test_a_trade_in_a_bigger_battle_does_the_damage_that_the_rules_say(mine, monkeypatch):
    """With these weights and no gain from effects, an attack's worth is its expected damage."""
    weights = HardWeights(share=0, kill=0, reload=0)
    for effect, worth in EFFECT_WORTH.items():
        monkeypatch.setitem(EFFECT_WORTH, effect, worth._replace(gain=lambda *_: 0.0))
    for theirs in WEAPONS.values() if mine in SEARCHED else ():
        state, reply = duel(mine, theirs, Rng(0, mine.name + theirs.name), hp=9)
        if theirs not in SEARCHED or not reply:
            continue
        one, other = state.units
        model = trades(threats(state, one, other, weights, 1), threats(state, other, one, weights, 1))
        best = (
            max(open_attacks(state, unit), key=lambda found: found[2].expected)[0] for unit in state.units
        )
        ends = round_ends(state, attacking(*best)).items()
        lost = [sum(chance * (9 - end.unit(letter).hp) for end, chance in ends) for letter in "BA"]
        assert [model.given[layout_of(state)], model.taken[layout_of(state)]] == pytest.approx(lost), (
            theirs.name
        )


def test_a_duel_with_an_effect_that_has_no_model_is_not_searched(monkeypatch):
    state, effect = Table("1 F6 N harpoon", "2 F4 S").match.state, WEAPONS["harpoon"].effect
    assert endgame.Endgame.is_on(state)
    monkeypatch.setitem(EFFECT_WORTH, effect, EFFECT_WORTH[effect]._replace(model=Model.NONE))
    assert not endgame.Endgame.is_on(state)


@pytest.mark.xfail(strict=True, raises=AssertionError, reason="mending these would change how `hard` plays")
@pytest.mark.parametrize(
    ("mine", "theirs", "hp"),
    [
        pytest.param("rocket-fists", "punch", 3, id="a dodged spin does not spin"),
        pytest.param("can-opener", "can-opener", 3, id="two thefts are a swap, not a win"),
        pytest.param("hatchet", "stickymines", 1, id="a new mine can't hurt the winner"),
    ],
)
def test_the_known_gaps(mine, theirs, hp):
    named = {attack.name: attack for attack in ATTACKS}
    state, reply = duel(named[mine], named[theirs], Rng(0), dodges=(False, True), hp=hp)
    by_model, by_rules = both_worths(state, named[mine], reply, 0)
    assert by_model == pytest.approx(by_rules)
