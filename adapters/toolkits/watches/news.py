"""What a reading, or a failure to get one, changes for a watch, and what is said about it."""

import hashlib
from dataclasses import replace
from typing import Literal, TypeAlias

from adapters.store.watches import Flips, Plan, State
from adapters.toolkits.watches import wording
from adapters.toolkits.watches.conditions import holds, value_of
from core.jsontypes import Json, compact
from core.language.phrases import Phrase
from core.language.ports import Language
from core.tools.lookups import Lookups
from core.tools.observation import Observation

FAILURES_BEFORE_TELLING = 2
_MOST_FLIPS = 4
_STEADY_CHECKS = 5
# Slower than this, nothing can become a storm.
_DAMPED_SECONDS = 3600
_KNOWN_ENTRIES = 2000

_UNSTEADY = Phrase("This keeps changing, so I will say no more until it has settled.")
_SETTLED = Phrase("It has settled.")

Speech: TypeAlias = Literal["none", "plain", "unsteady", "settled"]


def after_reading(
    plan: Plan, state: State, seen: Observation, lookups: Lookups
) -> tuple[State, list[str]]:
    """The new state, and the sentences of a notice. Raises ToolError."""
    language = lookups.context.language
    if plan.condition.test == "new":
        new, news = _entries(state, seen, language)
    else:
        new, news = _value(plan, state, seen, lookups)
    outages, speech = _damped(plan, state.outages, state.failures >= FAILURES_BEFORE_TELLING)
    recovery = _spoken(speech, Phrase("I can check it again."))
    return replace(new, memo=seen.memo, failures=0, outages=outages), [*recovery, *news]


def after_failure(plan: Plan, state: State, reason: str) -> tuple[State, list[str]]:
    failures = state.failures + 1
    if failures < FAILURES_BEFORE_TELLING:
        return replace(state, failures=failures), []
    outages, speech = _damped(plan, state.outages, failures == FAILURES_BEFORE_TELLING)
    told = Phrase("I cannot check it, and will keep trying. {reason}", reason=reason)
    return replace(state, failures=failures, outages=outages), _spoken(speech, told)


def _entries(state: State, seen: Observation, language: Language) -> tuple[State, list[str]]:
    lines = {_digest(id_): line for id_, line in (seen.items or {}).items()}
    known = dict.fromkeys(state.known)
    new = [line for key, line in lines.items() if key not in known]
    # Those still listed come first, so the bound drops none that could be news again.
    kept = tuple(lines | known)[:_KNOWN_ENTRIES]
    return replace(state, known=kept), [wording.new_entries(new, seen, language)] if new else []


def _value(
    plan: Plan, state: State, seen: Observation, lookups: Lookups
) -> tuple[State, list[str]]:
    condition, language = plan.condition, lookups.context.language
    value = value_of(condition, seen)
    new = replace(state, digest=_digest(value.now), period=seen.period)
    has_changed = new.digest != state.digest
    if condition.test == "judged" and has_changed:
        wish = plan.message.request.text
        judgement = lookups.judge(plan.lookup, wish, seen, condition.name, state.judgement)
        new = replace(new, judgement=judgement, holds=judgement.holds)
    elif condition.test not in ("judged", "changes"):
        new = replace(new, holds=holds(condition, value))

    # Rain on one day says nothing of the next.
    held = state.holds and seen.period == state.period
    has_flipped = has_changed if condition.test == "changes" else new.holds != held
    flips, speech = _damped(plan, state.flips, has_flipped)
    told = [wording.reading(value, language)]
    if new.holds:
        asked = wording.awaited(condition, seen, language)
        told.append(Phrase("You asked to be told when {condition}.", condition=asked))
    elif held:
        told.insert(0, Phrase("That no longer holds."))
    return replace(new, flips=flips), _spoken(speech, *told)


def _damped(plan: Plan, flips: Flips, has_flipped: bool) -> tuple[Flips, Speech]:
    if not 0 < plan.recurrence.seconds < _DAMPED_SECONDS:
        return flips, "plain" if has_flipped else "none"
    if has_flipped:
        count = flips.count + 1
        last: Speech = "unsteady" if count == _MOST_FLIPS else "none"
        return Flips(count), "plain" if count < _MOST_FLIPS else last
    if flips.steady + 1 < _STEADY_CHECKS:
        return Flips(flips.count, flips.steady + 1), "none"
    return Flips(), "settled" if flips.count >= _MOST_FLIPS else "none"


def _spoken(speech: Speech, *sentences: str) -> list[str]:
    said: dict[Speech, list[str]] = {
        "none": [],
        "plain": [*sentences],
        "unsteady": [*sentences, _UNSTEADY],
        "settled": [_SETTLED, *sentences],
    }
    return said[speech]


def _digest(data: Json) -> str:
    return hashlib.sha256(compact(data).encode(errors="replace")).hexdigest()[:16]
