"""Finding an FAQ's entries in a document's text, whichever way its author marked the questions.

It goes by layout and punctuation, so it needs no word of any language.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from pathlib import PurePath

from adapters.library.readers.reading import (
    LONGEST_LOCATION,
    LONGEST_QUESTION,
    Section,
    is_question,
    one_line,
)
from core.privacy.words import folded_words

LONGEST_ANSWER = 4_000
"""A longer one is an article, and is cut into passages like any other text."""
MAX_LINES = 50_000
"""In a longer document, only the rows of tables are entries."""

_LONGEST_LEAD = 200
_DECORATION = re.compile(r"^(?:[-*+•>#]+ |\d{1,3}(?:\.\d{1,3})*[.)] )*|\*\*|__|\{#[\w-]+\}$|¶$")
_LABEL = re.compile(r"[*_]{0,2}([^\W\d_]{1,12}) ?\d{0,3} ?(?:[:：]|(?<!\w\w\w)[.)] )(?!//)")
_BOLD = re.compile(r"(?:[-*+] |\d{1,3}[.)] )?(\*\*|__)(.{2,300}?)\1")
_ASKING = re.compile(r".{2,300}?[?？؟][*_]{0,2}(?![\w\"'”’»)=])")
_RULER = re.compile(r"[-=*_~ ]{3,}")
_TOPIC = re.compile(r"[*_]{0,2}[^\W\d_](?:[^\W\d_]|[ &,'’-]){1,40}[*_]{0,2}")
_SENTENCE_END = re.compile(r"[.!?。！？)][*_\"”»]{0,2}$")
_PAGE = re.compile(r"page \d+")
_MOST_WRAPPED_LINES = 3


@dataclass(frozen=True, slots=True)
class _Labels:
    """What stands before each question and answer, such as "Q" and "A". Empty if nothing does."""

    question: str
    answer: str


@dataclass(frozen=True, slots=True)
class _Asked:
    """Where a question is: it begins a line, and its answer begins at ``end``."""

    start: int
    end: int


def with_entries(sections: Sequence[Section], name: str = "") -> list[Section]:
    """The same text, with each entry as a section of its own. ``name`` is the file's path."""
    found = _by_layout([section for section in sections if not section.question], name)
    # A page mostly shows what it has marked, and that copy must not compete with it.
    shown = {tuple(folded_words(section.question)) for section in found}
    marked = {tuple(folded_words(s.question)): s for s in sections if s.question}
    return found + [
        _entry(s, s.text, s.question, s.answer) for words, s in marked.items() if words not in shown
    ]


def _by_layout(sections: Sequence[Section], name: str) -> list[Section]:
    path = PurePath(name)
    is_called_faq = path.parent.name.lower() in ("faq", "faqs") or not {"faq", "faqs"}.isdisjoint(
        folded_words(path.stem)
    )
    whole = "\n".join(section.text for section in sections)
    may_ask = is_called_faq or is_question(path.stem) or re.search("[?？؟]|^Q:", whole, re.M)
    if not may_ask or whole.count("\n") > MAX_LINES:
        return [_under_heading(s, _Labels("", "")) if s.is_entry else s for s in sections]

    labels = _labels(whole.split("\n"))
    headings = [heading for section in sections if (heading := _heading(section))]
    asking = sum(is_question(_plain(heading)) for heading in headings)
    # Beside such questions, "My parcel is damaged" is one too.
    all_ask = is_called_faq or (asking > 1 and 2 * asking >= len(headings))

    found: list[Section] = []
    for section in _pages_joined(sections):
        heading = _plain(_heading(section))
        asks = section.is_entry or is_question(heading) or _has_label(heading, labels.question)
        within = _within(section, labels, is_alone=len(sections) == 1 or is_called_faq)
        # "Any questions?" may head a list of them.
        if within and (not asks or (asking == 1 and not section.is_entry and len(within) > 2)):
            found += within
        elif heading and (asks or (all_ask and (found or not asking or _ASKING.match(heading)))):
            found.append(_under_heading(section, labels))
        else:
            found.append(section)
    if any(section.question for section in found):
        return found
    if len(sections) == 1 and (is_question(path.stem) or path.parent.name.lower()[:3] == "faq"):
        question = " ".join(re.split(r"[-_\s]+", path.stem))
        return [_entry(sections[0], sections[0].text, question, sections[0].text)]
    return list(sections)


