"""Who is at the keyboard when a battle is set up: the current profile, and a friend."""

from attrs import evolve

from game.bad_input import BadInput
from game.engine.scenario import Scenario, resized
from game.engine.setup import HUMAN
from game.play.players import as_player, with_robots
from game.storage import tallies
from game.storage.profiles import Profile, all_profiles, as_name, current_profile

# Somebody who has given no name.
NOBODY = Profile(id="")
_VISITORS_OFFERED = 5


def people_in(scenario: Scenario) -> list[int]:
    """The sides that are played at this keyboard."""
    sides = enumerate(scenario.sides, 1)
    return [number for number, side in sides if side.player == HUMAN and scenario.mecha_of(number)]


class HotSeat:
    """A visitor is a `Profile` with a name and nothing else."""

    def __init__(self) -> None:
        self.me, stored = current_profile(), tallies.read_tallies()
        self._profiles = [each for each in all_profiles() if each.name and each.id != self.me.id]
        last = [pairing.friend for pairing in stored.friends if pairing.profile == self.me.id]
        self._visitors = [*last, *(name for game in reversed(stored.games) for name in game.players)]
        self.friend = self._called(last[0]) if last else next(iter(self._profiles), NOBODY)

    def _called(self, name: str) -> Profile:
        if self.me.name and self.me.is_called(name):
            return NOBODY
        visitor = evolve(NOBODY, name=as_name(name))
        return next((profile for profile in self._profiles if profile.is_called(name)), visitor)

    @property
    def friends(self) -> list[Profile]:
        """The other profiles, and then the latest visitors."""
        latest: dict[str, Profile] = {}
        for name in dict.fromkeys(self._visitors):
            latest.setdefault(name.casefold(), self._called(name))
        visitors = [each for each in latest.values() if each.name and not each.id]
        return [*self._profiles, *visitors[:_VISITORS_OFFERED]]

    def name_me(self, typed: str) -> str | None:
        """It names the profile. Returns something to tell the player. Raises `BadInput`."""
        from game.storage.profile_changes import change_profile

        news = change_profile(self.me.id, name=typed)
        self.me = evolve(self.me, name=as_name(typed))
        self.friend = self._called(self.friend.name)
        return news

    def name_friend(self, typed: str) -> None:
        """Raises `BadInput`."""
        if self.me.name and self.me.is_called(typed):
            raise BadInput(f"{self.me.name} is playing already. Type the other person's name.")
        self._visitors.insert(0, typed)
        self.friend = self._called(typed)

    def seats(self, scenario: Scenario) -> dict[int, Profile]:
        """Who has which side. A side that has somebody else's name is left to them."""
        taken = {side.name.casefold() for side in scenario.sides if side.name}
        return {
            number: person
            for number, person in zip(people_in(scenario), (self.me, self.friend), strict=False)
            if (person.is_called(name) if (name := scenario.sides[number - 1].name) else True)
            and (name or person.name.casefold() not in taken)
        }

    def seated(self, scenario: Scenario) -> Scenario:
        """With their names and colours."""
        sides = list(scenario.sides)
        for number, person in self.seats(scenario).items():
            sides[number - 1] = as_player(sides[number - 1], person)
        return evolve(scenario, sides=tuple(sides))

    def with_robots(self, scenario: Scenario) -> Scenario:
        seats = self.seats(scenario)
        if not any(person.robot for person in seats.values()):
            return scenario
        counts = [scenario.usual_mecha(number + 1) for number in range(len(scenario.sides))]
        return evolve(scenario, units=with_robots(resized(scenario.units, counts), seats))

    def remember(self, scenario: Scenario) -> str | None:
        """The friend, for next time. Returns something to tell the player."""
        names = [scenario.sides[number - 1].name for number in people_in(scenario)]
        return tallies.remember(tallies.Pairing(self.me.id, names[1])) if any(names[1:2]) else None
