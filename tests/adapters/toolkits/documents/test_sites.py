"""Web sites as a source: what is fetched, what is kept, and when it is read again."""

import gzip
import json

import pytest
from sqlalchemy import update
from typer.testing import CliRunner

from adapters.library.index import Library
from adapters.library.sites import Site
from adapters.store.documents.sites import sites
from adapters.toolkits.documents.site.origin import check_site
from adapters.toolkits.documents.site.refresh import Refresh
from bot.cli.main import app
from core.identity import Role
from tests.adapters.library.samples import pdf
from tests.adapters.toolkits.documents.conftest import Worker, prompt_for, use_model
from tests.fakes.site import FakeSite

pytestmark = pytest.mark.usefixtures("search_by_words_alone")

GUEST = {"role": Role.GUEST}
XML = "application/xml"


def page(title, text, *links, head=""):
    menu = "".join(f'<a href="{link}">More</a>' for link in links)
    return f"<title>{title}</title>{head}<nav>{menu}</nav><main><p>{text}</p></main>"


def listing(*addresses, kind="url"):
    entries = "".join(f"<{kind}><loc>\n{address} </loc></{kind}>" for address in addresses)
    root = "urlset" if kind == "url" else "sitemapindex"
    space = "http://www.sitemaps.org/schemas/sitemap/0.9"
    return f'\n<?xml version="1.0"?><{root} xmlns="{space}">{entries}</{root}>'


@pytest.fixture
def shop():
    with FakeSite() as site:
        site.serve("/", page("Fern & Co.", "We sell ferns.", "/post", "/care"))
        site.serve("/post", page("Postage", "Postage to Norway is twelve crowns."))
        site.serve("/care", page("Care", "Water a fern weekly."))
        site.serve("/sitemap.xml", listing(f"{site.url}/post", f"{site.url}/care"), XML)
        yield site


@pytest.fixture
def other():
    with FakeSite() as site:
        yield site


def paths(worker):
    return sorted("/" + d.details.url.split("/", 3)[3] for d in worker.library.records.all())


def asked(site):
    return [request.path for request in site.received]


def a_day_later(house, worker):
    with house.database.write() as connection:
        connection.execute(update(sites).values(visited_at=sites.c.visited_at - 86_400))
    worker.do_chores()


def test_an_answer_links_to_its_page(each_house, shop, tmp_path):
    Worker(each_house, tmp_path, {}, [{"url": shop.url, "audience": "guests"}])

    run = each_house.say("How much is postage to Norway?", **GUEST)

    assert "twelve crowns" in each_house.sent
    assert [(s.title, s.url) for s in run.metadata.sources] == [("Postage", f"{shop.url}/post")]
    assert shop.url not in each_house.stored()


def test_an_answer_from_faq_markup_links_to_its_page(house, shop, tmp_path):
    answer = {"text": '<p>Yes, see <a href="/post">postage</a>.</p>'}
    question = {"@type": "Question", "name": "Do you ship abroad?", "acceptedAnswer": answer}
    markup = json.dumps({"@type": "FAQPage", "mainEntity": [question]})
    shop.serve(
        "/help", page("Help", "", head=f'<script type="application/ld+json">{markup}</script>')
    )
    use_model(house, "small")
    Worker(house, tmp_path, {}, [{"url": f"{shop.url}/help", "audience": "guests"}])

    run = house.say("Do you ship abroad?", **GUEST)

    assert run.response == f"Yes, see [postage]({shop.url}/post)."
    assert [source.url for source in run.metadata.sources] == [f"{shop.url}/help"]


def test_it_stays_on_the_origin_and_obeys_robots(house, shop, other, tmp_path):
    rules = "User-agent: *\nDisallow: /\n\nUser-agent: sordino\nDisallow: /*/private\n"
    rules += f"Sitemap: {shop.url}/index.xml\nSitemap: {other.url}/sitemap.xml"
    shop.serve("/robots.txt", rules, "text/plain")
    maps = listing(f"{shop.url}/a.xml.gz", f"{other.url}/b.xml", "/index.xml", kind="sitemap")
    shop.serve("/index.xml", maps, XML)
    listed = ["/post", "/post#top", "/away", "/around", "/x/private", "/quiet", "/tags/a", "/t.pdf"]
    pages = listing(*(shop.url + path for path in listed), f"{other.url}/page", "http://[")
    shop.serve("/a.xml.gz", gzip.compress(pages.encode()), "application/gzip")
    shop.redirect("/away", f"{other.url}/landing")
    shop.redirect("/around", "/y/private")
    shop.serve("/quiet", page("Quiet", "Unlisted", head='<meta name="robots" content="NOINDEX">'))
    shop.serve("/t.pdf", pdf(b"(Terms of sale) Tj"), "application/pdf")

    worker = Worker(house, tmp_path, {}, [{"url": shop.url, "exclude": "tags"}])

    assert paths(worker) == ["/", "/post", "/t.pdf"]
    assert other.received == []
    assert not [path for path in asked(shop) if "private" in path or "tags" in path]


