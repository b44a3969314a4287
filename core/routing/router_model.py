"""Asks a small model to pick the specialist, when the words of a request do not decide."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

from core.asking.budget import Budget
from core.asking.prompts import Prompt, Transcript, schema_request
from core.asking.trace import Trace
from core.errors import TurnError
from core.jsontypes import parse
from core.model import Model, ModelRequest, Restart, Text
from core.privacy.spans import fixed
from core.privacy.vault import Vault
from core.routing.specialists import Specialist

_ANSWER_TOKENS = 200
_MOST_CHARS = 4000


def choose_agent(
    model: Model,
    agents: Sequence[Specialist],
    history: tuple[Transcript, ...],
    current: Transcript,
    vault: Vault,
    trace: Trace,
) -> Specialist | None:
    """One try. None if it fails in any way."""
    by_name = {agent.name: agent for agent in agents}
    menu = "\n".join(f"- {agent.name}: {agent.description}" for agent in agents)
    system = fixed(
        f'Pick the agent for the last message.\n{menu}\nReply in JSON: {{"agent": name}}'
    )
    schema = {
        "type": "object",
        "properties": {"agent": {"enum": list(by_name)}},
        "required": ["agent"],
        "additionalProperties": False,
    }
    # What was said is enough to route by; tools' results would only cost time.
    said = tuple(tuple(m for m in turn if m.role != "tool" and not m.calls) for turn in history)
    try:
        fitted = Budget(model.profile().window, schema_request, vault.pattern).fit(
            Prompt(system, current, said)
        )
        request = replace(fitted, schema=schema, max_tokens=min(fitted.max_tokens, _ANSWER_TOKENS))
        trace.sent(request)
        return by_name.get(parse(whole_reply(model, request))["agent"])
    except (TurnError, ValueError, LookupError, TypeError):
        return None


def whole_reply(model: Model, request: ModelRequest) -> str:
    """The text of a reply that should be a little JSON. A long one is cut off."""
    text = ""
    with closing(model.stream(request)) as events:
        for event in events:
            text = "" if isinstance(event, Restart) else text
            text += event.delta if isinstance(event, Text) else ""
            if len(text) > _MOST_CHARS:
                break
    return text
