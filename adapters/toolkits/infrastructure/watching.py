"""A container's state as values, for a watch."""

from adapters.toolkits.infrastructure.snapshot import Machine, Snapshot
from core.jsontypes import Json, JsonObject
from core.language.phrases import Phrase
from core.tools.context import ToolContext
from core.tools.observation import Observation, Value


def observe_container(
    machine: Machine, _context: ToolContext, arguments: JsonObject, memo: Json
) -> Observation:
    """The memo is its full name. One that has been removed since is down, as its owner sees it."""
    with Snapshot(machine) as snapshot:
        snapshot.require_docker()
        name = memo or snapshot.container_like(arguments["container"]).name
        found = next((one for one in snapshot.containers if one.name == name), None)
    works = bool(found and found.is_running and found.health != "unhealthy")
    state = Value(works, Phrase("state"), states=(Phrase("down"), Phrase("running")))
    return Observation(name, {"running": state}, memo=name, minutes=1)
