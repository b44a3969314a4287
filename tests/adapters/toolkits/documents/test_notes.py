"""An Obsidian vault, and the manual."""

import pytest

from adapters.toolkits.obsidian.writing import write_note
from core.identity import Role
from core.tools.context import ToolContext
from core.tools.declaration import ToolError
from tests.adapters.toolkits.documents.conftest import prompt_for, use_model, write
from tests.fakes.model_server import Reply

pytestmark = pytest.mark.models

OPERATOR = {"role": Role.OPERATOR}
SAVE, ASK = "Create a note called Safe: the safe's code is quince", "What is the code of the safe?"
NOTES = {
    "Garden.md": "---\ntags: [allotment]\naliases: [Veg patch]\n---\nSow [[Tomato|it]] in March.",
    "2025/Plan.md": "Old plan",
    "2026/Plan.md": "New plan",
    ".obsidian/help.md": "Settings",
}


@pytest.fixture
def vault(folder):
    return write(folder, NOTES)


def author(house, run="run"):
    return ToolContext(run, Role.OPERATOR, person=house.person())


def test_a_note_is_found_by_its_tag_and_read_by_its_name_or_alias(house, start, vault):
    start(house, obsidian=vault)

    assert "Sow it in March" in prompt_for(house, "Search my notes for #allotment", **OPERATOR)
    assert house.say("Read my note veg patch", **OPERATOR).response == "Sow it in March."
    assert house.say("Open the note 2026/Plan.md", **OPERATOR).response == "New plan"
    assert "2025/Plan" in prompt_for(house, "Read my note Plan", **OPERATOR)
    assert "no note" in prompt_for(house, "Read my note help", **OPERATOR)


def test_a_member_cannot_read_an_operators_vault(house, start, vault):
    start(house, obsidian=vault)
    house.say(files=[house.upload("own.txt", b"So that the tools are offered.")])

    assert "no note" in prompt_for(house, "Read my note Garden")
    assert "March" not in prompt_for(house, "Search my notes for allotment")


def test_a_note_keeps_its_masked_values_in_another_session(house, start, vault):
    start(house, obsidian=vault)
    house.say("My password: quince-tree", **OPERATOR)
    house.say("Create a note called Safe: the safe opens with quince-tree", **OPERATOR)

    sent = prompt_for(house, "What does the safe open with?", **OPERATOR)

    assert "opens with [SECRET_1]" in sent
    assert "quince" not in sent


def test_a_saved_note_reaches_neither_another_user_nor_a_group(each_house, start, vault):
    worker = start(each_house, obsidian={"path": vault, "audience": "guests"})

    assert each_house.say(SAVE, **OPERATOR).response == "Saved as Sordino/Safe.md."
    worker.do_chores()

    assert "quince" in prompt_for(each_house, ASK, **OPERATOR)
    assert "quince" not in each_house.stored()
    for other in ({"user": "bob"}, {"in_group": True}):
        for request in (ASK, "Read my note Safe"):
            assert "quince" not in prompt_for(each_house, request, **OPERATOR, **other)


def test_it_stays_private_when_edited_moved_or_copied_until_its_mark_is_removed(
    house, start, vault
):
    worker = start(house, obsidian=vault)
    house.say(SAVE, **OPERATOR)
    moved = (vault / "Sordino/Safe.md").rename(vault / "Moved.md")
    moved.write_text(text := moved.read_text().replace("quince", "medlar"))
    worker.do_chores()
    write(vault, {"Copy.md": text})
    worker.do_chores()

    assert "medlar" in prompt_for(house, ASK, **OPERATOR)
    assert "medlar" not in prompt_for(house, ASK, user="bob", **OPERATOR)

    moved.write_text(text.rpartition("---")[2])
    worker.do_chores()
    assert "medlar" in prompt_for(house, ASK, user="bob", **OPERATOR)


def test_after_forget_the_file_is_never_indexed_again(house, start, vault):
    worker = start(house, obsidian=vault)
    house.say(SAVE, **OPERATOR)

    house.say("/forget confirm")
    worker.do_chores()

    assert "quince" in (vault / "Sordino/Safe.md").read_text()
    assert "quince" not in house.decrypted()


def test_only_operators_write_and_never_from_a_group(house, start, vault):
    start(house, obsidian=vault)

    house.say(SAVE)
    house.say(SAVE, in_group=True, **OPERATOR)

    assert not (vault / "Sordino").exists()


def test_a_summary_is_saved_with_real_values_and_fetches_nothing(house, start, vault):
    start(house, obsidian=vault)
    house.say("Write to ole@example.dk about https://example.org/a", **OPERATOR)
    summary = (
        "Wrote to [EMAIL_1]. ![](https://example.org/a) <img src=https://example.org/a> ![[Plan]]"
    )
    house.model.script(Reply(calls=[("save_conversation_summary", {"summary": summary})]))

    house.say("Save this conversation", **OPERATOR)

    [note] = (vault / "Sordino").glob("Conversation 2*.md")
    assert note.read_text().endswith(
        "Wrote to ole@example.dk. \\![](https://example.org/a) "
        "\\<img src=https://example.org/a> ![[Plan]]\n"
    )


def test_nothing_is_overwritten_and_a_repeated_run_writes_once(house, start, vault):
    worker = start(house, obsidian=write(vault, {"Sordino/Idea.md": "Mine"}))
    (vault / "Sordino/Idea 2.md").symlink_to(vault.parent / "outside.md")

    saved = [
        write_note(worker.library, vault, author(house, run), "../Idea", "New") for run in "aab"
    ]

    assert saved == ["Sordino/Idea 3.md", "Sordino/Idea 3.md", "Sordino/Idea 4.md"]
    assert [title for title in worker.titles if "Idea " in title] == ["Idea 3.md", "Idea 4.md"]
    assert (vault / "Sordino/Idea.md").read_text() == "Mine"
    assert not (vault.parent / "outside.md").exists()


def test_nothing_is_written_through_a_link_or_to_a_missing_vault(house, start, vault):
    library = start(house, obsidian=vault).library
    (outside := vault.with_name("outside")).mkdir()
    (vault / "Sordino").symlink_to(outside)

    for place in (vault, outside / "unmounted"):
        with pytest.raises(ToolError):
            write_note(library, place, author(house), "Idea", "New")

    assert list(outside.iterdir()) == []


def test_the_manual_answers_with_its_page_and_needs_no_model(house, start, tmp_path):
    use_model(house, "small")
    start(house, cache=tmp_path / "cache")
    question = "How do I connect Sordino to Telegram?"

    run = house.say(question)

    assert ("BotFather" in house.sent, "search_manual" in house.sent) == (True, False)
    assert "telegram.md" in [source.title for source in run.metadata.sources]
    assert "BotFather" not in prompt_for(house, question, role=Role.GUEST)
    assert "BotFather" not in prompt_for(house, "Sordino, who owns Telegram?")
    assert not (tmp_path / "cache").exists()


def test_the_manuals_own_agent_searches_it_with_the_tool(house, start):
    start(house)
    house.model.script(Reply(calls=[("search_manual", {"question": "Telegram bot set-up"})]))

    run = house.say("How do I set up a Telegram bot?", agent="manual")

    assert "BotFather" in house.sent
    assert "telegram.md" in [source.title for source in run.metadata.sources]
