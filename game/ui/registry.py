"""What each rulebook gives the screens and plain mode. Menus need only the names, so the rest loads later."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from game.ui.draw.scene import Build
from game.ui.skin import Skin

if TYPE_CHECKING:
    from game.engine.data import Data
    from game.engine.scenario import Recruit
    from game.ui.battle.feats import FeatFinder
    from game.ui.battle.presenter import Presenter
    from game.ui.plain.narrator import Narrator
    from game.ui.printing.kit import Kit
    from game.ui.workshop.prospects import Prospects


class _Parts(NamedTuple):
    presenter: Callable[[Skin], "Presenter[Any]"]
    narrator: Callable[["Presenter[Any]", Skin], "Narrator[Any]"]
    feats: "FeatFinder"
    build: Callable[["Recruit"], Build]
    print_kit: Callable[[Skin], "Kit"] | None = None
    prospects: Callable[["Data", tuple[str, ...]], "Prospects"] | None = None


class RulebookUi(NamedTuple):
    name: str
    about: str
    load: Callable[[], _Parts]
    # The title of the ready-made battle that friends begin with, when each pilots a robot on one team.
    team_up: str = ""


def _bolly() -> _Parts:
    from game.ui.bolly.builds import recruit_build
    from game.ui.bolly.moments import FEATS
    from game.ui.bolly.narrator import BollyNarrator
    from game.ui.bolly.presenter import BollyPresenter
    from game.ui.bolly.printing import kit

    return _Parts(BollyPresenter, BollyNarrator, FEATS, recruit_build, kit)


def _risus() -> _Parts:
    from game.ui.risus.builds import recruit_build
    from game.ui.risus.moments import FEATS
    from game.ui.risus.narrator import RisusNarrator
    from game.ui.risus.presenter import RisusPresenter

    return _Parts(RisusPresenter, RisusNarrator, FEATS, recruit_build)


def _thrash() -> _Parts:
    from game.ui.thrash.builds import recruit_build
    from game.ui.thrash.moments import FEATS
    from game.ui.thrash.narrator import ThrashNarrator
    from game.ui.thrash.presenter import ThrashPresenter
    from game.ui.thrash.prospects import prospects_of

    return _Parts(ThrashPresenter, ThrashNarrator, FEATS, recruit_build, prospects=prospects_of)


def _giants() -> _Parts:
    from game.ui.giants.builds import recruit_build
    from game.ui.giants.moments import FEATS
    from game.ui.giants.narrator import GiantsNarrator
    from game.ui.giants.presenter import GiantsPresenter

    return _Parts(GiantsPresenter, GiantsNarrator, FEATS, recruit_build)


UIS: Mapping[str, RulebookUi] = {
    "bolly": RulebookUi("Bolly", "Two cards, one die and a hex map.", _bolly),
    "risus": RulebookUi(
        "Risus Mecha", "Build your own mecha from parts, then fight with handfuls of dice. No map.", _risus
    ),
    "thrash": RulebookUi(
        "Mecha Thrash",
        "Build a mecha part by part, then spend action points on the hex map. For experts.",
        _thrash,
    ),
    "giants": RulebookUi(
        "Giants",
        "Five small robots join into one, to face something huge. Good with friends.",
        _giants,
        team_up="King of the Mountain",
    ),
}


def presenter_for(rulebook: str, skin: Skin) -> "Presenter":
    return UIS[rulebook].load().presenter(skin.playing(rulebook))


def narrator_for(rulebook: str, skin: Skin) -> "Narrator":
    return UIS[rulebook].load().narrator(presenter_for(rulebook, skin), skin.playing(rulebook))


def feat_finder_for(rulebook: str) -> "FeatFinder":
    return UIS[rulebook].load().feats


def build_for(rulebook: str, recruit: "Recruit") -> Build:
    """What a unit that is in no battle is drawn from."""
    return UIS[rulebook].load().build(recruit)


def prospects_for(rulebook: str, design: "Data", rules: tuple[str, ...]) -> "Prospects":
    """Empty if the rulebook gives none."""
    from game.ui.workshop.prospects import Prospects

    prospects = UIS[rulebook].load().prospects
    return prospects(design, rules) if prospects else Prospects()


def kit_for(rulebook: str, skin: Skin) -> "Kit":
    kit = UIS[rulebook].load().print_kit
    assert kit, f"{rulebook} has nothing to print"
    return kit(skin.playing(rulebook))
