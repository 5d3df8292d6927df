"""Why the bot did not do what the user had in mind."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from ...model.actions import Action
from ...model.log import Act, Answer, Heading
from ...model.moves import space_of
from ...model.operation import OPERATIONS
from ...model.pieces import DR, GOVT, M26, PIECES, Faction
from ...model.questions import Answerer
from ...model.seat import Seat
from ...model.turn import Turn
from ..deciding.decision import OUTCOME_LIMIT, STEPS_PER_OUTCOME, Decision, log_of
from ..deciding.odds import given_words
from ..deciding.seating import new_turn, seats_for
from ..engines import engine_named
from ..engines.problem import Engine
from ..flowchart.dr.march import advance as dr_advance
from ..flowchart.govt.sweep import BRING
from ..flowchart.m26.march import advance as m26_advance
from ..flowchart.pact import PACT
from ..steps.allocation import Effect
from ..steps.records import Allot, Note, Pick, Record, Step
from ..work import allowance
from .causes import Cause, is_about, listing, lost, noted, records_in, special_passed_over, turned_from
from .legality import forbidden, operations_for
from .plans import best_with
from .watching import chance_of, happened
from .wishes import ROUND_RULES, Wish, read_wish

_UNTRIED = "undecided. No draw that was tried does it, but another might."
_ADVANCES = (dr_advance.step, m26_advance.step)
_ROUND_OWNERS: dict[str, Faction] = {
    Action.CIVIC_ACTION: GOVT,
    Action.AGITATION: M26,
    Action.EXPAT_BACKING: DR,
    Action.REDEPLOY: GOVT,
}


@dataclass(frozen=True)
class WhyNot:
    """`lines` is the answer, headline first. `chance` is None only if there were too many branches to count.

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
    wanted, start, log = read_wish(wish), decision.before, log_of(decision)
    seats, solver = seats_for(start, operation, special), engine_named(engine)
    # Counting tries every branch, and both engines give the same ties.
    counter = engine_named("hybrid")
    choices = [entry for entry in log if isinstance(entry, Answer) and entry.question.kind == "choice"]
    with allowance(limit * STEPS_PER_OUTCOME):
        chance, exact = chance_of(wanted, start, seats, counter, choices)
    odds = f"{'' if exact else 'at least '}{chance} ({float(chance):.0%})"

    def answer(verdict: Any, headline: str, causes: Sequence[Cause] = (), rule: str | None = None) -> WhyNot:
        lines = [line for cause in causes for line in (cause.text, *cause.details)]
        step = causes[0].step if causes else None
        counted = chance if exact else None
        if choices and verdict not in ("illegal", "player"):
            lines.append(given_words(choices))
        if not exact and verdict != "illegal":
            lines.append("Partial: the search stopped at its limit before it had tried every tie and die.")
        lines = (f"{wanted}: {headline}", *dict.fromkeys(lines))
        return WhyNot(str(wanted), verdict, step.rule if step else rule, step and step.name, counted, lines)

    happens = happened(wanted, start, seats, counter, log)
    owner = _ROUND_OWNERS.get(wanted.action or "")
    theirs = owner in start.players and (
        decision.faction is None or any(choice.question.faction is owner for choice in choices)
    )
    if theirs and (happens or not forbidden(wanted, _boards(decision, seats, solver))):
        lines = (
            f"{wanted}: that is the player's choice, as no bot runs {owner}.",
            f"The choice shown {'does' if happens else 'does not do'} that; --choose sets another.",
        )
        return WhyNot(str(wanted), "player", wanted.action and ROUND_RULES[wanted.action], None, None, lines)
    if happens:
        how = "whatever the ties and dice" if chance == 1 else f"on this draw, with a chance of {odds}"
        if choices:
            how = "with the player's choice as shown" + ("" if chance == 1 else f", {how}")
        who = "that happens" if choices else "the bot does that"
        return answer("chosen", f"{who} {how}." if chance else "that happens on this draw.")
    if chance:
        causes = [cause for cause in _causes(decision, wanted, solver) if _is_a_draw(cause)]
        return answer("tied", f"tied. It happens on other draws, with a chance of {odds}.", causes)
    if bar := forbidden(wanted, _boards(decision, seats, solver)):
        if exact or _never_on_offer(decision, wanted):
            return answer("illegal", f"illegal as the board stands: {bar}.", rule=bar.rule)
        return answer("undecided", f"{_UNTRIED} On this draw it is illegal: {bar}.", rule=bar.rule)
    causes = _causes(decision, wanted, solver)
    where = f" at {causes[0].step}" if causes else ""
    if not exact:
        return answer("undecided", f"{_UNTRIED} On this draw it loses{where}.", causes)
    return answer("beaten", f"beaten{where}.", causes)


