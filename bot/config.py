"""Reading sordino.yaml."""

import difflib
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.constructor import DuplicateKeyError
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from adapters.detection.options import CustomPattern, DeniedValue, DetectionOptions
from adapters.toolkits.rest.declaration import RestDeclaration
from bot.settings import Settings
from bot.textfiles import read_typed
from core.errors import SetupError

_DEFAULT_NAMES = ("sordino.yaml", "sordino.yml")


class Config(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)

    tools: tuple[RestDeclaration, ...] = ()
    privacy: DetectionOptions = DetectionOptions()


_SHAPES: dict[str, type[BaseModel]] = {
    "": Config,
    "tools": RestDeclaration,
    "privacy": DetectionOptions,
    "patterns": CustomPattern,
    "deny": DeniedValue,
}


def config_path(settings: Settings) -> Path | None:
    if settings.sordino_config is None:
        return next((Path(name) for name in _DEFAULT_NAMES if Path(name).is_file()), None)
    if not settings.sordino_config.is_file():
        raise SetupError(f"SORDINO_CONFIG: there is no file {settings.sordino_config}.")
    return settings.sordino_config


def load_config(settings: Settings) -> Config:
    path = config_path(settings)
    if path is None:
        return Config()
    document = _parse(path)
    if not isinstance(document, dict):
        raise SetupError(f"{path}: start with a section, such as `tools:` or `privacy:`.")
    # A heading with everything under it commented out.
    sections = {name: body for name, body in document.items() if body is not None}
    try:
        config = Config.model_validate(sections, context=settings.environment)
    except ValidationError as error:
        problems = [_describe(path, sections, problem) for problem in error.errors()]
        raise SetupError("\n".join(problems)) from None
    names = [tool.name for tool in config.tools]
    if len(set(names)) < len(names):
        twice = next(name for name in names if names.count(name) > 1)
        raise SetupError(f"{path}: two tools are named {twice}. Rename one of them.")
    return config


def _parse(path: Path) -> Any:
    text = read_typed(path)
    try:
        document = YAML(typ="safe", pure=True).load(text)
    except MarkedYAMLError as error:
        # Not the library's own text, which quotes the line and any secret on it.
        line = error.problem_mark.line if error.problem_mark else 0
        what = f"{error.problem}. Check the indentation, and quote values that hold : # or {{."
        if isinstance(error, DuplicateKeyError):
            what = "this key is given twice. Merge the two."
        elif "\t" in "".join(text.split("\n")[line : line + 1]):
            what = "YAML takes no tabs here. Use spaces."
        raise SetupError(f"{path}, line {line + 1}: {what}") from None
    except (YAMLError, ValueError, TypeError, RecursionError):
        raise SetupError(f"{path} is not valid YAML. Save it as plain text, in UTF-8.") from None
    return {} if document is None else document


def _describe(path: Path, document: Any, problem: ErrorDetails) -> str:
    steps = []
    for step in problem["loc"]:
        try:
            document = document[step]
        except (LookupError, TypeError):
            document = None
        name = document.get("name") if isinstance(document, dict) else None
        steps.append(str(name or f"entry {step + 1}") if isinstance(step, int) else step)

    what = problem["msg"].removeprefix("Value error, ")
    if problem["type"] == "missing":
        what = "this is required. Add it"
    elif problem["type"] in ("tuple_type", "list_type"):
        what = "this must be a list. Start each entry with a dash"
    elif problem["type"] in ("model_type", "dict_type"):
        what = "write this as `key: value` pairs"
    elif problem["type"] == "extra_forbidden":
        *parents, key = (step for step in ("", *problem["loc"]) if isinstance(step, str))
        known = list(_SHAPES[parents[-1]].model_fields)
        near = difflib.get_close_matches(key.lower(), known, 1)
        what = f"no such key. Write {near[0]}" if near else f"no such key. Use {', '.join(known)}"
    return f"{path}: {' > '.join(steps)}: {what}."
