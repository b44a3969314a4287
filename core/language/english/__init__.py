"""The rules for reading and writing English."""
