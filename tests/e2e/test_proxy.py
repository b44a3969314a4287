"""The proxy by itself, as docs/proxy.md sets it up."""

import re

import openai
from playwright.sync_api import expect

from tests.e2e.deployment import API_KEY


def test_it_runs_without_a_language_model_and_the_console_shows_what_it_sent(
    sordino, model, service, browser, tmp_path
):
    model.api_key = "key-of-the-upstream"
    upstream = {"name": "openai", "base_url": f"{model.url}/v1", "api_key": "${OPENAI_KEY}"}
    sordino.configure(proxy={"upstreams": [upstream]})
    alone = {"LLM_PROVIDER": "none", "LLM_BASE_URL": None, "OPENAI_KEY": model.api_key}
    (process,) = sordino.start(
        "up", **alone, SORDINO_CACHE=tmp_path / "cache", HF_ENDPOINT=service.url
    )
    client = openai.OpenAI(base_url=f"{sordino.url}/proxy/openai/v1", api_key=API_KEY)
    history = [{"role": "system", "content": "You answer for Dr. Ann Lee."}]

    for said in ("Write to ann@example.com", "Call +1 202 555 0143, or mail bob@example.org"):
        history.append({"role": "user", "content": said})
        stream = client.chat.completions.create(model="fake-model", messages=history, stream=True)
        answer = "".join(c.delta.content or "" for chunk in stream for c in chunk.choices)
        history.append({"role": "assistant", "content": answer})

    assert answer == f"echo: {said}"
    assert "example" not in str(model.requests)
    assert sordino.http.post("/v1/mask", json={"text": said}).json()["text"].count("[") == 2
    assert service.received == []
    assert f"{sordino.url}/proxy/openai/v1" in process.output

    page = browser.new_page()
    page.goto(re.search(r"Console: +(\S+)", process.output)[1])
    page.get_by_role("navigation").get_by_role("link", name="Runs").click()
    page.get_by_role("row").filter(has_text="fake-model").first.get_by_role("button").click()
    trace = page.get_by_role("dialog")
    expect(trace).to_contain_text("Call [PHONE_1], or mail [EMAIL_2]")
    expect(trace).to_contain_text("EMAIL3")
    trace.get_by_text("Sent before").click()
    expect(trace.get_by_text("You answer for Dr. [PER_1].")).to_be_visible()
    expect(trace).not_to_contain_text("example")
    assert "LLM_PROVIDER=none" in sordino.chat("Tell me a story").json()["error"]["message"]
