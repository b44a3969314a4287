"""Writes docs/openapi.json anew: python -m tests.openapi_file"""

import json
from pathlib import Path

from adapters.channels.api.openapi import document

FILE = Path(__file__).parents[1] / "docs" / "openapi.json"

if __name__ == "__main__":
    FILE.write_text(json.dumps(document(), indent=1) + "\n", encoding="utf-8")
