"""Reads the agents' system prompts in the background, so that no first message waits for them."""

import threading
from collections.abc import Iterable
from contextlib import suppress

from adapters.models.embedded.model import EmbeddedModel
from core.errors import ModelError
from core.model import Model


def warm(starts: Iterable[tuple[Model, str]]) -> threading.Thread:
    """Takes each model with a system prompt, the most used first, and returns at once.

    Only an embedded model is asked: any other server may charge for it.
    """

    def read_all() -> None:
        for model, start in dict.fromkeys(local):
            with suppress(ModelError):  # The first message will meet the fault, and tell of it.
                model.warm(start)

    local = [(model, start) for model, start in starts if isinstance(model, EmbeddedModel)]
    thread = threading.Thread(target=read_all, name="model-warming", daemon=True)
    thread.start()
    return thread
