"""What a recall is told about the message, so that it can judge how much is worth reading."""

from dataclasses import dataclass

from core.language.ports import Kind
from core.model import Size


@dataclass(frozen=True, slots=True, repr=False)
class Occasion:
    kind: Kind = "own_affairs"
    wanted: frozenset[str] = frozenset()
    """The tools that the message clearly asks for."""
    model_size: Size = "medium"
    new_words: str = ""
    """A follow-up's own text. Its query also holds what that leaves out."""
