"""Postal addresses: a street line, and the flat, town, postcode and country that follow it."""

import re
from collections.abc import Iterable, Iterator, Sequence

from adapters.detection import presidio, streets
from adapters.detection.alphabet import LETTER, UPPER, follows, one_of, verbose, word_set
from adapters.detection.lexicon import Lexicon
from adapters.detection.name_cues import TECHNICAL
from adapters.detection.overlaps import coverage
from core.privacy.spans import Span

_DIGIT = re.compile(r"\d")
_WORDS = re.compile(rf"{LETTER}+")
_RESIDES = one_of(
    """live lives lived living reside resides located situated staying moved moving deliver
    delivered ship shipped"""
)
_ADDRESS_CUE = verbose(
    rf"""(?: (?<!ip[ ])(?<!mac[ ])(?<!mail[ ]) \baddress(?:es)?\b [^\d"]{{0,50}}
           | \b{_RESIDES} (?:[ ]\w+){{0,2}} [ ](?:at|in|on|to):?\s+ ) \Z""",
    re.IGNORECASE,
)
_ADDRESS_IS = verbose(
    rf"\b (?: address(?:[ ]is|[ ]to|:) | {_RESIDES}[ ](?:at|in|on|to) ) \s+", re.IGNORECASE
)
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_PREPOSITION = re.compile(r"\b(?:at|on|to|in|is|from|near):?\s+\Z", re.IGNORECASE)
_HOME_CUE = re.compile(r"\b(?:I|we|he|she|they) (?:live|lives|lived|reside) (?:on|in|at) ", re.I)
_MEASURES = word_set(
    """mile miles km minute minutes min hour hours day days year years lane lanes gb tb mb hard
    disk usb flash wheel star more different way car cars people"""
)

_STATE = one_of(
    """AL AK AZ AR CA CO CT DE DC FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ
    NM NY NC ND OH OK OR PA RI SC SD TN TX UT VT VA WA WV WI WY"""
)
_TOWN_AND_ZIP = verbose(
    rf"\b (?:{streets.CAPITALISED}[ ]?){{1,3}} ,[ ]{_STATE}[ ]\d{{5}} (?:-\d{{4}})? \b"
)
_LETTERED_POSTCODE = r"(?:[A-Z]{1,2}\d[A-Z\d]?[ ]\d[A-Z]{2}|[A-Z]\d[A-Z][ ]\d[A-Z]\d)\b"
_POSTCODE_ALONE = verbose(rf"\b{_LETTERED_POSTCODE}(?<![KMGT]B)")
_POSTCODE = rf"""(?: (?i:{_LETTERED_POSTCODE}) | \d{{4}}[ ]?[A-Z]{{2}}\b | \d{{3}}[ ]\d\d\b
                  | (?:[A-Z]{{1,2}}-)?\d{{3,6}}(?:-\d{{3,4}})? | \d\d-\d{{3}} )
                (?! [^\W_] | [:./-]\d | [ ]\d{{3}} | [ ]?(?i:am|pm)\b )"""
_CUED_POSTCODE = verbose(
    rf"""\b (?i: zip[ ]?code | my[ ]zip | post(?:al)?[ ]?code )
    (?:[ ](?:is|was|to))? [: \#]{{1,3}}
    (?P<value> {_POSTCODE} | (?i:[a-z]{{1,2}}\d[a-z\d]{{2,4}}\b) )"""
)
_POSTCODE_AND_TOWN = verbose(rf"(?:,[ ]?|\n)[ >]*{_POSTCODE}[ ]{UPPER}")

