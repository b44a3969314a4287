"""Putting real values back: into a reply as it streams, and into data."""

import json
import re
from collections.abc import Callable, Container, Iterable

from core.jsontypes import Json
from core.privacy import links
from core.privacy.edits import edited
from core.privacy.intervals import gaps
from core.privacy.spans import Span
from core.privacy.vault import HOST, LINK, Entry, Vault

WITHHELD_LINK = "A link was left with a placeholder in it: opening it would send the value out."

_QUOTE = re.compile(r"[\"'<>`]")
_UP_TO_A_QUOTE = re.compile(r"""(?:[^"\\]|\\.)*+(?:"(?P<joint>[]}]*+[,:])?|\\?\Z)""")
_MOST_NAMED = 20


def fill(text: str, values: Iterable[tuple[int, int, Entry]], vault: Vault) -> str:
    """The text with real values in place of these placeholders."""
    return edited(text, ((start, end, vault.reveal(entry)) for start, end, entry in values))


def restore_everywhere(text: str, vault: Vault) -> str:
    """Restores inside links too. Only for text that is guarded otherwise, such as arguments."""
    return fill(text, vault.known_in(text), vault)


def _guarded_links(segment: str, vault: Vault) -> Iterable[tuple[str, list[int]]]:
    """Each link as it would read restored, with the offsets of the placeholders in it."""
    values = [value for value in vault.known_in(segment) if value[2].kind != "TEXT"]
    if not values:
        return
    remaining = iter(values)
    value = next(remaining, None)
    for start, end in links.links_in(segment, values):
        inside = []
        while value and value[0] < end:
            if value[1] > start:
                inside.append(value)
            value = next(remaining, None)
        if inside:
            link = links.bare(restore_everywhere(segment[start:end], vault))
            if not (len(inside) == 1 and links.is_own_address(link, inside[0][2])):
                yield link, [offset for offset, _, _ in inside]


def note_written_hosts(masked_argument: str, vault: Vault) -> None:
    """Remember the hosts that a model named, so that a tool's echo of them is not trusted."""
    hosts = links.hosts_in(masked_argument)
    for segment in links.segments(masked_argument):
        # A link's host can itself be a placeholder.
        hosts += [h for link, _ in _guarded_links(segment, vault) for h in links.hosts_in(link)[:1]]
    for host in hosts:
        vault.note(HOST, host)


def note_supplied_links(masked: str, vault: Vault, *, by_user: bool) -> None:
    """Remember the links of a user's or tool's text: repeating one of them gives nothing away."""
    for segment in links.segments(masked):
        for link, _ in _guarded_links(segment, vault):
            if by_user or not any(vault.has_note(HOST, host) for host in links.hosts_in(link)):
                vault.note(LINK, link)
                # In pasted JSON or HTML the link ends at the quote.
                vault.note(LINK, links.bare(_QUOTE.split(link)[0]))


class ReplyRestorer:
    """Restores a reply word by word. The result does not depend on how the stream was cut."""

    def __init__(self, vault: Vault, screen: Callable[[str], str] = str) -> None:
        """``screen`` is given the restored text, in pieces that split no link."""
        self._vault, self._screen = vault, screen
        self._held = ""
        self.withheld_link = False
        """Whether a placeholder was left in a link that nobody supplied."""

    def feed(self, chunk: str) -> str:
        news, self._held = self._held[-1:] + chunk, self._held + chunk
        if not links.may_break(news):
            return ""
        end = max(links.breaks(self._held), default=0)
        ready, self._held = self._held[:end], self._held[end:]
        return self._screen(self._restore(ready))

    def close(self) -> str:
        rest, self._held = self._held, ""
        return self._screen(self._restore(rest))

    def whole(self, text: str) -> str:
        return self.feed(text) + self.close()

    def _restore(self, text: str) -> str:
        if not self._vault.pattern.search(text):
            return text
        parts = (part for whole in links.segments(text) for part in self._parted(whole))
        return "".join(map(self._restore_segment, parts))

    def _parted(self, segment: str) -> Iterable[str]:
        """In compact JSON, a space is put after each string with a link, and the rest is restored.

        Without one, a Markdown renderer would take the later strings for the link's path.
        """

        def spaced(match: re.Match[str]) -> str:
            values = self._vault.known_in(match[0])
            is_link = any(links.links_in(match[0], values)) or any(
                "://" in entry.value for *_, entry in values
            )
            return match[0] + " " * bool(
                is_link and match["joint"] and match.end() < len(segment) - 1
            )

        if '"' in segment and self._withheld(segment):
            return links.segments(_UP_TO_A_QUOTE.sub(spaced, segment))
        return [segment]

    def _withheld(self, segment: str) -> set[int]:
        """The offsets of the placeholders in links that nobody supplied."""
        return {
            offset
            for link, offsets in _guarded_links(segment, self._vault)
            if not self._vault.has_note(LINK, link)
            for offset in offsets
        }

    def _restore_segment(self, segment: str) -> str:
        withheld = self._withheld(segment)
        self.withheld_link |= bool(withheld)
        values = [value for value in self._vault.known_in(segment) if value[0] not in withheld]
        return fill(segment, values, self._vault)


def restore_data(
    data: Json, vault: Vault, restore_text: Callable[[str], str], own_keys: Container[str] = ()
) -> Json:
    """Restores keys and values. ``own_keys``, such as a tool's addr_1, are no placeholders."""
    if isinstance(data, dict):
        return {
            key if key in own_keys else restore_text(key): restore_data(
                item, vault, restore_text, own_keys
            )
            for key, item in data.items()
        }
    if isinstance(data, list):
        return [restore_data(item, vault, restore_text, own_keys) for item in data]
    if not isinstance(data, str):
        return data
    match vault.known_in(data):
        case [(0, end, entry)] if entry.is_number and end == len(data):
            return json.loads(vault.reveal(entry))
    return restore_text(data)


def placeholders_in(data: Json, vault: Vault, own_keys: Container[str]) -> dict[str, Entry | None]:
    """The placeholders in the data as they were written, each with its entry if it has one."""
    found: dict[str, Entry | None] = {}

    def look(text: str) -> str:
        found.update({text[start:end]: entry for start, end, entry in vault.scan(text)})
        return text

    # With an empty vault, so that the placeholders of numbers are looked at too.
    restore_data(data, Vault(), look, own_keys)
    return found


def unknown_placeholders(data: Json, vault: Vault) -> str:
    """A notice that names the placeholders which this vault does not hold. Empty if it has all."""
    unknown: dict[str, None] = {}

    def look(text: str) -> str:
        for start, end in gaps([Span(*hit[:2], "") for hit in vault.known_in(text)], len(text)):
            unknown.update(dict.fromkeys(vault.pattern.findall(text, start, end)))
        return text

    restore_data(data, vault, look)
    more = f" and {len(unknown) - _MOST_NAMED} more" if len(unknown) > _MOST_NAMED else ""
    named = ", ".join(list(unknown)[:_MOST_NAMED])
    return named and f"Not restored, because the vault does not hold them: {named}{more}."
