"""The calendars' lines in `sordino doctor`."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

from adapters.toolkits.calendar.events import Period
from adapters.toolkits.calendar.options import CalendarEntry
from adapters.toolkits.calendar.server import LoginRefused
from adapters.toolkits.calendar.sources import Account
from core.checks import Check
from core.tools.declaration import ToolError

_DAYS = 30
_APP_PASSWORD = (
    "Check username and password. iCloud, Fastmail, and Nextcloud with two-factor login refuse "
    "your usual password: create an app password in the account's security settings."
)
_GOOGLE = (
    "Google takes no password for its calendars. Give the calendar's \"Secret address in iCal "
    'format" from its settings as the url, with no username. It is then read-only.'
)
_ADDRESS = (
    "Check its url under calendars: in sordino.yaml. CalDAV also needs a username and password."
)


def check(entries: Sequence[CalendarEntry]) -> list[Check]:
    with ThreadPoolExecutor(8) as pool:
        return list(pool.map(_check, entries))


def _check(entry: CalendarEntry) -> Check:
    account, now, address = Account(entry), datetime.now(UTC), urlsplit(entry.address)
    whose, host = f"{entry.user} at {address.hostname}", f".{address.hostname}"
    try:
        found = account.between(Period(now, now + timedelta(_DAYS)))
        calendars = account.calendars()
    except ToolError as error:
        mend = _APP_PASSWORD if isinstance(error, LoginRefused) and entry.username else _ADDRESS
        is_google = host.endswith((".google.com", ".googleusercontent.com"))
        return Check(
            "Calendar", "fail", f"{whose}: {error.message}", _GOOGLE if is_google else mend
        )
    if found.problems:
        mend = "Correct or delete them in your calendar program. The others are read."
        return Check("Calendar", "warn", f"{whose}: {found.problems[0]}", mend)
    if (
        address.scheme == "http"
        and entry.username
        and host not in (".localhost", ".127.0.0.1", ".::1")
    ):
        finding = f"{whose}: the password travels unencrypted"
        return Check("Calendar", "warn", finding, "Use an https:// address.")
    writable = sum(calendar.collection.is_writable for calendar in calendars)
    counts = f"calendars: {len(calendars)}, writable: {writable}"
    return Check(
        "Calendar", "ok", f"{whose}: {counts}, events in {_DAYS} days: {len(found.events)}"
    )