def _pages_joined(sections: Sequence[Section]) -> Iterator[Section]:
    """An answer may run on from one page to the next."""
    for are_pages, some in groupby(sections, lambda s: bool(_PAGE.fullmatch(s.location))):
        group = list(some)
        if are_pages:
            joined = Section("\n".join(page.text for page in group))
            found = _within(joined, _labels(joined.text.split("\n")), is_alone=False)
            # A manual with one page of questions keeps its page numbers.
            balance = sum(len(s.text) * (1 if s.question else -1) for s in found[:-1])
            if balance > 0 and found[-1].question:
                group = [joined]
        yield from group


def _heading(section: Section) -> str:
    """In full, if the section's location is its heading."""
    paragraphs = section.text.split("\n\n") if section.location else []
    return next((p for p in paragraphs if one_line(p)[:LONGEST_LOCATION] == section.location), "")


def _under_heading(section: Section, labels: _Labels) -> Section:
    heading = _heading(section)
    _, _, answer = f"\n\n{section.text}".partition(f"\n\n{heading}\n\n")
    question = _unlabelled(_plain(heading), labels.question)
    return _entry(section, section.text, question, _unlabelled(answer, labels.answer))


def _entry(section: Section, text: str, question: str, answer: str) -> Section:
    lines = answer.strip().split("\n")
    answer = "\n".join(lines[_is_ruler(lines[0]) : len(lines) - _is_ruler(lines[-1])]).strip()
    if not (question and 0 < len(answer) <= LONGEST_ANSWER and len(text) <= 2 * LONGEST_ANSWER):
        return Section(text, section.location or question[:LONGEST_LOCATION])
    return Section(text, question[:LONGEST_LOCATION], question=question, answer=answer)


def _within(section: Section, labels: _Labels, *, is_alone: bool) -> list[Section]:
    """Its entries and what comes before them. Empty unless it is a list of questions."""
    text = section.text
    body = text.find(heading) + len(heading) if (heading := _heading(section)) else 0
    lines = [line for line in re.finditer(".+", text) if line.start() >= body]
    asked = list(_labelled(lines, labels)) or list(_bold(lines))
    if not asked:
        asked = max(list(_on_own_lines(lines)), list(_run_in(lines)), key=len)
        # Prose asks questions too, but does not consist of them.
        is_whole_file = is_alone and asked and asked[0].start == 0
        if not (is_whole_file or (len(asked) > 1 and 2 * asked[0].start < len(text))):
            return []
        if len(text) - asked[0].start > len(asked) * LONGEST_ANSWER // 4:
            return []

    starts = [_with_topic(text, a.start, b.end) for b, a in pairwise(asked)]
    opening = text[: asked[0].start].strip()
    is_introduced = any(map(_SENTENCE_END.search, text[body : asked[0].start].split("\n")))
    is_introduced |= len(opening) > _LONGEST_LEAD
    found = [replace(section, text=opening)] if is_introduced else []
    starts.insert(0, asked[0].start if is_introduced else 0)
    for one, (start, stop) in zip(asked, pairwise([*starts, len(text)]), strict=True):
        question = _unlabelled(_plain(text[one.start : one.end]), labels.question)
        answer = _unlabelled(text[one.end : stop].lstrip(" :\n"), labels.answer)
        found.append(_entry(section, text[start:stop].strip(), question, answer))
    return found if any(entry.question for entry in found) else []


def _with_topic(text: str, start: int, earliest: int) -> int:
    """A few words such as "Delivery" above a question are no part of the answer before."""
    *answer, last = text[earliest:start].rstrip("\n-=_ ").split("\n")
    ending = next((line for line in reversed(answer) if line and not _is_ruler(line)), "")
    is_topic = _TOPIC.fullmatch(last) and _SENTENCE_END.search(ending)
    return text.rfind(last, earliest, start) if is_topic else start


