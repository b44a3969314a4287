"""Reading and writing notes in an Obsidian vault."""
