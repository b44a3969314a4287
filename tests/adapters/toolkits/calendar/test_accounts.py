"""Finding calendars, .ics addresses, failing servers, and `doctor`."""

import hashlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from adapters.toolkits.calendar import doctor, server
from adapters.toolkits.calendar.events import Calendar, Period, series_in
from adapters.toolkits.calendar.options import CalendarEntry
from tests.adapters.toolkits.calendar.owner import Owner, at
from tests.fakes.service import FakeService
from tests.radicale_server import PASSWORD, event, ics

OUTLOOK = """BEGIN:VCALENDAR
VERSION:2.0
BEGIN:VEVENT
UID:1
SUMMARY:Café with Zoë
DTSTART;TZID=Eastern Standard Time:20310306T090000
DURATION:PT30M
RRULE:FREQ=WEEKLY;UNTIL=20310404
END:VEVENT
BEGIN:VEVENT
UID:2
SUMMARY:Leave
DTSTART;TZID="Pacific Standard Time":20310328T000000
DTEND;TZID="Pacific Standard Time":20310329T000000
X-MICROSOFT-CDO-ALLDAYEVENT:TRUE
END:VEVENT
END:VCALENDAR
"""
SHOWN = [
    "Thursday 27 March, 14:00–14:30: Café with Zoë",
    "Friday 28 March, all day: Leave",
    "Thursday 3 April, 15:00–15:30: Café with Zoë",
]


def feed(service, content):
    service.respond = lambda _: (200, content)
    return {"user": "api:ana", "url": f"{service.url}/private-s3cret/basic.ics"}


@pytest.mark.parametrize(
    "content",
    [
        OUTLOOK.encode(),
        OUTLOOK.replace("\n", "\r\n").encode("utf-8-sig"),
        OUTLOOK.replace("\n", "  \r").encode(),
        OUTLOOK.encode("cp1252"),
        OUTLOOK.encode("utf-16"),
        b"\n" + OUTLOOK.encode().replace("é".encode(), b"\xc3\r\n \xa9"),
        OUTLOOK.replace("UID:1\n", "").replace("UID:2\n", "").encode(),
    ],
)
def test_a_feed_is_read_as_outlook_writes_it_and_never_changed(house, service, content):
    ana = Owner(house, feed(service, content))
    assert ana.lines("27 March to 10 April") == SHOWN
    assert "only read" in ana.call("cancel_event", which="leave")
    assert "only read" in ana.call("add_event", title="Gym", when="tomorrow")
    assert [request.method for request in service.received] == ["GET"]


def with_own_zone(offset):
    zone = (
        "BEGIN:VTIMEZONE\nTZID:Customized Time Zone\nBEGIN:STANDARD\nDTSTART:16010101T000000\n"
        f"TZOFFSETFROM:{offset}\nTZOFFSETTO:{offset}\nEND:STANDARD\nEND:VTIMEZONE\nBEGIN:VEVENT"
    )
    text = OUTLOOK.replace("Eastern Standard Time", "Customized Time Zone")
    return text.replace("BEGIN:VEVENT", zone, 1).encode()


def test_two_files_may_give_one_name_to_different_zones(house, service):
    for offset, hour in (("+0300", "07:00"), ("-0200", "12:00")):
        (line,) = Owner(house, feed(service, with_own_zone(offset))).lines("27 March")
        assert f"{hour}–" in line


@pytest.mark.parametrize("text", [OUTLOOK, with_own_zone("-0400").decode()], ids=["named", "own"])
def test_an_occurrence_in_a_windows_zone_is_moved(ana, text):
    series = text[: text.rindex("BEGIN:VEVENT")] + "END:VCALENDAR\n"
    ana.served.request("PUT", "1.ics", series.replace("20310404", "20310404T000000Z").encode())
    ana.call("move_event", which="cafe on 27 March", when="16:00")
    assert ana.lines("27 March to 10 April") == [
        "Thursday 27 March, 16:00–16:30: Café with Zoë",
        SHOWN[2],
    ]


def test_googles_times_repeat_in_the_calendars_zone(house, service):
    text = OUTLOOK.replace(";TZID=Eastern Standard Time:20310306T090000", ":20310306T140000Z")
    text = text.replace("VERSION:2.0", "VERSION:2.0\nX-WR-TIMEZONE:America/New_York")
    assert Owner(house, feed(service, text.encode())).lines("27 March to 10 April") == SHOWN


