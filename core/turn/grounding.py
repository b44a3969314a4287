"""Gathering what a model read in a turn, to which its answer is then held."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial

from core.asking.prompts import QUOTED
from core.checking.grounds import Grounds
from core.checking.sentences import is_question, sentences
from core.model import Message
from core.privacy.restore import restore_everywhere
from core.turn.caller_instructions import asks_the_instructions, marks_in
from core.turn.prompting import findings
from core.turn.scope import TurnScope
from core.turn.state import Draft, Task


def grounds_of(scope: TurnScope, task: Task, draft: Draft) -> Grounds:
    """What the model read. A question states nothing, so only its figures count."""
    material, question = scope.material, scope.progress.messages[0].content
    earlier = [message for turn in material.history or () for message in turn]
    stated = [one for one in sentences(question)[:-1] if not is_question(one)]
    told = [
        *draft.evidence.passages,
        *findings(scope),
        scope.roster.get(task.agent).instructions,
        material.instructions,
        *(m.content for m in (*earlier, *scope.progress.messages) if m.role == QUOTED),
        *stated,
    ]
    results = [result.content for result in draft.evidence.results]
    results += [m.content for m in earlier if m.role == "tool"]
    today = datetime.now(scope.context.zone()).date().isoformat()
    asked = [question, *(m.content for m in earlier if m.role != "tool"), today]
    if not asks_the_instructions(scope):
        asked.append(" or ".join(marks_in(scope.access.instructions)))
    restore = partial(restore_everywhere, vault=scope.vault)
    remarks = partial(_remarks, scope, earlier)
    return Grounds([*filter(None, told)], results, asked, scope.options.judges, restore, remarks)


def _remarks(scope: TurnScope, earlier: list[Message]) -> Iterator[str]:
    """What the user has told. A visitor can tell of themselves, and not of the shop."""
    for message in earlier:
        is_personal = not scope.access.is_visitor or scope.vault.known_in(message.content)
        if message.role == "user" and is_personal:
            said = restore_everywhere(message.content, scope.vault)
            if scope.options.understanding.read(said).kind not in ("own_affairs", "action"):
                yield message.content
