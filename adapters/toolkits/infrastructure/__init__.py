"""What runs on this machine, what its projects declare, and mending the difference."""
