"""Real processes under steady load and seeded faults. Run it with ``python -m tests.faults``."""
