"""Giants' answers to the shared workshop, design files and set-up."""

from collections.abc import Iterable, Iterator, Sequence

from game.engine.data import Data
from game.engine.design import FAIR, Appraisal, Charge
from game.engine.form import Flag, Form
from game.engine.rating import Rater
from game.rules.giants.action_table import ACTION_RULES
from game.rules.giants.fair import FREE_BULK, bulk_dice, bulk_of
from game.rules.giants.form import (
    BEST_PILOT_STAT,
    BEST_ROBOT_STAT,
    DESIGN,
    EXTRAS,
    FRESH,
    LARGEST,
    PILOT_POINTS,
    ROBOT_POINTS,
    SMALLEST,
    TRUE_DESIGN,
    TRUE_LARGEST,
    kind_of,
)
from game.rules.giants.rating import GiantsRater
from game.rules.giants.robot import MOST_CREW, PILOT_STATS, Kind, Robot, Stat, Stats, crew_needed, robot_of
from game.rules.giants.state import TRUE_SIZE, Action


def _stat_problems(whose: str, words: Iterable[str], stats: Stats, best: int, points: int) -> Iterator[str]:
    for word, value in zip(words, stats, strict=True):
        if not 1 <= value <= best:
            yield f"The {whose}'s {word} is {value}. Make it 1 to {best}."
    if sum(stats) > points:
        yield f"The {whose}'s stats add up to {sum(stats)}. Make them {points} or less."


def _module_points(robot: Robot) -> int:
    return sum(module.points for module in robot.modules)


def _problems(robot: Robot, budget: int, largest: int) -> Iterator[str]:
    if not SMALLEST <= robot.size <= largest:
        or_rule = f", or use the rule {TRUE_SIZE}" * (largest < robot.size <= TRUE_LARGEST)
        yield f"The size is {robot.size}. Make it {SMALLEST} to {largest}{or_rule}."
    yield from _stat_problems("robot", Stat, robot.stats, BEST_ROBOT_STAT, budget)
    pilot = robot.pilot or Stats()
    yield from _stat_problems("pilot", PILOT_STATS.values(), pilot, BEST_PILOT_STAT, PILOT_POINTS)
    for module in dict.fromkeys(robot.modules):
        if robot.modules.count(module) > 1:
            yield f"It has {module} more than once. Keep one."
    if robot.modules and _module_points(robot) > robot.stats.design:
        yield (
            f"The modules cost {_module_points(robot)}, and design is {robot.stats.design}. "
            "Take one off, or raise the robot's design."
        )


class GiantsWorkshop:
    form: Form = DESIGN
    extras: Form = EXTRAS
    fresh: Data = FRESH
    rater: Rater = GiantsRater()
    switches: tuple[Flag, ...] = (
        Flag(FAIR, "Fair fights", "A robot with a lot of bulk is easier to hit."),
        Flag(TRUE_SIZE, "True size", f"Build as big as size {TRUE_LARGEST}."),
    )

    def shown_form(self, rules: Sequence[str]) -> Form:
        return TRUE_DESIGN if TRUE_SIZE in rules else self.form

    def appraise(self, design: Data, rules: Sequence[str] = (), budget: int | None = None) -> Appraisal:
        """The cost is the robot's stats."""
        robot, budget = robot_of(design), ROBOT_POINTS if budget is None else budget
        largest, crew = LARGEST, crew_needed(min(robot.size, LARGEST), rules)
        if TRUE_SIZE in rules:
            largest, crew = TRUE_LARGEST, min(MOST_CREW, crew_needed(min(robot.size, TRUE_LARGEST), rules))
        derived = {
            "size": robot.size,
            "sp": robot.sp,
            "ep": robot.ep,
            "mp": robot.stats.speed,
            "shot_range": ACTION_RULES[Action.SHOOT].reach + robot.stats.scanner,
            "crew": crew,
            "module_points": _module_points(robot),
            "pilot_points": sum(robot.pilot or ()),
        }
        warnings = []
        if FAIR in rules:
            derived |= {"bulk": bulk_of(robot), "extra_dice_against": (dice := bulk_dice(robot))}
            told = f"Its bulk is {bulk_of(robot)}. That is over {FREE_BULK}, so attacks on it gain"
            warnings = [f"{told} {dice} {'die' if dice == 1 else 'dice'}."] * bool(dice)
        bill = tuple(Charge(f"{stat} {robot.stats.of(stat)}", robot.stats.of(stat)) for stat in Stat)
        problems = tuple(_problems(robot, budget, largest))
        return Appraisal(sum(robot.stats), budget, bill, derived, problems, tuple(warnings))

    def needs_design(self, extras: Data) -> bool:
        return kind_of(extras) is Kind.ROBOT

    def unfit(self, design: Data | None, extras: Data, rules: Sequence[str]) -> Sequence[str]:
        if not self.needs_design(extras):
            return [f'A {kind_of(extras)} has no design. Take out "design" or "kind".'] if design else []
        return self.appraise(design, rules).problems if design else ["Give it a design."]

    def league(self, design: Data, rules: Sequence[str] = ()) -> str:
        return ""

    def summary(self, design: Data) -> Sequence[str]:
        robot = robot_of(design)
        stats = robot.stats
        return [
            f"Size {robot.size}, {robot.sp} SP, {robot.ep} EP",
            f"Power {stats.power}, scanner {stats.scanner}",
            f"Toughness {stats.toughness}, speed {stats.speed}",
            ", ".join(robot.modules).replace("-", " ").capitalize() or "No modules",
        ]


WORKSHOP = GiantsWorkshop()
