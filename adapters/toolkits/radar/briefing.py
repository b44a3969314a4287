"""Choosing what a briefing shows, and writing it."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from urllib.parse import quote

from adapters.store.radar import Marks
from adapters.toolkits.quoting import as_text
from adapters.toolkits.radar.feeds import MAX_ENTRIES, Entry, Feed
from core.language.phrases import Phrase
from core.language.ports import Language


def brief(
    feeds: Sequence[Feed], marks: Marks, key_of: Callable[[str], str], most: int, language: Language
) -> str:
    """Writes a briefing, and marks its entries as seen. What does not fit stays new."""
    seen = {key for keys in marks.seen.values() for key in keys}
    keyed = [{key_of(entry.id): entry for entry in feed.entries} for feed in feeds]
    queues = [[(n, key) for key in keys if key not in seen] for n, keys in enumerate(keyed)]
    # The feeds take turns, so that a busy one crowds out no other. Those not yet shown go first.
    queues.sort(key=lambda queue: bool(queue and marks.seen.get(key_of(feeds[queue[0][0]].url))))
    new: dict[str, int] = {}
    for turn in zip_longest(*queues):
        for number, key in filter(None, turn):
            new.setdefault(key, number)
    shown = dict(list(new.items())[:most])

    seen.update(shown)
    earlier, marks.seen = marks.seen, {}
    paragraphs = []
    for number, (feed, entries) in enumerate(zip(feeds, keyed, strict=True)):
        # Those still in the feed come first, so the bound drops none that could be shown again.
        kept = [*(key for key in entries if key in seen), *earlier.get(key_of(feed.url), ())]
        marks.seen[key_of(feed.url)] = list(dict.fromkeys(kept))[:MAX_ENTRIES]
        if lines := [
            _line(entries[key], language) for key, owner in shown.items() if owner == number
        ]:
            paragraphs.append("\n".join([f"**{as_text(feed.name)}**", *lines]))
    return "\n\n".join([*paragraphs, *map(language.say, _footnotes(feeds, len(shown), len(new)))])


def _footnotes(feeds: Sequence[Feed], shown: int, new: int) -> list[Phrase]:
    failed = [
        Phrase("Could not read {feed}. {problem}", feed=as_text(f.name), problem=f.problem)
        for f in feeds
        if f.problem
    ]
    if new > shown:
        return [Phrase('{count} more: say "my radar" again.', count=new - shown), *failed]
    # With no feed read, nobody knows whether there is anything new.
    if shown or len(failed) == len(feeds):
        return failed
    return [Phrase("Nothing new on your radar."), *failed]


def _line(entry: Entry, language: Language) -> str:
    title = as_text(language.say(entry.title))
    target = quote(entry.link, safe="%/:?#@!$&+,;=", errors="replace")
    return f"- [{title}]({target})" if target else f"- {title}"
