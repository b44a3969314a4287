"""Voice messages, for those who have installed the ``voice`` extra."""

import threading
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import structlog

from adapters.confinement import confined
from adapters.shares import FairSlots
from adapters.stopping import raise_if_stopped
from adapters.toolkits.speech.files import SpeechFiles
from core.checks import Check
from core.errors import FileRefused, SetupError
from core.language.phrases import Phrase
from core.toolkit import Toolkit

if TYPE_CHECKING:
    from adapters.toolkits.speech.whisper import Whisper

log = structlog.get_logger()

_EXTRA = ("av", "ctranslate2")
_DECODING_SECONDS = 30


class _Listener:
    def __init__(self, model: str | None, cache: Path) -> None:
        self._model, self._cache = model, cache
        self._whisper: Whisper | None = None
        self._slots = FairSlots(2, spare=2)
        self._loading = threading.Lock()

    def transcribe(self, content: BinaryIO, expected: str = "") -> str:
        from adapters.toolkits.speech.audio import decode, windows

        with self._slots.held():
            texts = []
            for window in windows(confined(decode, content, seconds=_DECODING_SECONDS)):
                raise_if_stopped()
                texts.append(self._loaded().transcribe(window, expected))
        return "".join(texts).strip()

    def _loaded(self) -> "Whisper":
        from adapters.toolkits.speech.whisper import Whisper

        with self._loading:
            if self._whisper is None:
                try:
                    self._whisper = Whisper(SpeechFiles(self._model, self._cache).prepare())
                except SetupError as error:
                    log.error("speech_model_unavailable", mend=str(error))
                    raise FileRefused(
                        Phrase(
                            "I cannot listen just now: my speech model could not be loaded, and "
                            "the operator's log says why. Please type your message."
                        )
                    ) from None
            return self._whisper


def _is_installed() -> bool:
    return all(map(find_spec, _EXTRA))


def build(model: str | None, cache: Path) -> Toolkit:
    return Toolkit(transcribe=_Listener(model, cache).transcribe) if _is_installed() else Toolkit()


def check(model: str | None, cache: Path) -> Iterable[Check]:
    if not _is_installed():
        mend = "Install the extra sordino[voice] to have voice messages transcribed."
        if model:
            return [Check("voice", "warn", "Off, although WHISPER_MODEL is set.", mend)]
        return [Check("voice", "ok", f"Off. {mend}")]
    try:
        files = SpeechFiles(model, cache)
    except SetupError as error:
        return [Check("voice", "fail", str(error))]
    state = "ready" if files.are_ready() else "prepared when the first voice message comes"
    return [Check("voice", "ok", f"{files.name}, {state}")]
