"""Finds the times in a sentence, and tells the words that say when from those that say what."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from core.language.time_reading.lexicon import Parsed, parse
from core.language.time_reading.reading import FILLERS, is_period, with_dashes_apart
from core.language.time_reading.tables import TABLES
from core.language.times import DAY_FIELDS, When

# Times further into a text are not looked for.
MAX_CHARS = 2000
MAX_PERIOD_CHARS = 500

_OF_AN_HOUR = frozenset(("clock", "second", "half", "part", "zone"))
_GAP = (*FILLERS, "about", "mark")
_OF_A_STRETCH = ("stretch", "extent", "period", "piece")
_MOST_GAP_WORDS = 3
_MOST_PERIOD_WORDS = 8
# Next to a time, these are a part of it that was not understood.
_UNREAD = ("limit", "vague", "next", "last", "every", "weeks", "months", "month", "weekend")
_LEADS = ("on", "in", "at", "for", "filler", "and", "every", "next", "digits")
_ZONE_LIKE = re.compile(r",? (?:[A-Z]{2,3}T|\w+ time)\b")
# Another language's words may be anything in this one: "Domingo", "as 7".
_LEAST_FOREIGN_LETTERS = 6


@dataclass(frozen=True, slots=True, repr=False)
class _Run:
    """Some words that are about time, by their numbers."""

    start: int
    end: int
    fields: When


@dataclass(frozen=True, slots=True, repr=False)
class LeadingTime:
    fields: When
    end: int
    is_qualified: bool
    """The next words limit it."""


def names_an_hour(fields: When) -> bool:
    every = fields.get("every", (1, "days"))[1]
    by_stopwatch = every in ("seconds", "minutes", "hours")
    return bool(fields.keys() & {"clock", "part", "delay"}) or by_stopwatch


def _offset(parsed: Parsed, at: int) -> int:
    return parsed.words[at].start if at < len(parsed.words) else len(parsed.text)


def _text(parsed: Parsed, run: _Run) -> str:
    return parsed.text[parsed.words[run.start].start : parsed.words[run.end - 1].end]


def _is_an_article(parsed: Parsed, at: int) -> bool:
    """As in "om een brood te kopen", which names no hour. With accents, "één" is the number."""
    word, after = parsed.words[at], at + 1
    return (
        after in parsed.ends(at, "one")
        and parsed.text[word.start : word.end].isascii()
        and _ends_at(parsed, at, "at")
        and not (_pauses(parsed, after) or parsed.ends(after, "piece"))
    )


def _longest(parsed: Parsed, at: int, *kinds: str) -> _Run | None:
    """Of whole words only: not of "B12", "tomorrow's" or "9am-meeting.txt"."""
    text, start = parsed.text, _offset(parsed, at)
    if re.match(r"[\w:/.-]", text[start - 1 : start]):
        return None
    found = (
        _Run(at, end - (parsed.words[end - 1].form == "." and end == len(parsed.words)), fields)
        for kind in kinds
        for fields, end in parsed.chart[at].get(kind, ())
        if not re.match(r"[\w'’/]", text[parsed.words[end - 1].end :][:1])
        and not _is_an_article(parsed, end - 1)
    )
    return max(found, key=lambda run: run.end, default=None)


def _pieces(parsed: Parsed, *kinds: str) -> Iterator[_Run]:
    at = 0
    while at < len(parsed.words):
        if piece := _longest(parsed, at, *kinds):
            yield piece
        at = piece.end if piece else at + 1


def _ends_at(parsed: Parsed, at: int, *kinds: str) -> bool:
    return any(at in parsed.ends(start, *kinds) for start in range(max(at - 3, 0), at))


def _pauses(parsed: Parsed, at: int) -> bool:
    return at == len(parsed.words) or bool(parsed.ends(at, "mark", "that", "goes_on"))


def _next_piece(parsed: Parsed, run: _Run, kinds: tuple[str, ...] = ("piece",)) -> _Run | None:
    at = run.end
    for _ in range(_MOST_GAP_WORDS + 1):
        if piece := _longest(parsed, at, *kinds):
            return piece
        loose = _longest(parsed, at, "loose", *(["bare"] if at == run.end else []))
        if loose and loose.fields.keys().isdisjoint(run.fields):
            is_long = "clock" in loose.fields and loose.end > at + 1
            if is_long or _pauses(parsed, loose.end) or parsed.ends(loose.end, *kinds):
                return loose
        if not (ends := parsed.ends(at, *_GAP)):
            break
        at = max(ends)
    return None


def _runs(parsed: Parsed) -> list[_Run]:
    """Neighbouring pieces, joined. Left out are those that say what, or follow an unread part."""
    runs, taken = [], 0
    for run in _pieces(parsed, "piece"):
        if run.start < taken or run.fields.keys() == {"zone"}:
            continue
        if _ends_at(parsed, run.start, "owner") or (
            run.start and parsed.ends(run.start, "owner") and run.fields.keys() == {"weekdays"}
        ):
            continue
        while piece := _next_piece(parsed, run):
            run = _Run(run.start, piece.end, run.fields | piece.fields)
        taken = run.end
        if not _ends_at(parsed, run.start, *_UNREAD, "possessive"):
            has_lead = run.start and run.start in parsed.ends(run.start - 1, "about", "for")
            end = max(parsed.ends(run.end, "about"), default=run.end)
            end = end if _pauses(parsed, end) and not parsed.ends(run.end, "that") else run.end
            runs.append(_Run(run.start - bool(has_lead), end, run.fields))
    return runs


def _is_qualified(parsed: Parsed, run: _Run) -> bool:
    """Whether the next words limit it: "every day until Friday" must not become "every day"."""
    at = max(parsed.ends(run.end, "comma"), default=run.end)
    lasts = any(parsed.ends(end, "span", "the") for end in parsed.ends(at, "for", "within"))
    has_number = not names_an_hour(run.fields) and parsed.ends(at, "digits")
    return bool(
        parsed.ends(at, "limit", "next", "last", "ago", "less_minutes")
        or (lasts and "every" in run.fields)
        or has_number
        or _ZONE_LIKE.match(parsed.text, parsed.words[run.end - 1].end)
    )


def leading_time(text: str, code: str) -> LeadingTime | None:
    """The time that the text begins with."""
    parsed = parse(text[:MAX_CHARS], code)
    if not (runs := _runs(parsed)) or runs[0].start:
        return None
    end = parsed.words[runs[0].end - 1].end
    return LeadingTime(runs[0].fields, end, _is_qualified(parsed, runs[0]))


def _connector(parsed: Parsed, start: int) -> int | None:
    return next((at for at in range(start, len(parsed.words)) if parsed.ends(at, "that")), None)


def _stands_alone(parsed: Parsed, run: _Run, code: str) -> bool:
    """Whether a time within a sentence says when. "At 5 Main Street" does not."""
    rest = parsed.text[_offset(parsed, run.end) :].strip(" .!")
    if not rest:
        return True
    is_plain = run.fields.keys() & {"clock", "part", "delay", "every", "days_ahead", "weekdays"}
    if _pauses(parsed, run.end) and not parsed.ends(run.end, "dash"):
        return bool(is_plain)
    only_a_verb = TABLES[code].verb_comes_last and rest.islower() and len(rest.split()) <= 2
    ends_in_number = _ends_at(parsed, run.end, "number") and not _ends_at(parsed, run.end, "marked")
    if ends_in_number and (run.fields.keys() <= {"clock", "half"} or rest[0].isupper()):
        return only_a_verb or bool(run.fields.keys() & DAY_FIELDS and TABLES[code].verb_comes_last)
    return only_a_verb or names_an_hour(run.fields)


def _may_complete(parsed: Parsed, run: _Run, code: str) -> bool:
    """Not "Saturday Night Live", nor "las 3 entradas"."""
    if "clock" in run.fields:
        return _stands_alone(parsed, run, code)
    next_word = parsed.text[_offset(parsed, run.end) :][:1]
    return not (parsed.ends(run.start, "weekday") and next_word.isupper())


def _completed(run: _Run, runs: list[_Run]) -> list[_Run]:
    """ "To call Ann tomorrow about the lease at 5 pm" has its day apart from its hour."""
    taken, names = [run], set(run.fields)
    for other in runs:
        is_hour = other.fields.keys() <= _OF_AN_HOUR
        is_day = names <= _OF_AN_HOUR and "delay" not in other.fields
        if names.isdisjoint(other.fields) and "delay" not in names and (is_hour or is_day):
            taken.append(other)
            names |= other.fields.keys()
    return sorted(taken, key=lambda one: one.start)


def _may_be_time(parsed: Parsed, start: int, connector: int, code: str) -> bool:
    """Before "to" any words may be. Before "de", which has other uses, one must show it."""
    between = range(start, connector)
    if TABLES[code].verb_comes_last or parsed.ends(connector, "possessive"):
        return any(parsed.ends(at, "unit", "digits", "part", "weekday", "month") for at in between)
    return bool(between)


def _when(parsed: Parsed, code: str) -> list[_Run]:
    runs, last = _runs(parsed), len(parsed.words)
    first = runs[0] if runs and runs[0].start == 0 else None
    # All that stands before "to call Ann" is the time, whether or not it can be read.
    after = first.end if first else 0
    connector = _connector(parsed, after)
    if first and _is_qualified(parsed, first):
        return [_Run(0, connector, {})] if connector else []
    if connector and parsed.ends(after, *_LEADS) and _may_be_time(parsed, after, connector, code):
        return [_Run(0, connector, {})]
    if first:
        alone = [run for run in runs[1:] if _stands_alone(parsed, run, code)]
        return _completed(
            first, alone if not names_an_hour(first.fields) or "part" in first.fields else []
        )
    for run in reversed(runs):
        if _is_qualified(parsed, run):
            return [_Run(run.start, last, {})] if run.fields.keys() & {"clock", "every"} else []
        if _stands_alone(parsed, run, code):
            earlier = [other for other in runs if other.end <= run.start]
            return _completed(run, [one for one in earlier if _may_complete(parsed, one, code)])
    return []


def _split(text: str, code: str) -> tuple[str, str]:
    parsed = parse(text, code)
    what, runs = parsed.text, _when(parsed, code)
    for run in reversed(runs):
        start, end = parsed.words[run.start].start, parsed.words[run.end - 1].end
        what = what[:start].rstrip(" ,") + what[end:]
    what = what.lstrip(" ,:–—-")
    opening = parse(what[:30], code)
    if ends := opening.ends(0, "that", "of"):
        what = what[_offset(opening, max(ends)) :]
    return what.strip(" ,:").rstrip("."), " ".join(_text(parsed, run) for run in runs)


def _is_trusted(words: str, code: str) -> bool:
    """Whether words of another language than the turn's are a time. A model writes English."""
    is_long = sum(map(str.isalpha, words)) >= _LEAST_FOREIGN_LETTERS
    return code == "en" or (is_long and (" " in words or words.islower()))


