"""Words that any campaign and any screen of a run may need."""


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def dollars(amount: int) -> str:
    return f"${amount:,}"
