"""Gives a message's vector and the classifier's verdict on it, also without the sentence model."""

from adapters.embedding.classifier import Odds, Vector, classifier
from adapters.embedding.model import Embedder
from core.errors import SetupError


class Reader:
    def __init__(self, embedder: Embedder) -> None:
        self.embedder = embedder

    def vector(self, text: str) -> Vector | None:
        try:
            vector: Vector = self.embedder.embed([text])[0]
        except SetupError:
            return None
        return vector

    def odds(self, text: str) -> Odds:
        return classifier().odds(text, self.vector(text))
