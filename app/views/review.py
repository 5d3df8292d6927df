"""A review in words, as plain data: the JSON of `review`, which the terminal and the page only lay out."""

from ...model.cards import Card
from ...solver.adviser.review import BadLuck, Point, Review, Slip
from ...solver.adviser.wording import percent
from .account import Data
from .advice import candidate_data

STALEMATE = "Stalemate"
# By the least share of a slip's cost that a new try makes good.
_TRIES = (
    (0.75, "found", "Well found: that is about as good as the adviser's turn."),
    (0.25, "better", "That is better than what was played, but there is a stronger turn."),
    (-0.25, "same", "That is about the same as what was played."),
    (-float("inf"), "worse", "That is worse than what was played."),
)


def review_data(review: Review, last_is_end: bool) -> Data:
    """`last_is_end` is whether the game is over, so that its last chances are certain."""
    points = review.points
    end = len(points) if last_is_end else None
    return {
        "summary": _summary(review),
        "notes": list(review.notes),
        "judged": review.judged,
        "finished": last_is_end,
        "points": list(map(_point, points)),
        "slips": list(map(_slip, review.slips)),
        "bad_luck": [_bad_luck(one, points[one.turn - 1].card, end) for one in review.bad_luck],
    }


def _summary(review: Review) -> str:
    if not review.judged:
        return "No player's choice was there to judge."
    slips = len(review.slips)
    turns = f"{review.judged} turn{'s' * (review.judged > 1)} judged"
    return (
        f"Of {turns}, {slips or 'none'} {'gave' if slips else 'clearly gave'} away much of a chance to win."
    )


def _point(point: Point) -> Data:
    return {
        "turn": point.turn,
        "card": point.card and str(point.card),
        "faction": point.faction and str(point.faction),
        "chances": {str(faction): chance for faction, chance in point.chances.items()},
        "stalemate": point.stalemate,
    }


def _slip(slip: Slip) -> Data:
    """Only `better` tells the answer."""
    return {
        "turn": slip.turn,
        "faction": str(slip.faction),
        "title": f"Turn {slip.turn}: {slip.faction} on {slip.position.card}",
        "played": slip.played,
        "chance": slip.chance,
        "cost": slip.cost,
        "cost_words": f"It left a chance of {percent(slip.chance)}, where {percent(slip.better.chance)} "
        "was to be had.",
        "better": candidate_data(slip.better, slip.faction),
    }


def _bad_luck(luck: BadLuck, card: Card | None, end: int | None) -> Data:
    fell = "the game was not won" if end and not luck.chance else f"that fell to {percent(luck.chance)}"
    return {
        "turn": luck.turn,
        "faction": str(luck.faction),
        "title": f"After turn {luck.turn}: {luck.faction} on {card}",
        "expected": luck.expected,
        "chance": luck.chance,
        "cause": luck.cause,
        "words": f"It left a chance of {percent(luck.expected)}, but {fell}. Chief cause: {luck.cause}.",
    }


def series(data: Data) -> dict[str, list[float]]:
    """Each Faction's chances, and those of a stalemate if there is a lone player."""
    points = data["points"]
    lines = {name: [point["chances"][name] for point in points] for name in points[0]["chances"]}
    stalemates = [point["stalemate"] for point in points]
    return lines | {STALEMATE: stalemates} if any(stalemates) else lines


def try_data(chance: float, played: float, best: float) -> Data:
    """How a new try at a flagged turn compares. It tells nothing of what the best turn is."""
    share = (chance - played) / (best - played)
    verdict, words = next((verdict, words) for least, verdict, words in _TRIES if share >= least)
    chances = {"Your new try": chance, "As played": played, "The adviser's turn": best}
    return {
        "verdict": verdict,
        "words": words,
        "lines": [f"{name}: {percent(one)}" for name, one in chances.items()],
    }
