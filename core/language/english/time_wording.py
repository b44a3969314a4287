"""Reading the words that say when, and telling them from the words that say what."""

import re

from core.language.english.time_pieces import LENGTHS, Piece, lengths_in, pieces_in
from core.language.phrases import Phrase
from core.language.times import DAY_FIELDS, Unclear, When

CORRECTED = "; "
"""Stands between a time and the answer to a question about it."""

_CLOCK_FIELDS = frozenset(("clock", "second", "half", "delay"))
# They mean nothing of the kind on their own: "the morning pill", "I am".
_FOLLOWERS = frozenset(("half", "zone"))
_GAP = re.compile(r"[ ,.()]*(?:(?:and|on|at|of|in|sharp|starting|from)\b[ ,]*)?[.!?]*", re.I)
_LAST_NUMBER = re.compile(r"(?<![\w:./-])(?=\d{1,2}(?:\.\d\d)?[apAP]?$)")
# A model passes the "for" of "an alarm for 7" on with the time.
_LEAD = re.compile(r"^(?:for|to) ", re.IGNORECASE)
_SHIFT = re.compile(
    rf"(?P<before>\+|-|plus|minus|by|(?:later|earlier)(?: by)?)? ?(?P<lengths>{LENGTHS})"
    r"(?: (?P<after>later|after|earlier|sooner|before|ago))?"
)
_CONNECTOR = re.compile(r"(?:[ ,:–—-]*\b(?:to|that|about|of)\b|\s*[,:–—-])[ ,:]*", re.I)
_LATER_CONNECTOR = re.compile(r" (?:to|that|about) ", re.I)
# "Every day until Friday" must not become "every day".
_QUALIFIER = re.compile(
    r",? (?:until|till|except|but|between|or|before|after|through|ago|next|last|ending"
    r"|for (?:the next )?\w+ (?:day|week|month)s?|(?-i:[A-Z]{2,3}T)|\w+ time|\d+[ap]?)\b",
    re.IGNORECASE,
)
_MORE_OF_A_TIME = re.compile(r" ?(?:on|in|at|for|from|and|every|next|\d+) .*?(?= to )", re.I)
# "The slides for Friday" says what, not when.
_OWNED = re.compile(
    r"\b(?:for|of|until|till|by|before|after|from|since|except|the|my|our|a|last) $", re.I
)
_GOES_ON = re.compile(r"[ .!]*$|,| (?:about|to|and|because|so|that|if) ", re.IGNORECASE)
_NAMES_A_DAY = re.compile(r"on \w+day|tom|tmr|today|tonight|this|every", re.IGNORECASE)


def _unreadable() -> Unclear:
    return Unclear(
        Phrase(
            'I cannot read that time. When should it be? Say, for example, "in 20 minutes", '
            '"tomorrow at 9", "on 3 March at 17:00" or "every weekday at 08:30". '
            "I know no end dates or exceptions."
        )
    )


def _pieces_of_whole(words: str) -> list[Piece] | None:
    for text in (words, f"in {words}", f"on {words}", _LAST_NUMBER.sub("at ", words)):
        pieces = pieces_in(text)
        edges = [0, *(edge for piece in pieces for edge in (piece.start, piece.end)), len(text)]
        gaps = zip(edges[::2], edges[1::2], strict=True)
        if pieces and all(_GAP.fullmatch(text, start, end) for start, end in gaps):
            return pieces
    return None


def is_time(words: str) -> bool:
    return _pieces_of_whole(words) is not None


def answered_zone(words: str) -> str:
    """The zone, if that is all that the last correction says."""
    _, corrected, last = words.rpartition(CORRECTED)
    fields = _said(last) if corrected else {}
    return str(fields["zone"]) if fields.keys() == {"zone"} else ""


def _said(words: str) -> When:
    if (pieces := _pieces_of_whole(_LEAD.sub("", words))) is None:
        raise _unreadable()
    fields: When = {}
    for name, value in (item for piece in pieces for item in piece.fields.items()):
        if name == "every" and name in fields and fields[name][1] == value[1]:
            # "Every 2 weeks on Mondays".
            fields[name] = max(fields[name], value)
        elif fields.setdefault(name, value) != value:
            raise Unclear(
                Phrase("That names more than one time, and a reminder has one. Which is it?")
            )
    return fields


