"""Adding, moving and cancelling, held against what the server then stores."""

from datetime import date, timedelta
from zoneinfo import ZoneInfo

import icalendar
import pytest

from adapters.embedding.model import Embedder
from adapters.toolkits.calendar import changing
from core.tools.declaration import ToolError
from tests.adapters.toolkits.calendar.owner import Owner, at
from tests.radicale_server import event, guest
from tests.understanding import CACHE

WEEKLY = {"freq": "weekly"}


@pytest.mark.parametrize(
    ("when", "line"),
    [
        ("Friday at 3", "Friday 21 March, 15:00–16:00"),
        ("tomorrow from 11 to 1", "Thursday 20 March, 11:00–13:00"),
        ("Monday 9 to 5", "Monday 24 March, 09:00–17:00"),
        ("tomorrow 7-9pm", "Thursday 20 March, 19:00–21:00"),
        ("tomorrow 22:00-06:00", "Thursday 20 March, 22:00 – Friday 21 March, 06:00"),
        ("tomorrow at 9 for 20 minutes", "Thursday 20 March, 09:00–09:20"),
        ("in 2 hours", "Wednesday 19 March, 12:05–13:05"),
        ("today", "Wednesday 19 March, all day"),
        ("Wednesday", "Wednesday 26 March, all day"),
        ("3 to 5 April", "Thursday 3 April – Saturday 5 April, all day"),
        ("this weekend", "Saturday 22 March – Sunday 23 March, all day"),
        ("Friday 6pm to Sunday 2pm", "Friday 21 March, 18:00 – Sunday 23 March, 14:00"),
        ("27 March at 9am New York time", "Thursday 27 March, 14:00–15:00"),
        ("30 March at 1:30am", "Sunday 30 March, 01:30–03:30"),
        ("2031-04-01T08:00:00Z", "Tuesday 1 April, 10:00–11:00"),
    ],
)
def test_an_event_is_added_when_the_user_said(ana, when, line):
    reply = ana.call(
        "add_event", f"calendar: add physio {when}", title="Physio", when=when, place="Calendar"
    )
    assert reply == f"Added to your calendar:\n- {line}: Physio"
    assert ana.lines("this year") == [f"{line}: Physio"]


@pytest.mark.parametrize(
    ("said", "title", "when", "line"),
    [
        ("add physio on Friday from 3 to 5", "physio", "3", "21 March, 15:00–17:00"),
        ("add physio on Friday at 3", "physio", "2023-10-06T15:00", "21 March, 15:00–16:00"),
        ("add a 30 min call Friday at 3", "call", "Friday at 3", "21 March, 15:00–15:30"),
        ("add 200m swim Friday at 3", "200m swim", "Friday at 3", "21 March, 15:00–16:00"),
        ("add physio at 4pm", "physio", "tomorrow at 4pm", "19 March, 16:00–17:00"),
        ("add physio Friday at 3", "physio Friday at 3", "", "21 March, 15:00–16:00: physio\n"),
        ("add Saturday Night Live Friday 11pm", "Saturday Night Live", "Friday 11pm", "21 March"),
        ("add a Friday at 3 and b Monday at 10", "b", "Monday at 10", "24 March, 10:00"),
    ],
)
def test_the_message_corrects_a_small_model(ana, said, title, when, line):
    assert line in ana.call("add_event", said, title=title, when=when) + "\n"


@pytest.mark.parametrize(
    ("when", "question"),
    [
        ("", "When?"),
        ("after lunch", "cannot read that time"),
        ("yesterday at 9", "has passed"),
        ("31 April", "no such date"),
        ("next month", "On which day"),
        ("tomorrow for 2 hours", "At what time"),
        ("every 2 hours", "at most every day"),
        ("x" * 301, "at most 300 characters"),
    ],
)
def test_an_unclear_time_adds_nothing(ana, when, question):
    assert question in ana.call("add_event", title="Physio", when=when)
    assert ana.served.events() == []


