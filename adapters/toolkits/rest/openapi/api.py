"""The tools of one entry under ``apis:``, with a warning for each that is missing or limited."""

import difflib

from adapters.toolkits.quoting import shortened
from adapters.toolkits.rest.declaration import RestDeclaration
from adapters.toolkits.rest.openapi.declaring import declare
from adapters.toolkits.rest.openapi.description import Description, Unusable, origin_of
from adapters.toolkits.rest.openapi.entry import ApiEntry
from adapters.toolkits.rest.openapi.operations import Operation, operations_of
from core.checks import Check
from core.identity import Role
from core.tools.declaration import Reach


def read_api(entry: ApiEntry) -> tuple[list[RestDeclaration], list[Check]]:
    """The first check fails if the description cannot be read. Any others are warnings."""
    title = f"API {entry.name}"
    try:
        description = description_of(entry)
    except Unusable as error:
        finding = entry.secrets.scrub(f"The description cannot be used: {error}.")
        return [], [Check(title, "fail", finding, "Check `openapi` in its entry.")]
    operations, declarations, warnings = operations_of(description), [], []
    for key in entry.tool_names:
        try:
            declared = declare(description, _named(key, operations), entry, key)
        except Unusable as error:
            mend = f"`sordino tools --api {entry.name}` lists what it offers."
            warnings.append((f"{key} is not offered: {error}.", mend))
            continue
        declarations.append(declared.declaration)
        if declared.unbound:
            mend = "If it shows nobody's own data, give it `bind: {}` or a `role` in overrides."
            lacks = f"it takes no {declared.unbound[0]} to bind"
            is_closed = declared.declaration.role == Role.OPERATOR
            limit = "is for operators only" if is_closed else "relies on its approver's check"
            warnings.append((f"{key} {limit}: {lacks}.", mend))
        if declared.left_out:
            mend = "Choose its optional `arguments` in overrides."
            left_out = shortened(", ".join(declared.left_out), 300)
            warnings.append((f"{key} has no room for the arguments {left_out}.", mend))
    names = ", ".join(declaration.name for declaration in declarations) or "no tools"
    return declarations, [Check(title, "ok", names), *(Check(title, "warn", *w) for w in warnings)]


def description_of(entry: ApiEntry) -> Description:
    """The API's keys go only to the API's own origin."""
    is_own = not entry.file and origin_of(entry.openapi) == origin_of(
        entry.base_url or entry.openapi
    )
    is_local = is_own and entry.defaults.reach == Reach.LOCAL
    return Description(entry.openapi, entry.defaults.headers if is_own else {}, is_local=is_local)


def _named(key: str, operations: list[Operation]) -> Operation:
    found = [operation for operation in operations if operation.is_called(key)]
    if len(found) > 1:
        routes = " or ".join(operation.route for operation in found[:3])
        raise Unusable(f"several operations have that id. Write {routes}")
    if not found:
        near = difflib.get_close_matches(key, [operation.id for operation in operations], 1)
        raise Unusable("there is no such operation" + (f". Write {near[0]}" if near else ""))
    return found[0]
