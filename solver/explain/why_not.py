"""Why the bot did not do what the user had in mind."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import takewhile
from typing import Any, Literal

from ...graph.spaces import SPACES
from ...model.actions import Action
from ...model.changes import control_words
from ...model.errors import InputError
from ...model.language.conditions import Condition, Controlling, Doing, Having, Saving, Shifting, Standing
from ...model.language.wishes import read_wish
from ...model.log import Answer
from ...model.pieces import DR, GOVT, LEVELS, M26, Faction
from ..deciding.decision import OUTCOME_LIMIT, STEPS_PER_OUTCOME, Decision, answers_of, log_of
from ..deciding.odds import given_words
from ..deciding.seating import seats_for
from ..engines import engine_named
from ..engines.problem import Engine
from ..steps.records import Allot, Pick, Step
from ..work import allowance
from .causes import Cause, records_in
from .drawn import Draw
from .granting import present
from .legality import never_bar
from .watching import chances_of

_UNTRIED = "undecided. No draw that was tried does it, but another might."
_ROUND_OWNERS: dict[str, Faction] = {
    Action.CIVIC_ACTION: GOVT,
    Action.AGITATION: M26,
    Action.EXPAT_BACKING: DR,
    Action.REDEPLOY: GOVT,
}


@dataclass(frozen=True)
class WhyNot:
    """`wish` is as it was understood, and `lines` the answer, headline first.

    `chance` is None only if there were too many branches to count.
    "illegal" is by the game's rules; what a chart merely never does is "beaten". What a player, and no
    bot, decides is "player". It is "undecided" if no draw that was tried grants the wish, but some were not.
    """

    wish: str
    verdict: Literal["illegal", "beaten", "tied", "chosen", "player", "undecided"]
    rule: str | None
    step: str | None
    chance: Fraction | None
    lines: tuple[str, ...]

    def __str__(self) -> str:
        return "\n".join(self.lines)

    @property
    def partial(self) -> bool:
        """Whether a higher limit could tell more."""
        return self.chance is None and self.verdict not in ("illegal", "player")

    def data(self) -> dict[str, Any]:
        """The same, for JSON."""
        chance = None if self.chance is None else str(self.chance)
        return vars(self) | {"chance": chance, "lines": list(self.lines)}


def why_not(
    decision: Decision,
    wish: str,
    *,
    operation: str | None = None,
    special: str | None = None,
    engine: str | Engine = "cp-sat",
    limit: int = OUTCOME_LIMIT,
) -> WhyNot:
    """Judge a wish such as "Sweep in Oriente". Give the `operation` and `special` that `decide` had."""
    wanted, start = read_wish(str(wish), decision.faction), decision.before
    faction, named = decision.faction, wanted.who
    if faction and isinstance(named, Faction) and named is not faction and wanted.doings:
        raise InputError(f"this is {faction}'s turn, not {named}'s: ask about what {faction} does")
    seats, draw = seats_for(start, operation, special), Draw(decision, wanted, engine_named(engine))
    answers, choices = answers_of(decision), answers_of(decision, "choice")
    if theirs := _players_part(draw, choices):
        return theirs
    with allowance(limit * STEPS_PER_OUTCOME):
        # Counting tries every branch, and both engines give the same ties.
        chance, each, exact, fork = chances_of(wanted, start, seats, engine_named("hybrid"), answers)

    def odds(chance: Fraction) -> str:
        return f"{'' if exact else 'at least '}{chance} ({float(chance):.0%})"

    def answer(
        verdict: Any, headline: str, causes: Sequence[Cause] = (), rule: str | None = None, *more: str
    ) -> WhyNot:
        lines = [*(line for cause in causes for line in (cause.text, *cause.details)), *more]
        step = causes[0].step if causes else None
        counted = chance if exact else None
        if choices and verdict != "illegal":
            lines.append(given_words(choices))
        if not exact and verdict != "illegal":
            lines.append("Partial: the search stopped at its limit before it had tried every tie and die.")
        lines = (f"{wanted}: {headline}", *dict.fromkeys(lines))
        return WhyNot(str(wanted), verdict, step.rule if step else rule, step and step.name, counted, lines)

    if all(draw.granted):
        how = (
            "whatever the ties and dice" if chance == 1 else f"on this draw, with a chance of {odds(chance)}"
        )
        if choices:
            how = "with the player's choice as shown" + ("" if chance == 1 else f", {how}")
        is_a_deed = all(
            isinstance(one, Doing) and not part.denied for part in wanted.parts for one in part.conditions
        )
        who = "that is so" if not is_a_deed else "that happens" if choices else "the bot does that"
        return answer("chosen", f"{who} {how}." if chance else "that happens on this draw.")
    missed = [
        (part, alone) for part, alone, so in zip(wanted.parts, each, draw.granted, strict=True) if not so
    ]
    if chance:
        causes = [cause for part, _ in missed for cause in draw.causes(part) if cause.rule == "8.2"]
        causes = causes or [_drawn_otherwise(decision, *fork)] if fork else causes
        return answer("tied", f"tied. It happens on other draws, with a chance of {odds(chance)}.", causes)
    # What another draw does is not forbidden, though this one's boards may not show it.
    hopeless = [part for part, alone in missed if not alone]
    if bar := draw.ban(hopeless):
        if exact or any(never_bar(decision.faction, getattr(one, "action", None)) for one in wanted.wanted):
            return answer("illegal", f"illegal as the board stands: {bar}.", rule=bar.rule)
        return answer("undecided", f"{_UNTRIED} On this draw it is illegal: {bar}.", rule=bar.rule)
    parts = hopeless or [part for part, _ in missed]
    causes = [cause for part in parts for cause in draw.causes(part)]
    where = f" at {causes[0].step}" if causes else ""
    more = [fact for part in parts for one in part.conditions if (fact := _outcome(decision, one))]
    if exact and any(cause.rule == "8.2" for cause in causes):
        more.insert(0, "No other draw does all that is wished either.")
    if len(wanted.parts) > 1:
        alone = "; ".join(f"{part}, {odds(one)}" for part, one in zip(wanted.parts, each, strict=True))
        more.append(f"Each part's chance by itself: {alone}.")
    if not exact:
        return answer("undecided", f"{_UNTRIED} On this draw it loses{where}.", causes, None, *more)
    return answer("beaten", f"beaten{where}.", causes, None, *more)


def _drawn_otherwise(decision: Decision, drawn: Answer, other: Answer) -> Cause:
    prompt, is_die = drawn.question.prompt, drawn.question.kind == "die"
    # A tie's own record is the last before it.
    records = records_in(list(takewhile(lambda entry: entry is not drawn, log_of(decision))))
    is_a_steps = records and isinstance(records[-1], Pick | Allot) and not is_die
    step = records[-1].step if is_a_steps else Step("8.2", prompt, "")
    fell = f"the die showed {drawn.label}" if is_die else f"the draw fell to {drawn.label}"
    return Cause(step, f"At {prompt}, {fell}. A turn that does it has {other.label} there.")


def _players_part(draw: Draw, choices: Sequence[Answer]) -> WhyNot | None:
    """The answer where all that is wished is a player's to decide."""
    wish, decision = draw.wish, draw.decision
    actions = [getattr(one, "action", None) for part in wish.parts for one in part.conditions]
    owner, *others = {_ROUND_OWNERS.get(action or "") for action in actions}
    theirs = owner in decision.before.players and (
        decision.faction is None or any(choice.question.faction is owner for choice in choices)
    )
    if others or not theirs or not (all(draw.granted) or not draw.ban(wish.parts)):
        return None
    lines = (
        f"{wish}: that is the player's choice, as no bot runs {owner}.",
        f"The choice shown {'does' if all(draw.granted) else 'does not do'} that; --choose sets another.",
    )
    return WhyNot(str(wish), "player", Action(actions[0]).rule, None, None, lines)


def _outcome(decision: Decision, condition: Condition) -> str | None:
    """What this draw leaves, where a wish is for a result in one space."""
    after = decision.after
    match condition:
        case Having(where, things) if len(where) == 1 or where == SPACES:
            place = "the map" if where == SPACES else where[0]
            return f"{things.name} in {place} after this turn: {present(after, where, things)}."
        case Controlling((space,), faction):
            stack, side = after.spaces[space], faction or after.control(space)
            count = f", and {side} has {stack.pieces(side)} of its {stack.crowd} pieces" if side else ""
            return f"{space} after this turn: {control_words(after.control(space))}{count}."
        case Standing((space,)) | Shifting((space,)):
            return f"{space} after this turn: {LEVELS[after.spaces[space].support]}."
        case Saving(faction):
            return f"{faction} Resources after this turn: {after.resources[faction]}."
    return None