@pytest.mark.parametrize(
    ("when", "repeats", "days", "hours"),
    [
        (
            "every Tuesday at 5 until 8 April",
            "every Tuesday. The last day is Tuesday 8 April",
            [25, 1, 8],
            "17:00–18:00",
        ),
        ("every other Friday from 9 to 9:30", "every 2 weeks on Friday.", [21, 4], "09:00–09:30"),
        ("Monday to Wednesday from 9 to 5", "every day. The last", [24, 25, 26], "09:00–17:00"),
        ("every year on 2 April", "every year on 2 April.", [2], "all day"),
        ("every Friday for 2 weeks", "The last day is", [21, 28], "all day"),
    ],
)
def test_a_repeat_keeps_its_hour_when_the_clocks_change(ana, when, repeats, days, hours):
    assert repeats in ana.call("add_event", title="Piano", when=when)
    lines = ana.lines("today to 16 April")
    assert [int(line.split()[1]) for line in lines] == days
    assert all(hours in line for line in lines)


def test_a_retry_adds_nothing_and_a_clash_is_mentioned(ana):
    ana.served.put(event("Review", at(21, 15, 30)))
    ana.served.put(event("Holiday", date(2031, 3, 21)))
    call = {
        "said": "add it at Park Clinic",
        "title": "Dentist",
        "when": "Friday at 3",
        "place": "Park Clinic",
    }
    assert ana.call("add_event", run_id="r", **call) == (
        "Added to your calendar:\n- Friday 21 March, 15:00–16:00: Dentist (Park Clinic)\n\n"
        "It overlaps with:\n- Friday 21 March, 15:30–16:30: Review"
    )
    assert "already in your calendar" in ana.call("add_event", **call)
    (stored,) = (one for one in ana.served.events() if one.summary == "Dentist")
    stored["SUMMARY"] = "Renamed"
    ana.served.put(stored)
    assert "16:00: Renamed" in ana.call("add_event", run_id="r", **call)
    assert len(ana.served.events()) == 3


@pytest.mark.parametrize(
    ("said", "which", "when", "line"),
    [
        ("move the dentist to Monday", "the dentist", "Monday", "Monday 24 March, 15:00–15:30"),
        ("move the dentist to Thursday", "dentist", "Thursday", "Thursday 20 March, 15:00–15:30"),
        ("move the dentist to 4", "dentist", "today at 4", "Friday 21 March, 16:00–16:30"),
        ("move the dentist to Monday at 9", "dentist", "9", "Monday 24 March, 09:00–09:30"),
        ("move the dentist to next week", "dentist", "", "Friday 28 March, 15:00–15:30"),
        ("move the dentist to 4 April", "dentist", "4 April", "Friday 4 April, 15:00–15:30"),
        ("dentist an hour earlier", "dentist", "14:00", "Friday 21 March, 14:00–14:30"),
        ("move the dentist from Friday to Monday", "dentist", "Monday", "Monday 24 March, 15:00"),
        ("dentist to Monday same time", "dentist", "Monday same time", "Monday 24 March, 15:00"),
        ("move the dentist to the day after", "dentist", "the day after", "22 March, 15:00"),
        ("move my 3pm to 5pm", "my 3pm", "5pm", "Friday 21 March, 17:00–17:30"),
        ("move the dentist to Monday from 3 to 5", "dentist", "Monday", "24 March, 15:00–17:00"),
        ("move Friday's appointment to 10", "Friday's appointment", "10", "21 March, 10:00–10:30"),
        ("", "dentist", "2031-03-25T08:00", "Tuesday 25 March, 08:00–08:30"),
    ],
)
def test_a_move_keeps_what_the_user_did_not_name(ana, said, which, when, line):
    dentist = event("Dentist", at(21, 15), at(21, 15, 30), description="Bring the card")
    dentist.add_component(icalendar.Alarm(action="DISPLAY", trigger="-PT15M", description="Go"))
    ana.served.put(dentist)
    reply = ana.call("move_event", said, which=which, when=when)
    assert line in reply
    assert reply.endswith("Before: Friday 21 March, 15:00–15:30")
    (stored,) = ana.served.events()
    assert (stored.description, len(stored.subcomponents), stored.sequence) == (
        "Bring the card",
        1,
        1,
    )
    assert line in ana.lines("this year")[0]


