"""A coding agent's conversation in Anthropic's protocol, made of source, prose and records."""

import json
import random
import sysconfig
from pathlib import Path

TURNS = 50
CHARS_A_TURN = 8000
"""2,000 tokens, at four characters each."""

_ROOT = Path(__file__).parents[3]
_WORDS = _ROOT / "adapters/detection/words/generated"
_SCHEMA = {"type": "object", "properties": {"path": {"type": "string"}}}
_TOOLS = [
    {"name": name, "description": description, "input_schema": _SCHEMA}
    for name, description in {"read": "Read a file.", "notify": "Write to a customer."}.items()
]


def _text_of(folder, pattern):
    return "".join(path.read_text(encoding="utf-8") for path in sorted(folder.glob(pattern)))


def _customers(chance):
    given, family = (
        [word for word in _text_of(_WORDS, f"common_{kind}.txt").split() if word.isalpha()]
        for kind in ("given", "family")
    )
    while True:
        first, last = chance.choice(given).title(), chance.choice(family).title()
        yield {
            "name": f"{first} {last}",
            "email": f"{first}.{last}{chance.randrange(99)}@example.com".lower(),
            "phone": f"+44 20 7946 0{chance.randrange(1000):03}",
        }


def call(number, name, arguments, result):
    use = {"type": "tool_use", "id": f"toolu_{number}", "name": name, "input": arguments}
    answer = {"type": "tool_result", "tool_use_id": use["id"], "content": result}
    return [{"role": "assistant", "content": [use]}, {"role": "user", "content": [answer]}]


def request(*messages):
    opening = {"role": "user", "content": "Find the bug, and tell the customers whom it hit."}
    return {"model": "fake", "max_tokens": 100, "tools": _TOOLS, "messages": [opening, *messages]}


def turns():
    """Each turn's request. Of five results, three are source, one is prose and one is records."""
    customers, history = _customers(random.Random(1)), []
    source = _text_of(Path(sysconfig.get_path("stdlib")) / "asyncio", "*.py")
    prose = _text_of(_ROOT / "docs", "*.md")
    for turn in range(TURNS):
        if turn % 5 == 4:
            orders = ({"order": n, "item": "Desk lamp, brass"} | next(customers) for n in range(55))
            result = json.dumps(list(orders))
        else:
            text, part = (prose, turn // 5) if turn % 5 == 3 else (source, turn)
            result = text[part * CHARS_A_TURN :][:CHARS_A_TURN]
        history += call(2 * turn, "read", {"path": f"src/part_{turn}"}, result)
        history += call(2 * turn + 1, "notify", next(customers), "Sent.")
        yield request(*history)