def test_without_a_sitemap_the_links_below_the_address_are_followed(house, shop, tmp_path):
    links = ("a", "/help/b", "/help/copy", "/post", "?add-to-cart=1", "mailto:a@b.c", "logo.png")
    shop.serve("/help/", page("Help", "Choose a topic.", *links))
    shop.serve("/help/a", page("A", "First topic.", "deep/c", "/help/"))
    shop.serve("/help/copy", page("A", "First topic."))
    shop.serve("/help/deep/c", page("C", "Third topic."))
    shop.redirect("/help", "/help/")

    worker = Worker(house, tmp_path, {}, [f"{shop.url}/help"])

    assert paths(worker) == ["/help/", "/help/a", "/help/deep/c"]
    assert len(asked(shop)) == len(set(asked(shop))) == 7


def test_a_refresh_follows_changes_and_drops_what_is_gone(house, shop, tmp_path):
    listed = [f"{shop.url}/{name}" for name in ("post", "care", "old", "down", "same")]
    shop.serve("/sitemap.xml", listing(*listed), XML)
    for name in ("old", "down", "same"):
        shop.serve(f"/{name}", page(name, f"About {name}."), ETag='"1"')
    worker = Worker(
        house, tmp_path, {}, [{"url": f"{shop.url}/sitemap.xml", "audience": "members"}]
    )
    shop.serve("/sitemap.xml", listing(*listed[:2], *listed[3:]), XML)
    shop.serve("/post", page("Postage", "Postage to Norway is twenty crowns."))
    shop.pages["/care"], shop.pages["/down"] = (410, b""), (500, b"")
    shop.pages["/same"] = lambda request: (304 if request.headers["If-None-Match"] else 404, b"")

    worker.do_chores()
    assert len(paths(worker)) == 5
    a_day_later(house, worker)

    assert paths(worker) == ["/down", "/post", "/same"]
    sent = prompt_for(house, "How much is postage to Norway?")
    assert "twenty" in sent and "twelve" not in sent


@pytest.mark.parametrize(
    ("path", "answer"),
    [
        ("/robots.txt", (503, b"")),
        ("/sitemap.xml", (404, b"")),
        ("/sitemap.xml", (200, b"<html><p>Back soon.", {"Content-Type": "text/html"})),
        ("/sitemap.xml", (200, listing().encode())),
        ("/sitemap.xml", (200, listing("/post", "/care").encode()[:-40])),
        ("/care", (200, b"<div id=app></div>", {"Content-Type": "text/html"})),
    ],
)
def test_a_failed_refresh_keeps_what_was_there(house, shop, tmp_path, path, answer):
    worker = Worker(house, tmp_path, {}, [f"{shop.url}/sitemap.xml"])
    shop.pages[path] = answer

    a_day_later(house, worker)

    assert paths(worker) == ["/care", "/post"]
    [(_, visit, _)] = Refresh(worker.library).known()
    assert "is kept" in visit.result or "1 not read" in visit.result


@pytest.mark.parametrize("address", ["/", "/sitemap.xml"])
def test_a_notice_of_maintenance_on_every_page_replaces_nothing(house, shop, tmp_path, address):
    worker = Worker(house, tmp_path, {}, [shop.url + address])
    before = worker.titles
    shop.serve("/soon", page("Maintenance", "Back soon."))
    shop.redirect("/post", "/soon")
    for path in ("/", "/care"):
        shop.pages[path] = shop.pages["/soon"]

    a_day_later(house, worker)

    assert worker.titles == before


