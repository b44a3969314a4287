"""Where one request ends and a second begins, and the polite words around a request."""

import re

ASKING = r"(?:can|could|would|will) you (?:please )?"

# All of these patterns read text with single spaces.
_FULL_STOP = r"(?<!\b(?:st|mt|ft|dr|mr|ms))(?<!\.\w)\. "
# Not the "?" of a link, nor the "also" of "I also write".
_JOINT = rf"[;?!](?![\w-]+=) ?|{_FULL_STOP}|,? (?:(?:and|then|(?<!\bi )also|but|&),? )+"
_BETWEEN_REQUESTS = re.compile(_JOINT, re.IGNORECASE)
_SOFTLY = "(?:(?:also|then|now|please) )?"
_TO_THE_ASSISTANT = r"(?:remind|tell|show|give) me|(?:can|could) you|remember|what|how"
_AFTER_A_TASK = re.compile(rf"(?:{_JOINT}|\. ){_SOFTLY}(?:{_TO_THE_ASSISTANT})\b", re.IGNORECASE)
_AFTER_A_STATEMENT = re.compile(
    rf"(?:{_JOINT}|[.,] ){_SOFTLY}"
    rf"(?:{_TO_THE_ASSISTANT}|send me|forget|suggest|write|find|search|recommend)\b",
    re.IGNORECASE,
)
_POLITENESS = re.compile(
    r"^(?:(?:hey|hi|ok|please)\b[ ,]*)+|[ ,]+(?:please|thanks)$", re.IGNORECASE
)
_NUMBERS = re.compile(r"(?:reminders? |number |#)?\d{1,6}(?:(?:,| and|,? ) ?#?\d{1,6})*", re.I)


def clauses(line: str) -> list[str]:
    """The parts that may each be a request. A name or a place is one part."""
    return _BETWEEN_REQUESTS.split(line)


def has_second_request(line: str, *, is_task: bool) -> bool:
    """For free text, which may hold "bread and milk": whether a later part is clearly a request.

    In a task, such as a reminder's, "and write the report" is still something for the user to do.
    """
    return bool((_AFTER_A_TASK if is_task else _AFTER_A_STATEMENT).search(f" {line}"))


def without_politeness(line: str) -> str:
    return _POLITENESS.sub("", line)


def bare(text: str) -> str:
    """A request on one line, without polite words and closing punctuation."""
    return without_politeness(" ".join(text.replace("’", "'").split()).rstrip(" ?!.？！。"))


def read_numbers(text: str) -> set[int]:
    return set(map(int, re.findall(r"\d+", text))) if _NUMBERS.fullmatch(text) else set()
