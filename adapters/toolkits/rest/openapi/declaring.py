"""Turns an operation into the declaration of a REST tool, on the operator's terms."""

import difflib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlsplit

from pydantic import ValidationError

from adapters.toolkits.rest.declaration import URL_SLOT, RestDeclaration, RestPolicy
from adapters.toolkits.rest.layout import Layout
from adapters.toolkits.rest.openapi.arguments import Argument, arguments_of
from adapters.toolkits.rest.openapi.description import Description, Unusable
from adapters.toolkits.rest.openapi.entry import ApiEntry
from adapters.toolkits.rest.openapi.operations import Operation, url_of
from adapters.toolkits.rest.openapi.schemas import MAX_ARGUMENT_CHARS, Schemas, first_sentence
from core.identity import Role
from core.jsontypes import JsonObject, compact
from core.tools.declaration import Tier

# A small model is offered five tools at once, and reads each in a few hundred tokens.
ARGUMENTS_CHARS, WITH_DESCRIPTIONS_CHARS = 1400, 2000
MAX_SCHEMA_CHARS = 20_000
_ABOUT_CHARS = 100
_ACCEPT = "application/json, */*;q=0.5"


@dataclass(frozen=True, slots=True)
class Declared:
    declaration: RestDeclaration
    left_out: Sequence[str] = ()
    """The optional arguments for which there was no room."""
    unbound: Sequence[str] = ()
    """The names in the default ``bind``, if it takes none of them and no override settles that."""


def declare(description: Description, operation: Operation, api: ApiEntry, key: str) -> Declared:
    """``key`` is its name under ``operations``. Raises Unusable."""
    if operation.method in ("HEAD", "OPTIONS", "TRACE"):
        raise Unusable(f"the method {operation.method} gives a model nothing to read")
    override, terms = api.override(key), _terms(api, key, operation.method)
    url = url_of(description, operation, api.base_url)
    given = {("header", name.lower()) for name in terms["headers"]}
    given |= {("query", name.lower()) for name, _ in parse_qsl(urlsplit(url).query)}
    arguments, media_type = arguments_of(description, operation, given)

    claims = terms.get("bind", {})
    bind = {a.name: claims[name] for name in claims for a in _called(name, arguments)}
    unbound = [name for name in claims if not _called(name, arguments)]
    if "bind" in override.model_fields_set:
        _refuse_unknown("bind", unbound, arguments)
    is_decided = "role" in override.model_fields_set or terms.get("role") in (None, Role.OPERATOR)
    if bind or is_decided:
        unbound = []
    elif unbound:
        # Only a human could keep its callers to their own data.
        needs_approval = terms.get("tier", Tier.CRITICAL) == Tier.CRITICAL
        terms["role"] = Role.MEMBER if needs_approval else Role.OPERATOR

    wanted = override.arguments
    _refuse_unknown("arguments", [n for n in wanted or () if not _called(n, arguments)], arguments)
    chosen = None if wanted is None else {a.name for n in wanted for a in _called(n, arguments)}
    parameters, left_out = _parameters(Schemas(description), arguments, bind, chosen)
    slots = {a.place.name: a.name for a in arguments if a.place.where == "path"}
    entry = terms | {
        "name": api.tool_names[key],
        "description": override.description or api.secrets.scrub(operation.summary),
        "method": operation.method,
        "url": URL_SLOT.sub(lambda slot: f"{{{slots[slot[1]]}}}", url),
        "parameters": parameters,
        "bind": bind,
        "headers": {},
    }
    try:
        # Without variables: no description gets to read the environment.
        declaration = RestDeclaration.model_validate(entry, context={})
    except ValidationError as error:
        raise Unusable(error.errors()[0]["msg"].removeprefix("Value error, ")) from None
    layout = Layout(media_type, {argument.name: argument.place for argument in arguments})
    return Declared(declaration.sent_as(layout, terms["headers"], api.secrets), left_out, unbound)


def _terms(api: ApiEntry, key: str, method: str) -> JsonObject:
    terms: JsonObject = {"tier": Tier.OPEN} if method == "GET" else {"changes": True}
    headers = {"accept": ("Accept", _ACCEPT)}
    for policy in (api.defaults, api.override(key)):
        terms |= policy.model_dump(include=policy.model_fields_set & RestPolicy.model_fields.keys())
        headers |= {name.lower(): (name, value) for name, value in policy.headers.items()}
    return terms | {"headers": dict(headers.values()), "group": api.group_of(key)}


def _called(name: str, arguments: Sequence[Argument]) -> list[Argument]:
    """All of that name, since a value that is bound in the path must be so in the body too."""
    return [a for a in arguments if name.lower() in (a.name.lower(), a.place.name.lower())]


def _refuse_unknown(key: str, unknown: Sequence[str], arguments: Sequence[Argument]) -> None:
    for name in unknown:
        names = [argument.name for argument in arguments]
        known = ", ".join(difflib.get_close_matches(name, names, 1) or names[:20]) or "none"
        raise Unusable(f"`{key}` names {name}, which it does not take. It takes {known}")


def _parameters(
    schemas: Schemas,
    arguments: Sequence[Argument],
    bind: Mapping[str, str],
    chosen: Collection[str] | None,
) -> tuple[JsonObject, list[str]]:
    """What is required or chosen, then as many other arguments as fit, then their descriptions."""
    properties: JsonObject = {}
    left_out, size = [], 0
    for argument in sorted(arguments, key=lambda a: not a.is_required):
        name = argument.name
        is_needed = argument.is_required or name in (chosen or ())
        if name in bind:
            kind = schemas.flat(argument.schema).get("type")
            properties[name] = {"type": kind if kind in ("integer", "number") else "string"}
        elif is_needed or (chosen is None and not argument.is_deprecated):
            has_room = is_needed or size < ARGUMENTS_CHARS
            schema = _schema(schemas, argument, is_needed) if has_room else None
            length = len(compact({name: schema}))
            if schema is not None and (is_needed or size + length <= ARGUMENTS_CHARS):
                properties[name], size = schema, size + length
            else:
                left_out.append(name)
    if size > MAX_SCHEMA_CHARS:
        raise Unusable(f"its required arguments take more than {MAX_SCHEMA_CHARS:,} characters")

    by_name = {argument.name: argument for argument in arguments}
    for name in (name for name in properties if name not in bind):
        about = by_name[name].about or schemas.flat(by_name[name].schema).get("description")
        about = first_sentence(about, _ABOUT_CHARS)
        length = len(compact({"description": about}))
        if about and size + length <= WITH_DESCRIPTIONS_CHARS:
            properties[name], size = properties[name] | {"description": about}, size + length
    required = [name for name in properties if by_name[name].is_required or name in bind]
    return {"type": "object", "properties": properties, "required": required}, left_out


def _schema(schemas: Schemas, argument: Argument, is_needed: bool) -> JsonObject | None:
    try:
        schema = schemas.small(argument.schema, MAX_ARGUMENT_CHARS * (2 if is_needed else 1))
    except Unusable:
        if is_needed:
            raise
        return None
    # A small model writes null for what it does not know, which would erase an optional field.
    if (
        is_needed
        and argument.place.where == "field"
        and schemas.flat(argument.schema).get("nullable")
    ):
        if kinds := schema.get("type"):
            schema["type"] = [*([kinds] if isinstance(kinds, str) else kinds), "null"]
        if "enum" in schema:
            schema["enum"].append(None)
    return schema