def _is_all_read(words: str, code: str) -> bool:
    leading = leading_time(words, code)
    return bool(leading and leading.end == len(words))


def split_time(text: str, code: str) -> tuple[str, str]:
    """What and when, from the words after "remind me". Either may be empty."""
    if len(text) > MAX_CHARS:
        return text, ""
    best = _split(text, code)
    for other in (other for other in TABLES if other != code):
        what, when = _split(text, other)
        says_more = when != best[1] and best[1] in when
        if says_more and _is_trusted(when, other) and _is_all_read(when, other):
            best = what, when
    return best


def _periods(text: str, code: str, *, is_own: bool) -> tuple[int, list[When]]:
    """How many characters are understood, and what they say."""
    parsed = parse(text, code)
    pieces = [
        piece
        for piece in _pieces(parsed, "period", "piece")
        if is_own or _is_trusted(_text(parsed, piece), code)
    ]
    found = {piece.start: piece.fields for piece in pieces}
    read = {at for piece in pieces for at in range(piece.start, piece.end)}
    for at, word in enumerate(parsed.words):
        is_figure = word.form[:1].isdigit() and not text[word.start - 1 : word.start].isalpha()
        if at not in read and (is_figure or parsed.ends(at, "vague", "ago")):
            found[at] = {"vague": True}
    return sum(len(_text(parsed, piece)) for piece in pieces), [found[at] for at in sorted(found)]


