"""Sordino's tools, offered to other agents."""
