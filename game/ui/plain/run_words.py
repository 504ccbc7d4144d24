"""A run's mecha, stops, offers and medals as sentences."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.bad_input import either
from game.campaign.route import Stop, StopKind, lands_of
from game.campaign.rules import CampOffer, Line, Medal, Member
from game.campaign.run import Run
from game.ui.battle.aims import aim_in_brief
from game.ui.campaign.words import stop_name, told
from game.ui.registry import presenter_for
from game.ui.skin import Skin


class RunWords:
    def __init__(self, skin: Skin, rulebook: str) -> None:
        self._skin, self._rulebook, self._cards = skin, rulebook, skin.playing(rulebook).cards

    def told(self, line: Line) -> str:
        return told(line, self._skin, self._rulebook)

    def sentence(self, line: Line) -> str:
        text = self.told(line).replace("+", ", improved") if line.text == "{card}+" else self.told(line)
        return text if not text or text.endswith((".", "!", "?", '"')) else f"{text}."

    def card(self, name: str) -> str:
        return f"{self._cards[name].name}: {self._does(name)}"

    def _does(self, card: str) -> str:
        return presenter_for(self._rulebook, self._skin).card(card).in_full

    def _equipment(self, member: Member) -> str:
        recruit = member.recruit
        parts = [
            self._cards[part].name + " (improved)" * (part in recruit.improved) for part in recruit.parts
        ]
        return self.sentence(member.about) + (f" Parts: {either(parts, 'and')}." if parts else "")

    def build(self, member: Member) -> str:
        return f"{member.name}. {self._equipment(member)}"

    def member(self, member: Member) -> str:
        health = self._skin.say(f"{member.health} of {member.full} health")
        return f"{member.name}, {health}. {self._equipment(member)}".strip()

    def stocks(self, run: Run) -> str:
        return " ".join(
            self._skin.say(f"{stock.name}: {stock.shown}" + f" of {stock.most}" * bool(stock.most) + ".")
            for stock in run.campaign.stocks(run.party)
        )

    def medal(self, medal: Medal) -> str:
        opens = f" It opens {self.told(medal.opens)}, for your next run." if medal.opens else ""
        return f'You won the medal "{self.told(medal.name)}"! {self.told(medal.about)}{opens}'

    def sign(self, stop: Stop) -> str:
        return stop_name(stop, self._skin)

    def signs(self, stops: Sequence[Stop]) -> str:
        return either(dict.fromkeys(map(self.sign, stops)))

    def _foes(self, foes: Sequence[Member]) -> Iterator[str]:
        yield from (self._skin.say("Against you: {foe}", foe=self.member(foe)) for foe in foes if foe.name)
        kinds = Counter(self.told(foe.about) for foe in foes if not foe.name)
        if listed := [kind + f" x{count}" * (count > 1) for kind, count in kinds.items()]:
            yield self._skin.say("Critters: {kinds}.", kinds=either(listed, "and"))

    def stop(self, run: Run, stop: Stop) -> Iterator[str]:
        say, briefing = self._skin.say, run.campaign.briefing(run.party, stop)
        yield f"{self.sign(stop)}."
        if briefing.barred:
            yield f"You can't take this one. {self.sentence(briefing.barred)}"
        if briefing.danger:
            yield say(f"Danger: {briefing.danger}.")
        if not stop.is_fight:
            yield self.sentence(briefing.prize)
        else:
            yield say("Beat this pilot." if stop.kind is StopKind.RIVAL else aim_in_brief(stop.aim))
            if len(lands_of(run.route)) == 1:
                yield say("Ground: {ground}", ground=self.sentence(briefing.ground))
            yield from self._foes(briefing.foes)
            critters = {foe.recruit.critter for foe in briefing.foes}
            for line in briefing.news:
                yield self.sentence(line)
                yield from (self._does(card) for card in line.facts.values() if card in critters)
            if briefing.bonus:
                yield f"Bonus: {self.sentence(briefing.bonus)}"
            if stop.onward:
                yield say("Prize: {prize}", prize=self.sentence(briefing.prize))
            if briefing.prize_about:
                yield self.sentence(briefing.prize_about)
            if briefing.stakes and stop.is_boss:
                yield self.sentence(briefing.stakes)
        if stop.onward:
            after = [run.route[stop.depth][lane] for lane in stop.onward]
            yield say("It leads to: {signs}.", signs=self.signs(after))

    def offer(self, offer: CampOffer) -> str:
        """An offer that is a card has the card's own sentence."""
        is_card = offer.card in self._cards and offer.label.facts.get("card") == offer.card
        said = [
            self.sentence(offer.label),
            f"{offer.aside[0].upper()}{offer.aside[1:]}." if offer.aside else "",
            self._does(offer.card) if is_card else "",
            self._skin.say("An improved part works twice.") if offer.improved else "",
            self.told(offer.about),
            self._skin.say(f"It costs {offer.price} scrap.") if offer.price else "",
            f"Not now: {self.told(offer.barred)}" if offer.barred else "",
        ]
        return " ".join(filter(None, said))
