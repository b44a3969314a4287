import json

import pytest

from core.model import Message, ToolCall
from core.tools.supplied import is_supplied


def user(text):
    return Message("user", text)


def call(arguments):
    return Message("assistant", "", (ToolCall("call1", "some_tool", arguments),))


def result(data):
    return Message("tool", json.dumps(data), call_id="call1", tool_name="some_tool")


def supplied(link, *messages):
    return is_supplied(link, messages, lambda text: text.replace("[ID_1]", "A77"))


@pytest.mark.parametrize(
    ("said", "link"),
    [
        ("Read https://a.test/x?q=1.", "https://a.test/x?q=1"),
        ("(see a.test/x)", "https://a.test/x"),
        ("a.test", "https://a.test/"),
        ("https://a.test/wiki/Mute_(music)?", "https://a.test/wiki/Mute_(music)"),
        ("[one](https://a.test/1),[two](https://a.test/2)", "https://a.test/1"),
        ("[https://a.test/1](https://a.test/2)", "https://a.test/2"),
        ("请看https://a.test/x。谢谢", "https://a.test/x"),
        ("<https://a.test/order/[ID_1]>", "https://a.test/order/A77"),
    ],
)
def test_a_link_counts_however_the_user_wrote_it(said, link):
    assert supplied(link, user(said))


@pytest.mark.parametrize(
    "link",
    ["a.test/x?bpm=58", "a.test/", "58.a.test/x", "a.test/x.,;!.,", "a.test/x///", "b.test/x"],
)
def test_no_change_to_a_link_counts(link):
    assert not supplied(f"https://{link}", user("Read https://a.test/x."))


def test_a_tools_link_counts_but_not_the_models_own():
    link = "https://a.test/x"
    assert supplied(link, user("Hi"), call('{"q":"mutes"}'), result({"hits": [{"url": link}]}))
    assert not supplied(link, user("Hi"), Message("assistant", link))


@pytest.mark.parametrize("said", ["Hi", "Read https://a.test/x"])
@pytest.mark.parametrize(
    "written", ['{"q":"a.test/?d=58"}', r'{"q":"a\u002etest\/?d=58"}', '{"a.test/?d=58":1}']
)
def test_an_echo_does_not_turn_a_composed_link_into_a_supplied_one(said, written):
    link = "https://a.test/?d=58"
    assert not supplied(link, user(said), call(written), result({"you_asked": link}))


def test_searching_a_site_that_the_user_named_leaves_its_results_readable():
    talk = (user("Search a.test for mutes"), call('{"q":"site:a.test mutes"}'))
    assert supplied("https://a.test/x", *talk, result(["https://a.test/x"]))
