"""What a person sends in one go and Telegram hands over in pieces: albums, pastes and forwards."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from adapters.channels.telegram.events import Event, Incoming
from adapters.store.uploads import MAX_FILES
from core.messages import MAX_MESSAGE_CHARS

PIECES_SECONDS = 1.5
"""How long to wait for more of an album, a paste or a batch of forwards. Nothing marks the last."""
NOTE_SECONDS = 0.3
"""Any text may be the note on a forward, which the app sends right behind it."""

_TOGETHER_SECONDS = 2
# Apps cut a paste at 4,096 characters, or at a paragraph's end in the half before that.
_FULL_PIECE, _LEAST_PIECE = 4096, 2048
_WORD = re.compile(r"[\w@.+-]*\w")


def burst_at_head(events: Iterable[Event]) -> list[Incoming]:
    """The first message with those that belong to it. Empty if the first event is none."""
    burst: list[Incoming] = []
    for event in events:
        if not isinstance(event, Incoming) or (burst and not _belongs(event, burst)):
            break
        burst.append(event)
    return burst


def patience(burst: Sequence[Incoming]) -> float:
    """How many seconds to wait for further pieces of the burst."""
    last = burst[-1]
    if _stands_alone(last) or sum(len(piece.files) for piece in burst) == MAX_FILES:
        return 0
    if last.album or last.is_forwarded or last.length >= _LEAST_PIECE:
        return PIECES_SECONDS
    return NOTE_SECONDS if len(burst) == 1 and _is_typed(last) and not last.in_group else 0


def as_one(burst: Sequence[Incoming]) -> Incoming:
    """It has the last piece's key: after a crash, Telegram may hand out only the end again."""
    if len(burst) == 1:
        return burst[0]
    text, previous = "", None
    for piece in (piece for piece in burst if piece.text):
        text += (_seam(previous, piece, burst) if previous else "") + piece.text
        previous = piece
    # Each piece of a reply quotes the same message, but two forwards may well say the same.
    quotes = {p.key if p.is_forwarded else p.quoted: p.quoted for p in burst if p.quoted}
    return replace(
        burst[-1],
        text=text,
        quoted="\n\n".join(quotes.values()),
        files=tuple(file for piece in burst for file in piece.files),
        unsupported=next(filter(None, (piece.unsupported for piece in burst)), None),
        is_forwarded=any(piece.is_forwarded for piece in burst),
        replies_to=burst[0].replies_to,
        handoff=burst[0].handoff,
        pieces=tuple(burst),
    )


def _is_typed(message: Incoming) -> bool:
    return bool(message.text) and not (message.files or message.unsupported)


def _stands_alone(message: Incoming) -> bool:
    is_spoken = any(file.is_speech and not file.is_quoted for file in message.files)
    return message.is_edit or is_spoken or (message.is_command and message.length < _LEAST_PIECE)


def _belongs(message: Incoming, burst: Sequence[Incoming]) -> bool:
    last, whole = burst[-1], [*burst, message]
    files = [file for piece in whole for file in piece.files]
    if (
        _stands_alone(message)
        or _stands_alone(last)
        or (message.address.chat, message.address.topic) != (last.address.chat, last.address.topic)
        or len(files) > MAX_FILES
        or sum(file.is_speech for file in files) > 1
        or sum(len(piece.text + piece.quoted) + 2 for piece in whole) > MAX_MESSAGE_CHARS
    ):
        return False
    if message.album and message.album == last.album:
        return True
    if abs(message.date - last.date) > _TOGETHER_SECONDS:
        return False
    # A reply is about another message, and may be meant for a visitor of the site.
    if message.replies_to not in (None, burst[0].replies_to):
        return False
    if message.is_forwarded and burst[0].replies_to:
        return False
    if message.is_forwarded:
        return last.is_forwarded or (_is_typed(last) and not burst[0].is_forwarded)
    if last.is_forwarded:
        # Some apps send the note last.
        return _is_typed(message) and not any(piece.text for piece in burst)
    return _is_typed(last) and _is_typed(message) and last.length >= _LEAST_PIECE


def _seam(before: Incoming, after: Incoming, burst: Sequence[Incoming]) -> str:
    """Telegram trims each piece, so the white space at a cut is lost.

    A full piece mostly ends within a word. It is closed up unless that looks wrong, since an
    address or a number in two halves would not be masked.
    """
    if before.length < _FULL_PIECE:
        return "\n"
    tail, head = before.text.split()[-1], after.text.split()[0]
    middles = (word for piece in burst for word in piece.text.split()[1:-1])
    known = {found.lower() for word in middles for found in _WORD.findall(word)}
    halves = [half.strip(".,;:!?").lower() for half in (tail, head)]
    if "".join(halves) in known:
        return ""
    are_words = all(half in known for half in halves) and all(map(str.isalpha, halves))
    is_new_word = tail[-1] in ",;!?" or (head.istitle() and not tail.isupper() and "@" not in head)
    return " " if are_words or is_new_word else ""
