"""What follows an answer: its sources, and for those who asked, its figures."""

from adapters.channels.telegram.links import is_linkable
from adapters.channels.telegram.styled import Styled
from core.jsontypes import JsonObject, well_formed
from core.runs import Metadata, Source

_MAX_LINE_CHARS = 300


def sources_of(metadata: Metadata) -> Styled:
    if not metadata.sources:
        return Styled("")
    return Styled.joined([Styled.all_in("bold", "Sources"), *map(_source, metadata.sources)], "\n")


def _source(source: Source) -> Styled:
    url = well_formed(source.url or "")
    title = _line(source.title) or _line(url)
    if is_linkable(url):
        name = Styled.all_in("text_link", title, url)
    else:
        # As plain text, Telegram would take notes.md for a site in Moldova.
        name = Styled.all_in("code", title)
    place = Styled.joined([name, Styled(_line(source.location or ""))], ", ")
    if url.lower().startswith("http") and not is_linkable(url) and _line(url) != title:
        place = Styled.joined([place, Styled.all_in("code", _line(url))], ", ")
    return Styled.joined([Styled("•"), place], " ")


def details_of(metadata: Metadata) -> Styled:
    if not metadata.show_details:
        return Styled("")
    tokens = metadata.tokens
    figures = _step(metadata.model_dump(include={"agent", "model", "latency_ms"}))
    if tokens.prompt or tokens.output:
        figures += f" · {tokens.prompt:,} tokens in, {tokens.output:,} out"
    figures += " · personal data masked" if metadata.pii_detected else " · nothing masked"
    if metadata.truncated:
        figures += " · cut to fit"
    lines = [figures, *(f"↳ {_step(specialist)}" for specialist in metadata.specialists)]
    if metadata.pii_detected and metadata.masked_text:
        lines.append(f"The model read: {metadata.masked_text}")
    return Styled.all_in("blockquote", "\n".join(map(_line, lines)))


def _step(step: JsonObject) -> str:
    latency = step.get("latency_ms")
    seconds = None if latency is None else f"{latency / 1000:.1f} s"
    return " · ".join(filter(None, [step.get("agent"), step.get("model") or "no model", seconds]))


def _line(text: str) -> str:
    line = " ".join(well_formed(text).split())
    return line if len(line) <= _MAX_LINE_CHARS else line[:_MAX_LINE_CHARS] + "…"
