"""What a model read, and whether a sentence of its answer follows from that."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property

from core.checking.figures import KnownFigures, figures_in
from core.checking.judges import Judges, Stance
from core.checking.sentences import digits, is_question, sentences, stems
from core.errors import SetupError
from core.jsontypes import Json, parse
from core.language.grammar import is_negative
from core.language.judge import Odds
from core.privacy.words import folded_words

# The judge's time grows with the text, and its sureness falls.
_PREMISE_CHARS = 1100
_PIECE_CHARS = 550
# tests/benchmarks/checking.py shows what these let through. Beside other text, a sentence that
# supports a claim gets lower odds than it does alone.
_FOLLOWS_FROM_ALL, _FOLLOWS_FROM_ONE, _SURE, _CONTRADICTS = 0.25, 0.5, 0.8, 0.35
_FOLLOWS_BY_VALUE = 0.08
_TELLING = 2  # One word in common may be chance.


class Grounds:
    def __init__(
        self,
        told: Sequence[str],
        results: Sequence[str],
        asked: Sequence[str],
        judges: Judges | None,
        restore: Callable[[str], str],
        remarks: Callable[[], Iterable[str]] = tuple,
    ) -> None:
        """All masked. ``told`` and the tools' ``results`` state facts, and ``asked`` only figures.

        ``remarks`` picks the facts among those, which takes time.
        """
        self._told, self._results, self._asked = told, results, asked
        self._judges, self._restore, self._remarks = judges, restore, remarks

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

    @cached_property
    def _statements(self) -> list[str]:
        return [one for piece in self._pieces for one in sentences(piece) if not is_question(one)]

    def quote(self, sentence: str) -> bool:
        """Whether it repeats a whole sentence of theirs."""
        words = folded_words(sentence)
        return any(words == folded_words(one) for text in self._told for one in sentences(text))

    def reports(self, sentence: str, question: str) -> bool:
        """Whether it passes on what a tool found, and the question did not say."""
        return len(stems(sentence) & stems(" ".join(self._lines)) - stems(question)) >= _TELLING

    def support(self, claim: str, question: str, *, surely: bool = False) -> bool:
        """Whether the claim follows, or stays close to their words and contradicts none."""
        if not (premise := self._premise(f"{claim} {question}")):
            return False
        claim = self.figures.respell(claim)
        whole = self._odds(premise, claim)
        if whole.follows >= (_SURE if surely else _FOLLOWS_FROM_ALL):
            return True
        # The judge doubts "[PER_2] looks after it" beside a result's "manager: [PER_2]".
        takes_a_value = (digits(claim) - digits(question)) & digits(" ".join(self._lines))
        if takes_a_value and not surely and whole.follows - whole.contradicts >= _FOLLOWS_BY_VALUE:
            return True
        if not surely and whole.contradicts < _CONTRADICTS and _is_close(claim, question, premise):
            return True
        best = max(
            self._statements, key=lambda one: _shared(f"{claim} {question}", one), default=""
        )
        if best.strip() in ("", premise.strip()) or not _shared(f"{claim} {question}", best):
            return False
        # Beside its neighbours, a sentence about one plan is seen to say nothing of another.
        is_doubted = surely or whole.contradicts >= _FOLLOWS_FROM_ONE
        return self._odds(best, claim).follows >= (_SURE if is_doubted else _FOLLOWS_FROM_ONE)

    def contradict(self, claim: str) -> bool:
        premise = self._premise(claim)
        return bool(premise) and self._odds(premise, claim).contradicts >= _CONTRADICTS

    def verdict(self, question: str) -> bool | None:
        """Yes or no, if the sentences that hold all of a question's words agree on it."""
        asked = stems(question)
        about = (one for one in self._statements if asked and asked <= stems(one))
        verdicts = {not is_negative(one) for one in about}
        return verdicts.pop() if len(verdicts) == 1 else None

    def stance(self, sentence: str) -> Stance | None:
        """None without the model that tells."""
        with suppress(SetupError):
            return self._judges and self._judges.stance(self._restore(sentence).strip())
        return None

    def _premise(self, about: str) -> str:
        """The pieces that share the most words with a text, in their own order."""
        room, chosen = _PREMISE_CHARS, set()
        for piece in sorted(self._pieces, key=lambda piece: -_shared(about, piece)):
            if (room := room - len(piece)) < 0:
                break
            chosen.add(piece)
        return " ".join(piece for piece in dict.fromkeys(self._pieces) if piece in chosen)

    def _odds(self, premise: str, claim: str) -> Odds:
        real = [self._restore(text).strip() for text in (premise, claim)]
        with suppress(SetupError):
            if self._judges:
                return self._judges.entailment.weigh(real[0], real[1:])[0]
        # By their words alone, only a negation shows a contradiction.
        closest = max(sentences(premise), key=lambda one: _shared(claim, one))
        return Odds(0, float(is_negative(closest) != is_negative(claim)))


def _is_close(claim: str, question: str, premise: str) -> bool:
    """The premise must hold what the claim takes from the question, and half of the rest."""
    asked, known = stems(question), stems(premise)
    words = stems(claim)
    if not words & (asked | known) and not any(figures_in(claim)):
        # As in "It is on its way", which is about whatever was asked.
        words = asked
    return bool(words) and words & asked <= known and 2 * len(words & known) >= len(words)


def _shared(one: str, other: str) -> int:
    return len(stems(one) & stems(other)) + len(digits(one) & digits(other))


def as_json(result: str) -> Json:
    """A result that was cut short is plain text."""
    try:
        return parse(result)
    except ValueError:
        return result


def in_lines(data: Json, label: str = "") -> Iterator[str]:
    """Data as prose: a line for each record, such as "Orders: id 7, status shipped."."""
    words = _in_words(label)
    opening = f"{words[0].upper()}{words[1:]}: " if label else ""
    if isinstance(data, dict):
        flat = {key: value for key, value in data.items() if not _is_nested(value)}
        if flat:
            fields = (f"{_in_words(key)}: {_plain(value)}" for key, value in flat.items())
            yield f"{opening}{', '.join(fields).removesuffix('.')}."
        for key in [key for key in data if key not in flat]:
            yield from in_lines(data[key], key)
    elif _is_nested(data):
        for item in data:
            yield from in_lines(item, label)
    else:
        yield f"{opening}{_plain(data)}"


def _in_words(key: str) -> str:
    """A key with a digit or a capital may hold a placeholder, which must stay as it is."""
    return key.replace("_", " ") if key.islower() and not any(map(str.isdigit, key)) else key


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


def _cut(text: str) -> Iterator[str]:
    piece = ""
    for sentence in sentences(text):
        if piece and len(piece) + len(sentence) > _PIECE_CHARS:
            yield piece
            piece = ""
        piece += sentence[:_PIECE_CHARS]
    if piece.strip():
        yield piece
