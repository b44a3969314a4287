"""Only a folder that is declared public has its names read by the model."""

import pytest

from adapters.library.recall import search_result
from core.identity import Role
from core.tools.context import ToolContext
from tests.adapters.toolkits.documents.conftest import Worker, prompt_for, write

pytestmark = pytest.mark.usefixtures("search_by_words_alone")


@pytest.mark.parametrize("public", [True, False])
def test_names_in_a_public_folder_are_readable(house, folder, tmp_path, public):
    write(folder, {"roses.md": "The rose Dr. Zqx Ovren is fragrant. Ask shop@example.com."})
    shared = {"path": folder, "audience": "guests", "public": public}
    library = Worker(house, tmp_path, {"documents": [shared]}).library

    sent = prompt_for(house, "Is the rose fragrant?")
    context = ToolContext("run", Role.GUEST)
    result = search_result(library, context, "fragrant rose", library.shelves_for(context))

    assert "[EMAIL_1]" in sent
    assert ("Zqx Ovren" in sent) == ("public" in result["passages"][0]) == public
