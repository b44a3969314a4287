"""Model-written conversations that measure the answers. Each folder is a world of its own."""

from pathlib import Path

from bot.cli.evaluation.cases import load_cases
from tests.conversations.assistant import cases as served

WORLDS = sorted(path.parent for path in Path(__file__).parent.glob("*/sordino.yaml"))
SERVED = Path(served.__file__).parent
"""The world whose tools really run."""
PARTS = ("tuning", "held_out", "languages")


def cases_of(part, worlds=WORLDS):
    return [
        case
        for world in worlds
        for file in world.glob(f"{part}.yaml")
        for case in (served.load_cases if world == SERVED else load_cases)(file)
    ]
