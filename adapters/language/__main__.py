"""Brings the catalogues up to date with the source: ``python -m adapters.language [NEW_CODE]``."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from adapters.language.catalogues import FILES, LOCALES

_ROOT = Path(__file__).parents[2]
_PACKAGES = ("core", "workers", "adapters", "bot")
_TOOLKITS = _ROOT / "adapters/toolkits"
_DECLARING = {"tool", "declared", "own", "changing"}
_HEADER = "# The translations are model-written: see docs/languages.md."


def phrases() -> Catalog:
    """Every ``Phrase("literal")`` in the source, and each built-in tool's description."""
    found = Catalog()
    for package in _PACKAGES:
        for path in sorted((_ROOT / package).rglob("*.py")):
            source = path.read_text(encoding="utf-8")
            descriptions = _descriptions(source) if _TOOLKITS in path.parents else ()
            for id_, *plural in (*_literals(source), *descriptions):
                place = (path.relative_to(_ROOT).as_posix(), 0)
                # Some, such as "{first}\n\n{second}", only join others.
                if any(map(str.isalpha, _without_fields(id_))):
                    found.add((id_, *plural) if plural else id_, locations=[place])
    return found


def _without_fields(text: str) -> str:
    return "".join(piece.rpartition("}")[2] for piece in text.split("{"))


def _literals(source: str) -> Iterator[list[str]]:
    nodes = ast.walk(ast.parse(source)) if "Phrase(" in source else ()
    calls = (node for node in nodes if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        texts = [str(part.value) for part in call.args if isinstance(part, ast.Constant)]
        if texts and isinstance(call.func, ast.Name) and call.func.id == "Phrase":
            yield texts


def _descriptions(source: str) -> Iterator[list[str]]:
    """The docstrings that /tools and approvals show. Only a tool is declared with these."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef) and (description := ast.get_docstring(node)):
            called = {ast.unparse(d.func) for d in node.decorator_list if isinstance(d, ast.Call)}
            if called & _DECLARING:
                yield [description]


def page_texts() -> Catalog:
    """Every ``t("literal")`` and ``tn("one", "other", count)`` in the widget and the chat page."""
    found = Catalog()
    for path in sorted((_ROOT / "bot/web").rglob("*.js")):
        if path.parent.name not in ("vendor", "console"):
            for _, id_, *_ in extract_from_file("javascript", path, {"t": None, "tn": (1, 2)}):
                found.add(id_, locations=[(path.relative_to(_ROOT).as_posix(), 0)])
    return found


def update(code: str, name: str, template: Catalog) -> None:
    """Keeps the translations that are still used, and adds the new texts without any."""
    path, known = LOCALES / code / "LC_MESSAGES" / name, Catalog()
    if path.exists():
        with path.open("rb") as file:
            known = read_po(file)
    catalogue = Catalog(code, project="Sordino", header_comment=_HEADER, fuzzy=False)
    catalogue.creation_date, catalogue.revision_date = known.creation_date, known.revision_date
    for wanted in list(template)[1:]:
        old = known.get(wanted.id if isinstance(wanted.id, str) else wanted.id[0])
        kept = old if old and old.id == wanted.id else wanted
        catalogue.add(
            wanted.id, kept.string, wanted.locations, kept.flags, user_comments=kept.user_comments
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, include_lineno=False)


if __name__ == "__main__":
    for file_name, in_source in (("chat.po", phrases()), ("web.po", page_texts())):
        for each in {*FILES, *sys.argv[1:]}:
            update(each, file_name, in_source)
