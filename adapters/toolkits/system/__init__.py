"""The clock, and Sordino's view of its own health."""
