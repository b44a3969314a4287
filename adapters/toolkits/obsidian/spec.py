"""The Obsidian toolkit: reads and writes the notes of a vault."""

from collections.abc import Iterable
from typing import Annotated

from adapters.fields import InYaml, Options
from adapters.library.folders import SharedFolder
from adapters.toolkits.spec import Services, ToolkitSpec
from core.checks import Check
from core.routing.specialists import Specialist
from core.toolkit import Toolkit


class ObsidianOptions(Options):
    vault: Annotated[SharedFolder | None, InYaml("folders.obsidian")] = None


def _build(options: ObsidianOptions, services: Services) -> Toolkit:
    from adapters.toolkits.obsidian.toolkit import build

    return build(services.library, options.vault)


def _check(options: ObsidianOptions) -> Iterable[Check]:
    from adapters.toolkits.obsidian.toolkit import check

    return check(options.vault)


SPEC = ToolkitSpec(
    name="obsidian",
    options=ObsidianOptions,
    build=_build,
    check=_check,
    fills_shelves=True,
    tools=("search_notes", "read_note", "create_note", "save_conversation_summary"),
    specialist=Specialist(
        name="obsidian",
        description="Finding, reading and writing notes in the Obsidian vault.",
        groups=("obsidian",),
    ),
)
