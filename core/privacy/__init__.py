"""The boundary between real values and what a model sees."""
