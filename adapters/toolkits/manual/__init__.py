"""Sordino's own manual."""
