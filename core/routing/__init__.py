"""Deciding which few tools a message needs."""
