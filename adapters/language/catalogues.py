"""The gettext catalogues. Each is read from its .po file when its language is first used."""

from collections.abc import Callable, Mapping
from functools import partial
from gettext import c2py
from pathlib import Path

from adapters.language.translated import Translated, Translations
from core.language.english.language import ENGLISH
from core.language.known import Languages
from core.language.ports import Language

LOCALES = Path(__file__).with_name("locales")
FILES = {path.parts[-3]: path for path in sorted(LOCALES.glob("*/LC_MESSAGES/chat.po"))}


def read_translations(path: Path) -> Translations:
    """A text that is missing or marked fuzzy stays English."""
    from babel.messages.pofile import read_po

    with path.open("rb") as file:
        catalogue = read_po(file)
    forms = {}
    for message in catalogue:
        id_, said = message.id, message.string or ""
        texts = (said,) if isinstance(said, str) else tuple(said)
        if id_ and all(texts) and not message.fuzzy:
            forms[id_ if isinstance(id_, str) else id_[0]] = texts
    form_for: Callable[[int], int] = c2py(catalogue.plural_expr)
    return Translations(forms, form_for)


SPOKEN: Mapping[str, Language] = {ENGLISH.code: ENGLISH} | {
    code: Translated(code, partial(read_translations, path)) for code, path in FILES.items()
}
language_for = Languages(SPOKEN).best
"""The language of the first tag that is spoken, or else English."""