def _never_on_offer(decision: Decision, wish: Wish) -> bool:
    """Whether a forbidden wish is so whatever the ties and dice."""
    if decision.faction is None:
        return wish.action not in ROUND_RULES
    return wish.action is not None and not operations_for(decision.faction, wish.action)


def _boards(decision: Decision, seats: Sequence[Seat], engine: Engine) -> list[Turn]:
    """The board at the start, and before each step."""
    first = new_turn(decision.before, Answerer(), engine, seats)
    return [first, *(record.turn for record in records_in(log_of(decision)))]


def _is_a_draw(cause: Cause) -> bool:
    return cause.rule == "8.2"


def _causes(decision: Decision, wish: Wish, engine: Engine) -> list[Cause]:
    """What kept this draw from granting a wish, the nearest miss first."""
    log, action = log_of(decision), wish.action
    records = records_in(log)
    if action == Action.PASS or (action == Action.EVENT and decision.action != "event"):
        return turned_from(log, action)
    steps = [r for r in records if action in (None, Action.EVENT) or is_about(r, action)]
    causes = _in_the_steps(steps, wish, engine)
    if decision.faction is None:
        return causes or [_left_to_others(log, action)]
    if action in (None, Action.EVENT):
        if decision.action == "pass":
            return [*turned_from(log, Action.EVENT), *turned_from(log, Action.PASS), *causes]
        return causes or [_no_step(decision, wish)]
    assert action
    partners = operations_for(decision.faction, action)
    if decision.operation in partners or (decision.action == "event" and causes):
        if causes or not decision.operation or action in (*OPERATIONS[decision.faction], Action.CIVIC_ACTION):
            return causes or [_no_step(decision, wish)]
        return [special_passed_over(log, decision.operation, decision.special_activity, action)]
    if decision.action == "operation" and decision.operation is None and causes:  # a forced Special Activity
        return causes
    route = [cause for partner in partners or [Action.EVENT] for cause in turned_from(log, partner)]
    if partners and partners != (action,) and decision.operation:
        goes = f"{action} goes with {listing(partners, 'or')}, and the bot takes {decision.operation}."
        route[0] = route[0]._replace(text=goes, details=(route[0].text,))
    return route + causes


def _no_step(decision: Decision, wish: Wish) -> Cause:
    last = [record for record in records_in(log_of(decision)) if record.step != PACT][-1].step
    if decision.action == "event":
        card = str(decision.before.card)
        return Cause(Step("5.1", card, ""), f"{card} leaves no bot a choice that would do this.")
    step = Step(last.rule, decision.operation or last.name, "")
    return Cause(step, f"No step that the bot reaches in {step} offers {wish.space or 'this'}.")


def _left_to_others(log: Sequence[Any], action: Action | None) -> Cause:
    step = Step(ROUND_RULES.get(action, "6.0") if action else "6.0", action or "Propaganda Round", "")
    first = next(entry for entry in log if isinstance(entry, Act))
    if first.name is not Heading.RESOURCES:
        return Cause(step, f"{first}.")
    return Cause(step, "No bot's step in this Round offers it; what a player chooses is up to the player.")


