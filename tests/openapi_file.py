"""Writes adapters/channels/api/openapi.json anew: python -m tests.openapi_file"""

import json
from pathlib import Path

from tests.openapi.document import document

FILE = Path(__file__).parents[1] / "adapters/channels/api/openapi.json"

if __name__ == "__main__":
    FILE.write_text(json.dumps(document(), indent=1) + "\n", encoding="utf-8")
