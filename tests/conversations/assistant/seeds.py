"""events.yaml and mails.yaml, as a calendar and a mail server hold them."""

from datetime import datetime, time, timedelta
from email import policy
from email.header import Header
from email.mime.application import MIMEApplication
from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText
from email.utils import format_datetime, formataddr
from pathlib import Path
from zoneinfo import ZoneInfo

from bot.config.yamlfiles import parse_yaml
from tests.adapters.library.samples import pdf
from tests.conversations.assistant.days import TODAY, ZONE, day_named
from tests.conversations.assistant.people import OWNER, PEOPLE
from tests.radicale_server import event, guest

_EVENTS = parse_yaml(Path(__file__).with_name("events.yaml"))
MAILS = parse_yaml(Path(__file__).with_name("mails.yaml"))


def events(language, today=TODAY):
    """Each is a list: one event, or a series and its exception."""
    return [_event(entry, language, today) for entry in _EVENTS]


def _event(entry, language, today):
    title = entry.get("titles", {}).get(language, entry["title"])
    day, zone = day_named(entry["day"], today), ZoneInfo(entry.get("zone", ZONE.key))
    more = {key: entry[key] for key in ("location", "description") if key in entry}
    if "attendees" in entry:
        more["organizer"] = guest(*PEOPLE[OWNER])
        more["attendee"] = [guest(*PEOPLE[key]) for key in entry["attendees"]]
    start, length = day, timedelta(entry.get("days", 1))
    if "at" in entry:
        start = datetime.combine(day, time.fromisoformat(entry["at"]), zone)
        length = timedelta(minutes=entry.get("minutes", 60))

    first = start
    if repeats := entry.get("repeats"):
        more["rrule"] = {"freq": repeats}
        # Eight years back, since 29 February is there too.
        first = start - timedelta(weeks=30) if repeats == "weekly" else day.replace(day.year - 8)
    found = [event(title, first, first + length, **more)]
    if "that_day_at" in entry:
        moved = datetime.combine(day, time.fromisoformat(entry["that_day_at"]), zone)
        found.append(event(title, moved, moved + length, uid=found[0]["uid"], recurrence_id=start))
    return found


def message_id(key):
    return f"<{key.replace(' ', '-')}@mail.example>"


def mail(key):
    """Its bytes, with the headers and the text in the sender's own character set."""
    entry = MAILS[key]
    charset, kind = entry.get("charset", "utf-8"), "html" if "html" in entry else "plain"
    message = MIMEText(entry.get("html") or entry["text"], kind, charset)
    if file := entry.get("attachment"):
        attached = MIMEApplication(pdf(file["text"]), "pdf")
        attached.add_header("Content-Disposition", "attachment", filename=file["name"])
        message = MIMEMultipart(_subparts=[message, attached])

    people = {"From": [entry["from"]], "To": entry.get("to", [OWNER]), "Cc": entry.get("cc")}
    for header, keys in people.items():
        if keys:
            message[header] = ", ".join(formataddr(PEOPLE[one], charset) for one in keys)
    subject = entry["subject"]
    message["Subject"] = subject if subject.isascii() else Header(subject, charset)
    message["Date"] = format_datetime(
        datetime.now(ZONE) - timedelta(hours=entry.get("hours_ago", 0))
    )
    message["Message-ID"] = message_id(key)
    if thread := _thread_before(key):
        message["In-Reply-To"], message["References"] = thread[-1], " ".join(thread)
    return message.as_bytes(policy=policy.compat32)


def _thread_before(key):
    earlier = MAILS[key].get("answers")
    return [*_thread_before(earlier), message_id(earlier)] if earlier else []
