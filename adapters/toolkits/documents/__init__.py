"""Answers from a person's own files and from shared folders."""