@pytest.mark.parametrize(
    "bad",
    ["FREQ=SECONDLY", "FREQ=DAILY;INTERVAL=0", "FREQ=NEVER", "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"],
)
def test_a_bad_entry_is_counted_and_the_others_are_read(house, service, bad):
    entry = feed(service, OUTLOOK.replace("FREQ=WEEKLY;UNTIL=20310404", bad).encode())
    assert Owner(house, entry).call("list_events", period="28 March") == (
        f"- {SHOWN[1]}\n\n1 entry of the calendar 127.0.0.1 cannot be read."
    )


@settings(max_examples=150)
@given(st.integers(0, len(OUTLOOK)), st.integers(0, 30), st.text(':;=,\n"09TZ-', max_size=4))
def test_a_damaged_file_is_read_or_refused(place, cut, noise):
    entry = CalendarEntry(user="api:ana", url="http://127.0.0.1/a.ics")
    calendar = Calendar(server.Server(entry), server.Collection("", "", is_writable=False))
    text, spring = OUTLOOK[:place] + noise + OUTLOOK[place + cut :], Period(at(1, 0), at(31, 0))
    try:
        found = series_in(server.Resource("", "", text), calendar)
    except ValueError as error:
        assert not error.args
        return
    assert all(
        one.period.overlaps(spring) for series in found for one in series.events(spring) or ()
    )


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ((200, b"<html>Sign in</html>"), "sent no whole .ics file"),
        ((200, OUTLOOK.encode()[:150]), "sent no whole .ics file"),
        ((200, b"/etc/hostname"), "sent no whole .ics file"),
        ((200, b" " * (server.MAX_BYTES + 1)), "more than 10 MB"),
        ((404, b""), "was not found at its address"),
        ((500, b""), "gave the error 500"),
    ],
    ids=range(6),
)
def test_a_failing_account_is_named_beside_the_others(house, radicale, service, answer, reason):
    entry = feed(service, b"") | {"name": "Club"}
    service.respond = lambda _: answer
    ana = Owner(house, radicale.calendar(event("Gym", at(20, 9))).entry(), entry)
    reply = ana.call("list_events", period="tomorrow")
    assert "Gym\n\nThe calendar Club " in reply
    assert reason in reply
    assert "Nothing is in" not in Owner(house, entry).call("list_events", period="tomorrow")
    (check,) = doctor.check([CalendarEntry(**entry)])
    assert (check.verdict, reason in check.finding) == ("fail", True)
    assert "s3cret" not in f"{reply} {check} {CalendarEntry(**entry)!r}"


def test_the_servers_address_finds_every_calendar(house, radicale):
    home = radicale.calendar(event("Gym", at(20, 9)), user="ben", name="a")
    work = radicale.calendar(event("Review", at(20, 11)), user="ben", name="b")
    for served, name in ((home, "Home"), (work, "Work")):
        served.request(
            "PROPPATCH",
            content=f'<propertyupdate xmlns="DAV:"><set><prop><displayname>{name}</displayname>'
            "</prop></set></propertyupdate>",
        )
    entry = home.entry("api:ana") | {"url": radicale.url}
    ana = Owner(house, entry)
    assert len(ana.lines("tomorrow")) == 2
    assert "Added to Home" in ana.call(
        "add_event", "add work on the car", title="work on the car", when="Friday"
    )
    assert "Added to Work" in ana.call(
        "add_event", "put it in my work calendar", title="Audit", when="Friday"
    )
    assert sorted(one.summary for one in work.events()) == ["Audit", "Review"]
    assert "only read" in Owner(house, entry | {"read_only": True}).call(
        "cancel_event", which="gym"
    )

    good, bad = doctor.check([CalendarEntry(**entry), CalendarEntry(**entry | {"password": "no"})])
    assert (good.verdict, "calendars: 2, writable: 2" in good.finding) == ("ok", True)
    assert (bad.verdict, "app password" in bad.mend) == ("fail", True)


