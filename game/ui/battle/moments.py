"""A match's big moments, weighed and put in words, for any rulebook. Nothing here draws."""

from collections.abc import Collection, Iterator
from itertools import groupby
from typing import NamedTuple

from game.engine.aim import AimKind
from game.engine.match import Match
from game.engine.rulebook import Over, Position
from game.hexes.coords import Hex, number_of
from game.hexes.terrain import Terrain
from game.ui.battle.feats import Feat, FeatKind, round_up_to
from game.ui.battle.presenter import Presenter
from game.ui.battle.view import Pool
from game.ui.draw.canvas import clip
from game.ui.draw.colours import Colour
from game.ui.draw.scene import Build, Health
from game.ui.registry import feat_finder_for, presenter_for
from game.ui.skin import Skin

_NAME_WIDE = 20
_FAR = 4
# A round with so many units is long to watch, and some critter falls in most of them.
_CROWD = 8
_COMMON_IN_A_CROWD = (FeatKind.SWEEP, FeatKind.GORGE, FeatKind.CROSSFIRE, FeatKind.CHAIN)
_NO_RANGE = (FeatKind.MINE, FeatKind.WILD_ENTRANCE, FeatKind.BOSS_ANGRY)


class _Telling(NamedTuple):
    weight: int
    title: str
    sentence: str


_TELLINGS = {
    FeatKind.HIT: _Telling(0, "A HIT!", "{unit} lands the {weapon} on {target}{far}!"),
    FeatKind.LONG_SHOT: _Telling(20, "WHAT A SHOT!", "{unit} lands the {weapon} on {target}{far}!"),
    FeatKind.KNOCK_OUT: _Telling(50, "KNOCKED OUT!", "{unit} knocks out {target} with the {weapon}{far}!"),
    FeatKind.MINE: _Telling(70, "BOOM!", "Tick, tick, boom! {unit}'s mine knocks out {target}!"),
    FeatKind.THEFT: _Telling(80, "STOLEN!", "{unit} steals {target}, right in the middle of the battle!"),
    FeatKind.BOSS_ENTRANCE: _Telling(0, "{BOSS}!", "Here comes {target}, {boss}!"),
    FeatKind.BOSS_FALL: _Telling(
        120, "{BOSS} IS OUT!", "{unit} knocks out {target}, {boss}, with the {weapon}!"
    ),
    FeatKind.WILD_ENTRANCE: _Telling(100, "HERE COMES {target}!", "{about}"),
    FeatKind.BOSS_ANGRY: _Telling(95, "{target} IS ANGRY!", "{target} is angry now. Look at the new marks!"),
    FeatKind.BOSS_TRICKED: _Telling(120, "OUTWITTED!", "{unit} outwits {target}, who is out at last!"),
    FeatKind.CRITTER_OUT: _Telling(15, "GOT ONE!", "{unit} sees off {target}!"),
    FeatKind.SWEEP: _Telling(
        90, "{about} IN ONE ROUND!", "{target} is out. That makes {about} in one round!"
    ),
    FeatKind.GORGE: _Telling(60, "DOWN IT GOES!", "Over the edge goes {target}. {unit} waves goodbye!"),
    FeatKind.CROSSFIRE: _Telling(65, "OOPS!", "{unit} knocks out {target}, on its own side!"),
    FeatKind.CHAIN: _Telling(75, "CHAIN REACTION!", "{unit} sets off {about} bangs in one round!"),
}


class Fighter(NamedTuple):
    """A unit as it was at some point of a battle."""

    letter: str
    side: int
    name: str
    at: Hex
    build: Build
    health: Health
    # The colours of the parts that it is made of.
    paints: tuple[Colour, ...] = ()


class Moment(NamedTuple):
    kind: FeatKind
    weight: float
    round: int
    unit: Fighter
    target: Fighter
    # Its name in the skin's words, and the Bolly weapon that it looks like.
    weapon_name: str
    weapon: str
    dice: tuple[Pool, ...]
    damage: int
    # 0 where there is no map.
    hexes: int
    # What the target stood on.
    terrain: Terrain
    title: str
    sentence: str
    # The side that brought it about, if that is not `unit`'s.
    credit: int = 0

    @property
    def side(self) -> int:
        return self.credit or self.unit.side


def fighters_in(presenter: Presenter, state: Position) -> dict[str, Fighter]:
    view = presenter.view(state)
    paints = {piece.token.letter: piece.token.paints for piece in view.scene.pieces}
    return {
        card.letter: Fighter(
            card.letter,
            card.side,
            clip(card.name, _NAME_WIDE),
            card.at,
            card.build,
            Health(max(0, card.health.left), card.health.full),
            paints.get(card.letter, ()),
        )
        for card in view.cards
        if not card.unseen
    }


def moments_of(match: Match, skin: Skin) -> list[Moment]:
    """Every blow that landed on an enemy, big or small, round by round."""
    presenter = presenter_for(match.setup.rulebook, skin.dressed(match.setup.sides))
    rounds = groupby(range(len(match.turns)), lambda number: _round_of(match, number))
    spans = (range(numbers[0], numbers[-1] + 1) for numbers in (list(group) for _, group in rounds))
    feats = (feat for span in spans for feat in _feats(match, presenter.skin, span) if feat.kind.is_blow)
    return [moment for feat in feats if (moment := _moment(match, presenter, feat))]


