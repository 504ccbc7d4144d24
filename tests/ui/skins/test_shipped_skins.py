"""Every shipped skin covers the whole game, and ponies leaves nothing of the war."""

import re

import pytest

from game.bundled import bundled
from game.rules import rulebook_named
from game.rules.bolly import optional
from game.storage.shipped_skins import rulebooks, shipped
from game.storage.skin_schema import read_book, read_look
from game.ui.registry import presenter_for
from game.ui.skin import load_skin
from tests.rules.bolly.event_kinds import KINDS
from tests.ui.skins.war import war_words

SHIPPED = [path.stem for path in bundled("assets", "skins").glob("*.toml")]


@pytest.mark.parametrize("name", SHIPPED)
def test_it_passes_the_checks_that_a_users_skin_gets(name):
    assert read_look(bundled("assets", "skins", f"{name}.toml"))[1]["title"] == load_skin(name).title
    for path in bundled("assets", "skins", name).iterdir():
        assert read_book(path, path.stem).keys() == shipped(name, path.stem).keys()


@pytest.mark.parametrize("name", SHIPPED)
def test_it_covers_every_card_and_event(name):
    skin = load_skin(name)
    for rulebook in rulebooks():
        table = presenter_for(rulebook, skin.playing(rulebook))
        for deck in rulebook_named(rulebook).decks.values():
            assert all(table.card(card).text and skin.playing(rulebook).cards[card].picture for card in deck)
    assert all(presenter_for("bolly", skin).optional_rule(switch).text for switch in optional.NAMES)
    assert len(KINDS) > 35
    assert skin.events.keys() >= KINDS


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("rulebook", rulebooks())
def test_it_covers_every_reason_that_a_player_can_give(name, rulebook):
    paths = [*bundled("game", "ai").glob("*.py"), *bundled("game", "ai", rulebook).rglob("*.py")]
    source = "".join(path.read_text("utf-8") for path in paths)
    calls = re.findall(r'(?:Clause|_say)\(\s*"([a-z-]+)"(?: if [^"]+ else "([a-z-]+)")?', source)
    given = {kind for kinds in calls for kind in kinds if kind}
    assert len(given) > 20
    assert given <= load_skin(name).playing(rulebook).reasons.keys()


def test_ponies_changes_every_picture_name_and_event():
    mecha, ponies = load_skin(), load_skin("ponies")
    pairs = [
        *zip(mecha.names, ponies.names, strict=True),
        *((mecha.bodies[it], ponies.bodies[it]) for it in mecha.bodies),
        *((mecha.pictures[it], ponies.pictures[it]) for it in mecha.pictures),
        *((mecha.terrain[it].name, ponies.terrain[it].name) for it in mecha.terrain),
        *((mecha.events[it], ponies.events[it]) for it in mecha.events),
    ]
    for one, other in zip(mecha.sides, ponies.sides, strict=True):
        pairs += [(getattr(one, it), getattr(other, it)) for it in ("name", "medium", "large", "giant")]
    for card, look in mecha.cards.items():
        pairs += [(getattr(look, it), getattr(ponies.cards[card], it)) for it in ("name", "use", "picture")]
    assert [one for one, other in pairs if one and one == other] == []


@pytest.mark.parametrize("rulebook", rulebooks())
def test_no_sentence_of_ponies_has_a_war_word(rulebook):
    skin = load_skin("ponies").playing(rulebook)
    cards = [f"{card.name} {card.use} {card.text}" for card in skin.cards.values()]
    text = " ".join([*cards, *skin.events.values(), *skin.reasons.values()])
    assert war_words(re.sub(r"\{\w+\}", "", text)) == set()


@pytest.mark.parametrize(
    ("sentence", "said"),
    [
        ("An attack on an enemy.", "A tickle on a playmate."),
        ("MEET THE MECHA", "MEET THE PONIES"),
        ("More mecha make a longer battle.", "More ponies make a longer party."),
        ("Hero of the Volcano", "Hero of Nettle Hill"),
        ("You found 3 scrap, and rebuilt 1 house.", "You found 3 stardust, and tidied up 1 cottage."),
        ("It wasn't mine anyway.", "It wasn't mine anyway."),
        ("A white {mecha} on the map.", "A white {mecha} on the map."),
    ],
)
def test_say_swaps_whole_words_and_phrases(sentence, said):
    assert load_skin("ponies").say(sentence) == said


def test_say_leaves_a_users_name_alone():
    assert load_skin("ponies").say("{name} attacks.", name="Mecha {x}") == "Mecha {x} tickles."