@pytest.mark.parametrize(
    ("language", "said", "which", "when"),
    [
        ("en", "move yoga on Tuesday to Wednesday", "yoga", "Wednesday"),
        ("de", "Verschieb Yoga am Dienstag auf Mittwoch", "Yoga am Dienstag", "Mittwoch"),
        ("es", "mueve el yoga del martes al miércoles", "el yoga", "miércoles"),
        ("fr", "déplace le yoga de mardi à mercredi", "le yoga de mardi", "Wednesday"),
        ("it", "sposta lo yoga di martedì a mercoledì", "yoga", "mercoledì"),
        ("nl", "verplaats yoga van dinsdag naar woensdag", "yoga", "woensdag"),
        ("pt", "muda o yoga de terça para quarta", "yoga", "quarta"),
        ("ru", "перенеси yoga со вторника на среду", "yoga", "на среду"),
    ],
)
def test_moving_one_occurrence_leaves_the_series(ana, language, said, which, when):
    ana.served.put(event("Yoga", at(11, 18), rrule=WEEKLY))
    ana.call("move_event", said, language, which=which, when=when)
    assert ana.lines("today to 2 April") == [
        "Wednesday 26 March, 18:00–19:00: Yoga",
        "Tuesday 1 April, 18:00–19:00: Yoga",
    ]


@pytest.mark.parametrize(
    "first",
    [
        at(11, 18),
        at(11, 18, zone=None),
        at(11, 13, zone=ZoneInfo("America/New_York")),
        date(2031, 3, 11),
    ],
    ids=["zoned", "floating", "foreign", "all-day"],
)
def test_an_occurrence_can_be_moved_again_and_cancelled(ana, first):
    ana.served.put(event("Yoga", first, rrule=WEEKLY))

    def days():
        return [int(line.split()[1]) for line in ana.lines("today to 9 April")]

    assert "rest of the series stays" in ana.call("move_event", which="yoga", when="Thursday")
    assert days() == [27, 1, 8]
    ana.call("move_event", "move it a day later", which="it", when="a day later")
    assert (days(), len(ana.served.events())) == ([28, 1, 8], 2)
    assert "Cancelled:\n- Friday 28 March" in ana.call("cancel_event", "cancel that", which="that")
    ana.call("cancel_event", "cancel yoga on 8 April", which="yoga")
    assert (days(), len(ana.served.events())) == ([1], 1)


@pytest.mark.parametrize(
    ("language", "said", "when", "reply"),
    [
        ("en", "push tomorrow's yoga back an hour", "an hour", "19:00–20:00"),
        ("en", "bring yoga forward by 30 minutes", "by 30 minutes", "17:30–18:30"),
        ("en", "postpone the 1 hour yoga to 9pm", "9pm", "21:00–22:00"),
        ("en", "move yoga an hour", "an hour", "Counted from when?"),
        ("de", "schieb yoga eine Stunde nach hinten", "eine Stunde", "19:00–20:00"),
        ("es", "adelanta el yoga media hora", "media hora", "17:30–18:30"),
        ("fr", "repousse le yoga d'une heure", "une heure", "19:00–20:00"),
        ("fr", "décale le yoga de 18h à 20h", "20h", "20:00–21:00"),
        ("it", "anticipa lo yoga di mezz'ora", "30 minutes", "17:30–18:30"),
        ("nl", "schuif yoga een uur op", "1 hour", "19:00–20:00"),
        ("pt", "atrasa o yoga uma hora", "uma hora", "19:00–20:00"),
        ("ru", "отложи yoga на час", "на час", "19:00–20:00"),
    ],
)
def test_a_length_takes_its_direction_from_the_verb(ana, language, said, when, reply):
    ana.served.put(event("Yoga", at(20, 18)))
    assert reply in ana.call("move_event", said, language, which="yoga", when=when)


