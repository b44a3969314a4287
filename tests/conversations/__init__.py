"""Model-written conversations that measure the answers. Each folder is a world of its own."""

import hashlib
from pathlib import Path

from bot.cli.evaluation.cases import load_cases

WORLDS = sorted(path.parent for path in Path(__file__).parent.glob("*/sordino.yaml"))
SPLIT = ("tuning", "held_out")
PARTS = (*SPLIT, "languages")


def cases_of(part):
    return [
        case for world in WORLDS for file in world.glob(f"{part}.yaml") for case in load_cases(file)
    ]


def part_of(name):
    """A third is held out. The name decides, so that nobody chooses which."""
    return "held_out" if hashlib.sha256(name.encode()).digest()[0] % 3 == 0 else "tuning"
