"""The recipes of the weights that the library ships. It is not part of the wheel."""
