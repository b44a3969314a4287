"""Declaring tools, and the one guard that every call passes."""
