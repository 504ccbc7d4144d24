"""Short lines about what a plan would change in wild Bolly."""

from collections.abc import Iterable, Iterator

from game.bad_input import either
from game.engine.rulebook import Event
from game.hexes.coords import Hex
from game.hexes.features import Feature
from game.rules.bolly.attacks import open_attacks
from game.rules.bolly.cards import Instant
from game.rules.bolly.effects.spin import Spun
from game.rules.bolly.state import State, Unit
from game.rules.bolly.wild import events as wild
from game.rules.bolly.wild.harm import is_barrel
from game.rules.bolly.wild.parts import BUBBLE
from game.ui.battle.view import Note
from game.ui.bolly.critter_words import thing_at
from game.ui.bolly.forecast import (
    Forecast,
    Outcome,
    must_be_beaten,
    shield_stops,
)
from game.ui.bolly.words import span, stake
from game.ui.draw.colours import BAD, CYAN, GOOD, YELLOW
from game.ui.skin import Skin


def _spread(shot: Forecast) -> int:
    return max(shot.odds.damage) - min(shot.odds.damage)


def _stake(shot: Forecast) -> str:
    words = stake(shot.attack, shot.odds)
    return (
        "sets off a blast" if is_barrel(shot.target) else f"takes {words}" if any(shot.odds.damage) else words
    )


