"""The tools, a module for each scope."""
