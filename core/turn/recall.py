"""Finding the passages for a prompt, in the message's files and the toolkits, and masking them."""

from collections.abc import Sequence
from dataclasses import replace

from core.language.ports import Kind
from core.model import Size
from core.privacy.spans import Masked, joined
from core.tokens import estimate
from core.toolkit import Passage
from core.tools.occasion import Occasion
from core.turn.evidence import LOST_PASSAGES
from core.turn.scope import TurnScope

MAX_PASSAGES = 6
MAX_FOR_LARGE_MODEL = 12


def take_in_passages(
    scope: TurnScope, tokens: int, size: Size = "medium", entries: Sequence[Passage] = ()
) -> None:
    """Finding names is the costly step, so only those that can fit are masked.

    The ``entries`` of an FAQ come first, in place of any others that are recalled.
    """
    if scope.material.passages is not None:
        return
    scope.material.passages = []
    found = [passage for passage in recalled(scope, size) if not (entries and passage.question)]
    for passage in (*entries, *found):
        if (tokens := tokens - estimate(passage.heading + passage.text)) < 0:
            scope.progress.omit(LOST_PASSAGES)
            break
        scope.material.passages.append((_masked(scope, passage), passage.source))
        for task in scope.progress.tasks:
            task.wanted = [name for name in task.wanted if name not in passage.instead_of]
            if size == "small":
                task.tools = [name for name in task.tools if name not in passage.instead_of]


def _masked(scope: TurnScope, passage: Passage) -> Masked:
    mask, public = scope.masker.mask_excerpt, passage.public
    text = mask(passage.before, passage.text, passage.after, public=public)
    if not passage.heading:
        return text
    return joined("\n\n", [mask("", passage.heading, f"\n\n{passage.text}", public=public), text])


def recalled(scope: TurnScope, size: Size = "medium") -> list[Passage]:
    """In real text. Those of the message's own files come first."""
    recalls = scope.toolkit.recalls
    passages = [replace(p, asked_for=True) for file in scope.received for p in file.passages]
    if recalls and not scope.meaning.is_small_talk:
        meaning, text = scope.meaning, scope.request.text
        wanted = frozenset(name for task in scope.progress.tasks for name in task.wanted)
        # Whatever a site's visitor asks is about its owner's affairs.
        is_own = scope.access.is_visitor or meaning.asks_about_own_affairs
        kind: Kind = "own_affairs" if is_own else meaning.kind
        if scope.request.input:
            # Its answer probably lies in the input, whatever its words suggest.
            kind = "writing" if scope.output else "remark" if kind == "own_affairs" else kind
        occasion = Occasion(kind, wanted, size, text if meaning.query != text else "")
        context = replace(scope.context, occasion=occasion)
        with scope.trace.meter.timing("recall"):
            passages += [p for recall in recalls for p in recall(context, meaning.query)]
    most = MAX_FOR_LARGE_MODEL if size == "large" else MAX_PASSAGES
    distinct: dict[str, Passage] = {}
    for passage in passages:
        if passage.asked_for or len(distinct) < most:
            distinct.setdefault(passage.text, passage)
    return list(distinct.values())
