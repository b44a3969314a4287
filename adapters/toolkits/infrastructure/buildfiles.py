"""Makefiles and Dockerfiles, read as text. Nothing in them is run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from adapters.toolkits.infrastructure.folders import File
from core.jsontypes import parse, well_formed

_RULE = re.compile(r"(?P<names>[^\s:=#][^:=#]*+)::?+(?![:=])(?P<rest>.*)")
_TARGET_VARIABLE = re.compile(r"[^#;=]*=")
_DEFINE = re.compile(r"(?:(?:export|override) +)*define\b")
_DIRECTIVE = re.compile(r"-?(?:include|ifn?eq|ifn?def|else|vpath)\s|\$[({](?:error|warning|info)")
_TARGET = re.compile(r"\w[\w./@+-]*")

_ESCAPE = re.compile(r"#\s*escape\s*=\s*([`\\])", re.IGNORECASE)
_HEREDOC = re.compile(r"""(?<![<\w])<<-?["']?([A-Za-z_]\w*)""")
_VARIABLE = re.compile(r"\$(?:(\w+)|\{(\w+)(?::?-([^}$]*))?\})")
_ASSIGNMENT = re.compile(r"""(?<!\S)(\w+)=["']?([^\s"']*)""")
_LONGEST_VALUE = 500


def _lines(file: File) -> list[str]:
    return well_formed(file.text).removeprefix("\ufeff").splitlines()


def make_targets(file: File) -> dict[str, str]:
    """Each with its comment: the one after it, else the lines just above it."""
    targets: dict[str, str] = {}
    above: list[str] = []
    is_defining = False
    for line in re.sub(r"\\\n", " ", "\n".join(_lines(file))).split("\n"):
        plain = line.strip()
        if is_defining or _DEFINE.match(plain):
            is_defining = not plain.startswith("endef")
        elif line.startswith("#") and not line.startswith("##@"):
            above.append(line.strip("#-= \t"))
            continue
        elif plain.startswith(".PHONY"):
            continue
        elif not _DIRECTIVE.match(line) and (rule := _RULE.match(line)):
            comment = rule["rest"].partition("#")[2].strip("# \t") or " ".join(above).strip()
            for name in () if _TARGET_VARIABLE.match(rule["rest"]) else rule["names"].split():
                if _TARGET.fullmatch(name):
                    targets[name] = targets.get(name) or comment
        above = []
    return targets


@dataclass(slots=True)
class Stage:
    base: str
    name: str = ""
    ports: list[str] = field(default_factory=list)
    user: str = ""
    command: tuple[str, ...] = ()
    entrypoint: tuple[str, ...] = ()
    has_healthcheck: bool = False
    variables: dict[str, str] = field(default_factory=dict, repr=False)
    """Only for filling in the other fields."""


def _instructions(file: File) -> Iterator[tuple[str, str]]:
    lines = _lines(file)
    escape = next((found[1] for line in lines[:3] if (found := _ESCAPE.match(line))), "\\")
    remaining, pending = iter(lines), []
    for line in remaining:
        if not (line := line.strip()) or line.startswith("#"):
            continue
        pending.append(line.removesuffix(escape).strip())
        if not line.endswith(escape):
            word, rest, *_ = [*" ".join(pending).split(None, 1), "", ""]
            pending = []
            for end in _HEREDOC.findall(rest) if word.upper() in ("RUN", "COPY", "ADD") else ():
                any(body.strip() == end for body in remaining)
            yield word.upper(), rest


def dockerfile_stages(file: File) -> list[Stage]:
    before = stage = Stage("")
    stages: list[Stage] = []
    by_name: dict[str, Stage] = {}
    for word, rest in _instructions(file):
        if word == "FROM":
            base, *more = [w for w in rest.split() if not w.startswith("--")] or [""]
            base = _filled(base, before.variables)
            parent = by_name.get(base.lower(), before)
            stage = Stage(base, more[-1] if more else "", list(parent.ports), parent.user)
            stage.command, stage.entrypoint = parent.command, parent.entrypoint
            stage.has_healthcheck, stage.variables = parent.has_healthcheck, dict(parent.variables)
            stages.append(by_name.setdefault(stage.name.lower() or f"#{len(stages)}", stage))
        elif word in ("ARG", "ENV"):
            old_form = [tuple(rest.split()[:2])] if word == "ENV" and " " in rest else []
            for name, value in _ASSIGNMENT.findall(rest) or old_form:
                stage.variables[name] = _filled(value, stage.variables)
        elif word == "EXPOSE":
            stage.ports += _filled(rest, stage.variables).replace('"', "").split()
        elif word == "USER":
            stage.user = _filled(rest, stage.variables)
        elif word == "CMD":
            stage.command = _arguments(rest)
        elif word == "ENTRYPOINT":
            stage.entrypoint = _arguments(rest)
        elif word == "HEALTHCHECK":
            stage.has_healthcheck = rest.upper() != "NONE"
    return stages


def _arguments(written: str) -> tuple[str, ...]:
    """A JSON array, or else one line for the shell."""
    try:
        return tuple(map(str, parse(written))) if written.startswith("[") else (written,)
    except ValueError:
        return (written,)


def _filled(text: str, variables: dict[str, str]) -> str:
    def value_of(found: re.Match[str]) -> str:
        return variables.get(found[1] or found[2]) or found[3] or found[0]

    return _VARIABLE.sub(value_of, text[:_LONGEST_VALUE])[:_LONGEST_VALUE]
