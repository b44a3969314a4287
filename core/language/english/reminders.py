"""The usual ways to ask for a reminder or a schedule, which need no model."""

import re
from functools import partial

from core.language.english.requests import ASKING, has_second_request, read_numbers
from core.language.intents import NUMBERING_TOOLS, REMINDER_HEADING
from core.language.ports import Previous
from core.language.time_reading import reading
from core.language.time_reading.reading import CORRECTED
from core.language.time_reading.sentences import leading_time, names_an_hour, split_time
from core.language.time_reading.zones import spoken_zone
from core.language.times import zone_label

_ASKING = rf"(?:{ASKING}|please )"
_REMIND = re.compile(
    rf"{_ASKING}?(?:remind me\b|(?:set|add|create|make|send|give|schedule)(?: me| up)? an? "
    r"(?:new )?reminder\b(?: for me\b)?(?: for\b)?)",
    re.IGNORECASE,
)
_REMEMBER_TO = re.compile(r"(?:remember|don['’]?t (?:let me )?forget)(?= to )", re.IGNORECASE)
_NO_ORDER = re.compile(
    r"\bremind me(?: again)?[,:]? (?:of |about )?(?:wh(?:at|o|om|ose|ere|y|ich|ether)|how"
    r"|when (?:is|was|did|does|do|my|the))\b|\bremind(?:s|ed) me\b",
    re.IGNORECASE,
)
_SNOOZE = re.compile(r"snooze(?: it| that)?(?: for| until| till)?(?: (.+?))?[.!]?", re.IGNORECASE)
_AGAIN = re.compile(r"^(?:(?:about|of) (?:it|that|this) )?again\b ?|,? again$", re.IGNORECASE)
_ORDER = re.compile(
    rf"{_ASKING}?(?:\b(?:send|tell|give|show|get|read|check(?! in)|run|search|list|summari[sz]e"
    r"|look up|fetch|brief) |/[a-z])",
    re.IGNORECASE,
)
_CANCEL = re.compile(
    rf"{_ASKING}?(?:(?:cancel|delete|remove|stop|clear) (?:(?P<all>all(?: of)?(?: my| the)? "
    r"(?:reminders|schedules)|my reminders)|(?:my |the )?(?:reminders?|schedules?)"
    r"(?: (?:number |no\.? |#|to |about |for |of )?(?P<after>.+?))?"
    r"|(?:my|the) (?P<before>.+?) (?:reminder|schedule))"
    r"|stop reminding me (?:to|about|of) (?P<topic>.+?))[.!?]*",
    re.IGNORECASE,
)
_CHANGE = re.compile(
    rf"(?:(?:no|actually|sorry),? )*{_ASKING}?(?:move|change|make|postpone|reschedule|shift) "
    r"(?:(?P<that>that|it)(?: reminder)?|reminder #?(?P<number>\d+)"
    r"|(?:my|the) (?:(?P<words>.+?) )?reminder) (?:to |until )?(?P<when>.+?)(?: instead)?",
    re.IGNORECASE,
)
_UNDO = re.compile(
    r"(?:no,? |actually,? )?(?:cancel|delete|forget|undo) (?:that|it)(?: reminder)?[.!]*", re.I
)
_ASIDES = re.compile(r"^(?:no|yes|actually|i meant?|make it)\b[ ,]*", re.IGNORECASE)
_OTHER_MATTER = re.compile(
    r"\?|remind|remember|^(?:wh\w+|how|cancel|forget|nothing|stop)\b", re.IGNORECASE
)
_BEFORE_A_ZONE = re.compile(
    r"^(?:my time ?zone is|it(?:['’]s| is)|(?:i(?:['’]m| am| live) )?in) ", re.IGNORECASE
)
_is_time = partial(reading.is_time, code="en")
_read_shift = partial(reading.read_shift, code="en")
_SNOOZE_TIME = "in 10 minutes"
_SETTERS = {"set_reminder": "text", "schedule_request": "request"}


def _unasked(line: str) -> str | None:
    """Without the question mark of "could you …?". None for any other question."""
    if line.endswith("?") and not re.match(_ASKING, line, re.IGNORECASE):
        return None
    line = re.sub(r"(?:,? (?:please|thanks))?[?.!]*$", "", line, flags=re.IGNORECASE)
    return None if "?" in line or has_second_request(line, is_task=True) else line


def _is_other_matter(line: str, previous: Previous) -> bool:
    """Only for an answer that may be any words. A time or a number shows what it is."""
    return previous.met_small_talk or bool(_ORDER.match(line) or _OTHER_MATTER.search(line))


def _with_zone(call: dict[str, str], answer: str, previous: Previous) -> dict[str, str] | None:
    """A place whose zone is unknown repeats the call, and so the question."""
    place = _BEFORE_A_ZONE.sub("", answer)
    if zone := spoken_zone(place):
        label = zone_label(zone)
        words = label if _is_time(label) else f"{label} time"
        return call | {"when": f"{call['when']}{CORRECTED}{words}"}
    is_other = _is_other_matter(answer, previous)
    return call if place.istitle() and len(place.split()) <= 3 and not is_other else None


def _asked_for(previous: Previous) -> str:
    """What the last call asked back for: "which", "when" or "zone". Empty if it did not ask."""
    detail = previous.result.get("detail")
    return str(detail.get("asks_for", "")) if isinstance(detail, dict) else ""