def best_moment(match: Match, skin: Skin, sides: Collection[int] = ()) -> Moment | None:
    """The weightiest that those sides made, or that anyone did. Of equals, the later."""
    own = [moment for moment in moments_of(match, skin) if not sides or moment.side in sides]
    return max(reversed(own), key=lambda moment: moment.weight, default=None)


def moment_to_show(match: Match, presenter: Presenter) -> Moment | None:
    """The round's one big moment, if the latest turn is the time for it."""
    last = len(match.turns) - 1
    if last < 0:
        return None
    round, played = _round_of(match, last), round_up_to(match, last)
    if played[0] == 0 and _boss(match) and not match.midway:
        return _boss_entrance(match, presenter) if last == 0 else None
    simultaneous = feat_finder_for(match.setup.rulebook).simultaneous
    if simultaneous and not isinstance(match.ask, Over) and match.rulebook.round(match.state) == round:
        return None
    big = [feat for feat in _feats(match, presenter.skin, played) if feat.kind.is_big]
    if sum(unit.active for unit in match.rulebook.units(match.turns[played[0]].before)) >= _CROWD:
        big = [feat for feat in big if feat.kind not in _COMMON_IN_A_CROWD]
    if not simultaneous and any(feat.turn < last for feat in big):
        return None
    moments = filter(None, (_moment(match, presenter, feat) for feat in big))
    return max(moments, key=lambda moment: moment.weight, default=None)


def opening_moments(match: Match, presenter: Presenter) -> list[Moment]:
    """What to show before anything has been played."""
    if match.turns or match.midway:
        return []
    feats = feat_finder_for(match.setup.rulebook).opening(presenter.skin, match.state)
    return [moment for feat in feats if (moment := _moment(match, presenter, feat))]


def _round_of(match: Match, turn: int) -> int:
    return match.rulebook.round(match.turns[turn].before)


def _boss(match: Match) -> str | None:
    """The aim's, unless it is a critter: its rulebook tells of those."""
    aim = match.setup.aim
    if not (aim and aim.unit and aim.kind is AimKind.BOSS):
        return None
    return None if match.setup.units[number_of(aim.unit) - 1].critter else aim.unit


def _feats(match: Match, skin: Skin, round: range) -> Iterator[Feat]:
    for feat in feat_finder_for(match.setup.rulebook).find(skin, match.turns, round):
        boss_fell = feat.kind.puts_out and feat.target == _boss(match)
        yield feat._replace(kind=FeatKind.BOSS_FALL) if boss_fell else feat


def _boss_entrance(match: Match, presenter: Presenter) -> Moment | None:
    aim, start = match.setup.aim, match.turns[0].before
    assert aim
    heroes = [unit.letter for unit in match.rulebook.units(start) if unit.side == aim.side]
    return _moment(match, presenter, Feat(FeatKind.BOSS_ENTRANCE, 0, start, heroes[0], aim.unit or ""))


def _moment(match: Match, presenter: Presenter, feat: Feat) -> Moment | None:
    """None for a blow on a friend, or if either unit is out of sight, as a pilot who has climbed in is."""
    fighters, say, setup = fighters_in(presenter, feat.before), presenter.skin.say, match.setup
    unit, target = fighters.get(feat.unit), fighters.get(feat.target)
    if not (unit and target and setup.enemies(feat.credit or unit.side, target.side)):
        return None
    left = max(1, target.health.left - feat.pending)
    losing = left if feat.kind.puts_out else min(left, feat.damage)
    target = target._replace(health=Health(left, target.health.full, losing))
    unit = unit._replace(name=clip(feat.unit_name, _NAME_WIDE) or unit.name)
    hexes = unit.at.distance(target.at) if match.rulebook.needs_map and feat.kind not in _NO_RANGE else 0
    telling = _TELLINGS[feat.kind]
    far = say(", from {hexes} hexes away", hexes=hexes) if hexes >= _FAR else ""
    weapon = clip(feat.weapon_name, _NAME_WIDE)
    # Among critters, a mecha that must be beaten is a rival.
    boss = say("your rival" if setup.wild and _boss(match) else "the boss")
    facts = {"unit": unit.name, "target": target.name, "weapon": weapon, "far": far, "boss": boss}
    sentence = say(telling.sentence, about=feat.about, **facts)
    last_legs = feat.kind is FeatKind.KNOCK_OUT and 0 < 3 * unit.health.left <= unit.health.full
    if last_legs:
        sentence = say("Barely standing, {sentence}", sentence=sentence)
    return Moment(
        feat.kind,
        telling.weight + 10 * losing / target.health.full + min(hexes, 6) + 5 * last_legs,
        match.rulebook.round(feat.before),
        unit,
        target,
        weapon,
        feat.weapon,
        feat.dice,
        feat.damage,
        hexes,
        setup.board.terrain_at(target.at) if match.rulebook.needs_map else Terrain.OPEN,
        say(telling.title, target=target.name.upper(), about=feat.about, BOSS=boss.upper()),
        sentence,
        feat.credit,
    )
