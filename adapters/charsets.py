"""Guesses the encoding of a text that does not declare one."""

import chardet

WESTERN = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
"""What editors and shells save. Among these few, even one short line is guessed right."""


def encoding_of(content: bytes, among: tuple[str, ...] | None = None) -> str | None:
    """None if it does not look like text. Plain ASCII counts as UTF-8."""
    found = chardet.detect(
        content,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        max_bytes=max(len(content), 1),
        include_encodings=among,
        prefer_superset=False,
        compat_names=False,
    )["encoding"]
    return "utf-8" if found == "ascii" else found
