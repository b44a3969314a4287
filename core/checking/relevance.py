"""Whether a text answers a message, and with which of its sentences."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from core.checking.sentences import sentences
from core.language.finder import Finder

# A line that is only wrapped goes on in lower case.
_WRAPPING = re.compile(r"(?<!\n)\n(?=[a-zß-ÿа-я])")
_AS_GOOD = 2.0


class Relevance(NamedTuple):
    odds: float
    """The log-odds that the text answers."""
    sentences: Sequence[str]
    """Together, they are as long as the text."""
    best: range
    """From the first to the last of the sentences that answer, or that come nearest to it."""

    def span(self, before: int = 0, after: int = 0) -> tuple[int, int]:
        """Where the best sentences lie in the text, with so many of their neighbours."""
        first, last = max(self.best.start - before, 0), self.best.stop + after
        return len("".join(self.sentences[:first])), len("".join(self.sentences[:last]).rstrip())


def relevance(
    finder: Finder, message: str, text: str, title: str = "", restore: Callable[[str], str] = str
) -> Relevance:
    """Raises SetupError without the finder's model."""
    parts, before = sentences(_WRAPPING.sub(" ", text)), [title] * bool(title)
    found = finder.find(message, [*before, *map(restore, parts)])
    own = found.by_sentence[len(before) :] or [found.whole]
    best = [place for place, odds in enumerate(own) if odds >= min(max(own), _AS_GOOD)]
    return Relevance(found.whole, parts, range(best[0], best[-1] + 1))


def title_of(file: str, heading: str = "", text: str = "") -> str:
    """A sentence often leaves its subject to the file's name or to the heading."""
    name = file.rpartition(".")[0] or file
    return ": ".join(filter(None, [re.sub(r"[-_/]", " ", name), heading * (heading not in text)]))