def read_time(words: str) -> When:
    """A correction replaces the day or the hour that was said before it."""
    *earlier, last = (" ".join(part.split()) for part in words.split(CORRECTED))
    if not last:
        raise Unclear(Phrase('When? Say, for example, "in 20 minutes" or "tomorrow at 9".'))
    later = _said(last)
    try:
        fields = read_time(CORRECTED.join(earlier))
    except Unclear:
        return later
    replaced: set[str] = set()
    if later.keys() & {*DAY_FIELDS, "every"}:
        replaced |= DAY_FIELDS
    if later.keys() & {"clock", "delay"}:
        replaced |= _CLOCK_FIELDS - {"delay"}
    if "delay" in later:
        replaced |= {"every", "part"}
    return {name: value for name, value in fields.items() if name not in replaced} | later


def read_shift(words: str) -> list[tuple[float, str]]:
    shift = _SHIFT.fullmatch(" ".join(words.lower().split()))
    if not shift or not (way := f"{shift['before'] or ''} {shift['after'] or ''}".strip()):
        return []
    sign = -1 if re.search("-|minus|earlier|sooner|before|ago", way) else 1
    return [(sign * count, unit) for count, unit in lengths_in(shift["lengths"])]


def _runs(text: str) -> list[Piece]:
    """Neighbouring pieces, joined."""
    runs: list[Piece] = []
    for piece in pieces_in(text):
        if runs and _GAP.fullmatch(text, runs[-1].end, piece.start):
            runs[-1] = Piece(runs[-1].start, piece.end, runs[-1].fields | piece.fields)
            continue
        is_bare = piece.fields.keys() == {"part"} and " " not in text[piece.start : piece.end]
        is_owned = _OWNED.search(text, max(piece.start - 8, 0), piece.start)
        if not (is_bare or is_owned or piece.fields.keys() <= _FOLLOWERS):
            runs.append(piece)
    return runs


def is_qualified(rest: str) -> bool:
    """Whether the words after a time go on to limit it."""
    return bool(_QUALIFIER.match(rest))


def names_an_hour(fields: When) -> bool:
    every = fields.get("every", (1, "days"))[1]
    return bool(fields.keys() & {"clock", "part", "delay"}) or every.startswith(("s", "mi", "h"))


def leading_time(text: str) -> tuple[Piece, str] | None:
    """The time that the text begins with, and the rest of the text."""
    runs = _runs(text)
    return (runs[0], text[runs[0].end :]) if runs and runs[0].start == 0 else None


def split(text: str) -> tuple[str, str]:
    """What and when, from the words after "remind me". Either may be empty."""
    runs = _runs(text)
    if runs and runs[0].start == 0:
        return _split_after(text, runs)
    if unread := _MORE_OF_A_TIME.match(text):
        return _what(text[unread.end() :]), unread[0]
    for run in reversed(runs):
        if _QUALIFIER.match(text, run.end) and run.fields.keys() & {"clock", "every"}:
            return _what(text[: run.start]), text[run.start :]
        is_last = not text[run.end :].strip(" .!")
        if is_last or (_GOES_ON.match(text, run.end) and _is_plain_time(text, run)):
            return _without(text, _completed(text, run, runs))
    return _what(text), ""


def _split_after(text: str, runs: list[Piece]) -> tuple[str, str]:
    first, last = runs[0], runs[-1]
    if _QUALIFIER.match(text, first.end) or _MORE_OF_A_TIME.match(text, first.end):
        connector = _LATER_CONNECTOR.search(text, first.end)
        end = connector.start() if connector else len(text)
        return _what(text[end:]), text[:end]
    # "Tomorrow to call Ann at 9".
    only_an_hour = last.fields.keys() <= {"clock", "half", "part", "zone"}
    completes = (
        only_an_hour and not names_an_hour(first.fields) and not text[last.end :].strip(".!")
    )
    return _without(text, [first, last] if completes and last is not first else [first])


def _is_plain_time(text: str, run: Piece) -> bool:
    return names_an_hour(run.fields) or bool(_NAMES_A_DAY.match(text, run.start))


def _completed(text: str, run: Piece, runs: list[Piece]) -> list[Piece]:
    """ "To call Ann tomorrow about the lease at 5 pm" has its day apart from its hour."""
    if not run.fields.keys() & {*DAY_FIELDS, "every"}:
        for other in runs:
            if other.end < run.start and _NAMES_A_DAY.match(text, other.start):
                return [other, run]
    return [run]


def _without(text: str, runs: list[Piece]) -> tuple[str, str]:
    when = " ".join(text[run.start : run.end] for run in runs)
    for run in reversed(runs):
        text = text[: run.start].rstrip(" ,") + text[run.end :]
    return _what(text), when


def _what(text: str) -> str:
    connector = _CONNECTOR.match(text)
    return text[connector.end() if connector else 0 :].strip(" ,").rstrip(".")
