"""The errors that people read. Their messages never hold personal data."""

from core.language.phrases import Phrase


class SordinoError(Exception):
    """Its message is safe to log and to show."""


class SetupError(SordinoError):
    """A setting, file or dependency is wrong. The message names it and says how to mend it."""


class TurnError(SordinoError):
    """Ends a turn as a failed run, with the message as its reply."""

    code = "internal_error"
    retryable = True

    @property
    def message(self) -> str:
        """As it was given, so a Phrase can still be said in the user's language."""
        return self.args[0] if self.args else ""


class MessageTooLong(TurnError):
    code = "message_too_long"
    retryable = False


class UnknownAgent(TurnError):
    code = "unknown_agent"
    retryable = False


class FileRefused(TurnError):
    """Says what is wrong with a file, without its name or content."""

    code = "bad_file"
    retryable = False


class NoTextInPicture(FileRefused):
    """Nothing is wrong with it, so the words that came with it still get an answer."""


class SwitchedOff(TurnError):
    code = "switched_off"
    retryable = False


class AccessRevoked(TurnError):
    """The sender was shut out after their message was accepted or scheduled."""

    code = "access_revoked"
    retryable = False


class DamagedRecord(TurnError):
    """A stored message or reply cannot be read."""

    code = "unreadable"
    retryable = False


class Stopped(SordinoError):
    """Ends a turn as a cancelled run: its user has asked for that."""


class DetectionFailed(TurnError):
    """Detection broke or ran out of time, so the text must not go on."""

    code = "masking_failed"


class Erased(TurnError):
    code = "erased"
    retryable = False

    def __init__(self) -> None:
        super().__init__(Phrase("This message was erased before its answer arrived."))


class ModelError(TurnError):
    code = "model_error"


class ModelUnavailable(ModelError):
    """Down, overloaded or cut off in mid-answer: worth trying again."""

    code = "model_unavailable"

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class ModelTimeout(ModelError):
    code = "model_timeout"


class ModelBabbled(ModelError):
    """The reply was empty, endless or not in the protocol."""

    code = "model_unusable_reply"


class OutputInvalid(TurnError):
    """The model could not be brought to an answer that fits the caller's schema."""

    code = "invalid_output"


class ModelRejected(ModelError):
    """A wrong key, a missing model, no credit: nothing helps until the operator acts."""

    code = "model_rejected"


class ContextOverflow(ModelError):
    """The server counted more tokens than fit its window."""

    code = "context_overflow"


class ToolsUnsupported(ModelRejected):
    """The model or its server takes no native tool calls."""


class Throttled(SordinoError):
    """The sender is over their rate limit or backlog. The message was not stored."""

    def __init__(self, message: str, retry_after: float) -> None:
        super().__init__(message)
        self.retry_after = retry_after
