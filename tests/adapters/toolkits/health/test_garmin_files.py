"""Garmin Connect's reports, and the FIT files of its watches."""

import struct
from datetime import datetime
from pathlib import Path

import pytest
from fitdecode.utils import compute_crc

from core.errors import FileRefused
from tests.adapters.toolkits.health.samples import figures, read, zipped

SLEEP = (
    "Sleep Score 7 Days,Score,Resting Heart Rate,HRV Status,Duration,Sleep Need,Bedtime,Wake Time\n"
    "2025-02-16,71,53,41,7h 45min,8h 0min,10:50 PM,6:45 AM\n"
)
WEIGHT = 'Time,Weight,BMI,\n" Feb 16, 2025",\n7:02 AM,72.5 kg,23,\n9:10 PM,73.5 kg,23,\n'
DAY = "2025-02-16"


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("Steps (1).csv", "\ufeff,Actual,Goal\n02/16/2025,8200,7510", {"steps": {DAY: 8200}}),
        ("Schritte.csv", ",Tatsächlich,Ziel\n16.02.2025,8200,7510", {"steps": {DAY: 8200}}),
        ("Floors Climbed.csv", ",Actual,Goal\n02/16/2025,12,10", {}),
        ("report.csv", SLEEP, {"resting_heart_rate": {DAY: 53}, "sleep": {DAY: 7.75}}),
        ("Weight.csv", WEIGHT, {"weight": {DAY: 73}}),
    ],
)
def test_a_report_is_read_as_its_title_or_name_says(name, content, expected):
    assert figures(content, name) == expected


def test_a_days_monitoring_file():
    content = (Path(__file__).parent / "wellness.zip").read_bytes()

    assert figures(content, "2025-01-14.zip") == {
        "heart_rate": {"2025-01-14": 74},
        "steps": {"2025-01-14": 6600},
        "resting_heart_rate": {"2025-01-14": 54},
    }


def stamp(clock):
    return int(datetime.fromisoformat(f"2025-02-{clock}+00:00").timestamp()) - 631_065_600


def fit(kind, *messages):
    """Each message is its number, and its fields by theirs: bytes, or else 32 bits."""
    body = b""
    for number, fields in ((0, {0: bytes([kind])}), *messages):
        values = [v if isinstance(v, bytes) else struct.pack("<I", v) for v in fields.values()]
        body += struct.pack("<BBBHB", 0x40, 0, 0, number, len(fields))
        for field, value in zip(fields, values, strict=True):
            body += bytes([field, len(value), 0x86 if len(value) == 4 else 2])
        body += b"\0" + b"".join(values)
    content = struct.pack("<BBHI4s", 12, 32, 2100, len(body), b".FIT") + body
    return content + struct.pack("<H", compute_crc(content))


def monitoring(*readings):
    """Of a watch that is five hours behind universal time."""
    return fit(32, (103, {253: stamp("16 12:00"), 0: stamp("16 07:00")}), *readings)


def steps(clock, activity, count):
    # As watches write it: the activity shares a byte with its intensity.
    return 55, {253: stamp(clock), 3: count, 24: bytes([activity | 3 << 5])}


def pulse(clock, rate):
    return 55, {253: stamp(clock), 27: bytes([rate])}


def test_the_files_of_one_day_are_added_up_in_the_watchs_own_time():
    morning = monitoring(steps("16 13:00", 6, 900), pulse("16 13:00", 60), pulse("16 13:01", 0))
    running, cycling = steps("16 23:00", 1, 2000), steps("16 23:30", 2, 700)
    evening = monitoring(running, cycling, pulse("17 03:00", 80), steps("17 05:00", 6, 4000))
    files = {"1.fit": morning, "2.FIT": evening, "run.fit": fit(4), "cut.fit": evening[:-9]}

    assert figures(zipped(files), "a.zip") == {"heart_rate": {DAY: 70}, "steps": {DAY: 6000}}
    assert [name for name, _ in read(zipped(files), "a.zip").failures] == ["cut.fit"]


def test_a_workouts_file_is_no_days_figure():
    with pytest.raises(FileRefused, match="workouts"):
        read(fit(4, pulse("16 13:00", 160)), "run.fit")
