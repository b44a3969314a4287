"""One package for each kind of outside thing."""
