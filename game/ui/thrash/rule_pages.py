"""Thrash's help pages and tips, in plain words."""

from collections.abc import Iterator

from game.engine.design import FAIR
from game.engine.rulebook import Choice
from game.hexes.terrain import Terrain
from game.rules.thrash.actions import RECHARGE_COST, STEADY_COST, STRUGGLE_COST
from game.rules.thrash.attacks import JUMP_AP, MOST_FAIR_ATTACKS, REACTION_COSTS
from game.rules.thrash.build.bounds import POINTS
from game.rules.thrash.build.workshop import FAIR_ABOUT
from game.rules.thrash.hiding import ANALYSIS, hiders
from game.rules.thrash.movement import LEAP_STEPS
from game.rules.thrash.moves import WIDE
from game.rules.thrash.odds import RAGE, WEIGHTLESS
from game.rules.thrash.rule_names import BOOK, COVER, LAND, SEA, SPACE
from game.rules.thrash.state import FALL, FLYING_HEIGHT, LAST_ROUND, Reaction, State, Step
from game.rules.thrash.upkeep import DAZE, GETTING_UP, RAGE_OVER
from game.ui.battle.ground_words import terrain_texts
from game.ui.battle.presenter import CardFace, pages_of
from game.ui.page import Page
from game.ui.skin import Skin
from game.ui.thrash.position import DOWN_SIGN, FLYING_SIGN, SKIMMING_SIGN, UNSEEN_SIGN
from game.ui.thrash.sums import WIDE_RULE

