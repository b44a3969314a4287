"""Splits a query into words, and finds out what each is: grammar, a kind, a status or a name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from adapters.detection.lexicon import load_lexicon
from adapters.toolkits.infrastructure.graph import Node
from adapters.toolkits.infrastructure.naming import is_distinctive, mistyped, parts_of
from adapters.toolkits.infrastructure.search import glossary
from adapters.toolkits.infrastructure.search.glossary import FILLER, Glossary

NAME, NUMBER, UNCLEAR = "name", "number", "unclear"

_TOKEN = re.compile(r'"([^"]+)"|([<>,&]|\w[\w./:@\'-]*)')
_SIGNS = {",": "and", "&": "and", "<": "below", ">": "above"}
# An address stands for its port: "127.0.0.1:80", "[::1]:80", ":80", "80/tcp" or a URL.
_ADDRESS = re.compile(
    r"(?:https?://[\w.-]+|(?:https?://)?\[[\da-f:.]+\]|\b\d{1,3}(?:\.\d{1,3}){3}|(?<!\S))"
    r":(\d{1,5})\b(?:/\S*)?|\b(?:ports?:?|(?:tcp|udp)[:/])(\d+)\b|\b(\d+)/(?:tcp|udp)\b"
)
_RANGE = re.compile(r"(?<![\w.:-])(\d+) ?(?:-|–|\.\.) ?(\d+)\b")
_NUMBER = re.compile(r"v?(\d{1,10}(?:\.\d+)*)", re.ASCII)
_HOST_AND_PORT = re.compile(r"([\w.-]+):(\d{2,5})", re.ASCII)
_LONGEST_PHRASE = 3


@dataclass(frozen=True, slots=True)
class Word:
    sense: str
    """NAME, NUMBER, UNCLEAR, or a key of glossary.yaml."""
    text: str


class Names:
    """What the things on the machine are called."""

    def __init__(self, nodes: Sequence[Node]) -> None:
        images = (n.detail.partition(",")[0] for n in nodes if n.type in ("container", "service"))
        self._names = " ".join([*(n.name for n in nodes if n.type != "port"), *images]).casefold()
        self._parts = set(parts_of(self._names))
        self._text = " ".join(f"{n.id} {n.name} {n.detail}" for n in nodes).casefold()
        self.ports = {port for node in nodes for port in node.ports | node.inner_ports}

    def has(self, word: str) -> bool:
        # A command line may hold any everyday word, so that makes none of them a name.
        return word in self._parts or (is_distinctive(word) and word in self._text)

    def meant_by(self, word: str) -> str:
        return mistyped(word, self._parts)

    def with_number(self, name: str, number: str) -> str:
        """How the two are written together here, as "postgres:17" is. Empty if they are not."""
        together = rf"{re.escape(name)}[a-z]*[:_-]?v?{re.escape(number)}(?!\d)"
        return found[0] if (found := re.search(together, self._names)) else ""

    def tag(self, number: str) -> str:
        """The number as the version of any image here, as ":17" is. Empty if it is none."""
        return f":{number}" if re.search(rf":{re.escape(number)}(?!\d)", self._names) else ""


def words_of(query: str, names: Names, meanings: Glossary) -> list[Word]:
    """Without the words that add nothing."""
    query = query.casefold().translate({8217: "'", 8220: '"', 8221: '"'})
    query = _ADDRESS.sub(lambda found: f" port {found[found.lastindex or 0]} ", query)
    tokens = _TOKEN.findall(_RANGE.sub(r" \1 through \2 ", query))
    texts = [quoted or plain.rstrip(".:'-") for quoted, plain in tokens]
    reader = _Reader(names, meanings, glossary.language_of(texts))
    words: list[Word] = []
    index = 0
    while index < len(texts):
        phrases = (texts[index : index + length] for length in range(_LONGEST_PHRASE, 1, -1))
        phrase = next((p for p in phrases if " ".join(p) in reader.senses), [texts[index]])
        is_announced = bool(words) and words[-1].sense == "named"
        if tokens[index][0] or (is_announced and reader.senses.get(texts[index]) != FILLER):
            words.append(Word(NAME, texts[index]))
        else:
            words += reader.read(" ".join(phrase))
        index += len(phrase)
    return [word for word in words if word.sense not in (FILLER, "named")]


class _Reader:
    def __init__(self, names: Names, meanings: Glossary, language: str) -> None:
        self._names, self._meanings, self._language = names, meanings, language
        self.senses = glossary.senses_in(language) | _SIGNS

    def read(self, text: str) -> Iterator[Word]:
        if number := _NUMBER.fullmatch(text):
            yield Word(NUMBER, number[1])
        elif sense := self._listed(text):
            yield Word(sense, text)
        elif self._names.has(text):
            yield Word(NAME, text)
        elif (address := _HOST_AND_PORT.fullmatch(text)) and not self._is_software(address[1]):
            yield from (Word("port", "port"), Word(NUMBER, address[2]))
        elif len(pieces := re.split("['-]", text)) > 1 and any(map(self._listed, pieces)):
            # "non-running", "n'est"
            yield from (word for piece in pieces if piece for word in self.read(piece))
        else:
            yield self._guessed(text)

    def _listed(self, text: str) -> str:
        plural = self.senses.get(text.removesuffix("s"), "")
        return self.senses.get(text) or (plural if plural in glossary.CONTENT else "")

    def _is_software(self, text: str) -> bool:
        return text in load_lexicon().software

    def _guessed(self, text: str) -> Word:
        """For a word that is neither listed nor a name here, as it stands."""
        if self._is_software(text) or not text.replace("'", "").isalpha():
            return Word(NAME, self._names.meant_by(text) or text)
        is_english = text in load_lexicon().words
        if sense := glossary.by_ending(text, is_english=is_english):
            return Word(sense, text)
        if not is_english:
            if sense := glossary.by_spelling(text):
                return Word(sense, text)
            if name := self._names.meant_by(text):
                return Word(NAME, name)
        if sense := self._meanings.by_meaning(text):
            return Word(sense, text)
        # Among English words, what is no English word is a name, though nothing has it.
        is_name = self._language == "en" and text.isascii() and is_distinctive(text)
        return Word(NAME if is_name else UNCLEAR, text)
