"""A chat turn, from a real message to a real reply: route, mask, loop, restore."""

from core import frames
from core.loop import Loop
from core.model import Message, Model
from core.privacy.spans import Masked
from core.prompts import Prompt, system_prompt
from core.steps import Stepper
from core.tools.declaration import Tool
from core.workbench import Answer, Workbench

_CUT_ANSWER_NOTICE = "The answer was cut off at the model's length limit."
_CUT_RESULT_NOTICE = "A tool's result was too long for the model, which read only its start."


def chat(bench: Workbench, model: Model) -> Answer:
    turn, options, trace = bench.turn, bench.options, bench.trace
    progress, system = turn.progress, system_prompt(options.style)
    trace.emit(frames.phase("routing", "Choosing tools"))
    tools = _pick_tools(bench)
    stepper = Stepper(model, options.tool_mode, bench.vault, trace)
    bench.model = stepper.profile.name

    if not progress.messages:
        stepper.budget.refuse_if_hopeless(system, turn.request.text)
        progress.messages.append(Message("user", bench.masker.mask(turn.request.text)))

    calls = bench.calls(tools)
    history = turn.history[-options.history_turns :] if options.history_turns else ()
    base = Prompt(system, (), history, tuple(tool.spec for tool in tools))
    step = Loop(stepper, calls, bench.masker, progress, trace.emit).run(
        base, options.max_iterations
    )
    progress.messages.append(Message("assistant", Masked(step.text.strip())))
    trace.answered(step.text.strip())

    cut_result = calls.cut_result or stepper.budget.shortened_result
    progress.notify(_CUT_RESULT_NOTICE if cut_result else "")
    progress.notify(_CUT_ANSWER_NOTICE if step.truncated else "")
    bench.report_withheld_links(stepper.answer.restorer)
    return Answer(stepper.answer.text, truncated=cut_result or step.truncated)


def _pick_tools(bench: Workbench) -> list[Tool]:
    turn, available = bench.turn, bench.available_tools
    if not turn.progress.messages:
        last_used = [message.tool_name for last in turn.history[-1:] for message in last]
        picked = bench.catalog.router.pick(turn.request.text, available, last_used)
        turn.progress.offered = [tool.name for tool in picked]
    # A resumed turn keeps its tools, less any that its user has lost since.
    by_name = {tool.name: tool for tool in available}
    return [by_name[name] for name in turn.progress.offered if name in by_name]
