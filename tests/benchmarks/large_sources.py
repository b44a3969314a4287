"""What a large site and a large workbook cost, beside a tenth of each.

    python -m tests.benchmarks.large_sources [--pages N] [--rows N] [--embedded-rows N]

Each is read in a process of its own. The site goes through `sordino docs add`, with the real
sentence model. The workbook is an upload, whose embeddings are left to a worker's chore, and then
goes through `sordino docs add`, which embeds each row. A size of 0 leaves that part out.
The time is the CPU time of that process and its readers, and the memory is their peak together.
Both are counted from when the model is loaded, so that the start does not flatter the ratios.
"""

import argparse
import gc
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import openpyxl
import psutil

from tests.fakes.site import FakeSite

MOST_RATIO = 12
THINGS = ("fern", "ivy", "palm", "cactus", "orchid", "lily", "rose")


def serve_site(site: FakeSite, pages: int) -> str:
    menu = "".join(f'<li><a href="/p/{n}">Plant {n}</a></li>' for n in range(20))
    for n in range(pages):
        text = f"<h1>Plant {n}</h1><p>This {THINGS[n % 7]} costs {n % 90} euros.</p>"
        site.serve(f"/p/{n}", f"<title>Plant {n}</title><nav>{menu}</nav><main>{text}</main>")
    entries = "".join(f"<url><loc>{site.url}/p/{n}</loc></url>" for n in range(pages))
    site.serve("/sitemap.xml", f"<urlset>{entries}</urlset>", "application/xml")
    return f"{site.url}/sitemap.xml"


def write_workbook(path: Path, rows: int) -> str:
    sheet = (book := openpyxl.Workbook()).active
    sheet.append(["No", "Plant", "Price"])
    for n in range(rows):
        sheet.append([n, THINGS[n % 7], n % 90])
    book.save(path)
    return str(path)


def upload(database, cache: Path, path: Path) -> None:
    from adapters.library.index import Library
    from adapters.store.persons import person_for
    from adapters.toolkits.documents.uploads import take_in
    from core.identity import Identity, Role
    from core.messages import Upload
    from core.tools.context import ToolContext

    def show(description) -> None:
        print(f"{description.values['percent']:3}%", file=sys.stderr)

    with database.write() as connection:
        person = person_for(database, connection, Identity("api", "ana"))
    context = ToolContext("run", Role.MEMBER, person=person, show_progress=show)
    with path.open("rb") as file:
        sent = Upload(id="1", name=path.name, size=path.stat().st_size)
        print(take_in(Library(database, cache), context, sent, file).report.partition(". ")[0])


def add(source: str, is_upload: bool) -> None:
    """In the measured process. It waits for its parent before the work."""
    from adapters.embedding.model import Embedder
    from bot.cli import documents
    from bot.wiring.backends import open_database
    from bot.wiring.configuration import load_settings

    database = open_database(settings := load_settings())
    Embedder(settings.sordino_cache).embed(["Warm up."])
    gc.collect()
    input("ready\n")
    if is_upload:
        upload(database, settings.sordino_cache, Path(source))
    else:
        documents.add(settings, [source])


def measure(folder: Path, source: str, is_upload: bool = False) -> tuple[float, float]:
    home, root = tempfile.mkdtemp(dir=folder), str(Path(__file__).parents[2])
    with tempfile.TemporaryFile("w+") as shown:
        process = psutil.Popen(
            [
                sys.executable,
                "-c",
                f"from {__spec__.name} import add; add({source!r}, {is_upload})",
            ],
            cwd=home,
            env=os.environ | {"SORDINO_HOME": home, "PYTHONPATH": root},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=shown,
            text=True,
        )
        while process.stdout.readline() not in ("ready\n", ""):
            pass
        idle_seconds, idle_bytes = sum(process.cpu_times()[:2]), process.memory_info().rss
        print(file=process.stdin, flush=True)
        peak, times = 0, {}
        while process.poll() is None:
            with suppress(psutil.Error):
                family = (process, *process.children())
                peak = max(peak, sum(p.memory_info().rss for p in family))
                times |= {p.pid: sum(p.cpu_times()[:2]) for p in family}
            time.sleep(0.1)
        shown.seek(0)
        steps = {line[:4] for line in shown if line[3:4] == "%"}
    assert process.returncode == 0
    seconds, megabytes = sum(times.values()) - idle_seconds, (peak - idle_bytes) / 2**20
    result = process.stdout.read().rpartition(": ")[2].strip()
    print(f"  {result}: {seconds:.1f} s, {megabytes:.0f} MB, {len(steps)} steps of progress")
    assert len(steps) > 1
    return seconds, megabytes


def compare(name: str, small: tuple[float, float], large: tuple[float, float]) -> bool:
    time_ratio, memory_ratio = (big / little for little, big in zip(small, large, strict=True))
    print(
        f"{name}: {time_ratio:.1f} times the time of a tenth, {memory_ratio:.1f} times the memory"
    )
    return max(time_ratio, memory_ratio) <= MOST_RATIO


def main() -> None:
    parser = argparse.ArgumentParser()
    for option, size in (("--pages", 2_000), ("--rows", 50_000), ("--embedded-rows", 50_000)):
        parser.add_argument(option, type=int, default=size)
    sizes = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, FakeSite() as site:
        folder, passed = Path(name), []
        if pages := sizes.pages:
            costs = (measure(folder, serve_site(site, n)) for n in (pages // 10, pages))
            passed.append(compare(f"{pages:,} pages", *costs))
        for rows, is_upload in ((sizes.rows, True), (sizes.embedded_rows, False)):
            books = (write_workbook(folder / f"{n}.xlsx", n) for n in (rows // 10, rows))
            costs = (measure(folder, book, is_upload) for book in books)
            name = f"{rows:,} rows, {'uploaded' if is_upload else 'embedded'}"
            passed += [compare(name, *costs)] if rows else []
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
