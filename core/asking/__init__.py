"""Prompting the model, and reading its reply."""
