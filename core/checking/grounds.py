"""What a model read, and whether a sentence of its answer follows from that."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

from core.checking.figures import KnownFigures
from core.checking.sentences import sentences, stems
from core.errors import SetupError
from core.jsontypes import Json, parse
from core.language.judge import Judge, Odds
from core.privacy.words import folded_words

# The judge's time grows with the text, and its sureness falls.
_PREMISE_CHARS = 1100
_PIECE_CHARS = 550
_UNSURE = Odds(0, 0)


class Grounds:
    def __init__(
        self,
        told: Sequence[str],
        results: Sequence[str],
        asked: Sequence[str],
        judge: Judge | None,
        restore: Callable[[str], str],
        remarks: Callable[[], Iterable[str]] = tuple,
    ) -> None:
        """All masked. ``told`` and the tools' ``results`` state facts, and ``asked`` only figures.

        ``remarks`` picks the facts among those, which takes time.
        """
        self._told, self._results, self._asked = told, results, asked
        self._judge, self._restore, self._remarks = judge, restore, remarks

    @cached_property
    def text(self) -> str:
        return "\n".join([*self._told, *self._results, *self._asked])

    @cached_property
    def figures(self) -> KnownFigures:
        # Not the JSON, in which a list such as [80,443] would read as one number.
        texts = [*self._told, *self._lines, *self._asked]
        return KnownFigures(texts, (n for data in self._data for n in _lengths(data)))

    @cached_property
    def _data(self) -> list[Json]:
        return [as_json(result) for result in self._results]

    @cached_property
    def _lines(self) -> list[str]:
        return [line for data in self._data for line in in_lines(data)]

    @cached_property
    def _pieces(self) -> list[str]:
        texts = [*self._lines, *self._told, *self._remarks()]
        return [piece for text in texts for piece in _cut(text)]

    def quote(self, sentence: str) -> bool:
        """Whether it repeats a whole sentence of theirs."""
        words = folded_words(sentence)
        return any(words == folded_words(one) for text in self._told for one in sentences(text))

    def weigh(self, claim: str) -> Odds:
        """Against the pieces that share the most words with it."""
        wanted, room, chosen = stems(claim) | set(folded_words(claim)), _PREMISE_CHARS, set()
        for piece in sorted(self._pieces, key=lambda p: -len(wanted & (stems(p) | _digits(p)))):
            if (room := room - len(piece)) < 0:
                break
            chosen.add(piece)
        premise = " ".join(piece for piece in dict.fromkeys(self._pieces) if piece in chosen)
        return self.judged(premise, [claim])[0] if premise else _UNSURE

    def judged(self, premise: str, claims: Sequence[str]) -> list[Odds]:
        """Without the judge's model, nothing follows and nothing contradicts."""
        if self._judge is not None:
            try:
                real = [self._restore(claim).strip() for claim in claims]
                return self._judge.weigh(self._restore(premise).strip(), real)
            except SetupError:
                pass
        return [_UNSURE] * len(claims)


def as_json(result: str) -> Json:
    """A result that was cut short is plain text."""
    try:
        return parse(result)
    except ValueError:
        return result


def in_lines(data: Json, label: str = "") -> Iterator[str]:
    """Data as prose: a line for each record, such as "Orders: id 7, status shipped."."""
    opening = f"{label.replace('_', ' ').capitalize()}: " if label else ""
    if isinstance(data, dict):
        flat = {key: value for key, value in data.items() if not _is_nested(value)}
        if flat:
            fields = (f"{key.replace('_', ' ')}: {_plain(value)}" for key, value in flat.items())
            yield f"{opening}{', '.join(fields)}."
        for key in [key for key in data if key not in flat]:
            yield from in_lines(data[key], key)
    elif _is_nested(data):
        for item in data:
            yield from in_lines(item, label)
    else:
        yield f"{opening}{_plain(data)}"


def _is_nested(data: Json) -> bool:
    items = data if isinstance(data, list) else ()
    return isinstance(data, dict) or any(isinstance(item, dict | list) for item in items)


def _plain(value: Json) -> str:
    if isinstance(value, list):
        return " and ".join(map(_plain, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)


def _lengths(data: Json) -> Iterator[int]:
    if isinstance(data, list):
        yield len(data)
    parts: Iterable[Json] = data.values() if isinstance(data, dict) else ()
    for part in data if isinstance(data, list) else parts:
        yield from _lengths(part)


def _digits(text: str) -> set[str]:
    return {word for word in folded_words(text) if word.isdecimal()}


def _cut(text: str) -> Iterator[str]:
    piece = ""
    for sentence in sentences(text):
        if piece and len(piece) + len(sentence) > _PIECE_CHARS:
            yield piece
            piece = ""
        piece += sentence[:_PIECE_CHARS]
    if piece.strip():
        yield piece
