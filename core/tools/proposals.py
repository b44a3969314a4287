"""A call that is put to a human, the words that ask them, and their yes."""

from collections.abc import Mapping
from dataclasses import dataclass

from core.approvals import Who
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.language.ports import Language
from core.tools.declaration import Reach, Tier, Tool
from core.tools.policy import bound_arguments

_MAY_BE_STEERED = Phrase(
    "I have read text that others wrote, such as a mail, so please check that you want this."
)


@dataclass(frozen=True, slots=True, repr=False)
class Proposal:
    """A valid call that needs a human. Its values are real."""

    tool: Tool
    arguments: JsonObject
    summary: str
    decider: Who
    preview: str | None = None
    preview_is_whole: bool = False


@dataclass(frozen=True, slots=True, repr=False)
class Permit:
    """A human's yes. It comes from the store, and nothing that a model writes can make one."""

    arguments: JsonObject
    destination: str
    by_operator: bool
    preview: str | None = None
    by_owner: bool = False

    def lacks_operator(self, tool: Tool) -> bool:
        return tool.tier == Tier.CRITICAL and not self.by_operator

    def covers(self, tool: Tool, claims: Mapping[str, str]) -> bool:
        enough = self.by_owner or not self.lacks_operator(tool)
        bound = tool.schema.coerce(bound_arguments(tool.bind, claims) or {})
        is_own = bound.items() <= self.arguments.items()
        return enough and is_own and tool.destination == self.destination


def for_operator(tool: Tool, permit: Permit, language: Language) -> Proposal | None:
    """A critical call that its sender has approved still needs an operator."""
    if not permit.lacks_operator(tool):
        return None
    return Proposal(tool, permit.arguments, summary_of(tool, language), "operator", permit.preview)


def summary_of(
    tool: Tool, language: Language, *, leaves: bool = False, is_steered: bool = False
) -> str:
    summary = [tool.question or Phrase("Run {tool}?", tool=tool.name)]
    where = tool.destination or Phrase("an outside service")
    if tool.tier == Tier.CRITICAL and not tool.question:
        summary.append(Phrase(tool.description.splitlines()[0]))
    if leaves:
        summary.append(Phrase("It would send personal data to {host}.", host=where))
    elif is_steered and tool.reach == Reach.EXTERNAL:
        summary.append(Phrase("It would send this to {host}.", host=where))
    if is_steered:
        summary.append(_MAY_BE_STEERED)
    return " ".join(map(language.say, summary))