TERRAIN = terrain_texts(
    easy="Easy going: 1 AP a step.",
    enter="Roll {needs} or more as you step in, or lose {loses} AP.",
    leave="Roll {needs} or more to walk out. If you fail, you can't walk any more this turn.",
    leap=f"Leap straight over one hex of it, for {LEAP_STEPS} steps.",
)
HILLS = "One level up or down counts as 2 steps. Two levels is too steep to walk."
_AP = "Everything that you do costs action points (AP). You get them back on your next turn."
_REACT = "AP that you don't spend can pay for a dodge, a block or a shield when you are attacked."
_SHOCK = "Health that you lose adds to shock. If shock goes past your stability, you fall over."
_EP = "Energy runs boosters, beams and gadgets. You can never spend your last one."
_ODDS = "The sums under the map make up your chance. Press O, or click them, to have them explained."
_HEIGHT = (
    f"Press A to climb or Z to dive, a step each. {FLYING_SIGN}3 on a flyer means that it is at height 3."
)
_UNSEEN = (
    f"A grey enemy with {UNSEEN_SIGN} was last seen there. Search, or try to move onto its hex, to find it."
)
_CHAPTERS = {
    "How to play": (
        ("To win", "Take away all of every enemy's health (HP)."),
        (
            "Who first",
            "Each round, every mecha rolls a 10-sided die and adds its Response. Highest goes first.",
        ),
        ("AP", _AP),
        ("Your turn", "Move and attack in any order. Each line of the menu shows its cost and its chance."),
        ("Save some", _REACT),
        ("EP", _EP),
        ("Shock", f"{_SHOCK} Your card shows both, as in 12/35."),
        ("Time", f"After round {LAST_ROUND}, the side with the biggest share of its health left wins."),
    ),
    "Moving": (
        ("Steps", "A step costs 1 AP. You have only so many steps a turn, but can split them up."),
        ("Pace", "End your turn 3, 6 or 9 hexes from where you began, and your defence goes up 1, 2 or 3."),
        (
            "Fly",
            f"Go over anything, {FLYING_HEIGHT} levels up. A jump at you costs {JUMP_AP} AP more.",
        ),
        ("Skim", "Twice as many steps, and every second one is free."),
        ("Booster", "It costs 1 EP to start, and more as it runs."),
        ("Hills", HILLS),
        *((kind.capitalize(), text) for kind, text in TERRAIN.items() if kind is not Terrain.OPEN),
    ),
    "Attacks": (
        ("Two a turn", "You can attack twice a turn, but not twice with the same weapon."),
        ("To hit", "Roll a 10-sided die and add your skill. Match their defence to hit. A 1 always misses."),
        ("Critical", "A 10 always hits, ignores armour and jams a weapon for a turn."),
        ("Damage", "4d6+3 means: roll four 6-sided dice and add 3."),
        ("Soak", "The target rolls too. Its Stamina and armour take away some of the damage."),
        ("Guns", "Each shot uses ammo. They are poor from the next hex, and reach further from high up."),
        ("Bare hands", "With no weapon, you can still punch, kick or ram an enemy that is next to you."),
        ("Dodge", f"{REACTION_COSTS[Reaction.DODGE].ap} AP. You are harder to hit."),
        ("Block", f"{REACTION_COSTS[Reaction.BLOCK].ap} AP. You soak twice as much."),
        ("Shield", f"{REACTION_COSTS[Reaction.SHIELD].ap} AP. It stops a lot of damage, but wears out."),
        (
            "Fallen",
            f"You lose all your AP now, and {GETTING_UP} more next turn. Till then you are easier to hit.",
        ),
        ("Steady", f"{STEADY_COST.ap} AP. Your shock goes back to 0."),
        ("Recharge", f"{RECHARGE_COST.ap} AP. Get back EP, if your generator can."),
    ),
    "Extras": (
        ("Barrier", "A reaction that costs 1 EP and no AP. It takes the damage until it is empty."),
        ("Cloak", "Pay 1 EP as your turn starts, and you are harder to hit until the next."),
        ("Teleport", "Vanish, and appear on another hex. It costs AP and EP."),
        ("Weak points", "You can aim at them. It is harder to hit, but does half as much damage again."),
        ("Tangled", f"You can't move until you break free. Trying costs {STRUGGLE_COST.ap} AP."),
        ("Thrown", "Some weapons can be thrown. If one doesn't come back, go next to it to pick it up."),
        ("Rage", f"Lose more than {RAGE_OVER} health between turns, and your attacks do {RAGE} more damage."),
        ("Hot", "A hot mecha hurts its pilot every turn. Do nothing for a turn to cool it."),
        ("Forms", "Change shape once a turn. Each form has its own legs, armour and booster."),
        ("Merge", "Parts that stand together can join into one giant. It splits when its EP runs out."),
        ("Pod", "When the mecha is out, its pod plays on."),
        ("Sea, space", "Walking is half as fast. A booster works only if it was made for that place."),
        ("Leaks", "In the sea or in space, the pilot of a mecha that is not sealed loses health every turn."),
        ("Zero g", f"In space, a pilot with no training attacks at -{WEIGHTLESS}."),
    ),
    "Fair fights": (
        ("", "These are added when Fair fights is on."),
        ("Wide", WIDE_RULE),
        (
            "Overload",
            "A mecha that is too strong for its points loses more HP to each hit. Its sheet says so.",
        ),
        ("By the book", f"You can make {MOST_FAIR_ATTACKS} attacks a turn at most."),
    ),
    "By the book": (
        ("", "These take the place of the usual rules when By the book is on."),
        ("Attacks", "Make as many as your AP pays for, with any weapon."),
        ("Guards", "A shield or barrier lets nothing through. A barrier stays up all round."),
        ("Height", "A flyer can climb or dive, for a step each."),
        ("Up close", f"Only guns reach another height. On foot, you can jump one level, for {JUMP_AP} AP."),
        ("Falling", f"If your booster stops, you lose {FALL} HP for each level after the first."),
        ("Cloak", "For 1 EP a turn, enemies can't see you, attack you or react to you."),
        ("Unseen", "To find an enemy that is hiding, search, or try to move onto its hex."),
        ("Found", "Whoever you attack may spot you. To hide again, stay cloaked for a turn with no attack."),
        ("Time", f"A mecha that is still hiding after round {LAST_ROUND} counts as having no health."),
        ("Sharing", "On one screen, you take turns to look while anyone is hiding."),
        ("Sensors", f"They help you search. With sensors {ANALYSIS}, you can read all of an enemy's sheet."),
        ("Critical", f"It also hurts the pilot, who has up to {DAZE} AP less next turn."),
        ("Taking over", "When the pilot can't go on, a passenger takes over, and then the autopilot."),
        ("Eject", "The pilot jumps clear. The mecha is out, unless someone takes over."),
        ("Suits", "When a suit breaks, its wearer carries on, on foot."),
        ("Warships", "They can't dodge or block, and never fall over."),
    ),
}
_SCREEN_ADVICE = {
    "How to play": (
        ("Grey lines", "You can't do these now. Go to one to read why."),
        ("Sheet", "Press C, or click a card, to read all about a mecha."),
        ("Ranges", "Press R to see how far any weapon reaches. A dark hex with × on it is behind cover."),
        ("Signs", f"{FLYING_SIGN} is flying. {SKIMMING_SIGN} is skimming. {DOWN_SIGN} has fallen over."),
    ),
    "Moving": (("Move", "Click a lit hex twice. Or press M, point with the arrow keys, and press Enter."),),
    "Attacks": (("Odds", _ODDS),),
    "By the book": (("Climbing", _HEIGHT), ("Last seen", _UNSEEN)),
}
_OPTIONAL = {
    COVER: ("Cover", "Walls and high ground between two mecha block attacks."),
    BOOK: ("By the book", "Flyers climb and dive, cloaks hide, pilots get hurt, and only AP limits attacks."),
    FAIR: ("Fair fights", FAIR_ABOUT),
    LAND: ("On land", "The usual place for a battle."),
    SEA: ("Under water", "Walking is slow, and a mecha that is not sealed leaks."),
    SPACE: ("In space", "Walking is slow, a mecha that is not sealed leaks, and aiming takes training."),
}


def pages(skin: Skin) -> list[Page]:
    return pages_of(skin, _CHAPTERS, _SCREEN_ADVICE)


def optional_rule_face(skin: Skin, name: str) -> CardFace:
    if name.startswith(f"{POINTS.name}="):
        return CardFace(f"{POINTS.value([name])} points", (), skin.say(POINTS.about))
    title, text = map(skin.say, _OPTIONAL[name])
    return CardFace(title, (), text)


def tips(skin: Skin, state: State, choice: Choice) -> Iterator[tuple[str, str]]:
    unit = state.unit(choice.unit or "A")
    acting = choice.step == Step.ACTION
    wanted = (
        ("booster", choice.step == Step.BOOSTER, _EP),
        (
            "react",
            choice.step == Step.REACT,
            "A reaction uses the AP that you had left at the end of your turn.",
        ),
        ("unseen", acting and hiders(state, unit), _UNSEEN),
        ("height", acting and unit.flying and unit.kit.book, _HEIGHT),
        ("wide", any(move.word.startswith(WIDE) for move in choice.options), WIDE_RULE),
        ("ap", acting, _AP),
        ("grey", acting, "You can't do the grey lines now. Go to one to read why."),
        ("save", acting and unit.turn.acted, _REACT),
        ("odds", acting and any(move.target for move in choice.options), _ODDS),
        ("shock", acting and unit.shock, _SHOCK),
    )
    return ((name, skin.say(words)) for name, now, words in wanted if now)
