"""Apple's XML, Garmin's JSON, and the archives that they come in."""

import json

import pytest

from adapters.toolkits.health.reading import files
from adapters.toolkits.health.reading.hints import Hints
from core.errors import FileRefused
from tests.adapters.toolkits.health.samples import apple, figures, read, record, stage, zipped

WALK = record("StepCount", "2025-03-12 23:30", 500)
WALKED = {"steps": {"2025-03-12": 500}}
DAYS = [
    {"calendarDate": "2025-03-12", "totalSteps": 9000, "restingHeartRate": 55},
    {"calendarDate": {"date": "Mar 13, 2025 12:00:00 AM"}, "totalSteps": "7,000"},
    {"calendarDate": "2025-03-14", "totalSteps": None},
    {"calendarDate": "2025-03-15", "totalSteps": 0, "includesWellnessData": False},
]
NIGHT = {
    "sleepStartTimestampGMT": "2025-03-11T22:00:00.0",
    "sleepEndTimestampGMT": "2025-03-12T06:00:00.0",
}
GARMIN = {
    "DI_CONNECT/DI-Connect-Aggregator/UDSFile_1.json": json.dumps(DAYS),
    "DI_CONNECT/DI-Connect-Aggregator/UDSFile_2.json": json.dumps(DAYS[:1]),
    "DI_CONNECT/DI-Connect-Wellness/1_sleepData.json": json.dumps(
        [
            NIGHT | {"deepSleepSeconds": 3600, "lightSleepSeconds": 21600, "awakeSleepSeconds": 99},
            NIGHT | {"calendarDate": "2025-03-13", "sleepWindowConfirmationType": "UNCONFIRMED"},
            NIGHT | {"calendarDate": "2025-03-14", "awakeSleepSeconds": 1800},
            {"retro": False},
        ]
    ),
    "DI_CONNECT/DI-Connect-Wellness/1_userBioMetrics.json": json.dumps(
        [{"metaData": {"calendarDate": "2025-03-12T07:00:00.0"}, "weight": {"weight": 72500.0}}]
    ),
    "DI_CONNECT/DI-Connect-Wellness/1_healthStatusData.json": json.dumps(
        [{"calendarDate": "2025-03-12", "metrics": [{"type": "HRV", "value": 48}]}]
    ),
    "DI_CONNECT/DI-Connect-User/user_profile.json": '{"weight": 1}',
}
FROM_GARMIN = {
    "steps": {"2025-03-12": 9000, "2025-03-13": 7000},
    "resting_heart_rate": {"2025-03-12": 55},
    "sleep": {"2025-03-12": 7, "2025-03-14": 7.5},
    "weight": {"2025-03-12": 72.5},
    "hrv": {"2025-03-12": 48},
}


def test_phone_and_watch_are_not_added_nor_is_a_repeated_record():
    morning = record("StepCount", "2025-03-12 08:00", 4000)
    phone = record("StepCount", "2025-03-12 08:01", 4200, source="Phone")
    assert figures(apple(morning, phone, WALK, morning)) == {"steps": {"2025-03-12": 4500}}


def test_a_night_counts_once_on_the_day_of_waking_without_time_awake():
    night = apple(
        stage("InBed", "2025-03-11 21:00", "2025-03-12 08:00", "Phone"),
        stage("AsleepREM", "2025-03-12 00:30", "2025-03-12 06:30"),
        stage("AsleepCore", "2025-03-11 22:00", "2025-03-11 23:30"),
        stage("Awake", "2025-03-11 23:30", "2025-03-12 00:30"),
        stage("AsleepUnspecified", "2025-03-12 01:00", "2025-03-12 02:00"),
        stage("Asleep", "2025-03-11 23:00", "2025-03-12 06:00", "Ring"),
        stage("AsleepCore", "2025-03-12 22:00", "2025-03-13 04:00"),
    )
    assert figures(night) == {"sleep": {"2025-03-12": 7.5, "2025-03-13": 6}}


def test_heart_rate_keeps_its_range_and_weight_its_unit():
    beats = [record("HeartRate", "2025-03-12 08:00", n, unit="count/min") for n in (50, 130, 999)]
    found = read(apple(*beats, record("BodyMass", "2025-03-12 08:00", 160, unit="lb")))
    assert [f[:5] for series in found.series.values() for f in series.values()] == [
        (90, 50, 130, 2, "bpm"),
        (160, 160, 160, 1, "lb"),
    ]
    assert found.notes == ["Entries skipped: 1 with an implausible value."]


@pytest.mark.parametrize(
    "content",
    [
        apple(WALK.replace("Watch", "Ann\x0bs &amp; Bo’s")),
        apple('<WorkoutStatistics startDate="1" startDate="2"/>', WALK),
        apple(WALK, f"<!-- {WALK.replace('500', '7')} -->").encode("utf-16"),
        zipped({"apple_health_export/导出.xml": apple(WALK), "export_cda.xml": "<Clinical/>"}),
    ],
)
def test_apples_own_faults_cost_nothing(content):
    assert figures(content, "export") == WALKED


def test_entities_are_neither_expanded_nor_fetched(tmp_path):
    (other := tmp_path / "other.xml").write_text(record("StepCount", "2025-03-01 08:00", 7))
    dtd = f'<!DOCTYPE HealthData [<!ENTITY n "9"><!ENTITY file SYSTEM "{other.as_uri()}">]>'
    content = apple("&file;", record("StepCount", "2025-03-02 08:00", "&n;"), WALK, dtd=dtd)
    assert figures(content) == WALKED


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (apple(WALK, WALK)[:-40], "breaks off"),
        (apple(WALK.replace('"500"', "500"), WALK), "damaged on line 9"),
        (json.dumps(DAYS, indent=1)[:-9], "damaged on line"),
        (zipped(GARMIN)[:-99], "archive is damaged"),
    ],
)
def test_a_damaged_file_is_not_taken_for_whole(content, cause):
    with pytest.raises(FileRefused, match=cause):
        read(content)


def test_garmin_as_an_archive_and_as_a_folder(tmp_path):
    for name, content in GARMIN.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content)
    assert figures(zipped(GARMIN)) == FROM_GARMIN
    assert files.Reader(Hints()).path(tmp_path).series == read(zipped(GARMIN)).series


def test_a_bad_file_in_an_archive_is_reported_and_the_others_go_on():
    content = zipped({"UDSFile_0.json": "[{", "__MACOSX/._UDSFile_1.json": "\0"} | GARMIN)
    assert figures(content) == FROM_GARMIN
    assert read(content).failures == [("UDSFile_0.json", "Its JSON is damaged on line 1.")]


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_FILES", "_MAX_INDEX_BYTES"])
def test_an_archive_past_a_limit_is_refused(monkeypatch, limit):
    monkeypatch.setattr(files, limit, 5 if limit == "MAX_FILES" else 100)
    with pytest.raises(FileRefused, match=r"at most|limit"):
        read(zipped(GARMIN))


def test_a_word_document_is_no_archive_of_ours():
    assert not read(zipped({"[Content_Types].xml": "", "a.xml": apple(WALK)}), "a.docx").is_health
