"""Telling the model which placeholders in a request are forms of one name."""

from dataclasses import replace

from core.model import ModelRequest
from core.privacy.names import related_names
from core.privacy.spans import joined
from core.privacy.vault import Vault


def with_name_note(request: ModelRequest, vault: Vault) -> ModelRequest:
    """The note opens the last user message, so the cached messages before it stay the same."""
    messages = list(request.messages)
    if note := related_names(" ".join(message.content for message in messages), vault):
        last = max(n for n, message in enumerate(messages) if message.role == "user")
        content = joined("\n\n", [note, messages[last].content])
        messages[last] = replace(messages[last], content=content)
    return replace(request, messages=tuple(messages))
