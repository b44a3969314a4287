"""Following docs/extending.md in a copy of the source adds a toolkit and a channel."""

import re
import shutil
import sys
from pathlib import Path

import pytest

from tests.e2e.deployment import Deployment
from tests.servers import eventually

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/extending.md").read_text(encoding="utf-8")


@pytest.fixture
def extended(tmp_path, model):
    source = tmp_path / "source"
    for folder in ("adapters", "bot", "core", "docs", "migrations", "workers"):
        shutil.copytree(ROOT / folder, source / folder)
    shutil.copy(ROOT / "README.md", source)

    for folder in re.findall(r"Make the folder `(\S+)` with an empty `__init__.py`", PAGE):
        (source / folder).mkdir()
        (source / folder / "__init__.py").touch()
    for name, code in re.findall(r"^`(\S+)`:\n\n```python\n(.*?)```", PAGE, re.M | re.S):
        (source / name).write_text(code, encoding="utf-8")
    for line, listing, name in re.findall(r"Add `(\S+)` to `(\w+)` in `(\S+)`", PAGE):
        opening, text = f"{listing} = (\n", (source / name).read_text(encoding="utf-8")
        (source / name).write_text(text.replace(opening, f"{opening}{line}\n"), encoding="utf-8")

    launcher = [sys.executable, "-c", "from bot.cli.main import main; main()"]
    with Deployment(tmp_path, model, launcher) as sordino:
        sordino.settings |= {"PYTHONPATH": source, "PAGER_TOKEN": "token"}
        yield sordino


@pytest.mark.slow
def test_a_message_by_the_new_channel_is_answered_by_the_new_tool(extended, service):
    extended.configure(pins=[{"channel": "pager", "agent": "units"}])
    (process,) = extended.start("up", PAGER_URL=f"{service.url}/replies")
    page = {"id": "1", "user": "ana", "text": "26.2 miles in km"}

    assert extended.http.post("/pager", json=page).status_code == 401
    sent = extended.http.post("/pager", json=page, headers={"X-Pager-Token": "token"})

    assert sent.status_code == 202
    eventually(lambda: service.received)
    assert service.received[0].json == {"user": "ana", "text": "That is 42.2 km."}
    assert "Pager: on" in process.output
    assert "PAGER_URL: write it like http" in extended.run("up", PAGER_URL="nowhere").stderr
