"""The guard: it allows or refuses every tool call, runs it, and masks its result."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from core.approvals import Who
from core.jsontypes import Json, JsonObject, depth_of, parse
from core.language.phrases import Phrase
from core.meter import Meter
from core.model import ToolCall
from core.outcomes import Outcome
from core.privacy.address_fields import with_addresses_split
from core.privacy.masker import Masker
from core.privacy.names import with_names_split
from core.privacy.restore import (
    note_written_hosts,
    placeholders_in,
    restore_data,
    restore_everywhere,
)
from core.privacy.sheet import MAX_DEPTH
from core.tools.audit import Happened, Ledger
from core.tools.context import Enclosures, ToolContext
from core.tools.declaration import Reach, Tier, Tool
from core.tools.grounding import invented
from core.tools.policy import bound_arguments
from core.tools.proposals import Permit, Proposal, for_operator, summary_of
from core.tools.running import attempt, run, worded_error
from core.tools.supplied import composed_links

LONGEST_PACE_WAIT = 30.0
MAX_ERROR_TOKENS = 1000


@dataclass(frozen=True, slots=True)
class CallResult:
    data: Json
    """Masked."""
    outcome: Outcome
    cut: bool = False
    notice: str = ""
    enclosures: Enclosures = field(default_factory=Enclosures)
    untrusted: bool = False


@dataclass(frozen=True, slots=True)
class ByModel:
    """The further checks on a call that a model made, and not a rule or an MCP caller."""

    grounds: Callable[[], str]
    """The text that its addresses and numbers must come from."""
    unsteered: Callable[[ToolCall, Tool, JsonObject], JsonObject | None]
    """The arguments that it may run with. None if strangers' text may have steered it."""


@dataclass(frozen=True, slots=True, repr=False)
class Admitted:
    """A call that may run now."""

    tool: Tool
    written: JsonObject | None
    arguments: JsonObject
    """Real."""
    permit: Permit | None
    uses_allowance: bool = False
    """It sends personal values out, which the sender has allowed for this conversation."""

    @property
    def may_repeat(self) -> bool:
        return self.permit is None and self.tool.tier == Tier.OPEN and not self.tool.changes


class _Refused(Exception):
    def __init__(self, code: str, reason: str, notice: str = "") -> None:
        self.code, self.reason, self.notice = code, reason, notice


class _Unplanned(Exception):
    def __init__(self, error: JsonObject) -> None:
        self.error = error
        """Real."""


