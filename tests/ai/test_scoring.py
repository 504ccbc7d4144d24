from game.ai.advice import Clause
from game.ai.scoring import Best, ScoringAdviser, Slipping
from game.engine.rng import Rng
from game.engine.rulebook import PASS, Choice, Move

HIT, HIDE, POKE = Move("hit"), Move("hide"), Move("poke")
SCORES = {POKE: {"attack": 1}, HIT: {"attack": 4, "safety": -1}, HIDE: {"safety": 3}, PASS: {}}
CHOICE = Choice(1, "A", "action", tuple(SCORES))


def scorer(state, choice):
    return SCORES


def test_the_earlier_of_the_best_moves_is_played():
    assert Best(scorer)(None, CHOICE, Rng(1)) == (HIT,)


def test_a_slip_is_poorer_but_never_useless():
    played = {Slipping(scorer, 0.5)(None, CHOICE, Rng(seed)) for seed in range(40)}
    assert played == {(HIT,), (POKE,)}


def test_the_adviser_gives_the_terms_that_set_a_move_apart():
    adviser = ScoringAdviser({"hard": scorer}, lambda *asked: [Clause(term, {}) for term in asked[-1]])
    assert adviser.scores(None, CHOICE)[0] == ((HIT,), 3)
    assert adviser.score(None, CHOICE, (POKE,)) == 1
    assert adviser.reason("hard", None, CHOICE, (HIDE,)) == (Clause("safety", {}),)
