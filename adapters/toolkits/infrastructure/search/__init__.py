"""The filter: searches the machine's resources by a query in plain words."""
