import argparse
import contextlib
import io
import statistics
import sys
import tempfile
from pathlib import Path

from tests.faults.trial import Trial

parser = argparse.ArgumentParser(description="Sordino under steady load and seeded faults.")
parser.add_argument("--database", choices=["sqlite", "postgresql"], default=Trial.database)
parser.add_argument("--without", choices=["fence", "dedupe"], help="take out a safeguard")
parser.add_argument("--kinds", nargs="*", default=(), help="such as kill_worker flush_redis")
for name in ("messages", "faults", "seed", "rate", "users"):
    parser.add_argument(f"--{name}", type=int, default=getattr(Trial, name))

folder = Path(tempfile.mkdtemp(prefix="sordino-faults-"))
trial = Trial(**vars(parser.parse_args()))
print(f"{trial}\nLogs are in {folder}", flush=True)
with contextlib.redirect_stdout(io.StringIO()):
    verdict, faults = trial.run(folder)

print(f"Faults: {faults.count.total()} {dict(sorted(faults.count.items()))}")
print(f"Wake-ups flushed: {faults.flushed_wakeups}")
if waits := faults.takeover_seconds:
    print(f"A killed worker's turns were taken up in {statistics.median(waits):.1f} s (median),")
    print(f"and at worst in {max(waits):.1f} s.")
for what, count in sorted((+verdict.seen).items()):
    print(f"{what}: {count}")
print(f"Broken promises: {dict(verdict.broken) or 'none'}")
sys.exit(bool(verdict.broken))
