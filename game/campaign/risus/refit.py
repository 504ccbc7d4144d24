"""Rebuilding the pilot's mecha: from a whole design, or one small change at a time."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve

from game.campaign.designs import shipped
from game.campaign.risus.party import Party, Spot
from game.campaign.rules import BACK, Camp, CampOffer, Line
from game.campaign.words import counted
from game.engine.data import Data
from game.engine.rulebook import NotAllowed
from game.rules.risus.design import WORKSHOP
from game.rules.risus.form import USUAL_HANDLING, WEAPONS
from game.rules.risus.optional import PLACES

Change = tuple[str, Line, Data]
_RANKS = {"armor": 0, "thrusters": 0, "shield": 0, "handling": USUAL_HANDLING}
_QUESTIONS = {
    Spot.ADD: "What will you add?",
    Spot.TRIM: "What will you take off?",
    Spot.SWAP: "Which design?",
}


def _with(design: Data, **keys: Any) -> Data:
    return Data({**design, **keys})


def _steps(design: Data, by: int) -> Iterator[Change]:
    for key, usual in _RANKS.items():
        rank = design.get(key, usual) + by
        yield key, Line(f"{key.capitalize()} {rank}"), _with(design, **{key: rank})
    weapons, protection = design["weapons"], design.get("protection", {})
    for index, weapon in enumerate(weapons):
        before, after, name = weapons[:index], weapons[index + 1 :], {"weapon": weapon["name"]}
        for key in (key for key in ("dice", "ammo") if key in weapon):
            changed = (*before, _with(weapon, **{key: weapon[key] + by}), *after)
            yield (
                f"{key} {index}",
                Line(f"{{weapon}}: {key} {weapon[key] + by}", name),
                _with(design, weapons=changed),
            )
        if by < 0:
            yield f"drop {index}", Line("No {weapon}", name), _with(design, weapons=(*before, *after))
    for kind, fresh in WEAPONS.fresh.items() if by > 0 else ():
        yield kind, Line(f"A new {kind}"), _with(design, weapons=(*weapons, fresh))
    for place in PLACES:
        rank = protection.get(place, 0) + by
        label = Line(f"{place.capitalize()} protection {rank}")
        yield place, label, _with(design, protection={**protection, place: rank})


def changes(party: Party, spot: Spot) -> list[Change]:
    """Those that are legal, and within the budget."""
    if spot is Spot.SWAP:
        every = [
            (word, Line("{design}", {"design": design["name"]}), design)
            for word, design in shipped("risus").items()
        ]
    else:
        every = list(_steps(party.design, 1 if spot is Spot.ADD else -1))
    return [change for change in every if WORKSHOP.appraise(change[2], (), party.budget).legal]


def summary(design: Data) -> tuple[Line, ...]:
    return tuple(Line("{part}", {"part": line}) for line in WORKSHOP.summary(design))


def refit(party: Party) -> Camp:
    offers = []
    for word, label, design in changes(party, party.spot):
        left = party.budget - WORKSHOP.appraise(design).cost
        about = Line(f"It leaves you {counted(left, 'point')}.")
        if party.spot is Spot.SWAP:
            about = Line(f"{{parts}}. {about.text}", {"parts": ". ".join(WORKSHOP.summary(design))})
        offers.append(CampOffer(word, label, about))
    if party.spot is Spot.ADD:
        offers.append(
            CampOffer(Spot.TRIM.value, Line("Take something off"), Line("You get its points back."))
        )
        offers.append(CampOffer(Spot.SWAP.value, Line("Start again"), Line("Swap to a ready-made design.")))
    offers.append(CampOffer(BACK, Line("Done"), Line("Points that you don't spend are kept.")))
    question = Line(f"You have {counted(party.spare_points, 'point')} to spend. {_QUESTIONS[party.spot]}")
    return Camp(question, tuple(offers), "The workshop", summary(party.design))


def change(party: Party, word: str) -> tuple[Party, list[Line]]:
    label, design = next(change[1:] for change in changes(party, party.spot) if change[0] == word)
    party, _ = rebuilt(party.at(Spot.ADD if party.spot is Spot.SWAP else party.spot), design)
    return party, [evolve(label, text=f"You chose: {label.text}.")]


def rebuilt(party: Party, design: Data) -> tuple[Party, list[Line]]:
    if problems := WORKSHOP.appraise(design, (), party.budget).problems:
        raise NotAllowed(problems[0])
    own = party.crew[0]
    told = [Line("You rebuilt {name}.", {"name": own.name})] * (design != own.design)
    return party.with_own(evolve(own, design=design)), told
