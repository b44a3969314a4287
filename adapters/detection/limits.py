"""How long the analysis of one text may take."""

import time

from adapters.stopping import raise_if_stopped
from core.errors import DetectionFailed
from core.language.phrases import Phrase

_BASE_SECONDS = 30.0
_SECONDS_PER_CHARACTER = 0.005


class TimeLimit:
    """Counts this thread's CPU time, so that waiting on a busy machine fails no turn."""

    def __init__(self, characters: int) -> None:
        self._end = time.thread_time() + _BASE_SECONDS + _SECONDS_PER_CHARACTER * characters

    def check(self) -> None:
        raise_if_stopped()
        if time.thread_time() > self._end:
            raise DetectionFailed(
                Phrase("Looking for personal data took too long, so nothing was sent.")
            )
