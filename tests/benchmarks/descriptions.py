"""How many operations of real OpenAPI descriptions can be offered, and how large their schemas are.

Usage: python -m tests.benchmarks.descriptions FILE…
"""

import statistics
import sys
import time
from collections import Counter
from pathlib import Path

from adapters.toolkits.rest.openapi.declaring import declare
from adapters.toolkits.rest.openapi.description import Description, Unusable
from adapters.toolkits.rest.openapi.entry import ApiEntry
from adapters.toolkits.rest.openapi.operations import operations_of
from core.jsontypes import compact


def measure(file, causes):
    began = time.process_time()
    operations = operations_of(description := Description(file))
    seconds, sizes, trimmed = time.process_time() - began, [], 0
    for operation in operations:
        key = operation.route
        entry = ApiEntry(name="api", openapi=file, base_url="https://api.invalid", operations=[key])
        try:
            declared = declare(description, operation, entry, key)
        except Unusable as error:
            causes[str(error)] += 1
        else:
            sizes.append(len(compact(declared.declaration.parameters)))
            trimmed += bool(declared.left_out)
    print(
        f"{file}: {Path(file).stat().st_size / 1e6:.1f} MB, read in {seconds:.1f} s; "
        f"{len(sizes):,} of {len(operations):,} offered, {trimmed:,} with arguments left out; "
        f"schema median {statistics.median(sizes):,.0f}, largest {max(sizes):,}",
        flush=True,
    )


if __name__ == "__main__":
    found = Counter()
    for name in sys.argv[1:]:
        measure(name, found)
    for cause, count in found.most_common():
        print(f"{count:5} {cause}")
