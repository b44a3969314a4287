"""Taking an answer or a correction to the tool that it is for, with no model."""

from adapters.toolkits.calendar.asked import reading
from core.language.english.language import ENGLISH
from core.language.ports import Previous
from core.language.reminder_words import correction_in
from core.language.time_reading.reading import CORRECTED
from core.language.time_reading.sentences import find_position

_MOST_WORDS = 3


def read_answer(tool: str, line: str, previous: Previous) -> dict[str, str] | None:
    """The arguments of the call that asked, completed by the answer."""
    detail, answer = previous.result.get("detail"), line.rstrip(".!")
    if previous.tool != tool or not isinstance(detail, dict) or "again" not in detail:
        return None
    again: dict[str, str] = detail["again"]
    if detail["asks_for"] == "which":
        if len(answer.split()) > _MOST_WORDS or answer.endswith("?"):
            return None
        numbers, choices = ENGLISH.read_numbers(answer), detail["choices"]
        place = numbers.pop() if len(numbers) == 1 else find_position(answer, detail["language"])
        if not place or place > len(choices):
            return None
        return again | {"which": choices[place - (place > 0)]}
    # The reader tries every language.
    if ENGLISH.read_shift(answer) and "which" in again:
        return again | {"when": answer}
    if not reading(answer, ENGLISH):
        return None
    return again | {"when": CORRECTED.join(filter(None, (again["when"], answer)))}


def read_correction(line: str, previous: Previous) -> dict[str, str] | None:
    """ "No, at 6" moves what was just stored. A small model would add a second event."""
    if previous.tool not in ("add_event", "move_event") or "error" in previous.result:
        return None
    when = correction_in(line)
    is_time = when and (reading(when, ENGLISH) or ENGLISH.read_shift(when))
    return {"which": "that", "when": when} if is_time else None
