"""Telling the encoding of a text that comes without a word about it."""

import chardet


def encoding_of(content: bytes) -> str | None:
    """None for what is no text."""
    return chardet.detect(
        content,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        max_bytes=max(len(content), 1),
        prefer_superset=True,
    )["encoding"]
