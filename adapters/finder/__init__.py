"""Finding the sentence of a text that answers a message, if any does."""
