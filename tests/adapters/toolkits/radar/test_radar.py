import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from adapters.channels.telegram.markdown import render
from adapters.store.belongings import erase_belongings, export_belongings, pass_belongings
from adapters.store.database import new_id
from adapters.store.radar import Marks
from adapters.toolkits.radar import toolkit
from adapters.toolkits.radar.briefing import brief
from adapters.toolkits.radar.feeds import MAX_ENTRIES, MAX_FEED_BYTES, Entry, Feed, read_feeds
from adapters.toolkits.radar.options import RadarOptions
from core.identity import Role
from core.language.english.language import ENGLISH
from core.tools.context import ToolContext
from tests.fakes.site import FakeSite, dripping

NOTHING = "Nothing new on your radar."
ATOM = """<?xml version="1.0" encoding="iso-8859-1"?>
<feed xmlns="http://www.w3.org/2005/Atom"><title>Releases</title>
<entry><id>tag:a.test,2026:1</id><title type="html">&lt;b&gt;Café&lt;/b&gt; &amp;amp; co</title>
<link href="/v1"/><updated>2026-03-01T00:00:00Z</updated></entry></feed>"""


def rss(*titles, name="Blog"):
    """The last is the newest."""
    items = "".join(
        f"<item><title>{escape(title)}</title><link>https://a.test/{name}/{day}</link>"
        f"<pubDate>{day} Mar 2026 09:00:00 GMT</pubDate></item>"
        for day, title in enumerate(titles, 1)
    )
    return f'<rss version="2.0"><channel><title>{name}</title>{items}</channel></rss>'


def titles(briefing):
    return re.findall(r"^- \[(.*)\]", briefing, re.MULTILINE)


@pytest.fixture
def site():
    with FakeSite() as site:
        site.serve("/blog", rss("Quokkas", "Wombats"))
        yield site


def options(site, *paths, **more):
    return RadarOptions(feeds=[site.url + path for path in paths or ["/blog"]], **more)


def briefing(house, radar, user="ana", run_id=None):
    context = ToolContext(run_id or new_id(), Role.MEMBER, person=house.person(user))
    return toolkit.build(house.database, radar).tools[0].run(context, {})["reply"]


def test_each_person_gets_what_is_new_to_them_with_no_model(each_house, site):
    each_house.use(toolkit.build(each_house.database, options(site)))

    assert each_house.say("Send my radar").response == (
        "**Blog**\n- [Wombats](https://a.test/Blog/2)\n- [Quokkas](https://a.test/Blog/1)"
    )
    assert each_house.say("What's new on my radar?").response == NOTHING
    site.serve("/blog", rss("Quokkas", "Wombats", "Ask ann@example.com"))
    assert titles(each_house.say("radar").response) == ["Ask ann@example.com"]
    assert len(titles(each_house.say("my radar", user="bob").response)) == 3
    assert each_house.model.requests == []
    assert not re.search(r"Quokkas|a\.test", each_house.stored())


def test_a_json_feed_is_read_like_the_others(house, site):
    items = [
        {"id": 1, "title": "Old", "url": "/old", "date_published": "2026-03-02T01:00:00+09:00"},
        {"id": "2", "content_html": "<p>Tea &amp; cake</p>", "date_modified": "2026-03-01T20:00Z"},
        {"id": "3", "title": ["no text"], "external_url": "https://a.test/", "date_published": 5},
        "no item",
    ]
    feed = {"version": "https://jsonfeed.org/version/1.1", "title": "Diary", "items": items}
    site.serve("/blog", "\ufeff" + json.dumps(feed), "text/plain")

    assert briefing(house, options(site)) == (
        f"**Diary**\n- Tea & cake\n- [Old]({site.url}/old)\n- [Untitled](https://a.test/)"
    )


def test_feeds_take_turns_and_what_does_not_fit_stays_new(house, site):
    site.serve("/busy", rss("a", "b", "c", "d", name="Busy"))
    radar = options(site, "/busy", "/blog", max_entries=3)

    first, second, third = (briefing(house, radar) for _ in range(3))

    assert (titles(first), titles(second)) == (["d", "c", "Wombats"], ["b", "a", "Quokkas"])
    assert (first.splitlines()[-1], third) == ('3 more: say "my radar" again.', NOTHING)


def test_a_repeated_run_gives_the_same_briefing_even_if_the_feed_is_gone(house, site):
    first = briefing(house, options(site), run_id="one")
    site.pages.clear()

    assert titles(first)
    assert briefing(house, options(site), run_id="one") == first


def test_two_briefings_at_once_share_no_entry(each_house, site):
    each_house.person()
    with ThreadPoolExecutor(4) as pool:
        texts = list(pool.map(lambda _: briefing(each_house, options(site)), range(4)))
    assert sorted(titles("\n".join(texts))) == ["Quokkas", "Wombats"]


@pytest.mark.parametrize(
    ("page", "said"),
    [
        ((500, b""), "It answered HTTP 500."),
        ((200, b"<html><p>Welcome</p></html>"), "It is not an RSS, Atom or JSON feed."),
        ((200, b""), "It is not an RSS, Atom or JSON feed."),
        ((200, bytes(MAX_FEED_BYTES + 1)), "It sent more than 10 MB."),
    ],
    ids=["error", "page", "empty", "huge"],
)
def test_a_failing_feed_is_reported_and_the_others_go_on(house, site, page, said):
    site.pages["/bad"] = page
    radar = options(site, "/bad?key=hunter2", "/blog")

    text = briefing(house, radar)

    assert len(titles(text)) == 2
    assert text.endswith(f"\n\nCould not read 127.0.0.1. {said}")
    assert [check.finding for check in toolkit.check(radar)] == [f"127.0.0.1: {said}"]


