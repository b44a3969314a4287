"""Pictures without text, and the progress of a long upload."""

import io

import openpyxl
import pytest
from PIL import Image

from adapters.library.sync import Sync
from adapters.toolkits.documents.uploads import take_in
from core.identity import Role
from core.messages import Upload
from core.tools.context import ToolContext
from tests.adapters.library.test_readers import saved
from tests.adapters.toolkits.documents.conftest import Worker, write

pytestmark = pytest.mark.usefixtures("search_by_words_alone")


def icon():
    Image.new("RGB", (16, 16)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_the_words_beside_a_picture_without_text_still_get_an_answer(house, tmp_path):
    Worker(house, tmp_path, {})

    alone = house.say(files=[house.upload("cat.png", icon())])
    asked = house.say("Name a cat", files=[house.upload("cat.png", icon())])

    assert alone.status == "failed" and "no text" in alone.response
    assert asked.status == "done" and "Name a cat" in house.sent
    assert asked.notices[0].startswith("cat.png: I found no text in it.")


def test_a_folders_picture_without_text_is_looked_at_once(house, tmp_path, folder):
    library = Worker(house, tmp_path, {}).library
    write(folder, {"cat.png": icon()})

    assert [str(Sync(library).run(folder)) for _ in range(2)] == ["1 skipped", "1 unchanged"]
    assert "no documents" in house.say("/vault", role=Role.OPERATOR).response


def test_a_long_workbook_shows_its_progress(house, tmp_path):
    library, book, shown = Worker(house, tmp_path, {}).library, openpyxl.Workbook(), []
    for number in range(2_100):
        book.active.append(["Screw", number] if number else ["Item", "Number"])
    context = ToolContext("run", Role.MEMBER, person=house.person(), show_progress=shown.append)

    take_in(library, context, Upload(id="1", name="a.xlsx", size=1), io.BytesIO(saved(book)))

    percents = [phrase.values["percent"] for phrase in shown]
    assert percents == sorted(set(percents)) and percents[0] < 50 < percents[-1]
