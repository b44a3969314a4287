import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.asking.budget import Budget
from core.asking.prompts import Prompt, native_request, schema_request
from core.errors import MessageTooLong
from core.model import Message, ToolCall, ToolSpec
from core.privacy.vault import Vault
from core.tokens import estimate, estimate_request
from tests.fakes.model_server import Reply, count_tokens


def turn(question, *results, answer=None):
    messages = [Message("user", question)]
    for number, result in enumerate(results):
        messages.append(Message("assistant", "", (ToolCall(f"c{number}", "t", "{}"),)))
        messages.append(Message("tool", result, call_id=f"c{number}", tool_name="t"))
    return (*messages, *([Message("assistant", answer)] if answer else []))


def fit(prompt, window, render=native_request):
    return Budget(window, render, Vault().pattern).fit(prompt)


def test_context_goes_first_then_old_turns_then_results_shrink():
    prompt = Prompt(
        "system",
        turn("question", "result " * 100),
        history=(turn("oldest " * 50, "r", answer="a"), turn("newer " * 50, answer="a")),
        context=("passage " * 50,),
    )
    stages = []
    for window in range(1200, 200, -10):
        text = " ".join(message.content for message in fit(prompt, window).messages)
        kept = [word for word in ("passage", "oldest", "newer", "result " * 100) if word in text]
        stages.append([word[:6] for word in kept])

    assert list(dict.fromkeys(map(tuple, stages))) == [
        ("passag", "oldest", "newer", "result"),
        ("oldest", "newer", "result"),
        ("newer", "result"),
        ("result",),
        (),
    ]


results = st.lists(st.integers(0, 200).map(lambda n: "[IP_12] 数据 " * n), max_size=4)


@given(st.integers(256, 3000), results, results, st.sampled_from([native_request, schema_request]))
def test_every_prompt_stays_under_seventy_percent_and_whole(window, earlier, now, render):
    tools = (ToolSpec("t", "Does things. " * 20, {"type": "object"}),)
    prompt = Prompt("system", turn("question", *now), (turn("old", *earlier, answer="a"),), tools)

    request = fit(prompt, window, render)

    assert estimate_request(request) < 0.7 * window
    calls = [call.id for message in request.messages for call in message.calls]
    assert calls == [message.call_id for message in request.messages if message.role == "tool"]
    text = " ".join(message.content for message in request.messages)
    assert "question" in text
    assert set(re.findall(r"\[I[^ …]*", text)) <= {"[IP_12]"}


def test_a_message_of_the_stated_length_fits():
    text = "Some ordinary words, 42 of them. " * 300
    with pytest.raises(MessageTooLong) as refusal:
        fit(Prompt("system", turn(text)), 1000)

    characters = int(re.search(r"about ([\d,]+) char", str(refusal.value))[1].replace(",", ""))

    assert fit(Prompt("system", turn(text[: characters - 10])), 1000)


def test_digits_and_other_scripts_cost_more_than_letters():
    costs = [estimate(character * 100) for character in "aя7数"]

    assert costs == sorted(set(costs))


def test_only_the_last_three_turns_are_sent(chat):
    for word in ("one", "two", "three", "four", "five"):
        chat.say(word)

    said = [message["content"] for message in chat.last_messages if message["role"] == "user"]
    assert said == ["two", "three", "four", "five"]


def test_a_huge_result_is_cut_and_the_user_told(chat):
    chat.window = 1000
    chat.add_tool(result=lambda arguments: [{"row": n, "text": "word " * 30} for n in range(5000)])
    chat.model.script(Reply(calls=[("lookup", {})]))

    run = chat.say("orders")

    assert run.metadata.truncated
    assert "only its start" in run.notices[0]
    assert max(map(count_tokens, chat.model.requests)) < 700


def test_an_overflow_shrinks_the_prompt_and_tries_again(chat):
    chat.window = 8192
    chat.say("word " * 300)
    chat.model.window = 300

    assert chat.say("short").response == "echo: short"
    assert len(chat.last_messages) < 4
