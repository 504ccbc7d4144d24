"""Words that any campaign and any screen of a run may need."""


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (number != 1)}"


def dollars(amount: int) -> str:
    return f"${amount:,}"
