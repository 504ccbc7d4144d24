"""The set-up screen's lines for people who share the keyboard: their names, and help for one of them."""

from functools import partial

from game.engine.setup import LONGEST_NAME
from game.play.hot_seat import people_in
from game.play.rivalry import HelpOffer
from game.storage.profiles import Profile
from game.ui.draw.canvas import clip
from game.ui.draw.colours import GOOD
from game.ui.game_app import GameApp
from game.ui.keys import Key
from game.ui.screens.dialogs import ask_text
from game.ui.screens.scenario_builder import ScenarioBuilder
from game.ui.skin import Skin
from game.ui.widgets.fields import FormField, next_of


def people_fields(builder: ScenarioBuilder, skin: Skin, game: GameApp) -> list[FormField]:
    fields = [_names_field(builder, game)] if len(people_in(builder.battle)) > 1 else []
    offer = builder.rivalry and builder.rivalry.offer
    return [*fields, _help_field(builder, skin, offer)] if offer and offer.extra_hp else fields


def _names_field(builder: ScenarioBuilder, game: GameApp) -> FormField:
    people = builder.people

    def pick(friend: Profile) -> None:
        people.friend, side = friend, people_in(builder.battle)[1]
        # What was typed or given there was for somebody else.
        offer = builder.rivalry and builder.rivalry.offer
        if offer and builder.scenario.sides[offer.side - 1].extra_hp == offer.extra_hp:
            builder.set_side(offer.side, extra_hp=0)
        builder.set_side(side, name="", colour=None)

    def named(mine: bool, typed: str) -> None:
        if not typed:
            return
        with game.refusals_told("That name won't do"):
            news = people.name_me(typed) if mine else None
            if not mine:
                people.name_friend(typed)
            pick(people.friend)
            if not people.friend.name:
                ask(mine=False)
            game.tell("About saving", [news] if news else [])

    def ask(mine: bool) -> None:
        question = "What is your name?" if mine else "Who is playing with you?"
        ask_text(game, question, "", LONGEST_NAME, partial(named, mine))

    if not people.me.name:
        about = "Press Enter and type your names. Then the game keeps score!"
        return FormField("Names", "Type your names", about, None, Key("n", "name", partial(ask, True)), GOOD)
    friends, type_it = people.friends, Key("n", "name", partial(ask, False))
    name = builder.scenario.sides[people_in(builder.battle)[1] - 1].name
    if not friends and not name:
        about = "Press Enter and type your friend's name. The game keeps score!"
        return FormField("Playing with", "Type a name", about, None, type_it, GOOD)
    return FormField(
        "Playing with",
        name or "Choose someone",
        "Press ← or → to choose who, or N to type a visitor's name.",
        lambda by: pick(next_of(friends or [people.friend], people.friend, by)),
        type_it,
        GOOD,
    )


def _help_field(builder: ScenarioBuilder, skin: Skin, offer: HelpOffer) -> FormField:
    given = builder.scenario.sides[offer.side - 1].extra_hp == offer.extra_hp
    return FormField(
        "Closer game",
        skin.say(offer.gives, name=clip(offer.name, 6)) if given else "No, thanks",
        skin.say(offer.about, name=clip(offer.name, 12)),
        lambda _: builder.set_side(offer.side, extra_hp=0 if given else offer.extra_hp),
        ink=GOOD,
    )
