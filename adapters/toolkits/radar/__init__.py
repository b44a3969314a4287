"""Briefings from the operator's RSS and Atom feeds."""
