"""Shows the screen for each stage of a run, and gives its result to the session."""

from textual.dom import DOMNode

from game.campaign.rules import CampOffer, Refit
from game.campaign.run import Run, RunPhase
from game.engine.data import Data
from game.engine.rulebook import NotAllowed
from game.play.run_session import RunSession
from game.ui.campaign.battle_result import BattleResult, MedalDialog
from game.ui.campaign.camp import camp_screen
from game.ui.campaign.ending import EndingScreen
from game.ui.campaign.marker import Marker
from game.ui.campaign.route import RouteScreen
from game.ui.campaign.run_battle import RunBattle
from game.ui.game_app import GameApp
from game.ui.menu import Item
from game.ui.screens.battle import BattleScreen


class RunFlow:
    """Each screen of the run is shown over `home`."""

    def __init__(self, game: GameApp, home: DOMNode, session: RunSession) -> None:
        self._game, self._home, self._session = game, home, session
        self._marker = Marker()

    def show(self) -> None:
        game, run = self._game, self._session.run
        game.back_to(self._home)
        game.release_save()
        game.autosave = None
        if run.stage is RunPhase.ROUTE:
            self._marker = Marker()
            game.ask(RouteScreen(run), lambda stop: self._step(run.go(stop.lane)))
        elif run.stage is RunPhase.BATTLE:
            game.autosave = save = self._session.battle()
            game.push_screen(RunBattle(run, save, game.skin, game.pace, self._show_result))
        elif run.over:
            game.push_screen(EndingScreen(run, self._session.honours, self._session.folder))
        else:
            camp = run.camp
            assert camp
            word = self._marker.word_at(camp.place)
            screen = camp_screen(run, camp, word)
            game.ask(screen, lambda offer: self._take(camp.place, offer))
        self._celebrate()
        self._tell_news()

    def _celebrate(self) -> None:
        if medals := self._session.take_medals():
            self._game.push_screen(MedalDialog(medals, self._session.run.rulebook))

    def _stop_for_now(self) -> None:
        self._game.to_title()
        self._celebrate()

    def _step(self, run: Run) -> None:
        self._session.step(run)
        self.show()

    def _take(self, place: str, offer: CampOffer) -> None:
        run = self._session.run
        self._marker.took(place, offer)
        if refit := offer.refit:
            # A player who leaves the workshop with no design comes back to the offers.
            self.show()
            self._open_workshop(refit)
        else:
            self._step(run.take(offer.word))

    def _open_workshop(self, refit: Refit) -> None:
        from game.ui.workshop.screen import WorkshopScreen

        run = self._session.run

        def done(design: Data) -> None:
            try:
                rebuilt = run.rebuilt(design)
            except NotAllowed as why:
                self._open_workshop(refit._replace(design=design))
                self._game.tell("Not ready yet", [self._game.skin.say(str(why))])
            else:
                self._step(rebuilt)

        self._game.push_screen(
            WorkshopScreen(run.rulebook, refit.design, refit.budget, refit.rules, done, refit.fee)
        )

    def _show_result(self, battle: BattleScreen) -> None:
        self._session.finish_battle(battle.match)
        label, about = self._session.after_battle()
        items = [Item(label, self.show, about)]
        if not self._session.run.over:
            items.append(Item("Title screen", self._stop_for_now, "Stop for now. Your run is kept."))
        self._game.push_screen(BattleResult(self._session.run, battle.match, items))
        self._tell_news()

    def _tell_news(self) -> None:
        self._game.tell("About saving", self._session.take_news())
