"""The servers behind this world: how they are filled, changed and read."""

import json
from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from email.utils import getaddresses
from pathlib import Path
from tempfile import TemporaryDirectory

import icalendar
import recurring_ical_events

from bot.config.yamlfiles import parse_yaml
from tests.conversations.assistant import seeds
from tests.conversations.assistant.days import TODAY, ZONE
from tests.conversations.assistant.people import OWNER, PEOPLE
from tests.fakes.docker_engine import FakeDocker
from tests.fakes.site import FakeSite
from tests.mail_servers import MailServers
from tests.radicale_server import RadicaleServer

USER = "api:operator"
_SENT_FOLDER = "Gesendet"
_SEEN = (TODAY - timedelta(400), TODAY + timedelta(400))


@dataclass(frozen=True)
class Holdings:
    occurrences: Counter
    """Each as its title, day, start and end."""
    inbox: dict
    """Whether each mail has been read, by its id."""
    sent: list
    drafts: list


class World:
    def __init__(self, exits):
        self._mail = exits.enter_context(MailServers())
        self._calendar = exits.enter_context(RadicaleServer()).calendar()
        self._sensors = exits.enter_context(FakeSite())
        self._docker = exits.enter_context(FakeDocker())
        config = Path(exits.enter_context(TemporaryDirectory()), "sordino.yaml")
        config.write_text(json.dumps(self._config()))
        self.variables = {"SORDINO_CONFIG": str(config), "DOCKER_HOST": self._docker.url}
        """The settings that lead to these servers."""
        self.reset()

    def _config(self):
        config = parse_yaml(Path(__file__).with_name("sordino.yaml"))
        for tool in config["tools"]:
            tool["url"] = tool["url"].replace("http://sensors.invalid", self._sensors.url)
        config["calendars"] = [self._calendar.entry(USER)]
        config["mailboxes"] = [self._mail.entry(OWNER, user=USER, address=PEOPLE[OWNER][1])]
        return config

    def reset(self, language="en"):
        self._calendar.request("DELETE")
        self._calendar.request("MKCALENDAR")
        for series in seeds.events(language):
            self._calendar.put(*series)
        self._mail.empty(OWNER)
        for key, entry in seeds.MAILS.items():
            if "hours_ago" in entry:
                self._deliver(key, entry["hours_ago"], seen=not entry.get("unread"))
        self._sensors.pages["/rack"] = (200, {"temperature": 27.5, "humidity": 41})
        self._sensors.pages["/freezer"] = (200, {"temperature": -19})
        for name in ("jellyfin", "pihole", "nextcloud"):
            self._docker.add(name)

    def change(self, happening):
        for sensor in ("rack", "freezer"):
            if (degrees := getattr(happening, sensor)) is not None:
                self._sensors.pages[f"/{sensor}"][1]["temperature"] = degrees
        for name, state in ((happening.stops, "exited"), (happening.starts, "running")):
            if name:
                self._docker.containers[name].state = state
        if happening.arrives:
            self._deliver(happening.arrives, 0, seen=False)

    def holdings(self):
        calendar = icalendar.Calendar.from_ical(self._calendar.request("GET").content)
        return Holdings(
            Counter(map(_occurrence, recurring_ical_events.of(calendar).between(*_SEEN))),
            {mail["Message-ID"]: "S" in flags for mail, flags in self._mail.stored(OWNER)},
            [_letter(mail, to) for to, mail in self._mail.sent],
            [_letter(mail) for mail, _ in self._mail.stored(OWNER, "Drafts")],
        )

    def _deliver(self, key, hours_ago, seen):
        folder = _SENT_FOLDER if seeds.MAILS[key]["from"] == OWNER else "INBOX"
        self._mail.deliver(seeds.mail(key), OWNER, folder, days_ago=hours_ago / 24, seen=seen)


def _occurrence(event):
    title, start, end = str(event["summary"]), event.start, event.end
    if not isinstance(start, datetime):
        return title, str(start), "all day", str(end)
    start, end = start.astimezone(ZONE), end.astimezone(ZONE)
    return title, str(start.date()), f"{start:%H:%M}", f"{end:%H:%M}"


def _letter(mail, envelope=None):
    headers = [value for name in ("To", "Cc", "Bcc") for value in mail.get_all(name, ())]
    lines = mail.get_body(("plain",)).get_content().splitlines()
    return {
        "to": envelope or [address for _, address in getaddresses(headers)],
        "text": "\n".join(line for line in lines if not line.startswith(">")),
        "answers": mail["In-Reply-To"],
    }
