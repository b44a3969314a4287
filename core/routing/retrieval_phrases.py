"""Finding tools' keywords in a request, as whole words and phrases."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from core.language.english.terms import stems


class Phrases:
    def __init__(self, owned: Iterable[tuple[str, str]]) -> None:
        """Takes pairs of a phrase and the name of the tool that it calls up."""
        owners: defaultdict[tuple[str, ...], set[str]] = defaultdict(set)
        lengths: defaultdict[str, set[int]] = defaultdict(set)
        for phrase, owner in owned:
            if words := stems(phrase):
                owners[words].add(owner)
                lengths[words[0]].add(len(words))
        self._owners, self._lengths = dict(owners), dict(lengths)

    def owners_in(self, words: tuple[str, ...]) -> Counter[str]:
        """How many different phrases of each tool occur among these stems."""
        found = {
            phrase
            for start, word in enumerate(words)
            for length in self._lengths.get(word, ())
            if (phrase := words[start : start + length]) in self._owners
        }
        return Counter(owner for phrase in found for owner in self._owners[phrase])
