"""Matching a message with the entries of an FAQ."""
