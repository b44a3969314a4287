"""What the wording of a request says about its need for documents."""

import re
from pathlib import PurePath

from adapters.library.words import search_words
from core.privacy.words import search_form

LONGEST_QUERY = 1_000
_LONGEST_ORDER = 300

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
_ANY_FILE = re.compile(r"(?:last )?(?:document|doc|file|pdf|attachment)", re.IGNORECASE)


def subject_of(request: str) -> str:
    """Without "search my documents for" and the like."""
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


def is_any_file(words: str) -> bool:
    return bool(_ANY_FILE.fullmatch(words))


def is_title(words: str, title: str) -> bool:
    return bool(words) and search_form(words) in map(search_form, (title, PurePath(title).stem))


def is_in_latin_letters(text: str) -> bool:
    """To the embedding model all texts in another script look alike."""
    letters = [letter for letter in text if letter.isalpha()]
    return 2 * sum(letter < "\u0250" for letter in letters) > len(letters)
