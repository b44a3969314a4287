"""Which of the 27 tools a small model is offered, for wordings that are not among the examples."""

import pytest

from tests.adapters.toolkits.infrastructure.test_rules import EVERYDAY, each, tools  # noqa: F401
from tests.understanding import picker

pytestmark = pytest.mark.models

READING = {
    "topology_get": "how are things on the server; was ist auf der kiste los",
    "processes_list": "something is chewing through my ram; qui consomme le processeur",
    "find_port_owner": "cant bind 7878, whos got it; wer hängt auf 5601",
    "find_free_port": "got a port left for mealie?",
    "list_ports": "what have I got listening here",
    "detect_port_conflicts": "are two things mapped to one port",
    "containers_list": "any dead containers; staan alle containers aan",
    "container_inspect": "is jellyfin alive; did plex get restarted; perché plex è giù",
    "container_logs": "what has plex been logging; logs von jellyfin bitte",
    "project_diagnose": "shop refuses to start, any idea",
    "config_drift_audit": "am I missing env variables anywhere",
    "stack_readiness_check": "has the shop stack come up",
}
CHANGING = {
    "container_restart": "jellyfin is frozen, give it a kick; plex bitte neu starten; relance plex",
    "prepare_project": "put shop on a port that is free",
    "stack_switch": "get the shop stack going",
}


@pytest.fixture
def pick(tools):  # noqa: F811
    return picker(list(tools.values()))


def test_most_wordings_are_offered_their_tool(pick):
    cases = [(t, name) for name, texts in (READING | CHANGING).items() for t in each(texts)]
    missed = [text for text, name in cases if name not in pick(text)]

    assert len(missed) <= len(cases) // 3, missed


def test_a_question_is_seldom_offered_a_tool_that_changes_something(pick):
    questions = [text for texts in READING.values() for text in each(texts)] + each(EVERYDAY)
    risky = [text for text in questions if CHANGING.keys() & set(pick(text))]

    assert len(risky) <= len(questions) // 20, risky
