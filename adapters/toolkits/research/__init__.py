"""Searching the web through SearXNG, and reading a page."""
