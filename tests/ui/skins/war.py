import re

_WAR = re.compile(
    r"\b(?:mecha|robots?|pilots?|cockpit|battles?|war|fight\w*|fought|enem\w+|foes?|attack\w*|hits?|damage\w*"
    r"|destroy\w*|kill\w*|dead|hurt\w*|weapons?|guns?|shoot\w*|shots?|fires?|reload\w*|boom|blast|explo\w+"
    r"|punch\w*|rocket|cannons?|blunderbuss|missiles?|hatchet|harpoon|(?:sticky)?mines?|armour|jets|charges?"
    r"|steal\w*|stolen|knock\w*|duel)\b",
    re.I,
)


def war_words(text):
    """Each with the words round it, to show where it is."""
    return {" ".join(text[max(0, it.start() - 20) : it.end() + 20].split()) for it in _WAR.finditer(text)}
