"""From exports and tables to a figure for each day."""
