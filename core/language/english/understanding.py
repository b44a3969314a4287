"""Understanding a message by English patterns and word lists."""

import re

from core.language.english.requests import clauses
from core.language.english.small_talk import (
    is_follow_up,
    is_small_talk,
    may_answer_a_question,
    tone_of,
)
from core.language.ports import Meaning, Previous, Tone
from core.language.words import without_values

# A longer text is a document with a question, not a list of requests.
_LONGEST_LIST = 1000
_LISTS_THINGS = re.compile(r"\b(?:and|each|both|every)\b|[,&]", re.IGNORECASE)
_POINTS_AT_INPUT = re.compile(r"\b(?:this|that|these|those|above)\b", re.IGNORECASE)


class EnglishRules:
    def read(self, text: str, previous: Previous | None = None) -> Meaning:
        previous = previous or Previous()
        parts = [part for part in clauses(" ".join(text.split())) if part]
        is_short = len(text) <= _LONGEST_LIST
        is_one = len(parts) < 2 or (is_short and sum(map(_asks_something, parts)) < 2)
        was_asked_back = "?" in previous.answer and not previous.tool
        follows = is_follow_up(text) or (was_asked_back and may_answer_a_question(text))
        return Meaning(
            language="en",
            kind="small_talk" if is_small_talk(text) else "own_affairs",
            requests=tuple(parts) if is_short else (text,),
            is_one_request=is_one,
            is_about_one_thing=is_one and not _LISTS_THINGS.search(text),
            is_small_talk=is_small_talk(text),
            is_follow_up=follows,
            points_at_input=bool(_POINTS_AT_INPUT.search(text)),
            tone=tone_of(without_values(text)),
            query=f"{previous.request} {text}".lstrip() if follows else text,
        )


def _asks_something(part: str) -> bool:
    """ "Hi" and "thanks" do not. "Who are you" does."""
    return not is_small_talk(part) or tone_of(part) is not Tone.REMARK


ENGLISH_RULES = EnglishRules()