def test_a_whole_series_needs_approval(ana):
    rule = {"freq": "weekly", "byday": "TU", "until": at(8, 16, month=4, zone=ZoneInfo("UTC"))}
    ana.served.put(event("Yoga", at(11, 18), rrule=rule, exdate=at(1, 18, month=4)))
    move = {
        "said": "move all yoga classes to Thursday at 7",
        "which": "yoga",
        "when": "Thursday at 7",
    }
    assert "whole series" in ana.call("move_event", **move).partition("APPROVE")[2]
    ana.call("move_event", approves=True, **move)
    assert ana.lines("today to 1 May") == [
        f"Thursday {day}, 19:00–20:00: Yoga" for day in ("20 March", "27 March", "10 April")
    ]
    assert ana.call("cancel_event", "delete the yoga series", which="yoga").startswith("APPROVE")
    assert len(ana.served.events()) == 1
    ana.call("cancel_event", "delete the yoga series", which="yoga", approves=True)
    assert ana.served.events() == []


def test_several_days_stay_as_many_across_a_change_of_the_clocks(ana):
    ana.served.put(event("Trip", date(2031, 3, 22), date(2031, 3, 25)))
    assert "On which day" in ana.call("move_event", which="trip", when="an hour later")
    ana.call("move_event", which="trip", when="29 March")
    (stored,) = ana.served.events()
    assert (stored.start, stored.end) == (date(2031, 3, 29), date(2031, 4, 1))


def test_no_other_event_is_cancelled_in_the_place_of_the_one_named(ana):
    ana.served.put(event("Lunch with Maya", at(20, 12)))
    ana.served.put(event("Dentist", at(21, 15)))
    ana.call("list_events", period="Friday")
    assert "no such event" in ana.call("cancel_event", "cancel the haircut", which="haircut")
    assert "no such event" in ana.call("cancel_event", "cancel Monday's dentist", which="dentist")
    for said, which in [
        ("cancel the haircut", "Lunch"),
        ("cancel the haircut tomorrow", "that"),
        ("cancel lunch with Bob", "lunch with Bob"),
        ("cancel the haircut", "event_1"),
    ]:
        assert not ana.call("cancel_event", said, which=which).startswith("Cancelled")
    assert len(ana.served.events()) == 2
    ana.call("list_events", period="this week")
    assert "Which event" in ana.call("cancel_event", "cancel it", which="it")
    ana.call("list_events", period="this week")
    assert "Dentist" in ana.call("cancel_event", "cancel the second one", which="the second one")
    assert [one.summary for one in ana.served.events()] == ["Lunch with Maya"]


@pytest.mark.parametrize(
    ("said", "which", "gone"),
    [
        ("cancel my next appointment", "my next appointment", "Review"),
        ("cancel my 3pm", "my 3pm", "Review"),
        ("cancel Friday's meeting", "Friday's meeting", "Team meeting"),
        ("Sag den Termin am Freitag um 15 Uhr ab", "Termin", "Dentist"),
    ],
)
def test_an_event_is_found_without_its_title(ana, said, which, gone):
    for title, start in {
        "Review": at(19, 15),
        "Team meeting": at(21, 9),
        "Dentist": at(21, 15),
    }.items():
        ana.served.put(event(title, start))
    reply = ana.call("cancel_event", said, which=which)
    assert reply.startswith("Cancelled")
    assert reply.endswith(gone)


