"""Chances in words. An estimate is never called certain."""


def percent(chance: float) -> str:
    rounded = round(100 * chance)
    return "under 1%" if rounded < 1 else "over 99%" if rounded > 99 else f"{rounded}%"


def give_or_take(chance: float, error: float) -> str:
    """At either end, the error can go only one way."""
    words = percent(chance)
    if words[0].isdecimal():
        return f"{words} ± {max(1, round(100 * error))}"
    bound = percent(chance + error if chance < 0.5 else chance - error)
    return words if bound == words else f"{words} (perhaps {bound})"
