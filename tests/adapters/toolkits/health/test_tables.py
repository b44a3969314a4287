"""CSV files as people save them."""

from contextlib import suppress
from datetime import date
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import FileRefused
from tests.adapters.toolkits.health.samples import figures, read

CLEAN = "date,steps,weight_kg\n2025-03-12,8432,72.5\n2025-03-13,10250,72.25\n"
FIGURES = {
    "steps": {"2025-03-12": 8432, "2025-03-13": 10250},
    "weight": {"2025-03-12": 72.5, "2025-03-13": 72.25},
}


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", "\r"),
        "Day;Date;Steps;Weight\nWed;2025-03-12;8.432;72,5\nThu;2025-03-13;10,250;72.25",
        "date,name,value\n2025-03-12,steps,8432\n2025-03-13,steps,10250\n"
        "2025-03-12,weight,72.5\n2025-03-13,weight,72.25",
        CLEAN.replace("72.5", "７２．５"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        f"My watch\nExported 2025-03-20, by me\n\n{CLEAN}\nTotal,18682,\n",
        "sep=;\nDatum;Schritte;Gewicht (kg)\n12.03.2025;8.432;72,5\n13.03.2025;10.250;72,250\n",
        "Tag;Schritte;Körpergewicht\n12. März 2025;8\xa0432;72,5\n"
        "13. März 2025;10 250;72,25".encode("cp1252"),
        'Day,Step count,Weight\n3/12/25,"8,432",72.5 kg\n3/13/25,"10,250",72.25 kg\n',
        'Date,Steps,Weight\n,,(g)\n"Wed, Mar 12, 2025",8432,72500\n13-Mar-25,1.025E+04,72250\n',
        ",totalSteps,weightKg\n45728,8432.0,72.5\n20250313,10250.0,72.25\n",
        "Body\nDate,Weight,BMI\n2025-03-12,72.5,22\n2025-03-13,72.25,22\n\n"
        "Foods\nDate,Calories In\n2025-03-12,99\n\n"
        "Activities\nDate,Steps\n2025-03-12,8432\n2025-03-13,10250\n",
        "timestamp,type,value,unit,source\n"
        "2025-03-12 08:00,steps,8000,count,watch\n2025-03-12 6:00 PM,steps,432,count,watch\n"
        "2025-03-12 08:00,steps,7000,count,phone\n2025-03-13 08:00,StepCount,10250,,watch\n"
        "2025-03-12 07:00,Body mass,72.5,kg,scale\n2025-03-13 07:00,weight,72.25,kg,scale\n",
    ],
)
def test_every_way_of_saving_gives_the_same_figures(content):
    assert figures(content) == FIGURES


@pytest.mark.parametrize(
    ("header", "cell"),
    [
        *(
            ("sleep", cell)
            for cell in ("7.5", "450", "27000", "7:30", "07:30:00", "7h 30m", "7h30")
        ),
        ("Minutes Asleep", "450"),
        ("Sleep (min)", "450.000"),
        ("sleep_seconds", "27,000"),
        ("Sleep Analysis [Asleep] (hr)", "7,500"),
    ],
)
def test_sleep_in_any_unit(header, cell):
    assert figures(f"date;{header}\n2025-03-12;{cell}") == {"sleep": {"2025-03-12": 7.5}}


def test_sleep_belongs_to_the_day_of_waking():
    woken = {"sleep": {"2025-03-13": 7.5}}
    assert figures("Start Time,Minutes Asleep\n2025-03-12 11:00PM,450") == woken
    assert figures("start,end,sleep\n2025-03-12 23:00,2025-03-13 07:00,7.5") == woken
    stages = (
        "type,startDate,endDate,value\n"
        "SleepAnalysis,2025-03-12 22:00,2025-03-13 08:00,InBed\n"
        "SleepAnalysis,2025-03-12 23:00,2025-03-13 06:30,HKCategoryValueSleepAnalysisAsleepCore"
    )
    assert figures(stages) == woken


def test_a_minimum_is_not_taken_for_the_average():
    content = "Date,Heart Rate [Min] (count/min),Heart Rate [Avg] (count/min)\n2025-03-12,40,70"
    assert figures(content) == {"heart_rate": {"2025-03-12": 70}}


def test_stones_are_kept_as_pounds():
    (figure,) = read("date,weight\n2025-03-12,11 st 4 lb").series["weight"].values()
    assert (figure.value, figure.unit) == (158, "lb")


