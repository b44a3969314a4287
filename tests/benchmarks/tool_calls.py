"""How often the embedded model makes the right call with 25 tools declared: through Sordino, and
through a plain loop that offers all 25 unmasked. Both constrain the reply to the tools' schemas.

    uv run python -m tests.benchmarks.tool_calls BFCL [--batches 2]
"""

import argparse
import json
import random
import time
from collections import Counter
from dataclasses import asdict, replace
from pathlib import Path

from platformdirs import user_cache_path

from adapters.detection.detector import load_detector
from adapters.detection.options import DetectionOptions
from adapters.models.options import ModelOptions
from adapters.models.providers import open_model
from bot.cli.rehearsal import Rehearsal
from core.agent import Agent
from core.asking.prompts import ANSWER_STEP, Prompt, schema_request
from core.errors import ModelError
from core.model import Finish, Message, Text
from core.routing.registry import Registry
from core.routing.specialists import Roster
from core.turn.scope import AgentOptions, Models
from tests.benchmarks.bfcl import load_cases

WITH_A_TOOL, WITHOUT_ONE = 20, 5


class Metered:
    """Counts prompt tokens, and cuts short the prose that is not scored."""

    def __init__(self, model):
        self._model, self.tokens = model, 0
        self.profile = model.profile

    def stream(self, request):
        for event in self._model.stream(replace(request, max_tokens=150 if request.schema else 3)):
            if isinstance(event, Finish):
                self.tokens += event.prompt_tokens
            yield event


def batches(cases, count):
    """Each case brings one tool: the one it expects, or the one that does not fit it."""
    shuffled = random.Random(1).sample(cases, len(cases))
    by_tool = {own_tool(case).name: case for case in shuffled}
    answerable = [case for case in by_tool.values() if case.expected]
    irrelevant = [case for case in by_tool.values() if not case.expected]
    for n in range(count):
        yield (
            answerable[n * WITH_A_TOOL :][:WITH_A_TOOL]
            + irrelevant[n * WITHOUT_ONE :][:WITHOUT_ONE]
        )


def own_tool(case):
    return next(t for t in case.tools if case.expected is None or t.name == case.expected.name)


def plain_loop(model, tools):
    specs = tuple(tool.spec for tool in tools)
    system = (
        f"You are a helpful assistant with these tools:\n{json.dumps([asdict(s) for s in specs])}\n"
        f'Reply in JSON: {{"tool": name, "arguments": {{...}}}}. Use "{ANSWER_STEP}" if none fits.'
    )

    def ask(question):
        user = Message("user", question)
        constrained = schema_request(Prompt("", (user,), tools=specs), 150)
        request = replace(constrained, messages=(Message("system", system), user))
        try:
            step = json.loads(
                "".join(e.delta for e in model.stream(request) if isinstance(e, Text))
            )
        except (ModelError, ValueError):
            return None, {}
        return None if step["tool"] == ANSWER_STEP else step["tool"], step["arguments"]

    return ask


def through_sordino(model, tools, detector):
    def build(disarmed):
        return Agent(Models(model), detector, Registry(disarmed), AgentOptions(), Roster())

    rehearsal = Rehearsal(tools, build)

    def ask(question):
        outcome = rehearsal.run(question)
        return outcome.tool, outcome.arguments

    return ask


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--batches", type=int, default=2)
    options = parser.parse_args()
    cache = user_cache_path("sordino")
    opened = open_model(ModelOptions(cache=cache, provider="embedded", context_window=8192))
    model = Metered(opened.model)
    detector = load_detector(DetectionOptions(), use_model=True, cache=cache)

    scores = {"Sordino": Counter(), "plain loop": Counter()}
    for batch in batches(load_cases(options.data), options.batches):
        tools = [own_tool(case) for case in batch]
        ways = (through_sordino(model, tools, detector), plain_loop(model, tools))
        for (name, score), ask in zip(scores.items(), ways, strict=True):
            for case in batch:
                model.tokens, began = 0, time.monotonic()
                tool, arguments = ask(case.question)
                score.update({"prompt tokens": model.tokens, "seconds": time.monotonic() - began})
                if case.expected:
                    right = case.expected.accepts(tool, arguments)
                    score.update({"right tool": tool == case.expected.name, "right call": right})
                else:
                    score["no call where none fits"] += (right := tool is None)
                print(name, case.id, "right" if right else "WRONG", tool, arguments, flush=True)

    print(f"\n{options.batches} x ({WITH_A_TOOL} cases with a tool, {WITHOUT_ONE} without)")
    ours, theirs = scores.values()
    for measure in ours:
        ratio = f"{ours[measure] / theirs[measure]:.2f}" if theirs[measure] else "-"
        print(f"{measure:<25} Sordino {ours[measure]:.0f}, plain {theirs[measure]:.0f}: {ratio}")


if __name__ == "__main__":
    main()
