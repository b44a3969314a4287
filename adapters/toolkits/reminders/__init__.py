"""Reminders, and requests on a schedule."""
