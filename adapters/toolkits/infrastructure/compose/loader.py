"""Putting a project's files together: overrides, ``include`` and ``extends``."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from adapters.toolkits.infrastructure.compose.document import (
    Replacement,
    documents_in,
    listed,
    merged,
    settled,
    values_in,
)
from adapters.toolkits.infrastructure.compose.traced import Traced
from adapters.toolkits.infrastructure.compose.variables import Usage, Variables
from adapters.toolkits.infrastructure.folders import (
    COMPOSE_FILES,
    OVERRIDE_FILES,
    File,
    Folders,
    Unreadable,
)
from core.jsontypes import JsonObject, mapping
from core.language.phrases import Phrase

# With repeats: a few files that include each other twice over can stand for billions.
MOST_FILES = 5_000
MOST_VALUES_IN_ALL = 1_000_000
MOST_CHARACTERS_IN_ALL = 20 * 2**20
_LONGEST_CHAIN = 20


class Loader:
    """For one project. What cannot be read becomes a problem, and the rest is still read."""

    def __init__(self, folders: Folders, folder: Path) -> None:
        self._folders, self._folder = folders, folder
        self._reads = self._values = self._characters = 0
        self.usage = Usage()
        self.variables = Variables(self.usage)
        self.files: dict[Path, File] = {}
        self.problems: list[str] = []

    def load(self) -> JsonObject:
        self._load_variables(self.variables, self._folder)
        folder, values = self._folder, self.variables.values
        if chosen := values.get("COMPOSE_FILE"):
            separator = values.get("COMPOSE_PATH_SEPARATOR") or ":"
            paths = [folder / name for name in chosen.split(separator)]
            folder = paths[0].parent
        elif main := self._folders.first(folder, COMPOSE_FILES):
            paths = [main, *filter(None, [self._folders.first(folder, OVERRIDE_FILES)])]
        else:
            paths = []
        # Compose sets it itself.
        values.setdefault("COMPOSE_PROJECT_NAME", Traced())
        model = self._model(paths, folder, self.variables, ())
        if paths and not (model or self.problems):
            self.problems.append(Phrase("{file} is empty.", file=paths[0].name))
        return model

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except Unreadable as error:
            self.problems.append(error.message)

    def _read(self, path: Path) -> File:
        self._reads += 1
        if self._reads > MOST_FILES:
            raise Unreadable(
                Phrase("It includes or extends more than {most:,} files.", most=MOST_FILES)
            )
        if self._values > MOST_VALUES_IN_ALL or self._characters > MOST_CHARACTERS_IN_ALL:
            raise Unreadable(
                Phrase("With all that it includes or extends, it is too large to read.")
            )
        file = self._folders.read(path)
        self._characters += len(file.text)
        return self.files.setdefault(file.path, file)

    def _load_variables(self, variables: Variables, folder: Path, named: Any = None) -> None:
        with self.noting():
            paths = [self._folders.first(folder, [".env"])] if named is None else named
            for path in filter(None, paths):
                variables.load(self._read(path), self.problems)

    def _model(
        self, paths: Sequence[Path], folder: Path, variables: Variables, chain: tuple[Path, ...]
    ) -> JsonObject:
        model: JsonObject = {}
        for path in paths:
            with self.noting():
                file = self._read(path)
                if file.path in chain or len(chain) > _LONGEST_CHAIN:
                    raise Unreadable(Phrase("{file} includes itself.", file=path.name))
                for document in self._documents(file, folder, variables):
                    for entry in listed(settled(document.pop("include", None))):
                        included = self._included(entry, folder, variables, (*chain, file.path))
                        model = merged(model, included)
                    self._extend_all(document, folder, variables)
                    model = mapping(settled(merged(model, document)))
        return model

    def _documents(self, file: File, folder: Path, variables: Variables) -> list[JsonObject]:
        documents = documents_in(file, variables, self.problems)
        self._values += values_in(file)
        for document in documents:
            services = _services_in(document)
            for name, service in services.items():
                services[name] = _keeping_tag(service, lambda plain: _long_form(plain, folder))
        return documents

    def _included(
        self, entry: Any, folder: Path, outer: Variables, chain: tuple[Path, ...]
    ) -> JsonObject:
        entry = entry if isinstance(entry, dict) else {"path": entry}
        paths = [folder / str(path) for path in listed(entry.get("path"))]
        if not paths:
            return {}
        own = folder / str(entry.get("project_directory") or paths[0].parent)
        variables = Variables(self.usage, outer.values)
        named = [folder / str(path) for path in listed(entry.get("env_file"))]
        self._load_variables(variables, own, named or None)
        model = self._model(paths, own, variables, chain)
        return {key: model[key] for key in ("services", "volumes", "networks") if key in model}

    def _extend_all(self, document: JsonObject, folder: Path, variables: Variables) -> None:
        services = _services_in(document)
        extended = {}
        for name in services:
            with self.noting():
                extended[name] = self._extended(name, services, folder, variables, 0)
        services.update(extended)

    def _extended(
        self, name: str, services: JsonObject, folder: Path, variables: Variables, depth: int
    ) -> Any:
        if name not in services:
            raise Unreadable(Phrase("A service extends {name}, which does not exist.", name=name))
        if depth > _LONGEST_CHAIN:
            raise Unreadable(Phrase("Some services extend each other in a circle."))
        service = services[name]
        if not (extends := settled(mapping(service).get("extends"))):
            return service
        extends = extends if isinstance(extends, dict) else {"service": extends}
        if extends.get("file"):
            path = folder / str(extends["file"])
            folder, services = path.parent, {}
            for document in self._documents(self._read(path), folder, variables):
                services = merged(services, _services_in(document))
        base = self._extended(str(extends.get("service")), services, folder, variables, depth + 1)
        own = {key: value for key, value in service.items() if key != "extends"}
        return merged(settled(base), own)


def _services_in(document: JsonObject) -> JsonObject:
    given = document.get("services")
    return mapping(given.value if isinstance(given, Replacement) else given)


def _keeping_tag(value: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(value, Replacement):
        return Replacement(_keeping_tag(value.value, change))
    return None if value is None else change(value)


def _long_form(service: Any, folder: Path) -> JsonObject:
    """Short forms are written out, so that they merge, and paths are made absolute."""

    def by_name(given: Any) -> JsonObject:
        if isinstance(given, dict):
            return given
        pairs = (str(item).partition("=") for item in listed(given))
        return {name: value if equals else None for name, equals, value in pairs}

    def env_files(given: Any) -> list[JsonObject]:
        entries = (e if isinstance(e, dict) else {"path": e} for e in listed(given))
        return [entry | {"path": folder / str(entry.get("path"))} for entry in entries]

    def build(given: Any) -> JsonObject:
        entry = mapping(given) or {"context": given or "."}
        context = entry.get("context")
        return entry | ({"context": folder / context} if isinstance(context, str) else {})

    changes: dict[str, Callable[[Any], Any]] = {"env_file": env_files, "build": build}
    changes |= dict.fromkeys(("environment", "depends_on", "networks"), by_name)
    return {
        key: _keeping_tag(value, changes[key]) if key in changes else value
        for key, value in mapping(service).items()
    }
