"""The process that serves the channels and the pages."""
