"""What is on, when something is, and which times are free."""

from contextlib import suppress
from datetime import UTC, date, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.embedding.model import Embedder
from adapters.toolkits.calendar.asked import reading
from adapters.toolkits.calendar.periods import period_of
from adapters.toolkits.calendar.slots import new_slot
from core.language.english.language import ENGLISH
from core.language.times import Unclear
from tests.adapters.toolkits.calendar.owner import NOW, Owner, at
from tests.radicale_server import event, guest
from tests.understanding import CACHE

WEEKLY = {"freq": "weekly"}


@pytest.fixture(scope="module")
def busy_week(radicale):
    return radicale.calendar(
        event("Standup", at(19, 9), at(19, 9, 15)),
        event("Lunch with Maya", at(20, 12, 30), location="Cafe Roma"),
        event("Dentist", at(21, 15)),
        event("Tax return", at(21, 9), at(21, 11)),
        event("Mum's birthday", date(2031, 3, 22)),
        event("Yoga", at(11, 18), rrule=WEEKLY),
        event("Team meeting", at(10, 10, month=4)),
        event("Zahnarzt", at(5, 8, month=5)),
    )


@pytest.fixture
def busy(house, busy_week):
    return Owner(house, busy_week.entry())


def titles(reply):
    lines = (line for line in reply.splitlines() if line.startswith("- "))
    return [line.rpartition(": ")[2].split()[0] for line in lines]


@pytest.mark.parametrize(
    ("said", "arguments", "shown"),
    [
        ("what's on today?", {"period": "today"}, "Standup"),
        ("anything on Friday?", {"period": "2023-10-06", "about": "none"}, "Tax Dentist"),
        ("and Friday afternoon?", {"period": "Friday"}, "Dentist"),
        (
            "any meetings this week?",
            {"period": "this week", "about": "meetings"},
            "Standup Lunch Tax Dentist Mum's",
        ),
        ("plans for the weekend?", {}, "Mum's"),
        ("what about next week", {"period": "next week"}, "Yoga"),
        ("what did I have yesterday", {"period": "yesterday"}, "Yoga"),
        ("what was on 18 March", {"period": "18 March"}, "Yoga"),
        ("today and tomorrow?", {"period": "today"}, "Standup Lunch"),
        ("team things next month", {"period": "next month", "about": "team"}, "Team"),
        ("when is the dentist?", {"period": "today", "about": "the dentist"}, "Dentist"),
        ("when is the dentist?", {"period": "dentist"}, "Dentist"),
        ("when is the dentist?", {"period": "not_available"}, "Dentist"),
        ("when do I see Maya", {"about": "Maya"}, "Lunch"),
        ("what's next?", {"period": "today"}, "Lunch Tax Dentist Mum's Yoga"),
        ("what's next?", {"period": "2023-10-06"}, "Lunch Tax Dentist Mum's Yoga"),
        ("when is my next meeting?", {"about": "next meeting"}, "Lunch Tax Dentist Mum's Yoga"),
        ("when was my last standup", {"about": "standup"}, "Standup"),
        ("when is the haircut?", {"about": "haircut"}, ""),
        (
            "Wann ist mein Zahnarzttermin?",
            {"about": "Zahnarzttermin", "language": "de"},
            "Zahnarzt",
        ),
        ("что у меня завтра?", {"period": "tomorrow", "language": "ru"}, "Lunch"),
        ("", {"period": "2031-03-20 to 2031-03-21"}, "Lunch Tax Dentist"),
    ],
)
def test_the_message_decides_what_is_listed(busy, said, arguments, shown):
    assert titles(busy.call("list_events", said, **arguments)) == shown.split()


