"""A run as it is stored, and the checks on one that is read back. See docs/reference/files.md."""

from pathlib import Path
from string import Formatter

from attrs import evolve

from game.ai.registry import players_of
from game.bad_input import BadInput, errors_in
from game.campaign.registry import campaign_rules
from game.campaign.route import MOST_LANES
from game.campaign.rules import Line
from game.campaign.run import TIERS, Run, RunPhase, new_run
from game.engine.setup import MOST_SIDES, Setup
from game.rules import rulebook_named
from game.storage.converter import from_json, to_json
from game.storage.old_runs import from_version_1
from game.storage.optional_rules import is_rule
from game.storage.saves.schema import stored_unit, unit_of
from game.storage.stored_json import Format, read_seed
from game.storage.values import Given

RUN = Format("hexmecha-run", 2, "run", migrations=(from_version_1,))
# The keys are the fields of `Run`. Every run has these, in this order. Any later one needs a default.
_FIRST_KEYS = (
    "rulebook",
    "seed",
    "tier",
    "gentle",
    "pilot",
    "stage",
    "path",
    "steps",
    "party",
    "story",
    "route",
)
_MOST_BATTLES = 99


def text_of(run: Run) -> str:
    return RUN.text(dict.fromkeys(_FIRST_KEYS) | to_json(run) | {"seed": str(run.seed)})


def read_run(path: Path, rulebook: str) -> Run:
    """Raises `BadInput` with the key that is wrong. `check_playable` looks deeper."""
    data = RUN.read(path)
    with errors_in(path):
        if missing := [key for key in _FIRST_KEYS if key not in data]:
            raise BadInput(f'"{missing[0]}": it is missing')
        run = from_json(data | {"seed": 0}, Run)
        if run.rulebook != rulebook:
            raise BadInput(f'"rulebook": it must be "{rulebook}"')
        Given(run.tier, '"tier"').number(1, TIERS)
        if run.colour is not None:
            Given(run.colour, '"colour"').number(1, MOST_SIDES)
        party = from_json(run.party, campaign_rules(rulebook).party_kind, "party")
        run = evolve(run, seed=read_seed(Given(data["seed"], '"seed"')), party=party)
        _check_route(run)
        _check_progress(run)
    return run


def _check_route(run: Run) -> None:
    Given(len(run.route), 'the length of "route"').number(1, _MOST_BATTLES)
    rulebook, players = rulebook_named(run.rulebook), players_of(run.rulebook)
    for index, (row, ahead) in enumerate(zip(run.route, [*run.route[1:], ()], strict=True)):
        Given(len(row), f'the length of "route[{index}]"').number(1, MOST_LANES)
        for lane, stop in enumerate(row):
            right = {
                "depth": stop.depth == index + 1,
                "lane": stop.lane == lane,
                "onward": bool(stop.onward) == bool(ahead) and set(stop.onward) <= set(range(len(ahead))),
                "player": stop.player in players,
                "rules": all(is_rule(rulebook, rule) for rule in stop.rules),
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
    passed = sum(chapter.passed for chapter in run.story)
    if passed != len(run.path) - unwon or (not unwon and (run.stage is RunPhase.WON) == bool(lanes)):
        raise BadInput('"stage": it does not fit "path" and "story"')
    if run.stage is RunPhase.CAMP and not run.story and not new_run(run.rulebook, run.seed).camp:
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
        best = campaign.finds(run.party).best
        assert not best or _can_be_said(best[1])
        if run.stage is RunPhase.CAMP:
            assert run.camp
            assert all(map(_can_be_said, run.camp.notes))
            for offer in run.camp.open_offers:
                run.take(offer.word)
            if rulebook_named(run.rulebook).workshop:
                _check_units(campaign.setup(run.party, run.route[0][0], 0))
        for stop in (stop for row in run.route for stop in row):
            place = f"route[{stop.depth - 1}][{stop.lane}]"
            assert stop.theme in campaign.themes
            campaign.briefing(run.party, stop)
        trials = [run] if run.stage is RunPhase.BATTLE else [run.go(stop.lane) for stop in run.open_choices]
        assert trials or run.camp
        for trial in trials:
            place = f"route[{trial.stop.depth - 1}][{trial.stop.lane}]"
            if trial.stop.is_fight:
                _check_units(trial.battle().setup)
            else:
                assert trial.camp
    except Exception as fault:
        if isinstance(fault, BadInput) and str(fault).startswith(str(path)):
            raise
        raise BadInput(f'{path}: "{place}": the run can\'t go on with this.') from None