def _answering(tool: str, line: str, previous: Previous) -> dict[str, str] | None:
    """The same call again, with the answer to the question that it asked."""
    if previous.tool != tool or not _asked_for(previous):
        return None
    name, answer = _SETTERS[tool], _ASIDES.sub("", line).rstrip(".!")
    what, when = (str(previous.arguments.get(key, "")) for key in (name, "when"))
    if not what:
        if _is_other_matter(line, previous):
            return None
        return {name: re.sub("^(?:to|about|of) ", "", answer, flags=re.IGNORECASE), "when": when}
    if _asked_for(previous) == "zone" and not _is_time(answer):
        return _with_zone({name: what, "when": when}, answer, previous)
    if len(answer) > 100 or not _is_time(answer):
        return None
    return {name: what, "when": f"{when}{CORRECTED}{answer}" if when else answer}


def read_reminder(line: str, previous: Previous) -> dict[str, str] | None:
    if answered := _answering("set_reminder", line, previous):
        return answered
    delivered = previous.answer.removeprefix(REMINDER_HEADING)
    delivered = delivered if delivered != previous.answer else ""
    if delivered and (snooze := _SNOOZE.fullmatch(line)):
        return {"text": delivered, "when": snooze[1] or _SNOOZE_TIME}
    if not re.search("remind|remember|forget", line, re.IGNORECASE) or _NO_ORDER.search(line):
        return None
    if (order := _unasked(line)) is None:
        return None
    before, rest = "", order
    if led := leading_time(order, "en"):
        before, rest = order[: led.end], order[led.end :].lstrip(" ,:")
    if not (asked := _REMIND.match(rest) or _REMEMBER_TO.match(rest)):
        return None
    words = f"{before}{rest[asked.end() :]}".strip()
    text, when = split_time(_AGAIN.sub("", words), "en")
    if text.lower() in ("", "it", "that", "this", "again"):
        if not delivered and (text or _AGAIN.search(words)):
            return None
        text = delivered
    # "Remind me of the address" and "remember to be brief" are no requests for a reminder.
    is_sure = asked[0].lower().endswith(("reminder", "for")) or (
        asked.re is _REMIND and words.lower().startswith("to ")
    )
    return {"text": text, "when": when} if when or is_sure else None


def read_schedule(line: str, previous: Previous) -> dict[str, str] | None:
    if answered := _answering("schedule_request", line, previous):
        return answered
    if (order := _unasked(line)) is None:
        return None
    if led := leading_time(order[:200], "en"):
        end = led.end
        if led.is_qualified and (later := _ORDER.search(order, end)):
            end = later.start()
        request, when = order[end:].lstrip(" ,:"), order[:end].strip()
        # "Tomorrow morning, tell me…" is for later; "for today, show me…" is for now.
        is_later = names_an_hour(led.fields) or "every" in led.fields
    elif re.search(r"\b(?:every|each|daily|weekly|weekdays|\w+days)\b", order, re.IGNORECASE):
        request, when = split_time(order, "en")
        # "The weather tomorrow at 9" and "my steps each day" are asked for now.
        timed = leading_time(when, "en")
        is_later = bool(timed and "every" in timed.fields and names_an_hour(timed.fields))
    else:
        return None
    if not (is_later and _ORDER.match(request)):
        return None
    return {"request": re.sub(f"^{_ASKING}", "", request, flags=re.IGNORECASE), "when": when}


def _answering_a_change(line: str, previous: Previous) -> dict[str, str] | None:
    call = {key: str(previous.arguments.get(key) or "") for key in ("which", "when", "text")}
    answer = _ASIDES.sub("", line).rstrip(".!")
    if _asked_for(previous) == "which":
        return call | {"which": answer} if read_numbers(answer) else None
    if len(answer) > 100 or not (_is_time(answer) or _read_shift(answer)):
        return None
    corrects = call["when"] and not (_read_shift(answer) or _read_shift(call["when"]))
    when = f"{call['when']}{CORRECTED}{answer}" if corrects else answer
    return call | {"which": str(previous.result["detail"]["number"]), "when": when}


def read_change(line: str, previous: Previous) -> dict[str, str] | None:
    is_asked = previous.tool == "change_reminder" and _asked_for(previous)
    if is_asked and (answered := _answering_a_change(line, previous)):
        return answered
    if (order := _unasked(line)) is None:
        return None
    last = str(previous.result.get("number", "")) if previous.tool in NUMBERING_TOOLS else ""
    if last and _read_shift(shift := _ASIDES.sub("", order)):
        return {"which": last, "when": shift}
    if not (match := _CHANGE.fullmatch(order)) or (match["that"] and not last):
        return None
    which = last if match["that"] else match["number"] or match["words"] or ""
    when = match["when"]
    if "postpone" in order.lower() and _read_shift(f"by {when}"):
        when = f"by {when}"
    return {"which": which, "when": when} if _is_time(when) or _read_shift(when) else None


def read_cancellation(line: str, previous: Previous) -> dict[str, str] | None:
    if previous.tool in NUMBERING_TOOLS and "number" in previous.result and _UNDO.fullmatch(line):
        return {"which": str(previous.result["number"])}
    is_asked = previous.tool == "cancel_reminder" and _asked_for(previous)
    if is_asked and read_numbers(answer := line.rstrip(".!")):
        return {"which": answer}
    if has_second_request(line, is_task=True) or not (match := _CANCEL.fullmatch(line)):
        return None
    which = match["after"] or match["before"] or match["topic"] or ""
    return {"which": "all" if match["all"] else which}
