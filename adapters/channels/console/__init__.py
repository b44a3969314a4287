"""The operators' console: the JSON behind its page."""
