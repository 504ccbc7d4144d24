"""What can be met by the road: a picture, three lines, and a choice with a risk."""

from typing import NamedTuple

from game.campaign.bolly.party import Kind, Upgrade


class Result(NamedTuple):
    """`hp` is the hero's if it is lost, and everyone's if it is gained. It never takes the last one."""

    told: str
    hp: int = 0
    scrap: int = 0
    houses: int = 0
    gift: Kind | Upgrade | None = None


class Way(NamedTuple):
    """With a `bad` result, a die must show `needs` or more for the `good` one."""

    label: str
    good: Result
    needs: int = 1
    bad: Result | None = None
    price: int = 0


class Event(NamedTuple):
    title: str
    lines: tuple[str, str, str]
    ways: tuple[Way, ...]


EVENTS = {
    "kitten": Event(
        "A kitten up a pylon",
        (
            "Something small is mewing, very high up.",
            "The wires round it fizz and crackle.",
            "An old lady looks up at you hopefully.",
        ),
        (
            Way(
                "Climb up",
                Result("Got it! She gives you something from her shed.", gift=Kind.PART),
                3,
                Result("ZAP! The kitten strolls down by itself.", hp=-3),
            ),
            Way("Hold out some fish", Result("It takes an hour, but it works.", scrap=2)),
        ),
    ),
    "wreck": Event(
        "A rusty giant",
        (
            "An old mecha sits by the road, covered in moss.",
            "One light is still blinking, deep inside.",
            "Something is ticking, too.",
        ),
        (
            Way(
                "Reach inside",
                Result("You pull out something that still works.", gift=Kind.PART),
                3,
                Result("So that is what was ticking.", hp=-4),
            ),
            Way("Take the loose bolts", Result("Every little helps.", scrap=3)),
        ),
    ),
    "well": Event(
        "A wishing well",
        ("The sign says ONE WISH EACH.", "Under that, it says NO REFUNDS.", "Far below, something glints."),
        (
            Way(
                "Make a wish",
                Result("Sparkles shoot up and settle on you.", gift=Kind.IMPROVE),
                3,
                Result("Plop. That is all."),
                price=2,
            ),
            Way(
                "Fish in it",
                Result("Other people's wishes!", scrap=7),
                4,
                Result("You get your head stuck.", hp=-2),
            ),
        ),
    ),
    "tinker": Event(
        "The tinker's cart",
        (
            "A cart clanks up, hung with pots and springs.",
            '"I can make anything better!" says the tinker.',
            "Both of his eyebrows are missing.",
        ),
        (
            Way(
                "Let him experiment",
                Result("Even he looks surprised.", gift=Kind.IMPROVE),
                3,
                Result("BANG! Now you know about the eyebrows.", hp=-3),
            ),
            Way(
                "Buy his tool kit",
                Result("It is the one thing that he didn't make.", gift=Upgrade.TOOLS),
                price=6,
            ),
            Way("Have a cup of tea", Result("It tastes of oil. Lovely.", hp=2)),
        ),
    ),
    "sleeper": Event(
        "A snoring heap",
        (
            "A huge critter is asleep on a pile of treasure.",
            "Its snores rattle the windows in the village.",
            "You are not built for tiptoeing.",
        ),
        (
            Way(
                "Grab an armful",
                Result("It only rolls over.", scrap=10),
                4,
                Result("It wakes, and stamps off through the village.", houses=-2),
            ),
            Way("Take a bit from the edge", Result("Gently does it.", scrap=3)),
        ),
    ),
    "bridge": Event(
        "The broken bridge",
        (
            "The bridge is down, and the builders can't cross.",
            "They have carts full of bricks for the village.",
            "You are just about long enough.",
        ),
        (
            Way(
                "Be the bridge",
                Result("The carts roll over your back.", houses=3),
                3,
                Result("They get across. But bricks are heavy!", hp=-4, houses=3),
            ),
            Way("Carry one cart over", Result("It is a start.", houses=1)),
        ),
    ),
    "fair": Event(
        "The fair",
        (
            "Ring the bell, and win a prize!",
            "The stallholder has not seen how big you are.",
            "There is a smell of hot doughnuts.",
        ),
        (
            Way(
                "Swing the hammer",
                Result("DING! The bell lands in the next field.", gift=Upgrade.PLATES),
                4,
                Result("You hit your own foot.", hp=-2),
            ),
            Way("Eat doughnuts", Result("Everyone feels better.", hp=3)),
        ),
    ),
    "storm": Event(
        "Thunder and lightning",
        (
            "Black clouds roll over the rooftops.",
            "Lightning always picks the tallest thing.",
            "Today, that could be you.",
        ),
        (
            Way(
                "Stand tall",
                Result("You catch it, and glow all over!", gift=Kind.IMPROVE),
                3,
                Result("The houses are safe. You are smoking.", hp=-4),
            ),
            Way("Shelter and rest", Result("You nap, but a roof is struck.", hp=4, houses=-1)),
        ),
    ),
    "pilot": Event(
        "Somebody waving",
        (
            "A pilot is waving a sock on a stick.",
            "Her little mecha is stuck fast in a bog.",
            '"Get me out, and I will come with you!"',
        ),
        (
            Way(
                "Heave!",
                Result("Out she pops.", gift=Kind.MATE),
                5,
                Result("Something goes twang. She stays put.", hp=-3),
            ),
            Way("Give her a lift home", Result("She leaves you what she can spare.", scrap=4)),
        ),
    ),
    "egg": Event(
        "A shiny egg",
        (
            "It is as big as a shed, and it is warm.",
            "It might be full of treasure.",
            "It might be full of teeth.",
        ),
        (
            Way(
                "Crack it open",
                Result("No teeth!", scrap=3, gift=Kind.PART),
                4,
                Result("Teeth.", hp=-2, houses=-1),
            ),
            Way("Sell it", Result("Now it is somebody else's problem.", scrap=4)),
        ),
    ),
    "spring": Event(
        "A hot spring",
        (
            "Steam curls up from a bright blue pool.",
            "They say that it smooths out any dent.",
            "Now and then, the middle of it rumbles.",
        ),
        (
            Way(
                "Dive in",
                Result("Aaah. Good as new.", hp=9),
                3,
                Result("WHOOSH! You come down in a hedge.", hp=-2),
            ),
            Way("Paddle", Result("That is nice on the toes.", hp=3)),
        ),
    ),
    "gnome": Event(
        "A gnome with a die",
        (
            "A gnome sits on a toadstool, rolling a die.",
            '"Fancy a game?" he grins.',
            "You check the die. It seems to be fair.",
        ),
        (
            Way(
                "Bet your scrap",
                Result("He pays up, grumbling.", scrap=11),
                4,
                Result("He giggles, and is gone."),
                price=3,
            ),
            Way(
                "Play for his sack",
                Result("He stamps his foot, and hands it over.", gift=Kind.PART),
                4,
                Result("Your forfeit is to be a climbing frame.", hp=-2),
            ),
            Way("Just chat", Result("He tells you where he dropped something.", scrap=2)),
        ),
    ),
    "flood": Event(
        "The creaking dam",
        (
            "Water is squirting through a crack in the dam.",
            "The village is just below.",
            "The crack is about the size of you.",
        ),
        (
            Way(
                "Plug it yourself",
                Result("It holds! The mayor brings a present.", gift=Kind.PART),
                3,
                Result("It holds, but you are badly squashed.", hp=-4),
            ),
            Way(
                "Carry everyone uphill",
                Result("All are safe and grateful, but a house floats off.", scrap=5, houses=-1),
            ),
        ),
    ),
    "race": Event(
        "The great race",
        (
            "Six mecha are revving at a chalk line.",
            "The winner gets a box of critter traps.",
            "There are no rules, and one very sharp bend.",
        ),
        (
            Way(
                "Join in",
                Result("First, by a nose!", scrap=3, gift=Upgrade.TRAPS),
                3,
                Result("You find the bend.", hp=-3),
            ),
            Way("Sweep up afterwards", Result("A lot of bits fell off.", scrap=4)),
        ),
    ),
}
