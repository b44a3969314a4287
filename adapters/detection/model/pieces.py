"""Cuts text into a model's word pieces, in the same way for training and for detection."""

import re
from pathlib import Path

from adapters.detection.alphabet import BLOB, LETTER, UNSPACED
from adapters.encoders import load_tokenizer

_TOKEN = re.compile(rf"{BLOB}|[{UNSPACED}]|(?:(?![{UNSPACED}]){LETTER}|\d)+|(\S)\1*")
_LONGEST_WORD = 40


class Cutter:
    def __init__(self, tokenizer_file: Path) -> None:
        self._tokenizer = load_tokenizer(tokenizer_file)
        self._opening, *self._closing = self._tokenizer.encode("").ids

    def cut(self, text: str, start: int, end: int) -> list[tuple[int, int, int]]:
        """Each piece's id, with the start and end of its word."""
        pieces = []
        for token in _TOKEN.finditer(text, start, end):
            follows_space = token.start() == 0 or text[token.start() - 1].isspace()
            spelling = " " * follows_space + _simplified(token)
            pieces += [(piece, *token.span()) for piece in self._encode(spelling)]
        return pieces

    def framed(self, ids: list[int]) -> list[int]:
        return [self._opening, *ids, *self._closing]

    def _encode(self, spelling: str) -> list[int]:
        """Words are encoded one by one, since the tokenizer reports no offsets."""
        ids = self._tokenizer.encode(spelling, add_special_tokens=False).ids
        # SentencePiece takes every input to follow a space.
        stray_space = spelling[0] != " " and ids[:1] == [self._tokenizer.token_to_id("▁")]
        return ids[1:] if stray_space else ids


def _simplified(token: re.Match[str]) -> str:
    """Numbers, hashes and rules of dashes cost many pieces and say nothing about names."""
    word = token[0]
    if len(word) > _LONGEST_WORD or sum(map(str.isdigit, word)) * 4 > len(word):
        return token[1] or "2"
    return token[1] or word
