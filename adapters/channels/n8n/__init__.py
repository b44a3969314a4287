"""The n8n webhook and its callbacks."""
