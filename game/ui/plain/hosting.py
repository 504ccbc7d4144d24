"""Playing a match line by line, and hosting it if it has guests."""

from game.engine.match import Match
from game.engine.rulebook import Over
from game.network.host import Host
from game.network.hosted_play import with_guests
from game.network.meeting import host_again, host_new_game
from game.storage.saves.writing import Autosave
from game.ui.network.words import HOME_ONLY, where_to_join
from game.ui.plain.battle import play_to_end
from game.ui.plain.console import Console
from game.ui.plain.linked_battle import HostsSeat, wait_for_news


class Hosting:
    """Nothing listens until a match has guests."""

    def __init__(self, console: Console, host: Host | None = None) -> None:
        self._console, self._host, self._announced = console, host, False

    def _announce(self, host: Host) -> None:
        if not self._announced:
            where = where_to_join(host)
            self._console.tell(f"Address: {where}", f"Code: {host.code}", HOME_ONLY)
            self._console.tell(f'To join: hexmecha join {where.split()[0]} --code "{host.code}"')
        self._announced = True

    def gather(self, match: Match) -> Match:
        """Waits for the guests of a new match, and gives it their names."""
        if not match.setup.guests:
            return match
        host = self._host = self._host or host_new_game(match.setup.guests)
        host.on_news, told = self._console.waking().wake, 0
        self._announce(host)
        while away := len(host.away):
            if away != told:
                self._console.tell(f"Waiting for {'a friend' if away == 1 else f'{away} friends'} to join.")
            told = away
            wait_for_news(self._console)
        return with_guests(match, host.present)

    def play_to_end(self, autosave: Autosave) -> None:
        match = autosave.match
        if match.setup.guests and (self._host or not isinstance(match.ask, Over)):
            self._host = self._host or host_again(match.setup.guests)
            self._announce(self._host)
            HostsSeat(self._host, self._console, autosave).run()
        else:
            play_to_end(self._console, match, autosave.write)

    def close(self) -> None:
        if self._host:
            self._host.close()
