"""The seam between Sordino and human languages."""
