"""The list of toolkits and the list of channels. Each name is a folder with a spec.py."""

from importlib import import_module
from typing import Any

from adapters.channels.spec import ChannelSpec
from adapters.toolkits.spec import ToolkitSpec

# The first rule that fits a request answers it, and the first toolkit that takes a file has it.
_TOOLKITS = (
    "system",
    "rest",
    "whitelist",
    # Early, because what is to be remembered or scheduled may read like any other request.
    # Reminders lead, since "my time zone is…" may answer their question.
    "reminders",
    "memory",
    "mail",
    "calendar",
    "watches",
    "calculator",
    # Before the documents, which would take a CSV of health figures as text.
    "health",
    "documents",
    "obsidian",
    "manual",
    "research",
    "weather",
    "radar",
    "notify",
    "infrastructure",
    "speech",
)
_CHANNELS = (
    "console",
    "desk",
    "websocket",
    "mcp",
    "n8n",
    "telegram",
    "api",
    "proxy",
)

TOOLKITS: list[ToolkitSpec[Any]] = [
    import_module(f"adapters.toolkits.{name}.spec").SPEC for name in _TOOLKITS
]
CHANNELS: list[ChannelSpec[Any]] = [
    import_module(f"adapters.channels.{name}.spec").SPEC for name in _CHANNELS
]
SPECIALISTS = tuple(spec.specialist for spec in TOOLKITS if spec.specialist)
