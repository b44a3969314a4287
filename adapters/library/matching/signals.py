"""The signals that an entry answers a message, and the chance that they add up to."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from adapters.library.matching.spelling import Vocabulary, grams, plain, respelt, words
from adapters.library.matching.topics import Floats, Topics, unit
from adapters.recent import Recent

Embed = Callable[[list[str]], Floats]
Entry = tuple[str, str]
"""A question and its answer."""

_REMEMBERED_ENTRIES = 4096
MOST_OF_AN_ANSWER, _MOST_OF_A_MESSAGE = 600, 600


@dataclass(frozen=True, slots=True, repr=False)
class _Profile:
    """What is worked out once for an entry. It holds no readable text."""

    vector: Floats
    topics: Floats
    grams: NDArray[np.int64]


class Signals:
    def __init__(self, topics: Topics, embed: Embed) -> None:
        self._topics, self._stock, self._embed = topics, topics.stock, embed
        self._profiles = Recent[_Profile](_REMEMBERED_ENTRIES)

    def respelt(self, message: str, entries: Sequence[Entry]) -> str:
        own_words = Vocabulary(f"{asked} {answer[:MOST_OF_AN_ANSWER]}" for asked, answer in entries)
        return respelt(message[:_MOST_OF_A_MESSAGE], own_words, self._stock.vocabulary)

    def of(self, text: str, entries: Sequence[Entry]) -> Floats:
        """A row for each entry, for a respelt text. Raises SetupError without the model."""
        entries = [(question, answer[:MOST_OF_AN_ANSWER]) for question, answer in entries]
        profiles = [self._profile(*entry) for entry in entries]
        vector = self._embed([text])[0]
        topics = self._topics.of(text, vector)

        columns = {
            "bias": np.ones(len(entries)),
            # A long message is likelier to be about one's own case.
            "length": np.full(len(entries), math.log(1 + len(words(text)))),
            "meaning": [profile.vector @ vector for profile in profiles],
            "same topics": [unit(profile.topics) @ unit(topics) for profile in profiles],
            "another topic": [(topics * np.maximum(1 - 2 * p.topics, 0)).max() for p in profiles],
            "letters": self._shares(text, profiles),
        }
        return np.array([*columns.values()], np.float32).T

    def _shares(self, text: str, profiles: Sequence[_Profile]) -> Floats:
        """How much of the message's letters each entry holds."""
        said = np.fromiter(grams(text), np.int64)
        held = np.array([np.isin(said, p.grams, assume_unique=True) for p in profiles])
        # What many entries hold, such as the name of the product, tells little.
        telling = 1 + np.log((len(profiles) + 1) / (held.sum(axis=0) + 1))
        telling *= [self._stock.rarity(gram) for gram in said.tolist()]
        return np.asarray((held * telling).sum(axis=1) / max(telling.sum(), 1), np.float32)

    def _profile(self, question: str, answer: str) -> _Profile:
        def work_out(whole: str) -> _Profile:
            asking, vector = self._embed([plain(question), whole])
            scores = self._topics.of(question, asking) + self._topics.of(whole, vector)
            topics = scores.clip(0, 1) * self._stock.is_topic
            return _Profile(vector, topics, np.fromiter(grams(whole), np.int64))

        return self._profiles.get(f"{question} {answer}", work_out)


def chances(scores: Floats) -> Floats:
    """A softmax over the last axis, in which "no entry answers this" takes part with a zero."""
    odds = np.exp(scores)
    return np.asarray(odds / (1 + odds.sum(axis=-1, keepdims=True)))