def _in_the_steps(records: Sequence[Record], wish: Wish, engine: Engine) -> list[Cause]:
    """A line or two for each step. Those at which the wish was in the running come first."""
    near: list[Cause] = []
    far: list[Cause] = []
    picks: dict[Step, list[Pick]] = {}
    for record in records:
        if isinstance(record, Pick):
            picks.setdefault(record.step, []).append(record)
    for record in records:
        if isinstance(record, Allot):
            cause = best_with(record, lambda effects, r=record: _does(effects, wish, r.turn), engine)
            if cause:
                (near if len(cause.details) > 1 else far).append(cause)
            elif (
                wish.action not in (None, Action.EVENT) and record.step not in picks and record.step != BRING
            ):
                text = f'{record.step}, "{record.step.text}", has no goal that needs it (8.1.3).'
                far.append(Cause(record.step, text))
        elif isinstance(record, Pick) and record is picks[record.step][0]:
            ran, causes = _in_a_pick(picks[record.step], wish)
            (near if ran else far).extend(causes)
        elif isinstance(record, Note) and wish.action not in (None, Action.EVENT) and record.idle:
            far.append(noted(record))
    return near + far


def _does(effects: Iterable[Effect], wish: Wish, turn: Turn) -> bool:
    """Whether a slot's value removes enemies, in an Assault; else whether it brings or buys anything."""
    there = [(field, change) for space, field, change in effects if wish.space in (None, space)]
    hit = {PIECES[field].faction for field, change in there if change < 0 and field < len(PIECES)} - {GOVT}
    if turn.faction is GOVT and (
        wish.action == Action.ASSAULT or wish.target or (hit and wish.action is None)
    ):
        return wish.target in hit if wish.target else bool(hit)
    return any(change > 0 for _, change in there)


def _fits(candidate: Any, wish: Wish) -> bool:
    if wish.space and wish.space not in (space_of(candidate), getattr(candidate, "beside", None)):
        return False
    hit = {piece.faction for piece in getattr(candidate, "hits", ())} or {getattr(candidate, "target", None)}
    return wish.target is None or hit == {None} or wish.target in hit


def _in_a_pick(picks: Sequence[Pick], wish: Wish) -> tuple[bool, list[Cause]]:
    """Whether the wish was ever in the running at one step's picks, and what became of it."""
    step = picks[0].step
    if step.picks_origin or step in _ADVANCES:
        if not picks[0].best:
            return False, [Cause(step, f'{step}, "{step.text}", finds none.')]
        went = f'{step}, "{step.text}", goes from {listing(picks[0].chosen)}.'
        return False, [Cause(step, went)] if step in _ADVANCES else []
    for index, pick in reversed(list(enumerate(picks))):
        if rivals := [ranked for ranked in pick.ranked if _fits(ranked.candidate, wish)]:
            candidate = max(rivals, key=lambda one: (one.entry is not None, one.scores)).candidate
            if candidate in pick.chosen:
                return False, _only_the_space(pick, wish)
            causes = [lost(pick, candidate)._replace(rule="8.2" * (candidate in pick.best))]
            for later in picks[index + 1 : index + 2]:
                causes += [
                    Cause(step, f"After that, {bar}.") for one, bar in later.barred if one == candidate
                ]
            return True, causes
    barred = [(candidate, bar) for candidate, bar in picks[0].barred if _fits(candidate, wish)]
    if wish.space or not barred:
        return False, [lost(picks[0], candidate) for candidate, _ in barred[:1]]
    reasons = [bar for _, bar in barred]
    return False, [Cause(step, f"{step} finds no space: {'; or '.join(dict.fromkeys(reasons))}.")]


def _only_the_space(pick: Pick, wish: Wish) -> list[Cause]:
    """The pick went the wish's way, so only its target can be amiss."""
    if wish.target is None:
        return []
    return [
        Cause(pick.step, f"{pick.step} selects {listing(pick.chosen)}, but {wish.target} is not hit there.")
    ]
