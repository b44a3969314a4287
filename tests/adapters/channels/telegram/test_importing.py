import subprocess
import sys

PROGRAM = """
from adapters.channels.telegram.importing import import_aiogram
import_aiogram()
from aiogram.types import Message
assert not Message.__pydantic_complete__
place = {"latitude": 1, "longitude": 2}
message = Message(message_id=1, date=1, chat={"id": 1, "type": "private"}, location=place)
assert message.location.longitude == 2
"""


def test_aiogram_builds_a_type_only_when_it_is_used():
    subprocess.run([sys.executable, "-c", PROGRAM], check=True)