@pytest.mark.parametrize(
    ("language", "first", "said", "shown"),
    [
        ("en", "tomorrow", "and the day after?", "Tax Dentist"),
        ("en", "Friday", "what about the day before", "Lunch"),
        ("en", "Friday", "and the day after tomorrow?", "Tax Dentist"),
        ("en", "Sunday", "two days later?", "Yoga"),
        ("en", "Friday", "and in the afternoon?", "Dentist"),
        ("en", "31 March to 6 April", "and the following week", "Yoga Team"),
        ("en", "Friday", "and the second one?", "Dentist"),
        ("en", "7 to 13 April", "what about the thursday", "Team"),
        ("en", "7 April", "and thursday morning?", "Team"),
        ("en", "10 April", "and tuesday?", "Yoga"),
        ("en", "7 to 13 April", "and this friday?", "Tax Dentist"),
        ("en", "next week", "and the weekend?", ""),
        ("en", "next week", "and this weekend?", "Mum's"),
        ("en", "in April", "and friday?", "Tax Dentist"),
        ("en", "4 May", "and monday?", "Zahnarzt"),
        ("de", "7. bis 13. April", "und am Donnerstag?", "Team"),
        ("de", "nächste Woche", "und diesen Freitag?", "Tax Dentist"),
        ("de", "morgen", "und am Tag danach?", "Tax Dentist"),
        ("es", "mañana", "¿y al día siguiente?", "Tax Dentist"),
        ("fr", "demain", "et le lendemain ?", "Tax Dentist"),
        ("it", "domani", "e il giorno dopo?", "Tax Dentist"),
        ("nl", "morgen", "en de dag erna?", "Tax Dentist"),
        ("pt", "amanhã", "e no dia seguinte?", "Tax Dentist"),
        ("ru", "завтра", "а на следующий день?", "Tax Dentist"),
    ],
)
def test_a_follow_up_counts_from_the_days_before_it(busy, language, first, said, shown):
    busy.call("list_events", first, language, period=first)
    assert titles(busy.call("list_events", said, language, period="today")) == shown.split()


def test_a_weekday_is_the_coming_one_in_a_new_question_or_if_it_has_passed(busy):
    busy.call("list_events", "next week", period="next week")
    assert "21 March" in busy.call("list_events", "what do I have on friday", follows=False)
    assert "25 March" in busy.call("list_events", "and tuesday?")


@pytest.mark.models
def test_a_missing_event_is_said_to_be_missing_though_the_model_names_none(house, busy_week):
    owner = Owner(house, busy_week.entry(), embed=Embedder(CACHE).embed)
    none = "I found no such event in the coming year."
    for period in ("", "today", "2031-03-21"):
        assert owner.call("list_events", "when is my haircut", period=period) == none
    assert titles(owner.call("list_events", "wann ist mein Friseurtermin", "de")) == []
    assert titles(owner.call("list_events", "when is the dentist")) == ["Dentist"]
    assert "18 March" in owner.call("list_events", "when was my last yoga")
    for overview in ("anything coming up?", "check my diary please", "was steht an?"):
        assert owner.call("list_events", overview).startswith("Coming up")


def test_an_event_that_is_asked_about_is_shown_in_full(ana):
    people = [guest("Ben Okafor", "ben@example.com"), guest("Ana", "ana"), guest("Li", "x")]
    people[2].params |= {"EMAIL": "li@example.com", "CN": ""}
    ana.served.put(event("Budget review", at(21, 15), attendee=people, description="Bring\nQ1"))
    ana.served.put(event("Gym", at(21, 18), description="Towel"))
    full = (
        "- Friday 21 March, 15:00–16:00: Budget review\n"
        "  - With: Ben Okafor, li@example.com\n  - Bring Q1"
    )
    assert ana.call("list_events", "whos coming to the budget review", about="whos coming") == full
    assert ana.call("list_events", "where is it", refers=True, period="Friday") == full
    assert ana.call("list_events", "when is the bugdet thing", about="budget") == full
    assert "  - " not in ana.call("list_events", period="Friday")
    assert ana.call("list_events", "when is the rent review", about="rent review").startswith(
        "The closest"
    )


def test_a_listing_is_worded_in_full(busy):
    assert busy.call("list_events", period="Thursday to Saturday") == (
        "- Thursday 20 March, 12:30–13:30: Lunch with Maya (Cafe Roma)\n"
        "- Friday 21 March, 09:00–11:00: Tax return\n"
        "- Friday 21 March, 15:00–16:00: Dentist\n"
        "- Saturday 22 March, all day: Mum's birthday"
    )
    assert (
        busy.call("list_events", period="Sunday") == "Nothing is in your calendar: Sunday 23 March."
    )
    assert "Which days" in busy.call("find_free_time", "am I free at Easter?", period="Easter")
    assert "one year" in busy.call("list_events", period="2031-01-01 to 2035-01-01")
    assert "no such date" in busy.call("list_events", period="31 April")
    (part,) = busy.kit.briefing
    assert part.write(busy.context()) == "- Wednesday 19 March, 09:00–09:15: Standup"


