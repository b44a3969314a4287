"""The peak memory and the time of ``sordino health import`` on a large Apple export.

python -m tests.benchmarks.health_import [MEGABYTES]
"""

import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from xml.parsers import expat

import psutil

from tests.adapters.toolkits.health.samples import apple, record, stage

DAYS = 3650
LIMIT_MB = 300
DEVICE = (
    ' device="&lt;&lt;HKDevice: 0x2835&gt;, name:Apple Watch, model:Watch, software:11.2&gt;"/>'
)


def one_day(size: int) -> str:
    """About so many bytes, with TODAY and EVE in place of the dates."""
    records = [
        record("RestingHeartRate", "TODAY 00:00", 58, unit="count/min"),
        record("BodyMass", "TODAY 07:00", 72.5, unit="kg", source="Scale"),
        record("HeartRateVariabilitySDNN", "TODAY 03:00", 45, unit="ms"),
        stage("AsleepCore", "EVE 23:00", "TODAY 00:00"),
        *(stage("AsleepDeep", f"TODAY 0{h}:00", f"TODAY 0{h}:50") for h in range(7)),
    ]
    size -= sum(map(len, records))
    while size > 0:
        at = "TODAY {:02}:{:02}".format(*divmod(len(records) // 5 % 1440, 60))
        more = [
            *(record("HeartRate", at, beats, unit="count/min") for beats in (62, 95)),
            *(record("StepCount", at, 20, source=source) for source in ("Watch", "Phone")),
            record("ActiveEnergyBurned", at, 0.4, unit="kcal"),
        ]
        records += [text.replace("/>", DEVICE) for text in more]
        size -= sum(map(len, records[-5:]))
    return "\n".join(records) + "\n"


def write_export(path: Path, megabytes: int) -> None:
    start, end = apple("RECORDS", dtd="").split("RECORDS")
    pattern, today = one_day(megabytes * 2**20 // DAYS), datetime.now(UTC).date()
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("export.xml", "w", force_zip64=True) as xml,
    ):
        xml.write(start.encode())
        for day in map(date.fromordinal, range(today.toordinal() - DAYS, today.toordinal())):
            eve = day - timedelta(days=1)
            xml.write(pattern.replace("TODAY", str(day)).replace("EVE", str(eve)).encode())
        xml.write(end.encode())


def measure(folder: Path, megabytes: int) -> float:
    write_export(path := folder / "export.zip", megabytes)
    began = time.process_time()
    with zipfile.ZipFile(path) as archive, archive.open("export.xml") as xml:
        parser = expat.ParserCreate()
        parser.StartElementHandler = lambda _tag, _fields: None
        parser.ParseFile(xml)
        size = xml.tell() / 2**20
    bare = time.process_time() - began

    command = [Path(sys.executable).with_name("sordino"), "health", "import", path]
    environment = {"SORDINO_HOME": str(folder / str(megabytes))}
    process = psutil.Popen(
        [*command, "--user", "api:ana"], cwd=folder, env=environment, stdout=subprocess.PIPE
    )
    # Of the command and its reader together.
    peak, times = 0, {}
    while process.poll() is None:
        with suppress(psutil.Error):
            both = (process, *process.children())
            peak = max(peak, sum(p.memory_info().rss for p in both) / 2**20)
            times |= {p.pid: sum(p.cpu_times()[:2]) for p in both}
        time.sleep(0.05)
    report, seconds = process.stdout.read().decode(), sum(times.values())
    assert process.returncode == 0
    assert f"{6 * DAYS:,} new" in report, report
    print(
        f"{size:,.0f} MB: peak {peak:.0f} MB, {seconds:.0f} s, {seconds / bare:.1f} x a bare parse"
    )
    return peak


def main() -> None:
    megabytes = int(sys.argv[1]) if len(sys.argv) > 1 else 1024
    with tempfile.TemporaryDirectory() as folder:
        small, large = (measure(Path(folder), size) for size in (megabytes // 10, megabytes))
    print(f"Ten times the export takes {large / small:.2f} times the memory.")
    sys.exit(large >= LIMIT_MB)


if __name__ == "__main__":
    main()