@pytest.mark.parametrize("is_elsewhere", [True, False])
def test_pages_that_all_lead_away_are_kept_and_a_single_one_is_not(
    house, shop, other, tmp_path, is_elsewhere
):
    worker, post = Worker(house, tmp_path, {}, [shop.url]), shop.pages["/post"]
    shop.serve("/soon", page("Soon", "Back soon.", head='<meta name="robots" content="noindex">'))
    for path in ("/post", "/care"):
        shop.redirect(path, f"{other.url * is_elsewhere}/soon")

    a_day_later(house, worker)
    assert paths(worker) == ["/", "/care", "/post"]

    shop.pages["/post"] = post
    a_day_later(house, worker)
    assert (paths(worker), other.received) == (["/", "/post"], [])


@pytest.mark.parametrize("status", [403, 302])
def test_the_pages_of_a_second_sitemap_that_fails_are_kept(house, shop, other, tmp_path, status):
    shop.serve("/robots.txt", "".join(f"Sitemap: {shop.url}/{n}.xml\n" for n in "ab"), "text/plain")
    shop.serve("/a.xml", listing("/post"), XML)
    shop.serve("/b.xml", listing("/care"), XML)
    worker = Worker(house, tmp_path, {}, [shop.url])
    shop.pages["/b.xml"] = (status, b"", {"Location": other.url})

    a_day_later(house, worker)

    assert paths(worker) == ["/", "/care", "/post"]


def test_one_worker_reads_a_site_while_the_others_pass(each_house, shop, tmp_path):
    second, held = Library(each_house.database, tmp_path), shop.pages["/post"]
    second.use_sites([Site(url=shop.url)])
    shop.pages["/post"] = lambda _request: Refresh(second).keep_up() or held

    Worker(each_house, tmp_path, {}, [shop.url])
    Refresh(second).keep_up()

    assert asked(shop) == ["/robots.txt", "/", "/sitemap.xml", "/post", "/care"]


def test_a_changed_list_of_sites_acts_at_once(house, shop, tmp_path):
    worker, question = Worker(house, tmp_path, {}, [shop.url]), "How much is postage to Norway?"
    assert "twelve" not in prompt_for(house, question, **GUEST)

    shop.pages["/robots.txt"] = (500, b"")
    worker.library.use_sites([Site(url=shop.url, audience="guests")])
    worker.do_chores()
    assert "twelve" in prompt_for(house, question, **GUEST)

    worker.library.use_sites([])
    assert "twelve" not in prompt_for(house, question, **GUEST)


def test_the_limits_on_pages_and_bytes_are_named(house, shop, tmp_path, monkeypatch):
    refresh = Refresh(Library(house.database, tmp_path))

    def problems(**settings):
        report = refresh.add(Site(url=f"{shop.url}/sitemap.xml", **settings), lambda *_: None)
        return report.indexed, " ".join(report.refused.values())

    assert problems(max_pages=1) == (1, "Only 1 pages were read. Raise max_pages.")
    shop.serve("/care", b" " * (11 * 2**20))
    assert problems() == (0, "It sent more than 10 MB.")
    monkeypatch.setattr("adapters.toolkits.documents.site.origin.MAX_SITE_BYTES", 100)
    assert "Exclude some paths" in problems()[1]


def test_the_command_line_adds_a_site_that_workers_then_refresh(
    house, shop, other, tmp_path, monkeypatch
):
    monkeypatch.setattr("bot.cli.main.configure_logging", lambda *_, **__: None)
    monkeypatch.setattr("bot.cli.documents._library", lambda _: Library(house.database, tmp_path))
    other.redirect("/", shop.url)

    def docs(*arguments):
        return CliRunner().invoke(app, ["docs", *arguments])

    added, moved = docs("add", shop.url, "--audience", "guests"), docs("add", other.url)
    assert (added.exit_code, added.stdout) == (0, f"{shop.url}/: 3 indexed; for guests\n")
    assert f" 50% {shop.url}/care" in added.stderr
    assert moved.exit_code == 1 and f"It leads to {shop.url}, which" in moved.stderr
    assert check_site(Site(url=other.url)).verdict == "warn"

    del shop.pages["/care"]
    a_day_later(house, worker := Worker(house, tmp_path, {}))
    listed = docs("list")
    assert [line.split()[0] for line in listed.stdout.splitlines()] == ["guests"] * 2
    assert "2 unchanged, 1 removed" in listed.stderr and other.url not in listed.stderr

    assert "2 removed" in docs("remove", shop.url).stdout
    a_day_later(house, worker)
    assert paths(worker) == []
