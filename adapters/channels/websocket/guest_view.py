"""A run as a guest may see it: without tools' arguments and results, or a model's errors."""

from adapters.language.catalogues import language_for
from core import frames
from core.errors import ModelError
from core.frames import Frame
from core.language.phrases import Phrase
from core.runs import Run

_WAITING = Phrase("A member of staff has to approve this first.")
_UNAVAILABLE = Phrase("The assistant cannot answer right now. Please try again later.")


def run_for_guest(run: Run) -> Run:
    language = language_for(run.metadata.language)
    if run.approval:
        said = language.say(_WAITING)
        # Its arguments and preview can hold what an earlier tool returned.
        card = run.approval.model_copy(
            update={"summary": said, "arguments": {}, "preview": None, "destination": ""}
        )
        return run.model_copy(update={"approval": card, "response": said})
    if run.error and run.error.code in _codes_of(ModelError):
        said = language.say(_UNAVAILABLE)
        # These name the model's server, and say what its operator should mend.
        error = run.error.model_copy(update={"message": said})
        return run.model_copy(update={"error": error, "response": said})
    return run


def frame_for_guest(frame: Frame, run: Run) -> Frame | None:
    """``run`` is as it stands: the frames that follow its end repeat what it holds."""
    shown = run_for_guest(run)
    match frame["type"]:
        case "tool_call_start":
            return frames.tool_call_start(frame["name"], {})
        case "tool_call_end":
            return frame | {"result": None}
        case "approval":
            return frames.approval(shown.approval) if shown.approval else None
        case "error" if shown.error:
            return frames.error(shown.error)
        case "message" if shown is not run:
            return frames.message(shown.response)
    return frame


def _codes_of(kind: type[ModelError]) -> set[str]:
    return {kind.code}.union(*map(_codes_of, kind.__subclasses__()))
