import pytest

from adapters.toolkits.research import toolkit
from adapters.toolkits.research.search import MAX_RESULTS
from core.identity import Role
from core.tools.context import ToolContext
from core.tools.declaration import ToolError
from tests.fakes.model_server import Reply
from tests.fakes.searxng import result
from tests.understanding import picker


def search(url, query="mutes"):
    return toolkit.build(url).tools[0].run(ToolContext("run", Role.MEMBER), {"query": query})


def test_a_follow_up_goes_to_research_with_its_context_and_cites_links(house, searxng):
    links = [f"https://site.test/{number}" for number in range(9)]
    searxng.reply["results"] = [result("Pulse", link, "60 to 100. " * 99) for link in links]
    house.use(toolkit.build(searxng.url))
    searching = Reply(calls=[("search_web", {"query": "resting heart rate 58 & normal?"})])
    house.model.script(Reply("I see."), searching, Reply("It is normal."))

    house.say("My resting heart rate was 58 bpm last week.")
    run = house.say("search online whether that is normal")

    assert run.metadata.agent == "research"
    assert "58 bpm" in str(house.model.requests[1]["messages"])
    assert searxng.queries == ["resting heart rate 58 & normal?"]
    assert [source.url for source in run.metadata.sources] == links[:MAX_RESULTS]
    assert len(house.model.requests[2]["messages"][-1]["content"]) < 1400


def test_a_personal_value_leaves_only_after_a_yes(house, searxng):
    house.use(toolkit.build(searxng.url))
    house.model.script(Reply(calls=[("search_web", {"query": "[EMAIL_1]"})]), Reply("Nothing."))

    run = house.say("Search the web for ann@example.com")
    assert (run.approval.destination, searxng.queries) == ("web search engines", [])

    house.decide(run)
    assert searxng.queries == ["ann@example.com"]


def test_a_query_is_no_command_to_searxng(searxng):
    assert search(f"{searxng.url}/search/", "!!g css !important :fr") == {"results": "none"}
    assert searxng.queries == ["g css important fr"]


def test_odd_results_are_left_out_and_a_direct_answer_is_kept(searxng):
    page = result("Mute", "https://site.test/", None)
    searxng.reply["results"] = [
        result("x", "javascript:alert(1)"),
        {"title": "no link"},
        page,
        page,
    ]
    searxng.reply |= {"answers": [{"answer": "42"}], "unresponsive_engines": [["a", "timeout"]]}

    found = [{"title": "Mute", "url": "https://site.test/", "text": ""}]
    assert search(searxng.url) == {"answer": "42", "results": found}


def test_engines_that_are_down_are_not_taken_for_no_results(searxng):
    searxng.reply["unresponsive_engines"] = [["duckduckgo", "CAPTCHA"]]

    with pytest.raises(ToolError) as failure:
        search(searxng.url)

    assert "duckduckgo (CAPTCHA)" in failure.value.message


def test_the_doctor_says_what_to_mend(searxng):
    def finding(url):
        (check,) = toolkit.check(url)
        return f"{check.verdict}: {check.finding}"

    assert toolkit.build(None).tools == ()
    assert finding(None) == "ok: off; SEARXNG_URL switches it on"
    assert finding(searxng.url) == "ok: SearXNG answers"
    searxng.formats.remove("json")
    assert "add json to search.formats" in finding(searxng.url)
    searxng.serve("/search", "<p>Another program</p>")
    assert finding(searxng.url).startswith("warn: The answer was not SearXNG's")


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("any news about the rail strike?", ["search_web"]),
        ("open the first link", ["read_page"]),
        ("search my notes for the boiler", []),
        ("read me a poem", []),
    ],
)
def test_the_tools_are_offered_when_they_are_meant(searxng, text, first):
    tools = toolkit.build(searxng.url).tools
    assert picker(tools)(text)[:1] == first


def test_a_near_miss_does_not_count_as_asking_for_a_search(searxng):
    assert picker(toolkit.build(searxng.url).tools)("is the shop online?", wanted=True) == []


def test_a_bound_in_a_query_is_not_taken_for_a_timeout(searxng):
    search(searxng.url, "laptop <500 euro !<3 <b>")

    assert searxng.queries == ["laptop < 500 euro < 3 <b>"]
