"""Model-written conversations that measure the answers. Each folder is a world of its own."""

import hashlib
from pathlib import Path

WORLDS = sorted(path.parent for path in Path(__file__).parent.glob("*/sordino.yaml"))
PARTS = ("tuning", "held_out")


def part_of(name):
    """A third is held out. The name decides, so that nobody chooses which."""
    return "held_out" if hashlib.sha256(name.encode()).digest()[0] % 3 == 0 else "tuning"
