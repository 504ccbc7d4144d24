"""What the runs with a mecha of your own share: picking one to start from, and changing it by menu."""

from collections.abc import Callable, Iterable, Mapping

from game.campaign.rules import BACK, Camp, CampOffer, Line, Member, Refit
from game.engine.data import Data

# The words of the offers that lead from page to page. A party's own spots have them too.
PICK, ADD, TRIM = "pick", "add", "trim"
PICK_AGAIN = CampOffer(PICK, Line("Pick another mecha"), Line("Start again from a ready-made one."), "part")


def pick_camp(
    stock: Mapping[str, Data],
    in_hand: Data,
    parts: Callable[[Data], Iterable[str]],
    member: Callable[[str, Data], Member],
) -> Camp:
    """The one in hand comes first."""
    offers = []
    for word, design in sorted(stock.items(), key=lambda pair: pair[1] != in_hand):
        label = Line("{name}", {"name": design["name"]})
        about = Line(". ".join(parts(design)))
        offers.append(CampOffer(word, label, about, member=member(design["name"], design)))
    return Camp(Line("Pick a mecha to start from. You can change any part of it next."), tuple(offers))


def first_workshop(refit: Refit) -> CampOffer:
    about = Line(f"Change any part, or build your own, with {refit.budget} points.")
    return CampOffer(ADD, Line("Workshop"), about, "improve", refit)


def bench_camp(funds: str, adding: bool, changes: Iterable[CampOffer], parts: tuple[Line, ...]) -> Camp:
    """The workshop as a menu, with one change on each line. `funds` is what there is to spend."""
    trim = CampOffer(TRIM, Line("Take something off"), Line("You get its points back."))
    offers = (*changes, *[trim] * adding, CampOffer(BACK, Line("Done"), Line("Go back.")))
    question = Line(f"You have {funds}. What will you {'add' if adding else 'take off'}?")
    return Camp(question, offers, "The workshop", parts)