@pytest.mark.parametrize(
    ("language", "said", "which"),
    [
        ("fr", "annule mon rendez-vous du 21", "rendez-vous du 21"),
        ("it", "disdici il mio appuntamento delle 15", "appuntamento"),
        ("nl", "annuleer mijn afspraak van 3 uur", "afspraak van 3 uur"),
        ("pt", "desmarca o compromisso das 3", "compromisso das 3"),
        ("fr", "déplace le rdv du 21 à lundi", "rdv du 21"),
        ("it", "sposta l'appuntamento delle 15 a lunedì", "appuntamento delle 15"),
        ("nl", "verzet de afspraak van 3 uur naar maandag", "afspraak"),
    ],
)
def test_an_event_is_named_by_its_day_or_its_hour(ana, language, said, which):
    ana.served.put(event("Gym", at(20, 9)))
    ana.served.put(event("Review", at(21, 15)))
    if is_moved := said.startswith(("déplace", "sposta", "verzet")):
        ana.call("move_event", said, language, which=which, when=said.split()[-1])
    else:
        ana.call("cancel_event", said, language, which=which)
    assert ana.lines("this year") == [
        "Thursday 20 March, 09:00–10:00: Gym",
        *["Monday 24 March, 15:00–16:00: Review"] * is_moved,
    ]


def test_it_is_not_the_event_in_whose_place_it_goes(ana):
    ana.served.put(event("Review", at(24, 15)))
    ana.call("add_event", title="Gym", when="tomorrow at 9")
    ana.call("move_event", "move it to Monday from 3 to 5", which="it", when="Monday from 3 to 5")
    assert ana.lines("this year") == [
        "Monday 24 March, 15:00–17:00: Gym",
        "Monday 24 March, 15:00–16:00: Review",
    ]


@pytest.mark.parametrize("tool", ["move_event", "cancel_event"])
def test_a_change_made_elsewhere_meanwhile_is_not_overwritten(ana, monkeypatch, tool):
    ana.served.put(event("Dentist", at(21, 15), uid="d"))

    def meanwhile(*_):
        ana.served.put(event("Dentist, moved by the practice", at(21, 17), uid="d"))

    monkeypatch.setattr(changing, "hold_to_confirmed", meanwhile)
    arguments = {"which": "dentist"} | ({"when": "Monday"} if tool == "move_event" else {})
    assert "changed elsewhere" in ana.call(tool, **arguments)
    assert ana.lines("this year") == [
        "Friday 21 March, 17:00–18:00: Dentist, moved by the practice"
    ]


def test_an_approval_holds_only_for_what_was_shown(ana):
    people = [guest("Ben Okafor", "ben@example.com")]
    ana.served.put(event("Review", at(21, 15), uid="r", attendee=people))
    shown = ana.call("cancel_event", which="review").removeprefix("APPROVE ")
    assert shown.endswith("These people may be notified: Ben Okafor (ben@example.com)")
    ana.served.put(event("Review", at(21, 15) + timedelta(days=3), uid="r"))
    with pytest.raises(ToolError):
        ana.tools["cancel_event"].run(ana.context(approved=shown), {"which": "review"})
    assert len(ana.served.events()) == 1


@pytest.mark.models
def test_the_sentence_model_knows_evenings_and_other_words(house, radicale):
    ana = Owner(
        house, radicale.calendar(event("Zahnarzt", at(21, 15))).entry(), embed=Embedder(CACHE).embed
    )
    evenings = ["Dinner with Ann", "Kino", "cena con Marta", "Geburtstagsparty", "ужин", "concert"]
    mornings = ["Dentist", "Standup", "Frühstück mit Tom", "rdv banque", "gym", "Flight to Rome"]
    for title in evenings + mornings:
        reply = ana.call("add_event", title=title, when="tomorrow at 8").splitlines()[1]
        assert ("20:00–" if title in evenings else "08:00–") in reply
    assert ana.call("cancel_event", which="dental check on Friday").startswith("APPROVE Cancel")
