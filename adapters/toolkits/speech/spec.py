"""The speech toolkit: transcribes voice messages."""

from collections.abc import Iterable
from pathlib import Path

from adapters.fields import Options
from adapters.toolkits.spec import Services, ToolkitSpec
from core.checks import Check
from core.toolkit import Toolkit


class SpeechOptions(Options):
    whisper_model: str | None = None
    sordino_cache: Path


def _build(options: SpeechOptions, _services: Services) -> Toolkit:
    from adapters.toolkits.speech.toolkit import build

    return build(options.whisper_model, options.sordino_cache)


def _check(options: SpeechOptions) -> Iterable[Check]:
    from adapters.toolkits.speech.toolkit import check

    return check(options.whisper_model, options.sordino_cache)


SPEC = ToolkitSpec(name="speech", options=SpeechOptions, build=_build, check=_check)