@pytest.mark.parametrize(
    ("content", "named", "hint", "expected"),
    [
        ("date,steps\n03/04/2025,9", "line 2.*--date-order dmy", {"date_order": "dmy"}, 9),
        ("date,steps\n25-04-03,9\n25-04-04,", "--date-order ymd", {"date_order": "ymd"}, 9),
        ("date,steps\n13/4/2025,\n4/3/2025,9\n4/13/2025,", "some", {"date_order": "mdy"}, 9),
        ("date;sleep\n2025-04-03;7,250", "line 2.*--decimal", {"decimal": "comma"}, 7.25),
        ("date,weight\n2025-04-03,160", "--weight-unit lb", {"weight_unit": "lb"}, 160),
    ],
)
def test_what_is_ambiguous_is_named_and_can_be_settled(content, named, hint, expected):
    with pytest.raises(FileRefused, match=named):
        read(content)
    assert list(figures(content, **hint).values()) == [{"2025-04-03": expected}]


def test_universal_time_falls_on_the_users_day_but_a_plain_date_stays():
    content = "time,steps\n2025-03-13T02:00:00Z,5\n2025-03-15T00:00:00Z,7\n1742176800,9"
    days = figures(content, zone=ZoneInfo("America/Vancouver"))["steps"]
    assert days == {"2025-03-12": 5, "2025-03-15": 7, "2025-03-16": 9}


def test_whatever_is_left_out_is_reported_and_a_blank_is_no_zero():
    content = (
        "date,resting_hr,Max heart rate\n2025-03-10,58\n2025-03-11,580\n2025-03-12,high\n"
        "2025-02-30,57\n2025-03-14,57,5,140\n2025-03-15,,\n2025-03-16,N/A\n2999-01-01,60"
    )
    assert figures(content) == {"resting_heart_rate": {"2025-03-10": 58}}
    assert read(content).notes == [
        "Not read: Max heart rate.",
        "Entries skipped: 1 with an implausible value (first on line 3); "
        "1 with no readable number (first on line 4); 1 with no readable date (first on line 5); "
        "1 with more cells than the header has (first on line 6); "
        "1 with a date in the future or before 1971 (first on line 9).",
    ]


def test_a_day_listed_twice_is_not_doubled():
    assert figures(CLEAN + CLEAN) == FIGURES


def test_an_open_quote_does_not_swallow_rows_in_silence():
    with pytest.raises(FileRefused, match="line 2 is never closed"):
        read('date,steps,note\n2025-03-12,5,"oops\n2025-03-13,6,\n')


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("parcels.csv", "date,carrier,weight\n2025-03-12,Post,12"),
        ("builds.csv", "date,job,steps\n2025-03-12,lint,12"),
        ("ward.csv", "date,patient,heart rate\n2025-03-12,A,60\n2025-03-12,B,70"),
        ("ledger.csv", "date,type,amount\n2025-03-12,rent,900"),
        ("diary.md", "| date | sleep |\n|---|---|\n| 2025-03-12 | 7 |"),
        ("scan.pdf", b"%PDF-1.7\n" + bytes(range(256))),
        ("empty.csv", ""),
    ],
)
def test_other_files_are_left_to_the_documents(name, content):
    assert not read(content, name, is_health=False).is_health


@given(
    st.dates(date(1990, 1, 1), date(2024, 12, 31)).filter(lambda day: day.day > 12),
    st.sampled_from(["%Y/%m/%d", "%d/%m/%Y", "%m-%d-%Y", "%d.%m.%Y", "%A, %d %B %Y", "%b %d, %Y"]),
    st.integers(0, 99_999),
    st.sampled_from(["", ",", ".", " ", "'"]),
)
def test_any_day_and_count_survive_their_spelling(day, spelling, steps, separator):
    count = f"{steps:,}".replace(",", separator)
    assert figures(f"date;steps\n{day:{spelling}};{count}") == {"steps": {str(day): steps}}


@given(st.lists(st.text('0123456789-/.:,;"\n\r hmeTZ+²\0', max_size=24), min_size=4, max_size=4))
def test_any_cells_are_read_or_refused(cells):
    with suppress(FileRefused):
        found = figures(
            "start;steps;sleep;weight\n{0};{1};{2};{3}\n2025-03-12;{1};{2};{3}".format(*cells)
        )
        assert all(0 <= value <= 200_000 for days in found.values() for value in days.values())
