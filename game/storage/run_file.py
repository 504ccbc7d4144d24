"""A run as it is stored, and the checks on one that is read back. docs/saves.md describes the format."""

import re
from pathlib import Path
from string import Formatter
from typing import Any

from attrs import frozen

from game.ai.registry import players_of
from game.bad_input import BadInput
from game.campaign.registry import campaign_rules
from game.campaign.route import MOST_LANES, Route
from game.campaign.rules import Line
from game.campaign.run import TIERS, Chapter, Run, RunPhase
from game.engine.setup import Setup
from game.mapfiles.jsontext import parse_json
from game.mapfiles.textfile import read_text
from game.rules import rulebook_named
from game.storage.saves.json_data import from_json, to_json
from game.storage.saves.units import stored_unit, unit_of
from game.storage.saves.writing import json_of
from game.storage.values import Given

FORMAT = "hexmecha-run"
VERSION = 1
_MOST_BATTLES = 99


class FromTheFuture(BadInput):
    """Nothing is wrong with the file, so it stays where it is."""


@frozen
class StoredRun:
    format: str
    version: int
    rulebook: str
    # Text, since JSON readers round big numbers.
    seed: str
    tier: int
    gentle: bool
    pilot: str
    stage: RunPhase
    path: tuple[int, ...]
    steps: int
    party: dict[str, Any]
    story: tuple[Chapter, ...]
    route: Route


def text_of(run: Run) -> str:
    facts = (run.rulebook, str(run.seed), run.tier, run.gentle, run.pilot, run.stage, run.path, run.steps)
    return json_of(to_json(StoredRun(FORMAT, VERSION, *facts, to_json(run.party), run.story, run.route)))


def read_versioned(path: Path, format: str, version: int) -> dict[str, Any]:
    """The keys of a JSON file that says what it is."""
    text = read_text(path)
    try:
        data = parse_json(text)
    except BadInput as fault:
        raise BadInput(f"{path}: {fault}.") from None
    if not isinstance(data, dict) or data.get("format") != format:
        raise BadInput(f'{path}: it must have "format": "{format}" at the top.')
    if type(found := data.get("version")) is int and found > version:
        raise FromTheFuture(
            f"{path}: this was saved by a newer version of hexmecha. "
            "Update hexmecha to open it. The file has not been changed."
        )
    if found != version:
        raise BadInput(f'{path}: "version": it must be {version}.')
    return data


def read_run(path: Path, rulebook: str) -> Run:
    """Raises `BadInput` with the key that is wrong. `check_playable` looks deeper."""
    data = read_versioned(path, FORMAT, VERSION)
    try:
        stored_run = from_json(data, StoredRun)
        if stored_run.rulebook != rulebook:
            raise BadInput(f'"rulebook": it must be "{rulebook}"')
        if not re.fullmatch("-?[0-9]{1,4000}", stored_run.seed):
            raise BadInput('"seed": it must be a whole number, in quotes')
        Given(stored_run.tier, '"tier"').number(1, TIERS)
        party = from_json(stored_run.party, campaign_rules(rulebook).party_kind, "party")
        facts = (
            stored_run.tier,
            stored_run.gentle,
            stored_run.pilot,
            stored_run.route,
            party,
            stored_run.stage,
            stored_run.path,
            stored_run.story,
            stored_run.steps,
        )
        run = Run(rulebook, int(stored_run.seed), *facts)
        _check_route(run)
        _check_progress(run)
    except BadInput as fault:
        raise BadInput(f"{path}: {str(fault).rstrip('.')}.") from None
    return run


def _check_route(run: Run) -> None:
    Given(len(run.route), 'the length of "route"').number(1, _MOST_BATTLES)
    optional_rules, players = rulebook_named(run.rulebook).optional_rules, players_of(run.rulebook)
    for index, (row, ahead) in enumerate(zip(run.route, [*run.route[1:], ()], strict=True)):
        Given(len(row), f'the length of "route[{index}]"').number(1, MOST_LANES)
        for lane, stop in enumerate(row):
            right = {
                "depth": stop.depth == index + 1,
                "lane": stop.lane == lane,
                "onward": bool(stop.onward) == bool(ahead) and set(stop.onward) <= set(range(len(ahead))),
                "player": stop.player in players,
                "rules": set(stop.rules) <= set(optional_rules),
            }
            if wrong := [key for key, fits in right.items() if not fits]:
                raise BadInput(f'"route[{index}][{lane}].{wrong[0]}": it does not fit the route')


def _check_progress(run: Run) -> None:
    lanes = tuple(range(len(run.route[0])))
    for index, lane in enumerate(run.path):
        if lane not in lanes:
            raise BadInput(f'"path[{index}]": the route does not lead there')
        lanes = run.route[index][lane].onward
    unwon = run.stage in (RunPhase.BATTLE, RunPhase.LOST)
    if run.wins != len(run.path) - unwon or (not unwon and (run.stage is RunPhase.WON) == bool(lanes)):
        raise BadInput('"stage": it does not fit "path" and "story"')
    if run.stage is RunPhase.CAMP and not run.story:
        raise BadInput('"stage": there is no prize before the first battle')
    for index, chapter in enumerate(run.story):
        if (chapter.depth, chapter.lane) not in enumerate(run.path, 1):
            raise BadInput(f'"story[{index}]": that battle is not on "path"')
        if not all(map(_can_be_said, chapter.lines)):
            raise BadInput(f'"story[{index}].lines": each {{place}} in a line must be one of its "facts"')


def _can_be_said(line: Line) -> bool:
    try:
        places = [(name, how) for _, name, *how in Formatter().parse(line.text) if name is not None]
    except ValueError:
        return False
    return all(name.isidentifier() and name in line.facts and not any(how) for name, how in places)


def _check_units(setup: Setup) -> None:
    """As a saved battle's are."""
    rulebook = rulebook_named(setup.rulebook)
    for unit in setup.units:
        unit_of(stored_unit(unit, rulebook.needs_map), "a unit", rulebook)


def check_playable(path: Path, run: Run) -> None:
    """Tries what comes next, to catch any mix of edits that the other checks don't foresee."""
    campaign, place = run.campaign, "party"
    try:
        if fault := campaign.fault(run.party):
            raise BadInput(f'{path}: "party": {fault.rstrip(".")}.')
        campaign.crew(run.party)
        campaign.belongings(run.party)
        if run.stage is RunPhase.CAMP:
            assert run.camp
            for offer in run.camp.offers:
                run.take(offer.word)
            if rulebook_named(run.rulebook).workshop:
                _check_units(campaign.setup(run.party, run.stop, 0))
        for stop in (stop for row in run.route for stop in row):
            place = f"route[{stop.depth - 1}][{stop.lane}]"
            assert stop.theme in campaign.themes
            campaign.briefing(run.party, stop)
        for trial in [run] if run.stage is RunPhase.BATTLE else [run.go(stop.lane) for stop in run.choices]:
            place = f"route[{trial.stop.depth - 1}][{trial.stop.lane}]"
            _check_units(trial.battle().setup)
    except Exception as fault:
        if isinstance(fault, BadInput) and str(fault).startswith(str(path)):
            raise
        raise BadInput(f'{path}: "{place}": the run can\'t go on with this.') from None