def test_an_outage_is_not_nothing_new_and_brings_nothing_back(house, site):
    briefing(house, options(site))
    page = site.pages.pop("/blog")
    assert NOTHING not in briefing(house, options(site))
    site.pages["/blog"] = page
    assert briefing(house, options(site)) == NOTHING


def test_feeds_are_fetched_side_by_side(site):
    both = threading.Barrier(2, timeout=10)
    site.pages["/slow"] = lambda _request: (both.wait(), site.pages["/blog"])[1]

    assert [feed.problem for feed in read_feeds(options(site, "/slow?1", "/slow?2"))] == ["", ""]


def test_an_endless_feed_is_given_up_on():
    with dripping(b"HTTP/1.1 200 OK\r\n\r\n<rss>") as port:
        (feed,) = read_feeds(RadarOptions(feeds=f"http://127.0.0.1:{port}"), seconds=0.3)
    assert feed.problem == "It took too long."


def test_a_feed_makes_nothing_else_be_read(site, tmp_path):
    (path := tmp_path / "private.xml").write_text(rss("Private"))
    entity = f'<!DOCTYPE rss [<!ENTITY x SYSTEM "{site.url}/blog">]>'
    site.serve("/url", f"{site.url}/blog")
    site.serve("/path", str(path))
    site.serve("/entity", entity + rss("X").replace("X", "&x;"))
    site.redirect("/away", f"http://localhost:{site.port}/blog")

    feeds = read_feeds(options(site, "/url", "/path", "/entity", "/away"))

    assert "/blog" not in [request.path for request in site.received]
    assert [len(feed.entries) for feed in feeds] == [0, 0, 1, 0]
    assert feeds[3].problem == "It has moved to localhost: update its address."


def test_atom_is_read_after_a_move_and_an_entry_of_two_feeds_comes_once(house, site):
    site.serve("/atom", ATOM.encode("latin-1"), "application/atom+xml")
    site.redirect("/old", "/atom")
    radar = options(site, "/old", "/atom")

    assert briefing(house, radar) == f"**Releases**\n- [Café & co]({site.url}/v1)"
    assert briefing(house, radar) == NOTHING


def test_keywords_match_whole_words_and_a_feed_can_have_its_own(house, site):
    site.serve("/papers", rss("Small LLMs", "Storage", "Modern C++", "On RAG", name="Papers"))
    feeds = [f"{site.url}/papers", {"name": "Zoo", "url": f"{site.url}/blog", "keywords": []}]

    text = briefing(house, RadarOptions(feeds=feeds, keywords="llm, rag, c++"))

    assert titles(text) == ["On RAG", "Modern C++", "Small LLMs", "Wombats", "Quokkas"]
    assert "**Zoo**" in text


@given(st.lists(st.sampled_from([*"*_~[]()<>#!\\&;-+1.a ", "https://b.test"])), st.booleans())
def test_a_title_stays_text(pieces, linked):
    title = " ".join("".join([*pieces, "z"]).split())
    feed = Feed("u", "Blog", [Entry("1", title, "https://a.test/a (b)*" * linked)])

    shown = render(brief([feed], Marks(), str, 1, ENGLISH))

    assert shown.text == f"Blog\n\n- {title}"
    assert [s.url for s in shown.spans if s.url] == ["https://a.test/a%20%28b%29%2A"] * linked


def test_the_marks_are_bounded_and_keep_what_the_feed_still_holds():
    marks = Marks({"u": [str(number) for number in range(MAX_ENTRIES)], "removed": ["x"]})
    feed = Feed("u", "Blog", [Entry(id_, id_, "") for id_ in ("fresh", str(MAX_ENTRIES - 1))])

    assert [brief([feed], marks, str, 5, ENGLISH) for _ in range(2)] == [
        "**Blog**\n- fresh",
        NOTHING,
    ]
    assert {feed: len(keys) for feed, keys in marks.seen.items()} == {"u": MAX_ENTRIES}


def test_the_marks_follow_link_export_and_forget(each_house, site):
    site.serve("/other", rss("Emus", name="Other"))
    briefing(each_house, options(site), "ana")
    briefing(each_house, options(site, "/other"), "bob")
    ana, bob = each_house.person("ana"), each_house.person("bob")

    with each_house.database.write() as connection:
        pass_belongings(connection, bob, ana)
    assert briefing(each_house, options(site, "/blog", "/other")) == NOTHING

    with each_house.database.write() as connection:
        assert export_belongings(connection, ana)["radar"]["entries_seen"] == 3
        erase_belongings(connection, [ana])
    assert "Wombats" not in each_house.decrypted()
    assert len(titles(briefing(each_house, options(site)))) == 2


@pytest.mark.parametrize(
    ("section", "said"),
    [
        (["a.test/feed"], "whole address"),
        (["file:///feed.xml"], "whole address"),
        (["https://a.test/?key=${FEED_KEY}"], "FEED_KEY is not set"),
        (["https://a.test/"] * 2, "listed twice"),
        ([f"https://a.test/{number}" for number in range(51)], "at most 50"),
    ],
)
def test_a_bad_section_says_what_to_mend(section, said):
    with pytest.raises(ValidationError, match=said):
        RadarOptions.model_validate(section)


def test_without_feeds_it_is_off(house):
    assert toolkit.build(house.database, RadarOptions(feeds=None)).tools == ()
    assert [check.finding[:3] for check in toolkit.check(RadarOptions())] == ["off"]
