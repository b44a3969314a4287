"""Real exports hold figures that look like the day's and are not."""

import json

import pytest

from core.errors import FileRefused
from tests.adapters.toolkits.health.samples import apple, figures, read, record


def walk(start, end, steps, source):
    day = "2025-03-18"
    return record("StepCount", f"{day} {start}", steps, end=f"{day} {end}", source=source)


@pytest.mark.parametrize(
    ("watch", "phone", "total"),
    [
        (["07:00 08:00 3000", "09:00 09:30 1200"], ["07:00 08:00 3000", "15:00 17:00 5400"], 9600),
        (["07:00 08:00 3000"], ["07:30 08:30 3000"], 4500),
        (["07:01 07:02 500", "07:05 07:06 480"], ["07:00 07:10 1000", "12:00 12:10 70"], 1070),
        (["07:00 08:00 3000"], ["00:00 23:59 8000"], 8000),
    ],
)
def test_a_time_that_two_devices_recorded_counts_once_and_the_others_add_up(watch, phone, total):
    walks = [walk(*w.split(), "Watch") for w in watch] + [walk(*w.split(), "Phone") for w in phone]

    assert figures(apple(*walks)) == {"steps": {"2025-03-18": total}}


@pytest.mark.parametrize(
    "bad",
    [
        '<Record type="BodyFat" Scale Firmware Level="7" value="0.24"/>',
        '<Record type="BodyFat" a b="7">\n<MetadataEntry key="a" value="1"/>\n</Record>',
        '<Record type="BodyFat" sourceName="Ann\'s "Scale" & Co" device="<<HKDevice: 0x1>, a>"/>',
        record("RestingHeartRate", "2025-02-04 07:00", 99).replace(" unit", ' Level 2="7" unit'),
        '<Workout a="1" a="2"/>' * 120 + '<Record type="BodyFat" a b="7">\n</Record>',
    ],
    ids=["spaces", "with children", "bare signs", "of a metric", "after many harmless"],
)
def test_a_record_that_is_not_xml_is_skipped_alone(bad):
    first, last = (record("RestingHeartRate", f"2025-02-0{n} 07:00", 60 + n) for n in (3, 5))
    content = apple(first, bad, last).replace('unit="count"', 'unit="count/min"')

    assert figures(content) == {"resting_heart_rate": {"2025-02-03": 63, "2025-02-05": 65}}
    assert read(content).notes == ["Entries skipped: 1 with damaged XML."]


def test_garmins_resting_rate_is_the_days_and_not_the_weeks():
    day = {"calendarDate": "2025-09-08", "restingHeartRate": 55, "currentDayRestingHeartRate": 66}

    assert figures(json.dumps([day])) == {"resting_heart_rate": {"2025-09-08": 66}}


@pytest.mark.parametrize(
    "content",
    [
        'Activity Type,Date,Time,Avg HR,Steps\nRunning,2025-03-06 17:12,00:30,152,"4,980"',
        "Aktivitätstyp;Datum;Zeit;Ø Herzfrequenz;Schritte\nLaufen;2025-03-06;00:30:20;152;4980",
        "Date,Workout,Duration,Heart rate\n2025-03-06,Swim,30,140",
        "Date,Avg Pace,Steps\n2025-03-06,6:10,4980",
    ],
)
def test_a_list_of_workouts_gives_no_daily_figures(content):
    with pytest.raises(FileRefused, match="lists workouts"):
        read(content)
    assert not read(content, is_health=False).is_health


def test_daily_figures_beside_workouts_are_still_read():
    diary = "Date,Steps,Workout\n2025-03-06,9000,Yoga\n"
    workouts = "\nDate,Activity type,Steps\n2025-03-07,Run,4980\n"

    assert figures(diary + workouts) == {"steps": {"2025-03-06": 9000}}


@pytest.mark.parametrize(("weight", "unit"), [(118, "lb"), (92.5, "lb"), (11.5, "st")])
def test_a_weight_that_fits_two_units_is_asked_about(weight, unit):
    with pytest.raises(FileRefused, match=f"--weight-unit {unit}"):
        read(f"date,weight\n2025-03-12,{weight}")
