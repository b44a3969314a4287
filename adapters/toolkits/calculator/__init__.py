"""Arithmetic on numbers and on dates."""
