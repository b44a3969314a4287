"""A real CalDAV server, Radicale, on loopback, with calendars that a test fills and reads."""

import subprocess
import sys
import tempfile
import uuid
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx2
import icalendar

from tests.servers import eventually, free_port

USERS = ("ana", "ann", "ben")
PASSWORD = "app-password-4711"


def event(title, start, end=None, **more):
    """A date lasts all day, and a time an hour. ``more`` is as in ``rrule={"freq": "weekly"}``."""
    length = timedelta(hours=1) if isinstance(start, datetime) else timedelta(days=1)
    fields = {"uid": uuid.uuid4().hex, "dtstamp": datetime.now(UTC), "summary": title}
    component = icalendar.Event()
    for name, value in (fields | {"dtstart": start, "dtend": end or start + length} | more).items():
        component.add(name.replace("_", "-"), value)
    return component


def guest(name, address):
    """For an event's ``attendee`` or ``organizer``."""
    return icalendar.vCalAddress(f"mailto:{address}", params={"CN": name})


def ics(*events):
    calendar = icalendar.Calendar(version="2.0", prodid="-//Tests//EN")
    calendar.subcomponents += events
    return calendar.to_ical()


class RadicaleServer:
    """Use it in a ``with``. Each of USERS logs in with PASSWORD."""

    def __enter__(self):
        self._folder, port = tempfile.TemporaryDirectory(), free_port()
        folder, self.url = Path(self._folder.name), f"http://127.0.0.1:{port}"
        (folder / "users").write_text("".join(f"{user}:{PASSWORD}\n" for user in USERS))
        (folder / "config").write_text(
            f"[server]\nhosts = 127.0.0.1:{port}\n"
            f"[auth]\ntype = htpasswd\nhtpasswd_filename = {folder / 'users'}\n"
            "htpasswd_encryption = plain\ndelay = 0\n"
            f"[storage]\nfilesystem_folder = {folder / 'data'}\n"
            "[logging]\nlevel = critical\n"
        )
        command = [sys.executable, "-m", "radicale", "--config", str(folder / "config")]
        self._process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        self._http = httpx2.Client(trust_env=False)
        eventually(self._answers)
        return self

    def __exit__(self, *_):
        self._http.close()
        self._process.kill()
        self._process.wait()
        self._folder.cleanup()

    def _answers(self):
        assert self._process.poll() is None, "Radicale did not start"
        with suppress(httpx2.ConnectError):
            return self._http.get(self.url)

    def calendar(self, *events, user="ana", name=""):
        """A new calendar with these events."""
        url = f"{self.url}/{user}/{name or uuid.uuid4().hex}/"
        calendar = ServedCalendar(self._http, url, user)
        calendar.request("MKCALENDAR")
        for one in events:
            calendar.put(one)
        return calendar


class ServedCalendar:
    def __init__(self, http, url, user):
        self._http, self.url, self.user = http, url, user

    def entry(self, owner=None):
        """Its entry under ``calendars:`` in sordino.yaml."""
        login = {"username": self.user, "password": PASSWORD}
        return {"user": owner or f"api:{self.user}", "url": self.url, **login}

    def request(self, method, name="", content=None):
        auth = (self.user, PASSWORD)
        return self._http.request(
            method, self.url + name, content=content, auth=auth
        ).raise_for_status()

    def put(self, *events):
        """Adds or replaces one event, or a series with its exceptions."""
        self.request("PUT", f"{events[0]['uid']}.ics", ics(*events))

    def events(self):
        """As they are stored: a series is one, and so is each of its exceptions."""
        return icalendar.Calendar.from_ical(self.request("GET").content).events
