"""The terminal, as a client of the HTTP API."""
