"""The set-up forms' fields for critters, an aim and parts."""

from functools import partial

from attrs import evolve
from textual.app import ComposeResult
from textual.content import Content

from game.bad_input import either
from game.engine.aim import AimKind
from game.engine.setup import MOST_PARTS
from game.ui.battle.aims import aim_in_brief, aim_name
from game.ui.draw.canvas import Action
from game.ui.draw.colours import TEXT, YELLOW
from game.ui.keys import Key
from game.ui.screens.form import Form
from game.ui.screens.scenario_builder import ScenarioBuilder
from game.ui.skin import Skin
from game.ui.widgets.fields import FormField, next_of
from game.ui.widgets.live import Words, styled
from game.ui.wild_choices import KITS, PACKS, pack_words, part_names


def wild_fields(builder: ScenarioBuilder, skin: Skin) -> list[FormField]:
    """A ready-made scenario's critters and aim are its own."""
    now, wild, say = builder.scenario, builder.wild, skin.say
    kind = aim.kind if (aim := builder.battle.aim) else AimKind.DUEL
    critters = FormField(say("Critters"), *pack_words(skin, wild.pack), None)
    goal = FormField("Aim", say(aim_name(kind)), say(aim_in_brief(kind)), None)
    if now.units:
        return [goal] if aim else []
    return [
        critters._replace(
            change=lambda by: builder.set_wild(evolve(wild, pack=next_of(PACKS, wild.pack, by)))
        ),
        goal._replace(
            change=lambda by: builder.set_wild(evolve(wild, aim=next_of(wild.aims(now), kind, by)))
        ),
    ]


def parts_field(builder: ScenarioBuilder, side: int, skin: Skin, pick: Action) -> FormField:
    parts = builder.wild.parts.get(side, ())
    kit = next((name for name, kit in KITS.items() if kit == parts), None)
    built_in = not parts and any(unit.parts for unit in builder.scenario.units if unit.side == side)
    about = either(part_names(skin, parts), "and") if parts else skin.say("Parts give new tricks")
    return FormField(
        skin.say("Parts"),
        "Ready-made" if built_in else skin.say(kit or "Your own mix"),
        f"{about}. Press P to pick your own.",
        lambda by: builder.set_wild(builder.wild.with_parts(side, KITS[next_of(list(KITS), kit, by)])),
        Key("p", "pick", pick),
    )


class PartsForm(Form):
    """A slot for each part that a side's mecha can carry."""

    def __init__(self, builder: ScenarioBuilder, side: int) -> None:
        super().__init__()
        self._builder, self._side, self.rulebook = builder, side, builder.scenario.rulebook
        self._slots = [*builder.wild.parts.get(side, ()), *[""] * MOST_PARTS][:MOST_PARTS]

    def caption(self) -> str:
        return self.skin.say("Pick parts")

    def _change(self, slot: int, by: int) -> None:
        now = self._slots[slot]
        free = [part for part in self._builder.rulebook.parts if part == now or part not in self._slots]
        self._slots[slot] = next_of(["", *free], now, by)
        self._builder.set_wild(self._builder.wild.with_parts(self._side, tuple(filter(None, self._slots))))

    def fields(self) -> list[FormField]:
        cards, about = self.skin.playing(self.rulebook).cards, "Press ← or → to look through them."
        return [
            FormField(
                f"{self.skin.say('Part')} {slot + 1}",
                cards[part].name if part else "Empty",
                about,
                partial(self._change, slot),
            )
            for slot, part in enumerate(self._slots)
        ]

    def _sentences(self) -> Content:
        cards = self.skin.playing(self.rulebook).cards
        return Content("\n").join(
            styled(f"{cards[part].name}: ", YELLOW, bold=True) + styled(cards[part].text, TEXT)
            for part in filter(None, self._slots)
        )

    def beside(self) -> ComposeResult:
        yield Words(self._sentences)
