"""Building the program's parts from its configuration."""
