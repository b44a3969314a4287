"""One turn, from a real message to a real reply: route, mask, loop, restore."""

import time
from dataclasses import dataclass, replace

from core import frames
from core.commands import answer_command
from core.errors import TurnError
from core.identity import Role
from core.loop import Loop
from core.model import Message, Model
from core.privacy.masker import Masker
from core.privacy.restore import ReplyRestorer, restore_data
from core.privacy.spans import Detector, Masked
from core.privacy.styles import Style
from core.privacy.vault import Vault
from core.prompts import Prompt, system_prompt
from core.routing.keywords import KeywordRouter
from core.runs import Metadata, Run, Status
from core.steps import Stepper, ToolMode
from core.tools.declaration import Tool, ToolContext
from core.tools.guard import Guard
from core.tools.registry import Registry
from core.trace import Trace
from core.turn import Records, Turn, TurnResult

_LINK_NOTICE = "A link was left with a placeholder in it: opening it would have sent the value out."
_CUT_ANSWER_NOTICE = "The answer was cut off at the model's length limit."
_CUT_RESULT_NOTICE = "A tool's result was too long for the model, which read only its start."


@dataclass(frozen=True, slots=True)
class AgentOptions:
    max_iterations: int = 5
    history_turns: int = 3
    tool_mode: ToolMode = "auto"
    style: Style = "numbered"


class Agent:
    def __init__(
        self, model: Model, detector: Detector, registry: Registry, options: AgentOptions
    ) -> None:
        self.options = options
        self._model, self._detector, self._registry = model, detector, registry
        self._router = KeywordRouter(registry.available_to(Role.OPERATOR))

    def take_turn(self, turn: Turn, records: Records, publish: frames.Emit) -> TurnResult:
        """A failure that the user should hear of comes back as a failed run."""
        began = time.monotonic()
        vault = Vault(
            turn.vault,
            style=self.options.style,
            key=turn.vault_key,
            custom_kinds=self._detector.custom_kinds,
        )
        if turn.request.job != "chat":
            result = self._serve(turn, vault)
        else:
            result = self._command(turn, vault, records) or self._chat(
                turn, vault, records, publish
            )
        latency = {"latency_ms": round((time.monotonic() - began) * 1000)}
        metadata = result.run.metadata.model_copy(update=latency)
        run = result.run.model_copy(update={"metadata": metadata})
        return replace(result, run=run, vault=vault.changes())

    def _serve(self, turn: Turn, vault: Vault) -> TurnResult:
        """Mask or unmask for a caller that brings its own model."""
        masker, restorer = Masker(self._detector, vault), ReplyRestorer(vault)
        try:
            if turn.request.job == "mask":
                output, _ = masker.mask_data(turn.request.data, keep_types=True)
            else:
                output = restore_data(turn.request.data, vault, restorer.whole)
        except TurnError as error:
            return TurnResult(Run.failed(turn.run_id, error))
        run = Run(
            run_id=turn.run_id,
            status=Status.DONE,
            output=output,
            notices=[_LINK_NOTICE] if restorer.withheld_link else [],
            metadata=Metadata(agent=turn.request.job, pii_detected=masker.found_personal_data),
        )
        return TurnResult(run)

    def _command(self, turn: Turn, vault: Vault, records: Records) -> TurnResult | None:
        reply = answer_command(turn, vault, self._registry.available_to(turn.request.role), records)
        if reply is None:
            return None
        run = Run(
            run_id=turn.run_id,
            status=Status.DONE,
            response=reply.text,
            attachments=list(reply.attachments),
            metadata=Metadata(agent="command"),
        )
        return TurnResult(run, effect=reply.effect)

    def _chat(self, turn: Turn, vault: Vault, records: Records, publish: frames.Emit) -> TurnResult:
        trace, masker = Trace(publish), Masker(self._detector, vault)
        model, truncated = None, False
        try:
            trace.emit(frames.phase("routing", "Choosing tools"))
            tools = self._pick_tools(turn)
            stepper = Stepper(self._model, self.options.tool_mode, vault, trace)
            model = stepper.profile.name
            truncated = self._converse(turn, tools, stepper, masker, records, trace)
            run = Run(run_id=turn.run_id, status=Status.DONE, response=stepper.answer.text)
        except TurnError as error:
            run = Run.failed(turn.run_id, error)
        metadata = Metadata(
            agent="general",
            model=model if trace.called_model else None,
            pii_detected=masker.found_personal_data,
            truncated=truncated,
        )
        run = run.model_copy(update={"metadata": metadata, "notices": turn.progress.notices})
        return TurnResult(run, turn.progress, trace=trace.as_json())

    def _pick_tools(self, turn: Turn) -> list[Tool]:
        last_used = [message.tool_name for last in turn.history[-1:] for message in last]
        available = self._registry.available_to(turn.request.role)
        return self._router.pick(turn.request.text, available, last_used)

    def _converse(
        self,
        turn: Turn,
        tools: list[Tool],
        stepper: Stepper,
        masker: Masker,
        records: Records,
        trace: Trace,
    ) -> bool:
        """Leaves the answer in the stepper and the transcript. Returns whether anything was cut."""
        progress, request = turn.progress, turn.request
        system = system_prompt(self.options.style)
        masker.learn("PER", request.sender_name)
        if not progress.messages:
            stepper.budget.refuse_if_hopeless(system, request.text)
            progress.messages.append(Message("user", masker.mask(request.text)))

        def save() -> None:
            records.save(progress, masker.vault.changes())

        guard = Guard(tools, masker, ToolContext(turn.run_id, request.role))
        loop = Loop(stepper, guard, masker, progress, save, trace.emit)
        history = turn.history[-self.options.history_turns :] if self.options.history_turns else ()
        base = Prompt(system, (), history, tuple(tool.spec for tool in tools))
        answer = loop.run(base, self.options.max_iterations)
        progress.messages.append(Message("assistant", Masked(answer.text.strip())))
        trace.answered(answer.text.strip())

        cut_result = loop.cut_result or stepper.budget.shortened_result
        progress.notify(_CUT_RESULT_NOTICE if cut_result else "")
        progress.notify(_CUT_ANSWER_NOTICE if answer.truncated else "")
        progress.notify(_LINK_NOTICE if stepper.answer.restorer.withheld_link else "")
        return cut_result or answer.truncated
