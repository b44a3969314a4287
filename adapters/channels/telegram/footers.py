"""What follows an answer: its sources, and for those who asked, its figures."""

from adapters.channels.payloads import on_one_line
from adapters.channels.telegram.styled import Styled, is_linkable
from core.jsontypes import JsonObject, well_formed
from core.language.phrases import Phrase
from core.language.ports import Language
from core.runs import Metadata, Source

_MAX_LINE_CHARS = 300


def sources_of(metadata: Metadata, language: Language) -> Styled:
    if not metadata.sources:
        return Styled("")
    heading = Styled.all_in("bold", language.say(Phrase("Sources")))
    return Styled.joined([heading, *map(_source, metadata.sources)], "\n")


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


def details_of(metadata: Metadata, language: Language) -> Styled:
    if not metadata.show_details:
        return Styled("")
    tokens = metadata.tokens
    figures = [_step(metadata.model_dump(include={"agent", "model", "latency_ms"}), language)]
    if tokens.prompt or tokens.output:
        counts = Phrase("{prompt:,} tokens in, {output:,} out", **tokens.model_dump())
        figures.append(language.say(counts))
    masked = Phrase("personal data masked") if metadata.pii_detected else Phrase("nothing masked")
    figures.append(language.say(masked))
    if metadata.truncated:
        figures.append(language.say(Phrase("cut to fit")))
    lines = [" · ".join(figures), *(f"↳ {_step(step, language)}" for step in metadata.specialists)]
    if metadata.pii_detected and metadata.masked_text:
        lines.append(language.say(Phrase("The model read: {text}", text=metadata.masked_text)))
    return Styled.all_in("blockquote", "\n".join(map(_line, lines)))


def _step(step: JsonObject, language: Language) -> str:
    latency = step.get("latency_ms")
    seconds = None if latency is None else language.say(Phrase("{time:.1f} s", time=latency / 1000))
    model = step.get("model") or language.say(Phrase("no model"))
    return " · ".join(filter(None, [step.get("agent"), model, seconds]))


def _line(text: str) -> str:
    line = on_one_line(text)
    return line if len(line) <= _MAX_LINE_CHARS else line[:_MAX_LINE_CHARS] + "…"
