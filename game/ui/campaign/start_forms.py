"""Setting up a run: who plays, and how hard it is."""

from datetime import date

from game.campaign.registry import campaign_rules
from game.campaign.rules import PARTNERS_SIDE
from game.campaign.run import SECOND_CHANCES, TIERS, seed_of_the_day
from game.engine.setup import LONGEST_NAME
from game.storage.fame import unlocked
from game.storage.profiles import as_name
from game.storage.values import whole_number
from game.ui.campaign.pictures import doubled, draw_centred, icon
from game.ui.campaign.plan import RunPlan
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import DIM, Colour
from game.ui.keys import Key
from game.ui.looks import in_colour
from game.ui.screens.dialogs import ask_text
from game.ui.screens.form import Form
from game.ui.widgets.fields import FormField, next_of

_LONGEST_SEED = 16


class _PlanForm(Form):
    def __init__(self, plan: RunPlan) -> None:
        super().__init__()
        self._plan = plan

    def prompt(self) -> tuple[str, Colour]:
        text, colour = super().prompt()
        return self.skin.say(text), colour


class PlayersForm(_PlanForm):
    def caption(self) -> str:
        return self.skin.say("You and your mecha")

    def fields(self) -> list[FormField]:
        plan, start = self._plan, self._plan.start

        def recolour(by: int) -> None:
            self.game.tell("About your files", plan.paint(next_of(plan.colours, start.colour or 1, by)))

        def ask(question: str, key: str) -> Key:
            def keep(typed: str) -> None:
                if key == "partner":
                    plan.change(partner=as_name(typed))
                    return
                with self.game.refusals_told():
                    self.game.tell("About your files", plan.rename(typed))

            return Key(
                "n", "name", lambda: ask_text(self.game, question, getattr(start, key), LONGEST_NAME, keep)
            )

        look = in_colour(self.skin, start.colour).side(1)
        partner = FormField(
            "Player two",
            start.partner or "Nobody",
            "Press Enter to name a friend, who plays your team-mate at this keyboard.",
            None,
            ask("Your friend's name? Leave it empty to play alone.", "partner"),
        )
        return [
            FormField(
                "Your name",
                start.pilot or "No name yet",
                "Press Enter to type your name." + " Your mecha will have it too." * (not start.robot),
                None,
                ask("What is your name?", "pilot"),
            ),
            FormField(
                "Colour", look.name, "Each colour has its own shape too.", recolour, ink=look.colours["L"]
            ),
            *([partner] if plan.starter else []),
        ]

    def footnote(self) -> tuple[str, Colour]:
        return "\n\n".join(self._plan.locked_colours(self.skin)), DIM

    def draw_beside(self, canvas: Canvas) -> None:
        start = self._plan.start
        skin = in_colour(self.skin, start.colour)
        hero = skin.figure(1, "giant")
        draw_centred(canvas, [hero] if start.partner else [doubled(hero), hero])
        if start.partner:
            mate = skin.figure(PARTNERS_SIDE, "large")
            canvas.paint((canvas.width + len(hero[0])) // 2 - 2, canvas.height // 2 + 1, mate)


class OptionsForm(_PlanForm):
    def __init__(self, plan: RunPlan) -> None:
        super().__init__(plan)
        self._unlocked = unlocked(plan.rulebook)
        self._seeds = {None: "A surprise", seed_of_the_day(date.today()): "Run of the day"}
        self._keep_seed(plan.seed)

    def _keep_seed(self, seed: int | None) -> None:
        self._seeds.setdefault(seed, f"Number {seed}")
        self._plan.seed = seed

    def _type_seed(self) -> None:
        def keep(typed: str) -> None:
            if (seed := whole_number(typed.strip())) is None and typed.strip():
                self.game.tell("That didn't work", ["Type a whole number, such as 42."])
            else:
                self._keep_seed(seed)

        ask_text(self.game, "The same number gives the same run. Which?", "", _LONGEST_SEED, keep)

    def caption(self) -> str:
        return "Options"

    def fields(self) -> list[FormField]:
        plan, start = self._plan, self._plan.start
        locked = f" Win a run on tier {self._unlocked} to unlock the next." * (self._unlocked < TIERS)
        return [
            FormField(
                "Gentle mode",
                "On" if start.gentle else "Off",
                f"Gentle mode gives you {SECOND_CHANCES} second chances, for half the score.",
                lambda by: plan.change(gentle=not start.gentle),
            ),
            FormField(
                "Tier",
                f"{start.tier} of {TIERS}",
                f"A higher tier scores more.{locked}",
                lambda by: plan.change(tier=next_of(range(1, self._unlocked + 1), start.tier, by)),
            ),
            FormField(
                "Route",
                self._seeds[plan.seed],
                "The run of the day is the same for everyone today.",
                lambda by: self._keep_seed(next_of(list(self._seeds), plan.seed, by)),
                Key("n", "type", self._type_seed),
            ),
        ]

    def footnote(self) -> tuple[str, Colour]:
        plan = self._plan
        tiers = [
            f"Tier {tier}{' (locked)' * (tier > self._unlocked)}: {about}"
            for tier, about in enumerate(plan.book.tiers, 1)
        ]
        return self.skin.say("\n\n".join(tiers) or plan.about_tier(plan.start.tier)), DIM

    def draw_beside(self, canvas: Canvas) -> None:
        campaign, gentle = campaign_rules(self._plan.rulebook), self._plan.start.gentle
        picture = doubled(icon(self.skin, "heart" if gentle else "cup"))
        canvas.paint(max(0, canvas.width - len(picture[0])) // 2, 1, picture)
        y = canvas.paragraph(1, 10, canvas.width - 2, self.skin.say(campaign.blurb))
        losing = (
            f"If you lose, you can try again, up to {SECOND_CHANCES} times." if gentle else campaign.ending
        )
        canvas.paragraph(1, y + 1, canvas.width - 2, self.skin.say(losing))
