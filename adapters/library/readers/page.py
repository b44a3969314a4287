"""A page of a web site: its title, its links, and its text without what every page repeats."""

from dataclasses import dataclass
from typing import BinaryIO

from lxml import etree
from lxml.etree import _Element as Element

from adapters.library.readers import html
from adapters.library.readers.reading import ParsedDocument, is_question, one_line

_LONGEST_TITLE = 150
# ARIA's roles for what surrounds a page's content.
_AROUND = frozenset(("navigation", "banner", "contentinfo", "complementary", "search", "dialog"))
# What pages without such marks call those parts, as a class or an id.
_NAMED = frozenset(("nav", "navbar", "navigation", "menu", "header", "footer", "sidebar", "cookie"))
_LEAST_MENU_LINKS = 3
_LINKS_SHARE_IN_MENU = 0.8


@dataclass(frozen=True, slots=True, repr=False)
class Page:
    title: str
    reading: ParsedDocument
    links: list[str]
    """Those that a crawler may follow, the menus' included."""
    robots: str = ""
    """What its author tells crawlers, such as "noindex"."""


def read(file: BinaryIO, url: str, charset: str | None) -> Page:
    if (root := html.parsed(file, charset)) is None:
        return Page("", ParsedDocument(), [])
    base = root.find("head/base[@href]")
    url = url if base is None else html.absolute(url, base.get("href", ""))
    links = [
        html.absolute(url, link.get("href", ""))
        for link in root.iterfind(".//a[@href]")
        if "nofollow" not in link.get("rel", "").lower()
    ]
    metas = (meta for meta in root.iter("meta") if meta.get("name", "").lower() == "robots")
    robots = " ".join(meta.get("content", "") for meta in metas)
    heading = root.find(".//h1")
    title = root.findtext("head/title") or ("" if heading is None else _text(heading))
    reading = html.document(root, url, _main)
    return Page(one_line(title)[:_LONGEST_TITLE], reading, list(dict.fromkeys(links)), robots)


def _main(root: Element) -> Element:
    marked = [e for e in root.iter() if e.tag == "main" or e.get("role") == "main"]
    main = max(marked, key=_length, default=None)
    is_marked = main is not None and _length(main) > 0
    main = main if main is not None and is_marked else root
    whole, doomed = _length(main), []
    walk = etree.iterwalk(main, events=("start",))
    for _, element in walk:
        if element.tag == "button" and not any(True for _ in element.iterancestors(*html.HEADINGS)):
            # One that opens an answer is its heading. The others only work in a browser.
            if is_question(_text(element)):
                element.tag = "summary"
            else:
                doomed.append(element)
        # A class may also say what a page has, and an unclosed tag may swallow the page.
        elif _is_around(element, is_in_main=is_marked) and (
            2 * _length(element) < whole or _is_menu(element)
        ):
            doomed.append(element)
            walk.skip_subtree()
    for element in doomed:
        html.empty(element)
    return main


def _is_around(element: Element, *, is_in_main: bool) -> bool:
    if element.get("role") in _AROUND or element.tag == "dialog":
        return True
    if is_in_main or any(True for _ in element.iterancestors("article", "section", "details")):
        return False
    labels = [element.get("id", ""), *element.get("class", "").split()]
    names = {part for label in labels for part in (label.lower(), label.lower().split("-")[0])}
    is_named = element.tag in ("header", "footer", "aside") or not _NAMED.isdisjoint(names)
    # A restaurant's menu has that name too, and is what its page is about.
    if is_named and ("menu" not in names or _is_menu(element)):
        return not is_question(_text(element))
    return element.tag == "ul" and len(element) >= _LEAST_MENU_LINKS and _is_menu(element)


def _is_menu(element: Element) -> bool:
    return sum(map(_length, element.iter("a"))) > _LINKS_SHARE_IN_MENU * _length(element)


def _text(element: Element) -> str:
    return " ".join("".join(map(str, element.itertext())).split())


def _length(element: Element) -> int:
    return len(_text(element))