def _labels(lines: Sequence[str]) -> _Labels:
    labelled = [(label, line) for line in lines if (label := _label(_plain(line)))]
    uses = Counter(label for label, _ in labelled)
    # What follows a question may stand on its line, or on a later one.
    order = [
        label
        for first, line in labelled
        for label in (
            first,
            _label(_ASKING.sub("", line, 1).strip()) if _ASKING.match(line) else "",
        )
        if label
    ]
    asking = Counter(label for label, line in labelled if _ASKING.match(line))
    for label, count in asking.most_common(1) or [("q", uses["q"])]:
        following = Counter(b for a, b in pairwise(order) if a == label != b)
        answer, answers = next(iter(following.most_common(1)), ("", 0))
        is_regular = count > 1 or label == "q" or (answers and labelled[0][0] == label)
        if count and is_regular and 2 * count >= uses[label]:
            return _Labels(label, answer if 2 * answers > uses[label] else "")
    return _Labels("", "")


def _labelled(lines: Sequence[re.Match[str]], labels: _Labels) -> Iterator[_Asked]:
    for number, line in enumerate(lines):
        if not _has_label(_plain(line[0]), labels.question):
            continue
        following = lines[number + 1 : number + 1 + _MOST_WRAPPED_LINES]
        answers = [n for n in following if _has_label(_plain(n[0]), labels.answer)]
        asking = _ASKING.match(line[0])
        if asking and _has_label(line[0][asking.end() :].strip(), labels.answer):
            yield _Asked(line.start(), line.start() + asking.end())
        elif answers and not any(
            _has_label(_plain(n[0]), labels.question)
            for n in following[: following.index(answers[0])]
        ):
            yield _Asked(line.start(), answers[0].start())
        else:
            is_run_in = asking and not is_question(_plain(line[0]))
            yield _Asked(
                line.start(), line.start() + asking.end() if asking and is_run_in else line.end()
            )


def _bold(lines: Sequence[re.Match[str]]) -> Iterator[_Asked]:
    bold = [(line, found) for line in lines if (found := _BOLD.match(line[0]))]
    asking = [is_question(found[2]) for _, found in bold]
    for (line, found), asks in zip(bold, asking, strict=True):
        stands_alone = found.end() == len(line[0]) and found[2][-1] not in ".!:"
        after = line.string[line.end() : line.end() + LONGEST_QUESTION].lstrip()
        if asks or (stands_alone and sum(asking) > 1 and not _BOLD.match(after)):
            yield _Asked(line.start(), line.start() + found.end())


def _on_own_lines(lines: Sequence[re.Match[str]]) -> Iterator[_Asked]:
    """Several questions in a row count as one."""
    start = None
    for number, line in enumerate(lines[:-1]):
        if not is_question(_plain(line[0])):
            continue
        first = number
        while first > max(number - _MOST_WRAPPED_LINES, 0) and _wraps(
            lines[first - 1], lines[first]
        ):
            first -= 1
        start = lines[first].start() if start is None else start
        if not is_question(_plain(lines[number + 1][0])):
            if line.end() - start <= LONGEST_QUESTION:
                yield _Asked(start, line.end())
            start = None


def _wraps(line: re.Match[str], following: re.Match[str]) -> bool:
    is_open = following.start() == line.end() + 1 and not _SENTENCE_END.search(line[0])
    return is_open and (
        following[0][0].islower() or (line[0].rpartition(" ")[2].isalpha() and len(line[0]) > 60)
    )


def _run_in(lines: Sequence[re.Match[str]]) -> Iterator[_Asked]:
    """Paragraphs that begin with their question, if most of them do."""
    openings = [(line, _ASKING.match(line[0])) for line in lines]
    asked = [
        _Asked(line.start(), line.start() + found.end())
        for line, found in openings
        if found and found.end() < len(line[0]) and ". " not in _plain(found[0])
    ]
    if len(asked) > 1 and 2 * len(asked) >= len(lines):
        yield from asked


def _plain(question: str) -> str:
    return _DECORATION.sub("", " ".join(question.split())).strip("*_ ")


def _label(line: str) -> str:
    return found[1].lower() if (found := _LABEL.match(line)) else ""


def _has_label(line: str, label: str) -> bool:
    return bool(label) and _label(line) == label


def _unlabelled(text: str, label: str) -> str:
    bare = text.lstrip("-> \n")
    found = _LABEL.match(bare)
    if not (found and found[1].lower() == label):
        return text
    return re.sub(r"^[*_]{0,2}\s*" if bare[0] in "*_" else r"^\s*", "", bare[found.end() :])


def _is_ruler(line: str) -> bool:
    return bool(_RULER.fullmatch(line))
