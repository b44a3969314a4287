"""The languages that Sordino speaks."""

from core.language.english.language import ENGLISH
from core.language.ports import Language

DEFAULT_LANGUAGE: Language = ENGLISH
"""For a text that is written outside a turn. Within one, use ``context.language``."""
