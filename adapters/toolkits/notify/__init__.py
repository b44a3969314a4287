"""Sending a message to a Telegram chat."""
