"""Small exports, and reading them."""

import io
import zipfile

from adapters.toolkits.health.reading.files import Reader
from adapters.toolkits.health.reading.hints import Hints

BROKEN_DTD = (
    "<!DOCTYPE HealthData [\n<!ELEMENT HealthData (Record*)>\n<!ATTLIST Record\n<!ELEMENT>\n]>"
)


def record(kind, start, value, *, end=None, unit="count", source="Watch"):
    family = "Category" if kind == "SleepAnalysis" else "Quantity"
    return (
        f'<Record type="HK{family}TypeIdentifier{kind}" sourceName="{source}" unit="{unit}" '
        f'startDate="{start}:00 -0500" endDate="{end or start}:00 -0500" value="{value}"/>'
    )


def stage(name, start, end, source="Watch"):
    value = f"HKCategoryValueSleepAnalysis{name}"
    return record("SleepAnalysis", start, value, end=end, source=source)


def apple(*records, made="2025-04-01 09:00", dtd=BROKEN_DTD):
    start = f'<?xml version="1.0" encoding="UTF-8"?>\n{dtd}\n<HealthData locale="en_US">'
    return "\n".join([start, f'<ExportDate value="{made}:00 -0500"/>', *records, "</HealthData>"])


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def read(content, name="file.csv", **hints):
    data = content if isinstance(content, bytes) else content.encode()
    return Reader(Hints(**hints)).stream(name, io.BytesIO(data))


def figures(content, name="file.csv", **hints):
    """Each metric's values by day."""
    return {
        metric: {str(day): figure.value for (day, _), figure in series.items()}
        for metric, series in read(content, name, **hints).series.items()
    }
