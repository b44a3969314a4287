"""Reads what a request wants from documents, and the words that a text is searched by."""

import re

from core.language.english.terms import terms
from core.privacy.words import folded_words, search_form

LONGEST_QUERY = 1_000
_LONGEST_ORDER = 300
_SUFFIX = re.compile(r"(?<=.)\.[^.]+$")

_PAPERS = r"(?:documents?|docs?|files?|notes?|pdfs?|vault|obsidian|knowledge base|attachment)"
_WHOSE = r"(?:(?:all )?(?:my|the|our|your|this|that|these) )?(?:obsidian )?"
_MENTION = re.compile(rf"\b{_PAPERS}\b", re.IGNORECASE)
_FRAMING = re.compile(
    rf"\bwhat (?:do|does|did) {_WHOSE}{_PAPERS} say (?:about|on)\b"
    rf"|\b(?:search|check|look)(?: in| through)? {_WHOSE}{_PAPERS}(?: for| about)?\b"
    rf"|\b(?:according to|in|from) (?:my|the|our|this) (?:obsidian )?{_PAPERS}\b",
    re.IGNORECASE,
)
_OPENING = r"\W*(?:(?:please|can you|could you|now) )*"
# Passages would cost a small model seconds, and draw it away from the tool.
_ORDER = re.compile(
    _OPENING + r"(?:remind me (?!what|how|where|when|who|which)|remember |forget |re-?index|notify "
    r"|(?:(?:re)?start|stop|import|index) (?:the|my|all|this)\b|search (?:online|the web)"
    r"|(?:save|create|make|write|add|take) a (?:new )?note\b|save (?:a summary|\w+ conversation)"
    r"|(?:save|add)\b.*\b(?:as a note|to (?:my )?(?:obsidian|notes|vault))"
    rf"|(?:read|open|show)(?: me)? {_WHOSE}note\b|(?:list|how many) {_WHOSE}{_PAPERS})",
    re.IGNORECASE,
)
_SUMMARY = re.compile(
    _OPENING + r"(?:summari[sz]e|sum up|(?:give me )?a summary of|what(?:['’]s| is)(?: in)?) "
    r"(?:(?:this|that|the|my) )?(.{1,200}?)(?: about| for me| please)?\W*",
    re.IGNORECASE,
)
_FILE = r"(?:document|doc|file|pdf|docx|attachment|upload|csv|table|spreadsheet|sheet)"
_ANY_FILE = re.compile(rf"(?:(?:last|whole|entire|attached) )?{_FILE}", re.IGNORECASE)
_THIS_FILE = re.compile(rf"\b(?:this|that|the|my) {_ANY_FILE.pattern}\b", re.IGNORECASE)
# What no few passages can answer.
_OF_THE_WHOLE = re.compile(
    r"\b(?:summar\w+|sum|overview|recap|outline|gist|tl;?dr|analy[sz]e|(?:key|main) \w+s|whole"
    r"|entire|total|average|how many (?:rows|lines|entries)|list all"
    r"|largest|biggest|highest|lowest)\b",
    re.IGNORECASE,
)


def search_words(text: str) -> list[str]:
    """Each once, in order. Unlike in routing, numbers count: "error 4012", "room 17".

    The index stores these. If they change, so must ``terms.STEMMER``.
    """
    numbers = [word for word in folded_words(text) if word[:1].isdigit()]
    return list(dict.fromkeys(terms(text) + numbers))


def subject_of(request: str) -> str:
    """The request without "search my documents for" and the like."""
    request = request[:LONGEST_QUERY]
    subject = _FRAMING.sub(" ", request).strip()
    return subject if search_words(subject) else request


def mentions_documents(request: str) -> bool:
    return bool(_MENTION.search(request, 0, LONGEST_QUERY))


def is_order_for_a_tool(request: str) -> bool:
    return bool(_ORDER.match(request[:_LONGEST_ORDER]))


def to_summarise(request: str) -> str:
    """What follows "summarise" or "what is in": perhaps a file's name."""
    found = _SUMMARY.fullmatch(request[:_LONGEST_ORDER])
    return found[1] if found else ""


def is_about_the_whole(request: str) -> bool:
    return bool(_OF_THE_WHOLE.search(request, 0, LONGEST_QUERY))


def means_last_file(request: str) -> bool:
    """Whether it asks about all of "this file"."""
    is_meant = is_about_the_whole(request) and _THIS_FILE.search(request, 0, LONGEST_QUERY)
    return bool(is_meant or _ANY_FILE.fullmatch(to_summarise(request)))


def means_file(request: str, title: str) -> bool:
    """Whether it asks about all of the file with that title."""
    stem = _SUFFIX.sub("", title)
    if is_title(to_summarise(request), title):
        return True
    said, named = (f" {' '.join(folded_words(text))} " for text in (request[:LONGEST_QUERY], stem))
    return is_about_the_whole(request) and len(stem) > 2 and named in said


def is_title(words: str, title: str) -> bool:
    return bool(words) and search_form(words) in map(search_form, (title, _SUFFIX.sub("", title)))


def is_in_latin_letters(text: str) -> bool:
    """To the embedding model all texts in another script look alike."""
    letters = [letter for letter in text if letter.isalpha()]
    return 2 * sum(letter < "\u0250" for letter in letters) > len(letters)
