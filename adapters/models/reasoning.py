"""Keeps ``<think>`` blocks out of a reply while it streams."""

import re

from core.model import Restart, Text
from core.privacy.spans import from_model

_OPEN, _CLOSE = "<think>", "</think>"
_TAG = re.compile(f"{_OPEN}|{_CLOSE}")


class ReasoningFilter:
    """Filters one reply.

    Some chat templates write the opening tag themselves, so the reply is ``…</think>Answer``.
    The first time, that shows only in hindsight, as a Restart. A caller that has seen it sets
    ``starts_inside``, and the text is then held back until the tag or the end.
    """

    def __init__(self, *, starts_inside: bool = False, expects_json: bool = False) -> None:
        self.started_inside = False
        self._holding = starts_inside
        self._expects_json = expects_json
        self._held: list[str] = []
        self._tail = ""
        self._inside = False
        self._seen_tag = False
        self._spoke = False
        self._verbatim = False

    def feed(self, piece: str) -> list[Text | Restart]:
        text, self._tail = self._tail + piece, ""
        events: list[Text | Restart] = []
        while not self._opens_json(text) and (tag := _TAG.search(text)):
            if tag[0] == _CLOSE and not self._seen_tag:
                events += [Restart()] if self._spoke else []
                self.started_inside, self._spoke = True, False
                self._held.clear()
                self._holding = False
            else:
                events += self._release() + self._say(text[: tag.start()])
            self._inside, self._seen_tag = tag[0] == _OPEN, True
            text = text[tag.end() :]
        start = text.rfind("<")
        if start >= 0 and (_OPEN.startswith(text[start:]) or _CLOSE.startswith(text[start:])):
            text, self._tail = text[:start], text[start:]
        return events + self._say(text)

    def finish(self, *, truncated: bool) -> list[Text | Restart]:
        if self._holding and truncated:
            return []  # The tokens ran out before the reasoning did.
        return self._release() + self._say(self._tail)

    def _opens_json(self, text: str) -> bool:
        """Inside a constrained reply, a tag is part of some string."""
        at_start = not (self._spoke or self._inside or self._held)
        if self._expects_json and at_start and text.lstrip().startswith("{"):
            self._verbatim, self._holding = True, False
        return self._verbatim

    def _release(self) -> list[Text | Restart]:
        held, self._held, self._holding = "".join(self._held), [], False
        return self._say(held)

    def _say(self, text: str) -> list[Text | Restart]:
        if not (self._spoke or self._held):
            text = text.lstrip()
        if self._inside or not text:
            return []
        if self._holding:
            self._held.append(text)
            return []
        self._spoke = True
        return [Text(from_model(text))]
