"""Gives a message's vector and the classifier's verdicts on it, also without the sentence model."""

from dataclasses import dataclass

from adapters.embedding.classifier import Odds, Vector, classifier
from adapters.embedding.model import Embedder
from core.errors import SetupError


@dataclass(frozen=True, slots=True)
class Reader:
    embedder: Embedder
    tuned: Embedder
    """The classifier's own."""

    def vector(self, text: str) -> Vector | None:
        return _vector(self.embedder, text)

    def odds(self, text: str) -> Odds:
        return classifier().odds(text, _vector(self.tuned, text))

    def link(self, previous: str, text: str) -> dict[str, float]:
        """As the classifier's. Without the model, only the message's own form tells."""
        try:
            return classifier().link(self.tuned.embed_pair(previous, text))
        except SetupError:
            form = self.odds(text).form
            return {"new": form["whole"], "adds": form["refers"], "repeats": form["fragment"]}


def _vector(embedder: Embedder, text: str) -> Vector | None:
    try:
        vector: Vector = embedder.embed([text])[0]
    except SetupError:
        return None
    return vector