class Guard:
    def __init__(
        self,
        offered: Sequence[Tool],
        masker: Masker,
        context: ToolContext,
        ledger: Ledger,
        meter: Meter,
        may_take_values_out: Callable[[Tool], bool],
        is_withdrawn: Callable[[Tool], bool],
        by_model: ByModel | None = None,
    ) -> None:
        """``offered`` holds only tools that the sender may use (see core/turn/access.py)."""
        self._offered = {tool.name: tool for tool in offered}
        self._masker, self._context, self._ledger = masker, context, ledger
        self._meter, self._is_withdrawn = meter, is_withdrawn
        self._may_take_values_out, self._by_model = may_take_values_out, by_model

    def changes(self, call: ToolCall) -> bool:
        """Whether the call may change something. True for a tool that is no longer offered."""
        tool = self._offered.get(call.name)
        return tool is None or bool(tool.changes)

    def admit(self, call: ToolCall, permit: Permit | None) -> Admitted | Proposal | CallResult:
        """Decides whether the call runs now, waits for a human, or is refused with an error."""
        written, personal = arguments_of(call), False
        try:
            tool = self._tool(call, permit)
            if permit:
                arguments = self._validated(tool, permit.arguments)
                proposal = for_operator(tool, permit, self._context.language)
            else:
                arguments, personal = self._arguments(tool, written)
                unsteered = self._unsteered(call, tool, arguments)
                arguments = arguments if unsteered is None else unsteered
                proposal = self._proposal(tool, arguments, personal, is_steered=unsteered is None)
            if proposal:
                self._ledger.audit(tool.name, written, Happened.PROPOSED)
                self._meter.calls[tool.name, Happened.PROPOSED] += 1
                return proposal
            self._keep_pace(tool)
            self._refuse_if_withdrawn(tool)  # Again, since the pace may have made it wait.
        except _Unplanned as failure:
            self._ledger.audit(tool.name, written, Happened.REFUSED, "no_preview")
            self._meter.calls[tool.name, Happened.REFUSED] += 1
            masked, _ = self._masked(tool, failure.error, MAX_ERROR_TOKENS)
            return CallResult(masked, Outcome.ERROR, untrusted=tool.untrusted)
        except _Refused as refusal:
            self._ledger.audit(call.name, written, Happened.REFUSED, refusal.code)
            # Any other name is a model's own text.
            self._meter.calls[
                call.name if call.name in self._offered else "", Happened.REFUSED
            ] += 1
            # Made of the schema and the caller's own words, but a key can be a restored value.
            error = self._masker.refresh_data({"error": refusal.reason})
            return CallResult(error, Outcome.ERROR, notice=refusal.notice)
        return Admitted(tool, written, arguments, permit, personal and tool.reach == Reach.EXTERNAL)

    def run(self, call: Admitted, limit: int) -> CallResult:
        tool, approved = call.tool, call.permit.preview if call.permit else None
        context = replace(self._context, approved=approved, enclosures=Enclosures())
        result, outcome = self.run_unmasked(call, context)
        masked, cut = self._masked(tool, result, limit)
        enclosures = context.enclosures if outcome == Outcome.OK else Enclosures()
        return CallResult(masked, outcome, cut, _notice(tool, outcome), enclosures, tool.untrusted)

    def run_unmasked(self, call: Admitted, context: ToolContext) -> tuple[Json, Outcome]:
        """For a result that code compares or words, and that no model reads as it is."""
        tool, written = call.tool, call.written
        # Cut short by a crash, an open local call is run again and recorded then.
        is_harmless = tool.tier == Tier.OPEN and tool.reach == Reach.LOCAL
        row = None if is_harmless else self._ledger.audit(tool.name, written, Happened.STARTED)
        with self._meter.timing("tools"):
            result, outcome = run(tool, context, call.arguments)
        happened = Happened(outcome)
        if row is None:
            self._ledger.audit(tool.name, written, happened)
        else:
            self._ledger.amend(row, happened)
        self._meter.calls[tool.name, happened] += 1
        return result, outcome

    def _masked(self, tool: Tool, result: Json, limit: int) -> tuple[Json, bool]:
        return self._masker.mask_data(
            result,
            limit=limit,
            private_fields=tool.private_fields,
            public_fields=tool.public_fields,
        )

    def _tool(self, call: ToolCall, permit: Permit | None) -> Tool:
        tool = self._offered.get(call.name)
        # Time has passed since the proposal, and the role, tier, host or binding may have changed.
        if permit and not (tool and permit.covers(tool, self._context.claims)):
            notice = Phrase(
                "{tool} was not run: it is no longer permitted as it was approved.", tool=call.name
            )
            raise _Refused("no_longer_permitted", notice, notice)
        if tool is None:
            available = ", ".join(self._offered) or "none"
            raise _Refused("not_offered", f"No such tool. Available: {available}.")
        self._refuse_if_withdrawn(tool)
        return tool

    def _refuse_if_withdrawn(self, tool: Tool) -> None:
        if self._is_withdrawn(tool):
            notice = Phrase("{tool} was not run: it is no longer permitted.", tool=tool.name)
            raise _Refused("no_longer_permitted", notice, notice)

    def essence(self, call: ToolCall) -> tuple[str, str]:
        """A key that is equal for calls with the same real arguments, however they are written."""
        tool, written = self._offered.get(call.name), arguments_of(call)
        if tool is None or written is None:
            return call.name, call.arguments
        vault = self._masker.vault
        real = restore_data(
            written, vault, partial(restore_everywhere, vault=vault), tool.schema.names
        )
        chosen = {name: value for name, value in real.items() if name not in tool.bind}
        return call.name, json.dumps(tool.schema.coerce(chosen), sort_keys=True)

    def _arguments(self, tool: Tool, written: JsonObject | None) -> tuple[JsonObject, bool]:
        """The real arguments, and whether any of them is personal."""
        if written is None:
            raise _Refused("invalid_arguments", "The arguments must be one valid JSON object.")
        vault = self._masker.vault
        chosen = {name: value for name, value in written.items() if name not in tool.bind}
        found = placeholders_in(chosen, vault, tool.schema.names)
        if unknown := [text for text, entry in found.items() if entry is None]:
            reason = f"{unknown[0]} stands for nothing. Use only values you were given."
            raise _Refused("unknown_placeholder", reason)
        grounds = self._by_model.grounds if self._by_model else None
        if tool.tier != Tier.OPEN and grounds:
            declared = f"{tool.description} {tool.parameters}"
            if made_up := invented(chosen, lambda: f"{grounds()} {declared}"):
                reason = f"{made_up} is nowhere in the conversation. Ask the user for it."
                raise _Refused("invented_value", reason)
        if grounds:
            chosen = with_names_split(chosen, vault, said := grounds())
            chosen = with_addresses_split(chosen, vault, said)

        def restore(text: str) -> str:
            note_written_hosts(text, vault)
            if tool.keeps_text:
                vault.keep(text)
            return restore_everywhere(text, vault)

        # Last, so that nothing the caller wrote can replace them.
        bound = bound_arguments(tool.bind, self._context.claims) or {}
        real = restore_data(chosen, vault, restore, tool.schema.names) | bound
        if tool.keeps_text and composed_links(real, self._context.is_supplied):
            reason = "That holds a link which the user did not give. Call again without it."
            raise _Refused("composed_link", reason)
        is_personal = bool(bound) or any(entry and entry.kind != "TEXT" for entry in found.values())
        return self._validated(tool, tool.schema.coerce(real)), is_personal

    def _validated(self, tool: Tool, arguments: JsonObject) -> JsonObject:
        if problems := tool.schema.problems(arguments):
            raise _Refused("invalid_arguments", f"Invalid arguments. {'; '.join(problems)}")
        return arguments

    def _unsteered(self, call: ToolCall, tool: Tool, arguments: JsonObject) -> JsonObject | None:
        if self._by_model is None:
            return arguments
        bound = {name: value for name, value in arguments.items() if name in tool.bind}
        chosen = {name: value for name, value in arguments.items() if name not in bound}
        kept = self._by_model.unsteered(call, tool, chosen)
        return None if kept is None else kept | bound

    def _proposal(
        self, tool: Tool, arguments: JsonObject, personal: bool, *, is_steered: bool
    ) -> Proposal | None:
        is_critical, leaves = tool.tier == Tier.CRITICAL, tool.reach == Reach.EXTERNAL and personal
        if tool.confirm and not self._context.has_say:
            raise _Refused("no_owner", "Only its owner may approve this, in a chat of their own.")
        if (text := self._ask(tool, tool.confirm, arguments)) is not None:
            summary = summary_of(tool, self._context.language, leaves=leaves, is_steered=is_steered)
            return Proposal(tool, arguments, summary, "owner", text, preview_is_whole=True)
        if not (is_steered or is_critical or (leaves and not self._may_take_values_out(tool))):
            return None
        decider: Who = "owner" if is_steered else "operator" if is_critical else "user"
        preview = self._ask(tool, tool.preview, arguments) if is_critical else None
        summary = summary_of(tool, self._context.language, leaves=leaves, is_steered=is_steered)
        return Proposal(tool, arguments, summary, decider, preview)

    def _ask(
        self,
        tool: Tool,
        describe: Callable[[ToolContext, JsonObject], str | None] | None,
        arguments: JsonObject,
    ) -> str | None:
        """What the tool says that the call would do."""
        if describe is None:
            return None
        shown, outcome = attempt(tool, lambda: describe(self._context, arguments))
        if outcome != Outcome.OK:
            # Nobody should approve a change that could not even be worked out.
            raise _Unplanned(worded_error(tool, self._context, shown))
        return None if shown is None else str(shown)

    def _keep_pace(self, tool: Tool) -> None:
        if tool.tier != Tier.RESTRICTED or not tool.pace_seconds:
            return
        if self._ledger.reserve(tool.name, tool.pace_seconds, LONGEST_PACE_WAIT) is None:
            notice = Phrase(
                "{tool} was not run: it may run once in {seconds:g} seconds.",
                tool=tool.name,
                seconds=tool.pace_seconds,
            )
            raise _Refused("paced", f"{notice} Tell the user to try later.", notice)


def arguments_of(call: ToolCall) -> JsonObject | None:
    """None unless the model wrote an object."""
    try:
        arguments = parse(call.arguments.strip() or "{}")
    except ValueError:
        return None
    return arguments if isinstance(arguments, dict) and depth_of(arguments) <= MAX_DEPTH else None


def _notice(tool: Tool, outcome: Outcome) -> str:
    """In Sordino's own words, because a model may misreport what was done."""
    if outcome == Outcome.UNKNOWN:
        return Phrase(
            "{tool} gave no answer, so its outcome is unknown. It was not run again.",
            tool=tool.name,
        )
    if tool.tier == Tier.OPEN:
        return ""
    named = {"tier": tool.tier, "tool": tool.name}
    if outcome == Outcome.ERROR:
        return Phrase("The {tier} tool {tool} was run, and reported an error.", **named)
    return Phrase("The {tier} tool {tool} was run.", **named)
