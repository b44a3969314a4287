"""The sentence model, which turns text into vectors."""