_PART = verbose(
    rf"""(?P<gap> \.? (?:[ \t,]|[ ]-(?=[ ])){{0,4}} (?:\r?\n[ \t>,]{{0,8}})? ) (?<![^\W_])
    (?: (?P<unit>{streets.UNIT}) | (?P<postcode>{_POSTCODE})
      | (?P<number>{streets.HOUSE}) (?![ ]\d{{3}})
      | (?P<word> \( {LETTER}[\w .-]{{0,30}} \)
                | (?:{LETTER}|∆)++ (?:['./-]{LETTER}++){{0,4}}+ (?![\w@] | :(?!\S*\Z) | '\w) ) )"""
)
_ABBREVIATION = re.compile(r"\b(?:st|str|ave|rd|blvd|dr|mt|ft|[nsew]|\d+)\Z", re.IGNORECASE)
_JOINER = verbose(rf"{streets.JOINER}|upon|of|new")
_IN_PLACE_NAMES = word_set(
    """north south east west northeast northwest southeast southwest united states kingdom
    republic city hills beach"""
)
_MOST_PARTS = 16
_LIKELY = 0.9
_LIKELY_RUN = re.compile(r"x++(?: {1,4}x++){2,}")


class Addresses:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def find(self, text: str) -> Iterator[Span]:
        for cue in _HOME_CUE.finditer(text):
            if street := streets.NAMED_STREET.match(text, cue.end()):
                yield Span(*street.span(), "ADDR")
        for street in streets.PLAINLY_NAMED_STREET.finditer(text):
            if not self._is_everyday(street["name"]):
                yield Span(*street.span(), "ADDR")
        for corner in streets.CORNER.finditer(text):
            yield Span(corner.start(), self._end(text, corner.end()), "ADDR")
        if not _DIGIT.search(text):
            return
        for start, end in self._street_lines(text):
            if crossing := streets.CROSSING_AFTER.match(text, end):
                end = crossing.end()
            elif not text[start].isdigit() and (
                crossing := streets.CROSSING_BEFORE.search(text, max(0, start - 40), start)
            ):
                start = crossing.start()
            yield Span(start, self._end(text, end), "ADDR")
        yield from _postcodes(text)

    def _street_lines(self, text: str) -> Iterator[tuple[int, int]]:
        for match in streets.STREET.finditer(text):
            yield match.span()
        for match in streets.COMPOUND_STREET.finditer(text):
            if not self._lexicon.is_everyday(match["name"].lower()):
                # As in "Try Lindenweg 4", a sentence's first word is no part of the name.
                lead = text[match.start() : match.start("name")].strip()
                is_verb = lead.isalpha() and self._lexicon.is_word(lead.lower())
                yield match.start("name" if is_verb else 0), match.end()
        for match in streets.LOWER_CASE_STREET.finditer(text):
            if self._is_lower_case_street(text, match):
                yield match.span()
        if streets.DWELLING.search(text):
            for match in streets.BEFORE_DWELLING.finditer(text):
                if _DIGIT.search(match[0]):
                    yield match.span()
        for cue in _ADDRESS_IS.finditer(text):
            line = streets.LOWER_CASE_NUMBERED_NAME.match(text, cue.end())
            numbered = line and (line["before"] or line["after"])
            if line and numbered and not self._is_everyday(line["name"]):
                yield line.span()
        for match in streets.NUMBERED_NAME.finditer(text):
            end = max(match.end("name"), match.end("after"))
            if self._is_street_here(text, match, end):
                yield match.start(), end

    def _is_everyday(self, name: str) -> bool:
        return all(map(self._lexicon.is_everyday, _WORDS.findall(name.lower())))

    def _is_lower_case_street(self, text: str, match: re.Match[str]) -> bool:
        words = match["name"].lower().split()
        if not _MEASURES.isdisjoint(words):
            return False
        if match["plain"] or follows(_ADDRESS_CUE, text, match.start(), reach=70):
            return True
        if not match["usual"]:
            return False
        if follows(_PREPOSITION, text, match.start(), reach=10) or match[0][:3].isdigit():
            return True
        return not all(map(self._lexicon.is_word, words))

    def _is_street_here(self, text: str, match: re.Match[str], end: int) -> bool:
        words = [word.lower() for word in _WORDS.findall(match["name"])]
        lexicon = self._lexicon
        if len(words) > 1 and not match["before"] and lexicon.is_word(words[0]):
            return False
        if words[0] in lexicon.calendar or words[0] in lexicon.software or len(match["name"]) < 4:
            return False
        if follows(_ADDRESS_CUE, text, match.start(), reach=70):
            return True
        if match["after"] and _POSTCODE_AND_TOWN.match(text, end):
            return True
        if match["name"].isupper() or self._is_everyday(match["name"]):
            return False
        if match["before"] and (match["after"] or len(match["before"].split()) > 1):
            return True
        if _YEAR.search(match["before"] or match["after"]):
            return False
        foreign = len(words) > 1 and not any(map(lexicon.common_given.__contains__, words))
        if foreign and len(match["before"] or "") > 3 and not words[-1].endswith("s"):
            return True
        if not match["before"] and follows(TECHNICAL, text, match.start(), reach=40):
            return False
        return follows(_PREPOSITION, text, match.start(), reach=10)

    def _end(self, text: str, end: int) -> int:
        """Where the address ends. A doubtful part counts only if a certain one follows it."""
        position, doubtful = end, 0
        for _ in range(_MOST_PARTS):
            part = _PART.match(text, position)
            if not part or _ends_sentence(text, part):
                break
            certain = self._belongs(part)
            if certain is None:
                break
            position = part.end()
            names_place = doubtful <= 2 and (part["word"] or "").lower() in _IN_PLACE_NAMES
            if certain and (doubtful < 2 or names_place or part["postcode"] or part["unit"]):
                end, doubtful = position, 0
            elif not certain:
                doubtful += 1 if _JOINER.fullmatch(part["word"] or "") else 2
            if doubtful > 6:
                break
        return end

    def _belongs(self, part: re.Match[str]) -> bool | None:
        """True if this is part of an address, False if it may be, None if it is not."""
        if part["number"]:
            return part["gap"] == " " and part.string[part.end() : part.end() + 1] in ",.\n"
        if not part["word"]:
            return True
        word = part["word"].strip("()")
        lower = word.lower()
        if (word.isupper() and 2 <= len(word) <= 3) or lower in _IN_PLACE_NAMES:
            return True
        if lower in self._lexicon.places:
            return True
        if _JOINER.fullmatch(word):
            return False
        if lower in self._lexicon.grammar and (len(word) > 1 or word in "Ia"):
            return None
        if lower in self._lexicon.calendar or "'" in lower[-3:]:
            return None
        return not word[0].islower() or not self._lexicon.is_word(lower)