class PlanTeller:
    """Words for one unit's plan. A phrase has no subject, as in `saves house F4`."""

    def __init__(self, skin: Skin, state: State, unit: Unit) -> None:
        self.skin, self.state, self.unit = skin, state, unit

    def name(self, letter: str) -> str:
        return "you" if letter == self.unit.letter else self.skin.unit_name(self.state.setup, letter)

    def short(self, letter: str) -> str:
        """A critter goes by its letter, so that a phrase fits on one line. But `I` would be misread."""
        return letter if self.state.unit(letter).critter and letter != "I" else self.name(letter)

    def feature(self, feature: Feature) -> str:
        return self.skin.cards[feature].name.lower()

    def house(self, at: Hex) -> str:
        return f"{self.feature(Feature.HOUSE)} {at}"

    def is_foe(self, letter: str) -> bool:
        return self.state.setup.enemies(self.unit.side, self.state.unit(letter).side)

    def _bumped(self, at: Hex) -> str:
        board = self.state.board
        if at not in board:
            return "the edge"
        if unit := self.state.unit_at(at):
            return self.short(unit.letter)
        ground = "a cliff" if board.has_footing(at) else self.skin.say("a wall")
        return thing_at(self.skin, self.state, at) or ground

    def motions(self, events: Iterable[Event], known: tuple[Event, ...] = ()) -> Iterator[Note]:
        say = self.skin.say
        news = [event for event in events if event not in known]
        last_push = {event.unit: event for event in news if isinstance(event, wild.Pushed)}
        for event in news:
            match event:
                case wild.Pushed() if (
                    event is last_push[event.unit] and event.to != self.state.unit(event.unit).at
                ):
                    yield Note(f"pushes {self.short(event.unit)} to {event.to}", CYAN, spare=True)
                case wild.Slid():
                    yield Note(f"slides {self.short(event.unit)} to {event.to}", CYAN, spare=True)
                case wild.Bumped():
                    yield Note(
                        f"bumps {self.short(event.unit)} into {self._bumped(event.into)}", CYAN, spare=True
                    )
                case wild.FellIn() | wild.Harmed(cause=wild.Cause.GORGE):
                    falls = isinstance(event, wild.FellIn)
                    words = "drops {name} in the gorge" if falls else "leaves {name} hanging over the gorge"
                    yield Note(say(words, name=self.short(event.unit)), CYAN, spare=not falls)
                case Spun():
                    yield Note(f"spins {self.short(event.unit)} round", CYAN, spare=True)
                case wild.Swapped() if event.unit == self.unit.letter:
                    yield Note(f"puts you on {event.to}", CYAN)
                case wild.Tamed():
                    yield Note(f"tames {self.short(event.unit)}", GOOD)
                case wild.Exploded():
                    yield Note(say("makes a blast at {at}", at=event.at), YELLOW, spare=True)
                case wild.FeatureLeft():
                    yield Note(f"leaves {self.feature(event.feature)} on {event.at}", YELLOW, spare=True)
                case wild.Mended() if event.unit == self.unit.letter:
                    yield Note(say("gives you {n} HP", n=event.amount), GOOD)

    def changes(self, before: Outcome, after: Outcome, but: str = "") -> Iterator[Note]:
        """What is lost, then what is won. The harm to the unit lettered `but` is told elsewhere."""
        say, out = self.skin.say, [letter for letter in after.lost if letter not in before.lost]
        more = {
            unit.letter: after.hurt(unit.letter) - before.hurt(unit.letter)
            for unit in self.state.active()
            if unit.letter not in (but, *after.lost)
        }
        ours = {letter: points for letter, points in more.items() if not self.is_foe(letter)}
        for letter in out:
            if not (self.is_foe(letter) or letter == but):
                yield Note(say("knocks {name} out!", name=self.short(letter)), BAD)
        yield from (Note(f"loses {self.house(at)}!", BAD) for at in after.wrecked if at not in before.wrecked)
        for letter, points in ours.items():
            if points > 0:
                yield Note(say("costs {name} {n} HP", name=self.short(letter), n=points), BAD)
        knocked = [
            (letter, Note(say("knocks {name} out", name=self.short(letter)), GOOD))
            for letter in filter(self.is_foe, out)
            if wild.FellIn not in {type(e) for e in after.events if getattr(e, "unit", "") == letter}
        ]
        yield from (note for letter, note in knocked if must_be_beaten(self.state, self.state.unit(letter)))
        yield from (Note(f"saves {self.house(at)}", GOOD) for at in before.wrecked if at not in after.wrecked)
        for letter, points in ours.items():
            if letter in before.lost:
                yield Note(say("saves {name}!", name=self.short(letter)), GOOD)
            elif points < 0:
                yield Note(say("saves {name} {n} HP", name=self.short(letter), n=-points), GOOD)
        yield from (
            note for letter, note in knocked if not must_be_beaten(self.state, self.state.unit(letter))
        )

    def turned_marks(self, before: Outcome, after: Outcome) -> Iterator[Note]:
        for event in after.ended.events:
            if isinstance(event, wild.Harmed) and event not in before.events and self.is_foe(event.unit):
                if event.cause is wild.Cause.MARK and event.by:
                    names = {"by": self.short(event.by), "name": self.short(event.unit)}
                    yield Note(self.skin.say("makes {by} hit {name}", **names), GOOD, spare=True)
                elif event.cause in (wild.Cause.TRICK, wild.Cause.LAVA) and event.unit not in after.lost:
                    words = self.skin.say("costs {name} {n} HP", name=self.short(event.unit), n=event.amount)
                    yield Note(words, GOOD)

    def attack(self, idle: Outcome, shot: Forecast) -> list[Note]:
        """What a hit would bring."""

        def is_news(event: Event) -> bool:
            return not (isinstance(event, wild.Exploded) and event.at == shot.target.at)

        sure = list(self.changes(idle, shot.least))
        lucky = (note for note in self.changes(idle, shot.most) if note not in sure)
        notes = [
            *sure,
            *(Note(f"maybe {note.text}", YELLOW) for note in lucky),
            *self.turned_marks(idle, shot.least),
            *self.motions(filter(is_news, shot.least.events), idle.events),
        ]
        letter = shot.target.letter
        bumped = any(isinstance(e, wild.Bumped) and e.unit == letter for e in shot.least.fought.events)
        points = shot.least.hurt(letter) - idle.hurt(letter)
        if bumped and points > 0:
            # A bump is how a shield is beaten, so what it is worth is told.
            spread = 0 if shield_stops(self.state, self.unit, shot.attack, shot.target) else _spread(shot)
            words = self.skin.say(
                "costs {name} {n} HP", name=self.short(letter), n=span(points, points + spread)
            )
            notes += [Note(words, GOOD)] * (letter not in shot.least.lost)
        elif shield_stops(self.state, self.unit, shot.attack, shot.target):
            notes.insert(0, Note(self.skin.say("shield: no damage"), YELLOW))
        elif wild.PartActed(letter, BUBBLE) in shot.least.events and not points:
            notes.insert(0, Note(f"only pops the {self.skin.cards[BUBBLE].name.lower()}", YELLOW))
        elif all(note.ink == CYAN for note in notes) and (any(shot.odds.damage) or not notes):
            notes.insert(0, Note(self.skin.say(_stake(shot))))
        return list(dict.fromkeys(notes))

    def harm(self, outcome: Outcome) -> list[Note]:
        """What will strike the unit where it stands."""
        letter, say = self.unit.letter, self.skin.say
        harms = [e for e in outcome.events if isinstance(e, wild.Harmed) and e.unit == letter]
        if not (points := outcome.hurt(letter)):
            popped = wild.PartActed(letter, BUBBLE) in outcome.events
            return [Note(f"{self.skin.cards[BUBBLE].name} would pop here", YELLOW)] * popped
        lava = self.skin.cards[Feature.LAVA].name
        causes = {wild.Cause.LAVA: lava, wild.Cause.BLAST: say("a blast")}
        names = [causes.get(e.cause) or (self.name(e.by) if e.by else "") for e in harms]
        who = [name for name in dict.fromkeys(names) if name and name != "you"]
        headline = "You'd be knocked out!" if letter in outcome.lost else "You'd lose {n} HP here"
        return [
            Note(say(headline, n=points), BAD),
            *([Note(f" to {either(who, 'and')}", spare=True)] if who else []),
        ]

    def doomed(self, houses: list[Hex]) -> list[Note]:
        if not houses:
            return []
        which = f"{len(houses)} {self.feature(Feature.HOUSE)}s" if houses[1:] else self.house(houses[0])
        return [Note(f"Not saved: {which}", YELLOW)]

    def spinners(self, shot: Forecast) -> list[Note]:
        """Punches land before shots are fired, and a spin spoils a shot."""
        state, unit = self.state, self.unit
        names = [
            self.name(enemy.letter)
            for enemy in state.enemies_of(unit)
            if any(
                a.effect is Instant.SPIN and at.letter == unit.letter
                for a, at, _ in open_attacks(state, enemy)
            )
        ]
        safe = shot.attack.physical or shot.attack.all_round or not names
        return (
            []
            if safe
            else [Note(self.skin.say("{names} may spin you first", names=either(names, "and")), YELLOW)]
        )
