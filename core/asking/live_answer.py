"""The answer so far, restored, and mirrored in message frames."""

from core import frames
from core.privacy.restore import ReplyRestorer
from core.privacy.vault import Vault

CUT_ANSWER_NOTICE = "The answer was cut off at the model's length limit."


class LiveAnswer:
    def __init__(self, vault: Vault, emit: frames.Emit) -> None:
        self._vault, self._emit = vault, emit
        self.restorer = ReplyRestorer(vault)
        self.text = ""

    def add(self, delta: str) -> None:
        self._show(self.restorer.feed(delta))

    def close(self) -> None:
        self._show(self.restorer.close())

    def reset(self) -> None:
        if self.text:
            self._emit(frames.message_reset())
        self.restorer, self.text = ReplyRestorer(self._vault), ""

    def _show(self, restored: str) -> None:
        if restored := restored if self.text else restored.lstrip():
            self.text += restored
            self._emit(frames.message(restored))