def find_periods(text: str, code: str) -> list[When]:
    """Everything in a sentence that is about a date, by the language that reads the most of it."""
    line = re.sub(r"(?<=\w)['’]s\b", "", " ".join(text[:MAX_PERIOD_CHARS].split()))
    readings = (_periods(line, one, is_own=one == code) for one in dict.fromkeys((code, *TABLES)))
    _, found = max(readings, key=lambda reading: reading[0])
    return [when for when in found if "every" not in when and when.keys() - {"part", "zone"}]


def _stretch_runs(parsed: Parsed) -> Iterator[_Run]:
    taken = 0
    for run in _pieces(parsed, *_OF_A_STRETCH, "shift"):
        if run.start < taken or (isinstance(run.fields, dict) and run.fields.keys() == {"zone"}):
            continue
        while isinstance(run.fields, dict) and (piece := _next_piece(parsed, run, _OF_A_STRETCH)):
            run = _Run(run.start, piece.end, run.fields | piece.fields)
        taken = run.end
        yield run


def split_stretches(text: str, code: str) -> tuple[str, list[str]]:
    """The other words of a sentence, and each run of words about time, as it is written."""
    line = re.sub(r"(?<=\w)['’]s\b", "", " ".join(text[:MAX_PERIOD_CHARS].split()))
    readings = []
    for one in dict.fromkeys((code, *TABLES)):
        parsed = parse(with_dashes_apart(line), one)
        runs = (_text(parsed, run) for run in _stretch_runs(parsed))
        readings.append([words for words in runs if one == code or _is_trusted(words, one)])
    found, rest = max(readings, key=lambda runs: len("".join(runs))), parsed.text
    for words in found:
        rest = re.sub(rf"(?<!\w){re.escape(words)}(?!\w)", " ", rest, count=1)
    return " ".join(rest.split()), found


