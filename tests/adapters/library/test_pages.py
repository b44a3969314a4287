"""A site's pages: the main text, links and FAQ markup."""

import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.library.readers import page, sitemap
from adapters.library.splitting import split

URL = "https://shop.example/en/help"
PROSE = "<h1>Delivery</h1><p>Parcels leave on Mondays, and take three days within the country.</p>"
MENU = "<ul>" + '<li><a href="/">Clutter</a></li>' * 3 + "</ul>"


def pieces(markup, charset="utf-8"):
    found = page.read(io.BytesIO(markup.encode(charset)), URL, charset)
    return split(found.reading.sections, URL)


def entries(markup):
    return [(piece.question, piece.answer) for piece in pieces(markup) if piece.question]


def json_ld(data):
    return f'<script type="application/ld+json">{json.dumps(data)}</script>'


def question(name, text):
    return {"@type": "Question", "name": name, "acceptedAnswer": {"@type": "Answer", "text": text}}


@pytest.mark.parametrize(
    "layout",
    [
        "<div>Clutter</div><main>{}<button>Clutter</button></main><div>Clutter</div>",
        '<div role="main">{}<div role="dialog">Clutter</div></div>Clutter',
        "<header>Clutter</header><article><header>{}</header></article><footer>Clutter</footer>",
        '<div id="cookie-bar">Clutter</div><div class="sidebar-left">{}</div>' + MENU,
        '<main></main><div class="menu">{}</div><div class="menu"><a href="/">Clutter</a></div>',
    ],
)
def test_what_every_page_repeats_is_left_out(layout):
    [piece] = pieces(layout.format(PROSE))

    assert piece.text.startswith("Delivery\n\nParcels") and "Clutter" not in piece.text


def test_links_are_absolute_and_the_servers_charset_is_obeyed():
    markup = '<base href="/de/"><p>Größe: <a href="maße (cm)">Maße</a></p>'

    [piece] = pieces(markup, "cp1252")

    assert piece.text == "Größe: [Maße](https://shop.example/de/ma%C3%9Fe%20%28cm%29)"


@pytest.mark.parametrize(
    "markup",
    [
        json_ld({"@type": "FAQPage", "mainEntity": question("Gift wrap?", "<p>No.</p>")}),
        json_ld([{"@graph": [question("Gift&#32;wrap?", "&lt;p&gt;No.&lt;/p&gt;")]}]),
        json_ld(
            [
                {"@type": ["Question"], "name": "Gift wrap?", "acceptedAnswer": [{"@id": "#a"}]},
                {"@id": "#a", "text": "No."},
            ]
        ),
        '<div itemscope itemtype="http://schema.org/Question"><b itemprop="name">Gift wrap?</b>'
        '<div hidden itemprop="acceptedAnswer"><p itemprop="text">No.</p>Helpful?</div></div>',
        "<details><summary>Gift wrap?</summary>No.</details>",
        "<section><button aria-expanded=false>Gift wrap?</button><div hidden>No.</div></section>",
        "<details><summary>Gift wrap?</summary>No.</details>"
        + json_ld(question("Gift Wrap?", "-")),
    ],
)
def test_faq_markup_gives_each_entry_once(markup):
    assert entries(f"{PROSE}{markup}") == [("Gift wrap?", "No.")]


def test_marked_questions_do_not_turn_other_headings_into_entries():
    marked = json_ld([question(f"Is it size {size}?", "Yes.") for size in "SML"])

    assert len(entries(f"{PROSE}<h2>Material</h2><p>Wool.</p>{marked}")) == 3


KEYS = st.sampled_from(["@type", "@id", "name", "text", "acceptedAnswer", "mainEntity"])
VALUES = (
    st.none() | st.integers() | st.sampled_from(["Question", "", "<", "\ud800", "\0", "</div>"])
)


@given(st.recursive(VALUES, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner)), VALUES)
def test_no_markup_costs_a_page_its_text(data, value):
    assert "Parcels" in pieces(PROSE + json_ld([data, question(value, value)]))[0].text


@given(st.integers(0, 120), st.binary(max_size=3))
def test_a_broken_sitemap_never_passes_for_a_shorter_one(cut, noise):
    whole = b"<urlset>" + b"<url><loc>https://shop.example/a</loc></url>" * 3 + b"</urlset>"

    found = sitemap.read(io.BytesIO(whole[: cut + 1] + noise))

    assert found.is_damaged
