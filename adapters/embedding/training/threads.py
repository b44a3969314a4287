"""Model-written chats, which teach what a message has to do with the one before it.

In threads/, "# LANGUAGE" opens a chat, and each line is "MARK KIND [TOOL]: text". The mark is "-"
for a new request, "+" for more about the last subject, and "~" for the last request with a change.
"""

import random
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from adapters.embedding.classifier import NO_TOOL, OTHER
from adapters.embedding.training.example import Example

_LINKS = {"-": "new", "+": "adds", "~": "repeats"}
_LINKS_OF_FORMS = {"whole": "new", "refers": "adds", "fragment": "repeats"}
_SHARE_OF_WHOLE_ONES = 0.08


@dataclass(frozen=True, slots=True)
class Thread:
    messages: list[Example]

    @property
    def is_set_aside(self) -> bool:
        """The classifier is not trained on these, so they show how far it can be trusted."""
        return zlib.crc32(self.messages[0].text.encode()) % 16 == 0


def threads() -> Iterator[Thread]:
    for file in sorted(Path(__file__).with_suffix("").glob("*.txt")):
        for chat in f"\n{file.read_text('utf-8')}".split("\n# ")[1:]:
            language, *lines = chat.strip().splitlines()
            messages, previous = [], ""
            for line in lines:
                labels, _, text = line.partition(": ")
                mark, kind, *tool = labels.split()
                one = Example(text, language, "".join(tool), kind, link=_LINKS[mark])
                messages.append(replace(one, previous=previous))
                previous = previous if kind == "small_talk" else text
            yield Thread(messages)


def alone(message: Example) -> Example:
    """With the labels that its own words bear out."""
    one = replace(message, previous="", link="")
    if message.link == "repeats":
        return replace(one, tool="", kind="", form="fragment")
    if message.link == "adds":
        return replace(one, form="")
    purpose = "" if one.tool or one.kind in ("records", "action") else OTHER
    return replace(one, tool=one.tool or NO_TOOL, purpose=purpose)


def pairs(sentences: Sequence[Example]) -> Iterator[Example]:
    """Each message after its own forerunner, and the other ``sentences`` after any."""
    chance = random.Random(0)
    chatted = [one for own in threads() if not own.is_set_aside for one in own.messages]
    for one in chatted:
        if one.previous:
            yield Example(one.text, "", form="", previous=one.previous, link=one.link)
    for one in sentences:
        link = _LINKS_OF_FORMS.get(one.form)
        if link and (link != "new" or chance.random() < _SHARE_OF_WHOLE_ONES):
            yield Example(one.text, "", form="", previous=chance.choice(chatted).text, link=link)
