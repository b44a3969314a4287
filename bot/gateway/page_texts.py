"""The widget's gettext catalogues, in the form that its scripts read."""

from pathlib import Path

from babel import Locale

from adapters.language.catalogues import FILES, read_translations
from core.jsontypes import JsonObject, compact

_NO_LANGUAGES = b"const TEXTS = { en: {} };"
# They are in widget.js itself, which fetches nothing until the bubble is opened.
_BUBBLES_TEXTS = ("Chat with our AI assistant", "The chat could not be loaded. Please try again.")


def language_files(widget: bytes, default: str) -> dict[str, bytes]:
    """``texts/CODE.json`` for each language but English, and widget.js with the bubble's texts."""
    by_code = {code: _texts(code, path.with_name("web.po")) for code, path in FILES.items()}
    bubble: JsonObject = {default: {}, "en": {}}
    for code, texts in by_code.items():
        bubble[code] = {id_: texts[id_] for id_ in _BUBBLES_TEXTS if id_ in texts}
    script = widget.replace(_NO_LANGUAGES, f"const TEXTS = {compact(bubble)};".encode())
    files = {f"texts/{code}.json": compact(texts).encode() for code, texts in by_code.items()}
    return files | {"widget.js": script}


def _texts(code: str, path: Path) -> JsonObject:
    """Gettext numbers a text's plural forms. A browser knows them by name: one, few, other."""
    translations, name_for = read_translations(path), Locale.parse(code).plural_form
    places = {"other": -1} | {name_for(n): translations.form_for(n) for n in range(200)}
    return {
        id_: {name: forms[place] for name, place in places.items()} if forms[1:] else forms[0]
        for id_, forms in translations.forms.items()
    }
