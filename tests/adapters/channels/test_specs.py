import subprocess
import sys

from adapters.channels.telegram.options import TelegramOptions
from adapters.channels.telegram.spec import SPEC as TELEGRAM
from core.identity import Identity, Role


def test_importing_the_specs_loads_no_server_library():
    check = (
        "import sys, bot.wiring.specs;"
        "print({'aiogram', 'aiohttp', 'mcp', 'socketio'} & sys.modules.keys())"
    )

    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"


def test_telegram_tells_a_worker_who_is_still_allowed_and_where_they_are():
    options = TelegramOptions(members="1", operators="2")
    users = [Identity("telegram", id_) for id_ in "123"]
    addresses = [TELEGRAM.private_address(user).address for user in users]

    assert [TELEGRAM.current_role(options, u) for u in users] == [Role.MEMBER, Role.OPERATOR, None]
    assert [TELEGRAM.may_write_to(options, to) for to in addresses] == [True, True, False]
    assert TELEGRAM.private_address(Identity("api", "1")) is None
