"""The words of a text that may belong to a name, and how neighbours join into one name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from adapters.detection.alphabet import BLOB, LETTER, UNSPACED, follows, verbose
from adapters.detection.lexicon import Lexicon
from adapters.detection.name_cues import TECHNICAL
from adapters.detection.overlaps import coverage
from core.privacy.spans import Span

_RUN = rf"(?:(?![{UNSPACED}]){LETTER})++"
_WORD = verbose(
    rf"""\[[A-Z][A-Z0-9_]*_\d+\] | "[\w .-]{{1,60}}":[ ]    # Placeholders and keys are passed over.
    | {BLOB} | (?P<word> {_RUN} (?:'(?!(?i:s|ll|d|ve|re|m)\b){_RUN})?+ | [{UNSPACED}] )"""
)
_JOINED_BEFORE = re.compile(r"(?:[\d_/\\$]|\w\.|(?<![^\s=])--?|\*\.)\Z")
_JOINED_AFTER = re.compile(r"[\d_/\\=(*]|\.[a-z]")
_SENTENCE_START = re.compile(r"""(?:\A|[.!?:\n"(>*|-])\s*\Z""")
_LONGEST_WORD = 40


@dataclass(slots=True)
class Word:
    source: str
    start: int
    end: int
    text: str
    lower: str
    capitalised: bool
    ordinary: bool
    chosen: bool = False
    chance: float | None = None
    """How likely the model finds it a name."""

    def follows(self, cue: re.Pattern[str]) -> bool:
        return follows(cue, self.source, self.start, reach=16)

    def stands_out(self) -> bool:
        """Capitalised, and not merely for starting a sentence."""
        return self.text.istitle() and not self.follows(_SENTENCE_START)

    def is_in_shop_talk(self) -> bool:
        return bool(TECHNICAL.search(self.source, max(0, self.start - 40), self.end + 40))

    def is_initial(self) -> bool:
        return len(self.text) == 1 and self.text.upper().isupper()

    def is_in_code(self) -> bool:
        """Part of a path, a host name, an option or an identifier."""
        if self.text.istitle() and self.source[self.start - 1 : self.start] in ("", " ", "."):
            return self.source.startswith(("_", "="), self.end)
        return self.follows(_JOINED_BEFORE) or bool(_JOINED_AFTER.match(self.source, self.end))


def words_outside(taken: Sequence[Span], text: str, lexicon: Lexicon) -> Iterator[Word]:
    covered = coverage((span for span in taken if span.kind != "PER"), len(text))
    for match in _WORD.finditer(text):
        word = match["word"]
        if word and len(word) <= _LONGEST_WORD and not covered[match.start()]:
            lower = word.lower()
            ordinary = lexicon.is_word(lower) or lower.endswith("n't")
            yield Word(text, *match.span(), word, lower, word[0].isupper(), ordinary)


def touch(left: Word, right: Word) -> bool:
    """Whether only what may stand inside a name lies between the two."""
    gap = left.source[left.end : min(right.start, left.end + 3)]
    if gap in (".", ". ") and (len(left.text) == 1 or left.lower == "st"):
        # The full stop may also end a sentence.
        return len(right.text) == 1 or right.capitalised or not right.ordinary or right.chosen
    return gap in ("", " ", "-", "_") or (gap == "." and right.text.islower())


def joined(words: list[Word]) -> Iterator[Span]:
    """One span for each run of chosen words."""
    start: int | None = None
    for word, following in zip(words, [*words[1:], None], strict=False):
        if word.chosen:
            start = word.start if start is None else start
            if not (following and following.chosen and touch(word, following)):
                yield Span(start, word.end, "PER")
                start = None
