"""What a caller's instructions are for: facts to answer from, or a task for the message's text."""

from itertools import product

from core.checking.figures import figures_in
from core.checking.sentences import digits, sentences
from core.turn.scope import TurnScope

# Not 1 to 100, which "100 euro for 1 night" would pass for.
_SCALES = ((0, 100), *product((0, 1), (3, 4, 5, 6, 7, 10)))
# These count sentences or set a scale more often than they state a fact.
_SMALL_NUMBERS = frozenset(map(str, range(11)))
_MOST_READ = 12


def asks_the_instructions(scope: TurnScope) -> bool:
    """They give facts, such as prices or hours, and the message asks about such affairs."""
    instructions = scope.access.instructions
    if scope.meaning.kind != "own_affairs" or scope.request.input:
        return False
    written = {figure.written for figure in figures_in(instructions)}
    if not written - _SMALL_NUMBERS - set(marks_in(instructions)):
        return False
    read = scope.options.understanding.read
    return all(read(part).kind != "writing" for part in sentences(instructions)[:_MOST_READ])


def marks_in(instructions: str) -> list[str]:
    """Those of a scale such as "from 1 to 5", any of which a reply may give."""
    numbers = digits(instructions)
    top = max((top for low, top in _SCALES if {str(low), str(top)} <= numbers), default=-1)
    return list(map(str, range(top + 1)))