@pytest.mark.parametrize(
    ("said", "arguments", "reply"),
    [
        (
            "am I free on Friday?",
            {"period": "Friday"},
            "- Friday 21 March: 11:00–15:00, 16:00–18:00\n\nIn your",
        ),
        ("find 3 hours on Friday", {"length": "3 hours"}, "- Friday 21 March: 11:00–15:00\n"),
        ("when am I free on Friday", {"length": "24 hours"}, "11:00–15:00, 16:00–18:00"),
        ("am I free Friday for 5 hours", {}, "no free time that is long enough"),
        (
            "am I free Friday at 3?",
            {"period": "Friday"},
            "You are not free: Friday 21 March, 15:00–16:00",
        ),
        ("am I free Friday at 4?", {}, "You are free: Friday 21 March, 16:00–17:00."),
        ("Friday between 2 and 5?", {}, "14:00–15:00, 16:00–17:00"),
        (
            "am I free on Saturday?",
            {},
            "You are free: Saturday 22 March.\n\nIn your calendar:\n- Sat",
        ),
        (
            "when am I free?",
            {"length": "none"},
            "You are free:\n- Wednesday 19 March: 10:15–18:00\n- Thu",
        ),
        (
            "a free evening next week",
            {"period": "next week evening"},
            "Tuesday 25 March: 17:00–18:00, 19:00–00:00",
        ),
    ],
)
def test_free_times(busy, said, arguments, reply):
    assert reply in busy.call("find_free_time", said, **arguments)


def test_repeats_keep_their_own_zone_and_their_exceptions(ana):
    new_york = ZoneInfo("America/New_York")  # Its clocks went forward on 9 March.
    ana.served.put(event("Call", at(6, 9, zone=new_york), rrule=WEEKLY))
    ana.served.put(
        event("Yoga", at(11, 18), rrule=WEEKLY | {"count": 6}, exdate=at(25, 18), uid="yoga"),
        event("Yoga", at(2, 7, month=4), uid="yoga", recurrence_id=at(8, 18, month=4)),
    )
    ana.served.put(
        event("Bins", date(2031, 3, 10), rrule=WEEKLY, uid="bins"),
        event("Bins", date(2031, 4, 1), uid="bins", recurrence_id=date(2031, 3, 31)),
    )
    assert ana.lines("25 March to 3 April") == [
        "Thursday 27 March, 14:00–15:00: Call",
        "Tuesday 1 April, all day: Bins",
        "Tuesday 1 April, 18:00–19:00: Yoga",
        "Wednesday 2 April, 07:00–08:00: Yoga",
        "Thursday 3 April, 15:00–16:00: Call",
    ]
    assert ana.lines("8 April") == []


def test_days_begin_and_end_in_the_users_zone(ana):
    ana.served.put(event("Trip", date(2031, 3, 20), date(2031, 3, 22)))
    ana.served.put(event("Launch", at(21, 23, 30, zone=UTC)))
    ana.served.put(event("Pills", at(21, 23, zone=None), at(22, 0, zone=None)))
    ana.served.put(event("Ferry", at(22, 22), at(23, 6)))
    assert ana.lines("Friday") == [
        "Thursday 20 March – Friday 21 March, all day: Trip",
        "Friday 21 March, 23:00–00:00: Pills",
    ]
    assert ana.lines("Saturday") == [
        "Saturday 22 March, 00:30–01:30: Launch",
        "Saturday 22 March, 22:00 – Sunday 23 March, 06:00: Ferry",
    ]


def test_what_is_off_is_left_out_and_markup_stays_text(ana):
    declined = guest("Ana", "ana")
    declined.params["PARTSTAT"] = "DECLINED"
    ana.served.put(event("Called off", at(20, 9), status="CANCELLED"))
    ana.served.put(event("Declined", at(20, 9), attendee=declined))
    ana.served.put(event("[Win](https://a.test)\n# now", at(20, 10), transp="TRANSPARENT"))
    assert ana.lines("tomorrow") == [
        "Thursday 20 March, 10:00–11:00: `[Win](https://a.test) # now`"
    ]
    assert ana.call("find_free_time", period="tomorrow at 10").startswith("You are free")


def test_a_long_listing_says_how_much_is_left(ana):
    ana.served.put(
        event("Walk", at(1, 7), at(1, 7) + timedelta(minutes=5), rrule={"freq": "daily"})
    )
    assert "Not shown: 1 more" in ana.call("list_events", period="in May")


_WORDS = """from to until for every next last this at in 0 3 12 24 31 99 2031 9999 pm Friday March
    week weekend month year days hours tomorrow yesterday evening night midnight 25:00 3/4 ago"""


@settings(max_examples=400)
@given(st.lists(st.sampled_from(_WORDS.split()), min_size=1, max_size=6))
def test_any_time_gives_a_period_or_a_question(words):
    when = reading(" ".join(words), ENGLISH) or {}
    with suppress(Unclear):
        assert period_of(when, NOW, ENGLISH).length > timedelta()
    with suppress(Unclear):
        assert new_slot(when, NOW, ENGLISH).period.end > NOW
