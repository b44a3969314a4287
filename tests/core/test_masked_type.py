"""Text becomes Masked in core/privacy and nowhere else."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_only_the_privacy_package_calls_masked():
    callers = [
        str(path.relative_to(ROOT))
        for package in ("core", "adapters", "workers", "bot")
        for path in (ROOT / package).rglob("*.py")
        if re.search(r"\bMasked\(", path.read_text()) and path.parent != ROOT / "core/privacy"
    ]

    assert callers == [], "use the masker, or fixed, from_model, joined or masked_json"