def test_a_server_that_wants_a_digest_and_lists_only_the_home_is_followed(service):
    def link(name, href):
        return f"<{name}><href>{href}</href></{name}>"

    def calendar(name, owner, order):
        return (
            f"<href>/home/{name}/</href><resourcetype><c:calendar/></resourcetype>"
            f"{link('owner', owner)}{me}<a:calendar-order>{order}</a:calendar-order>"
        )

    me = link("current-user-principal", "/users/ana/")
    pages = {
        "/dav.php/": [me],
        "/users/ana/": [link("c:calendar-home-set", "/home/")],
        "/home/": [
            calendar("a_shared", "/users/ben", 0),
            calendar("b", "/users/ana", 10),
            calendar("c", "/users/ana", 2),
        ],
    }

    def respond(request):
        def md5(text):
            return hashlib.md5(text.encode(), usedforsecurity=False).hexdigest()

        proof = md5(f"{md5(f'ana:dav:{PASSWORD}')}:n1:{md5(f'PROPFIND:{request.path}')}")
        if proof not in request.headers["Authorization"]:
            return 401, b"", {"WWW-Authenticate": 'Digest realm="dav",nonce="n1"'}
        if request.headers["Depth"] == "1" and request.path != "/home/":
            return 405, b""
        names = 'xmlns:c="urn:ietf:params:xml:ns:caldav" xmlns:a="http://apple.com/ns/ical/"'
        found = "".join(f"<response>{one}</response>" for one in pages[request.path])
        return 207, f'<multistatus xmlns="DAV:" {names}>{found}</multistatus>'.encode()

    service.respond = respond
    entry = {"user": "api:ana", "url": f"{service.url}/dav.php/", "username": "ana"}
    found = server.Server(CalendarEntry(**entry, password=PASSWORD)).collections()
    assert [one.url.split("/")[-2] for one in found] == ["c", "b", "a_shared"]
    with pytest.raises(server.LoginRefused):
        server.Server(CalendarEntry(**entry, password="no")).collections()


@pytest.mark.parametrize("by_link", [False, True])
def test_the_password_goes_to_no_other_server(house, service, by_link):
    with FakeService() as other:
        home = f"<current-user-principal><href>{other.url}/</href></current-user-principal>"
        listing = f'<multistatus xmlns="DAV:"><response>{home}</response></multistatus>'.encode()
        service.respond = lambda _: (
            (207, listing) if by_link else (302, b"", {"Location": other.url})
        )
        entry = {
            "user": "api:ana",
            "url": f"{service.url}/dav/",
            "username": "ana",
            "password": PASSWORD,
        }
        assert "has moved to" in Owner(house, entry).call("list_events", period="today")
        assert other.received == []


def test_a_redirected_write_stays_a_write_and_its_reply_is_what_was_stored(house, service):
    def respond(request):
        if not request.path.startswith("/new/"):
            return 302, b"", {"Location": f"/new{request.path}"}
        if request.method == "GET":
            return 200, ics(event("As the server has it", at(20, 9, 30)))
        kind = '<resourcetype><calendar xmlns="urn:ietf:params:xml:ns:caldav"/></resourcetype>'
        found = f"<response><href>/dav/</href>{kind}</response>" * (request.method == "PROPFIND")
        return (
            (201, b"")
            if request.method == "PUT"
            else (207, f'<multistatus xmlns="DAV:">{found}</multistatus>'.encode())
        )

    service.respond = respond
    ana = Owner(
        house, {"user": "api:ana", "url": f"{service.url}/dav/", "username": "a", "password": "b"}
    )
    assert "09:30–10:30: As the server has it" in ana.call(
        "add_event", title="Gym", when="tomorrow at 9"
    )
    (put,) = (r for r in service.received if r.method == "PUT" and r.path.startswith("/new/"))
    assert b"SUMMARY:Gym" in put.body
    assert b"BEGIN:VTIMEZONE" in put.body
    assert put.headers["If-None-Match"] == "*"


@pytest.mark.parametrize(
    ("entry", "problem"),
    [
        ({"url": "dav.example.com"}, "whole address"),
        ({"url": "https://ann:s3cret@dav.example.com/"}, "username and password"),
        ({"url": "https://dav.example.com/", "username": "ann"}, "both username and password"),
        ({"url": "${MISSING}"}, "MISSING is not set"),
    ],
)
def test_a_wrong_entry_says_why(entry, problem):
    with pytest.raises(ValidationError, match=problem) as raised:
        CalendarEntry(user="api:ann", **entry)
    assert "s3cret" not in str(raised.value)


def test_webcal_is_fetched_over_tls():
    entry = CalendarEntry(user="api:ann", url="webcal://example.com/a?key=1")
    assert (entry.address, entry.is_feed) == ("https://example.com/a?key=1", True)
