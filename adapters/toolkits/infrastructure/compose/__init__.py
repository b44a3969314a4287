"""Reading Compose projects, and remembering where each value is written."""
