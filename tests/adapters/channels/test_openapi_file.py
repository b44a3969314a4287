import json

from tests.openapi.document import document
from tests.openapi_file import FILE


def test_the_shipped_file_is_current():
    shipped = json.loads(FILE.read_text(encoding="utf-8"))

    assert shipped == document(), "Run: python -m tests.openapi_file"
