"""What a turn costs. Run it with ``python -m tests.benchmarks.speed``."""