def find_shift(text: str, code: str) -> str:
    """The shift in "bring it forward an hour", in words for `read_shift`. Else empty."""
    parsed = parse(text[:MAX_PERIOD_CHARS], code)
    kinds = {kind for meanings in parsed.chart for kind in meanings}
    runs = _pieces(parsed, "stretch", "piece", "amount")
    amounts = [run for run in runs if "amount" in run.fields]
    if not amounts or kinds.isdisjoint(("postpone", "advance")) or kinds & {"earlier", "later"}:
        return ""
    return f"{'-' if 'advance' in kinds else '+'} {_text(parsed, amounts[-1])}"


def find_length(text: str, code: str) -> list[tuple[float, str]]:
    """That of "a 30 minute call". In "200m" a letter is too little to go by."""
    parsed = parse(text[:MAX_PERIOD_CHARS], code)
    runs = (run for run in _pieces(parsed, "amount") if len(parsed.words[run.end - 1].form) > 1)
    return next((run.fields["amount"] for run in runs), [])


def find_step(text: str, code: str) -> tuple[float, str] | None:
    """The signed length in "and the day after?", unless the text names another time too."""
    parsed = parse(text[:MAX_PERIOD_CHARS], code, with_english=code != "en")
    for step in _pieces(parsed, "step"):
        if all(step.start < run.end <= step.end for run in _pieces(parsed, *_OF_A_STRETCH)):
            return step.fields["step"][0], step.fields["step"][1]
    return None


def split_own_time(text: str, code: str) -> tuple[str, When]:
    """Apart from other times, since "van 2 uur" is a length where nothing is looked for."""
    parsed = parse(text[:MAX_PERIOD_CHARS], code)
    for run in _pieces(parsed, "own"):
        return parsed.text.replace(_text(parsed, run), " ", 1), run.fields
    return text, {}


def means_a_series(text: str, code: str) -> bool:
    """Whether it says "all of them" or "every Tuesday"."""
    parsed = parse(text[:MAX_PERIOD_CHARS], code, with_english=code != "en")
    return any("every" in piece.fields for piece in _pieces(parsed, "piece")) or any(
        "series" in meanings and "all_day" not in meanings for meanings in parsed.chart
    )


def counts_from_today(text: str, code: str) -> bool:
    parsed = parse(text[:MAX_PERIOD_CHARS], code, with_english=code != "en")
    return any("this" in meanings for meanings in parsed.chart)


def find_position(text: str, code: str) -> int | None:
    """The place in a list that "the second one" names, from 1. The last is -1."""
    parsed = parse(text[:MAX_PERIOD_CHARS], code, with_english=code != "en")
    places = (value for meanings in parsed.chart for value, _ in meanings.get("ordinal", ()))
    return next(places, -1 if any("last" in meanings for meanings in parsed.chart) else None)


def split_period(line: str, code: str) -> tuple[str, str]:
    """Takes a period off the end, as in "Paris on Friday". "Santo Domingo" stays whole."""
    for word in list(re.finditer(r"\S+", line))[-_MOST_PERIOD_WORDS:]:
        before, words = line[: word.start()].rstrip(", "), line[word.start() :]
        if is_period(words, "en") or (not words[0].isupper() and is_period(words, code)):
            return before, words
    return line, ""
