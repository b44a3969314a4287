"""What a model is asked about a watch. Each question is a short choice, on masked text."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace

from core.asking.asker import Step
from core.asking.prompts import Form, Prompt, system_prompt
from core.asking.repair import lenient_json
from core.errors import TurnError
from core.jsontypes import Json, JsonObject, compact
from core.language.phrases import Phrase
from core.model import Message, ToolCall, new_call_id
from core.privacy.restore import restore_everywhere
from core.privacy.spans import fixed
from core.routing.retrieval import Fit
from core.tools.declaration import Tool, ToolError
from core.tools.lookups import Judgement
from core.tools.observation import Observation
from core.tools.results import leaves
from core.turn.prompting import asker_for
from core.turn.scope import TurnScope

_READ_TOKENS = 1500
_SHOWN_WORDS = 8
_MOST_OWN_TOOLS = 2
# For a built-in tool, of the chance that is left by the one that sets the watch.
_LIKELY, _CONCEIVABLE = 0.1, 0.03
_LEAST_LEFT = 0.001

_NOTHING_FITS = Phrase("None of my tools can look that up.")
_UNCLEAR = Phrase("I did not understand what to wait for. Please say it in other words.")
_LOOK = "The user wants to be told when something happens. Look up its present state."
_CHOOSE = (
    "The user wants to be told when something happens. "
    "Pick the field that it is about, and when to tell them.\nThe fields now:\n{}"
)
_JUDGE = "The user wants to be told when something happens. Does the text show that it has?"


def call_for(scope: TurnScope, wish: str, readers: Sequence[Tool]) -> tuple[Tool, ToolCall]:
    """Retrieval narrows the reading tools down. If that leaves a choice, a model makes it."""
    fits = _candidates(scope, wish, readers)
    if asker_for(scope, scope.access.agent or scope.roster.general).profile.size == "small":
        # Shown a tool that takes any words, it searches the mail for "jellyfin down".
        observers = scope.toolkit.observers
        fits = [f for f in fits if f.chance >= _CONCEIVABLE or f.tool.name not in observers]
    if not fits:
        raise ToolError(_NOTHING_FITS)
    first = fits[0].tool
    if fits[0].is_sure:
        if not (first.spec.parameters.get("properties") or any(f.is_wanted for f in fits[1:])):
            return first, ToolCall(new_call_id(), first.name, fixed("{}"))
        # A container's name may also be a sender's, so the built-in ones stay.
        fits = [fit for fit in fits if fit.is_offered or fit.tool.name in scope.toolkit.observers]
    tools = {fit.tool.name: fit.tool for fit in fits}
    prompt = Prompt(
        system_prompt(scope.options.style, persona=_LOOK),
        (Message("user", scope.masker.mask(wish)),),
        tools=tuple(tool.spec for tool in tools.values()),
        needs_a_tool=fits[0].chance >= _LIKELY,
    )
    for call in _ask(scope, None, prompt).calls:
        if call.name in tools:
            return tools[call.name], call
    raise ToolError(_NOTHING_FITS)


def _candidates(scope: TurnScope, wish: str, readers: Sequence[Tool]) -> list[Fit]:
    """The best first, since a small model in doubt takes the first."""
    planner, observers = scope.planner, scope.toolkit.observers
    trained = scope.catalog.retriever.prepare(scope.options.understanding).trained
    fits = planner.rank(wish)
    built_in = [fit for fit in fits if fit.tool.name in trained]
    left = max(1 - sum(fit.chance for fit in built_in if fit.tool.takes_whole_message), _LEAST_LEFT)
    names = {tool.name for tool in readers}
    fits = [fit for fit in fits if fit.tool.name in names]

    def for_its_group(fit: Fit) -> Fit:
        """A tool with an observer gives values, where its neighbours give only a text."""
        share = sum(one.chance for one in built_in if one.tool.group == fit.tool.group) / left
        return replace(fit, chance=1 if planner.names_a_thing_of(fit.tool) else share)

    observed = [for_its_group(fit) for fit in fits if fit.tool.name in observers]
    groups = {fit.tool.group for fit in observed}
    own = [fit for fit in fits if fit.tool.name not in {*trained, *observers}][:_MOST_OWN_TOOLS]
    best = [
        replace(fit, chance=fit.chance / left)
        for fit in fits[:1]
        if fit in built_in and fit.tool.group not in groups and fit.chance >= _LIKELY * left
    ]
    return sorted([*observed, *own, *best], key=lambda fit: -fit.chance)


def choose(
    scope: TurnScope, tool: Tool, wish: str, seen: Observation, tests: Mapping[str, Sequence[str]]
) -> tuple[str, str]:
    names, lines = {}, []
    for name, value in leaves(_masked(scope, tool, seen)).items():
        if (real := restore_everywhere(name, scope.vault)) in tests and real in seen.values:
            names[name] = real
            lines.append(f"- {name}: {' '.join(compact(value).split()[:_SHOWN_WORDS])}")
    for name in tests.keys() - seen.values.keys():
        names[name] = name
        lines.append(f"- {name}")
    if not names:
        raise ToolError(_UNCLEAR)
    alike: dict[tuple[str, ...], list[str]] = {}
    for name, real in names.items():
        alike.setdefault(tuple(tests[real]), []).append(name)
    options = [_object(field=fields, tell_when=list(own)) for own, fields in alike.items()]
    listed = " | ".join(dict.fromkeys(test for own in alike for test in own))
    form = Form(
        fixed(f'Reply in JSON: {{"field": one of these, "tell_when": {listed}}}'),
        {"anyOf": options},
    )
    asked = (Message("user", scope.masker.mask(wish)),)
    system = scope.masker.refresh(fixed(_CHOOSE.format("\n".join(lines))))
    match _data(scope, tool, Prompt(system, asked, form=form)):
        case {"field": str(name), "tell_when": str(test)} if test in tests.get(
            names.get(name, ""), ()
        ):
            return names[name], test
    raise ToolError(_UNCLEAR)


def judge(
    scope: TurnScope, tool: Tool, wish: str, seen: Observation, name: str, last: Judgement
) -> Judgement:
    asked = scope.masker.mask(wish)
    fields = leaves(_masked(scope, tool, seen)).items()
    own = (f"{key}: {text}" for key, text in fields if restore_everywhere(key, scope.vault) == name)
    if not (text := fixed(next(own, ""))):
        raise ToolError(Phrase("The answer holds no usable {field}.", field=name))
    if (digest := hashlib.sha256(text.encode(errors="replace")).hexdigest()) == last.digest:
        return last
    form = Form(fixed('Reply in JSON: {"happened": yes | no}'), _object(happened=["yes", "no"]))
    question = (Message("user", scope.masker.refresh(asked)),)
    match _data(scope, tool, Prompt(fixed(_JUDGE), question, quoted=text, form=form)):
        case {"happened": "yes" | "no" as answer}:
            return Judgement(answer == "yes", digest)
    raise ToolError(Phrase("The model gave no usable answer. Please try again."))


def _masked(scope: TurnScope, tool: Tool, seen: Observation) -> Json:
    values = {name: value.now for name, value in seen.values.items()}
    return scope.masker.mask_data(
        values if seen.result is None else seen.result,
        limit=_READ_TOKENS,
        private_fields=tool.private_fields,
        public_fields=tool.public_fields,
    )[0]


def _object(**choices: list[str]) -> JsonObject:
    return {
        "type": "object",
        "properties": {name: {"enum": options} for name, options in choices.items()},
        "required": list(choices),
        "additionalProperties": False,
    }


def _data(scope: TurnScope, tool: Tool, prompt: Prompt) -> Json:
    try:
        return lenient_json(_ask(scope, tool, prompt).text)
    except ValueError:
        return None


def _ask(scope: TurnScope, about: Tool | None, prompt: Prompt) -> Step:
    """A tool's result goes only to the model of the agent that the tool belongs to."""
    roster = scope.roster
    agent = scope.access.agent or (roster.owner_of(about) if about else roster.general)
    try:
        return asker_for(scope, agent).ask(prompt)
    except TurnError as error:
        raise ToolError(error.message) from None
