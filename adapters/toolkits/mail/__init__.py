"""Searching, reading, drafting and sending a person's e-mail."""
