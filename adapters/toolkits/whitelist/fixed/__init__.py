"""Commands and files that the operator names exactly. They take no arguments."""
