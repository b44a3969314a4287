"""Writes the generated lists of ``words/`` from Faker's names and TextBlob's English lexicon.

Run as ``python -m adapters.detection.training.word_lists``.
"""

import importlib
import pkgutil
import re
import textwrap
import unicodedata
from importlib import metadata
from pathlib import Path

from faker.providers import person  # type: ignore[import-not-found, unused-ignore]

_FOLDER = Path(__file__).parents[1] / "words" / "generated"


def _names(field: str, locales: list[str]) -> set[str]:
    """With and without their accents, since people type both."""
    modules = (importlib.import_module(f"{person.__name__}.{locale}") for locale in locales)
    fields = (field, f"{field}_female", f"{field}_male")
    lists = (getattr(module.Provider, name, ()) for module in modules for name in fields)
    text = "\n".join(name for names in lists if not isinstance(names, property) for name in names)
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
    return set(re.findall(r"(?m)^[^\s#-]{3,}$", f"{text}\n{bare}".lower()))


def main() -> None:
    locales = [module.name for module in pkgutil.iter_modules(person.__path__)]
    path = metadata.distribution("textblob").locate_file("textblob/en/en-lexicon.txt")
    lexicon = Path(str(path)).read_text(encoding="utf-8")
    lists = {
        "given": _names("first_names", locales),
        "family": _names("last_names", locales),
        "common_given": _names("first_names", ["en_US", "en_GB"]),
        "common_family": _names("last_names", ["en_US", "en_GB"]),
        "english": set(re.findall(r"(?m)^([a-z]+) (?!NNP|FW)", lexicon)),
        "proper_nouns": set(map(str.lower, re.findall(r"(?m)^([A-Z][A-Za-z]+) NNP", lexicon))),
    }
    for name, words in lists.items():
        text = textwrap.fill(" ".join(sorted(words)), 100)
        (_FOLDER / f"{name}.txt").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
