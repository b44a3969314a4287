import argparse
import resource

from bot.wiring.logs import configure_logging
from tests.benchmarks.speed.measures import MEASURES

parser = argparse.ArgumentParser(description="What a turn costs, against an instant fake model.")
parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
parser.add_argument("--names", choices=["model", "rules"], default="model", help="for cpu")
sizes = {"turns": 300, "stored": 1_000_000, "clients": 1000, "soak": 20_000}
for name, default in sizes.items():
    parser.add_argument(f"--{name}", type=int, default=default)
options = parser.parse_args()

# For the idle clients. The gateway inherits it.
_, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 8192), most_files))
configure_logging("error")
for name in options.only:
    MEASURES[name](options)
