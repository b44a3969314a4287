"""Finding a value in every table, and cutting it out."""