def likely_addresses(text: str, taken: Iterable[Span], chances: Sequence[float]) -> Iterator[Span]:
    """Runs of three or more words that the model takes for an address, with a number among them."""
    covered = coverage((span for span in taken if span.kind != "ADDR"), len(text))
    marks = "".join(
        " " if sign in " ,.-/#()º" else "x" if chance > _LIKELY and not is_taken else "-"
        for sign, chance, is_taken in zip(text, chances, covered, strict=True)
    )
    for run in _LIKELY_RUN.finditer(marks):
        if _DIGIT.search(text, *run.span()) and _WORDS.search(text, *run.span()):
            yield Span(*run.span(), "ADDR")


def _ends_sentence(text: str, part: re.Match[str]) -> bool:
    if not part["gap"].startswith(".") or part["unit"]:
        return False
    goes_on = "," in part["gap"] or "\n" in part["gap"] or part["postcode"]
    return not (goes_on and follows(_ABBREVIATION, text, part.start(), reach=6))


def _postcodes(text: str) -> Iterator[Span]:
    for match in _TOWN_AND_ZIP.finditer(text):
        yield Span(*match.span(), "ADDR")
    for match in _CUED_POSTCODE.finditer(text):
        yield Span(*match.span("value"), "ADDR")
    for match in _POSTCODE_ALONE.finditer(text):
        if presidio.confirms("postcode", match[0]):
            yield Span(*match.span(), "ADDR")
