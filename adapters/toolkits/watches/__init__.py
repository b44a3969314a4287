"""Watches, which stay quiet until something happens, and the morning briefing."""
