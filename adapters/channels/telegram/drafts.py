"""An unfinished answer as a draft shows it."""

import re

from adapters.channels.telegram.markdown import render
from adapters.channels.telegram.styled import MAX_ENTITIES, Span, Styled
from core.jsontypes import well_formed

_WORD = re.compile(r"\S+")
_LINK_SIGN = re.compile(r"://|\w\.\w")
_MAX_STATUS_CHARS = 200


def draft_of(answer: str, status: str) -> Styled:
    """The message that is being written, which is the last of those that the answer will fill."""
    if messages := list(render(answer).messages()):
        return _without_links(messages[-1])
    return _without_links(Styled.all_in("italic", well_formed(status)[:_MAX_STATUS_CHARS] + "…"))


def _without_links(styled: Styled) -> Styled:
    """A draft has no switch for link previews, but Telegram sees no link in code."""
    code = [span for span in styled.spans if span.kind in ("code", "pre")]
    open_text = styled.text
    for span in code:
        open_text = open_text[: span.start] + " " * (span.end - span.start) + open_text[span.end :]
    links = [Span("code", *w.span()) for w in _WORD.finditer(open_text) if _LINK_SIGN.search(w[0])]
    # Emphasis around code would void it.
    styles = [
        span
        for span in styled.spans
        if span.kind not in ("code", "pre", "text_link")
        and not any(link.start < span.end and span.start < link.end for link in links)
    ]
    if len(spans := [*code, *links, *styles]) > MAX_ENTITIES:
        spans = [Span("pre", 0, len(styled.text))]
    return Styled(styled.text, tuple(sorted(spans, key=lambda span: (span.start, -span.end))))
