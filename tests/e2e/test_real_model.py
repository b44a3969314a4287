"""The default model, as a new user gets it. The first run downloads 1.9 GB, or 6.2 to convert."""

import json
import re

import pytest

from tests.adapters.library.samples import FILES
from tests.e2e.deployment import parcel_tool


@pytest.mark.models
@pytest.mark.timeout(3600)
def test_the_starter_model_finds_a_parcel_unseen_and_answers_from_a_pdf(sordino, service):
    service.respond = lambda request: (200, {"status": "in transit", "location": "Aarhus depot"})
    sordino.configure(tools=[parcel_tool(service)])
    up = sordino.spawn("up", LLM_PROVIDER="embedded", LLM_BASE_URL=None, PII_NAMES=None)
    up.wait_until_ready(3300)

    run = sordino.chat("Where is the parcel of mara@example.dk?", wait=190).json()

    assert "small starter" in up.output
    assert [call.json for call in service.received] == [{"email": "mara@example.dk"}]
    assert "Aarhus" in run["response"]
    sent = json.dumps(sordino.http.get(f"/v1/runs/{run['run_id']}/trace").json()["model_requests"])
    assert "[EMAIL_1]" in sent
    assert "mara" not in sent

    question = "What is the notice period in my lease?"
    upload = sordino.http.post("/v1/files", files={"file": ("lease.pdf", FILES["lease.pdf"])})
    assert upload.status_code == 200
    run = sordino.chat(question, user_id="operator", session_id="lease", wait=190).json()

    assert re.search("11|eleven", run["response"], re.IGNORECASE)
    assert run["metadata"]["sources"][0] == {
        "title": "lease.pdf",
        "url": None,
        "location": "page 3",
    }
