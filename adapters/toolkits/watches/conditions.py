"""The conditions that a reading allows, and whether one holds."""

import operator
import re
from collections.abc import Sequence
from decimal import Decimal

from adapters.store.watches import Condition
from core.checking.figures import figures_in
from core.language.phrases import Phrase
from core.tools.declaration import ToolError
from core.tools.observation import Observation, Value

ENTRIES = "entries of the list"
_SHORT_TEXT = 40
_COMPARISONS = {
    "above": operator.gt,
    "below": operator.lt,
    "at_least": operator.ge,
    "at_most": operator.le,
}


def thresholds_in(wish: str, decimal_mark: str) -> list[float]:
    """The numbers that the user wrote, so that a model can choose one but not invent one."""
    found = []
    for figure in figures_in(f"if {wish}"):
        if readings := sorted(one for one in figure.readings if isinstance(one, Decimal)):
            # 1,850 is one thing in London and another in Berlin.
            number = float(readings[0 if decimal_mark in figure.written else -1])
            is_negative = re.search(rf"(?<!\w)[-\u2212]{re.escape(figure.written)}", wish)
            found.append(-number if is_negative else number)
    return list(dict.fromkeys(found))


def choices(seen: Observation, thresholds: Sequence[float]) -> dict[str, dict[str, Condition]]:
    """For each value its conditions, by the words in which a model is offered them."""
    offered = {
        name: _for_value(name, value, thresholds, is_forecast=bool(seen.period))
        for name, value in seen.values.items()
    }
    if seen.items is not None:
        offered[ENTRIES] = {"a new one arrives": Condition("new")}
    return offered


def _for_value(
    name: str, value: Value, thresholds: Sequence[float], *, is_forecast: bool
) -> dict[str, Condition]:
    now, changes = value.now, {"it changes": Condition("changes", name)}
    if isinstance(now, bool):
        no, yes = map(str, value.states or ("false", "true"))
        both = {yes: Condition("is", name, True), no: Condition("is", name, False)}
        # Either turn is told anyway, and a small model would name the state that it sees.
        return {word: one for word, one in both.items() if is_forecast or one.operand != now}
    departs = {"it is no longer that": Condition("is_not", name, now)}
    if isinstance(now, str):
        judged = {"it says what the user waits for": Condition("judged", name)}
        return judged | changes | (departs if len(now) <= _SHORT_TEXT else {})
    # In a freezer, "minus 15" is written without its sign.
    signed = [*thresholds, *(-number for number in thresholds if now < 0 < number)]
    compared = {}
    for number in signed:
        reaches = Condition("at_least" if now <= number else "at_most", name, number)
        compared[f"above {number:.12g}"] = Condition("above", name, number)
        compared[f"below {number:.12g}"] = Condition("below", name, number)
        compared[f"reaches {number:.12g}"] = reaches
    return compared or changes | departs


def value_of(condition: Condition, seen: Observation) -> Value:
    """Raises ToolError if the reading lacks it: a dead sensor is not a cool one."""
    value = seen.values.get(condition.name)
    if value is None or (condition.test in _COMPARISONS and isinstance(value.now, str | bool)):
        raise ToolError(Phrase("The answer holds no usable {field}.", field=condition.name))
    return value


def holds(condition: Condition, value: Value) -> bool:
    """For a condition that needs neither an earlier reading nor a model."""
    if compare := _COMPARISONS.get(condition.test):
        return bool(compare(float(value.now), float(condition.operand)))
    return (value.now == condition.operand) == (condition.test == "is")
