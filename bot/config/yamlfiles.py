"""Reading an operator's YAML into a model, with errors that name the entry and its fix."""

import difflib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.constructor import DuplicateKeyError
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from bot.config.textfiles import read_typed
from core.errors import SetupError

Shape = TypeVar("Shape", bound=BaseModel)

USUAL_FILES = (Path("sordino.yaml"), Path("sordino.yml"))


def config_file(named: Path | None) -> Path | None:
    """The file that SORDINO_CONFIG names, or else the working directory's sordino.yaml."""
    return named or next((path for path in USUAL_FILES if path.is_file()), None)


def load_yaml(path: Path, shape: type[Shape], environment: Mapping[str, str]) -> Shape:
    document = parse_yaml(path)
    if not isinstance(document, dict):
        raise SetupError(f"{path}: start with a section, such as `{_keys_under(shape, [])[0]}:`.")
    # A heading with everything under it commented out.
    sections = {name: body for name, body in document.items() if body is not None}
    try:
        return shape.model_validate(sections, context=environment)
    except ValidationError as error:
        problems = [f"{path}: {_place(sections, p)}: {_mend(shape, p)}." for p in error.errors()]
        raise SetupError("\n".join(problems)) from None


def parse_yaml(path: Path) -> Any:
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


def _place(document: Any, problem: ErrorDetails) -> str:
    steps = []
    for step in _steps(problem):
        try:
            document = document[step]
        except (LookupError, TypeError):
            document = None
        name = document.get("name") if isinstance(document, dict) else None
        steps.append(str(name or f"entry {step + 1}") if isinstance(step, int) else step)
    return " > ".join(steps)


def _steps(problem: ErrorDetails) -> list[int | str]:
    """Without the tags of unions, which are written in angle brackets."""
    return [step for step in problem["loc"] if not str(step).startswith("<")]


def _mend(shape: type[BaseModel], problem: ErrorDetails) -> str:
    match problem["type"]:
        case "missing":
            return "this is required. Add it"
        case "tuple_type" | "list_type":
            return "this must be a list. Start each entry with a dash"
        case "model_type" | "dict_type":
            return "write this as `key: value` pairs"
        case "extra_forbidden":
            *parents, key = (step for step in _steps(problem) if isinstance(step, str))
            known = _keys_under(shape, parents)
            if key in known:
                return "this goes only with a tool that is declared here, with its url"
            near = difflib.get_close_matches(key.lower(), known, 1)
            return (
                f"no such key. Write {near[0]}" if near else f"no such key. Use {', '.join(known)}"
            )
    return problem["msg"].removeprefix("Value error, ")


def _keys_under(shape: type[BaseModel], path: list[str]) -> list[str]:
    shapes = [shape]
    for name in path:
        fields = [field for s in shapes for key, field in _keys(s).items() if key == name]
        # A name that is no field's is the operator's own key in a mapping.
        shapes = [m for field in fields for m in _models_in(field.annotation)] if fields else shapes
    return list(dict.fromkeys(key for model in shapes for key in _keys(model)))


def _keys(shape: type[BaseModel]) -> dict[str, FieldInfo]:
    return {field.alias or name: field for name, field in shape.model_fields.items()}


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in get_args(annotation):
        yield from _models_in(inner)
