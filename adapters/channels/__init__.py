"""Where messages come from and replies return to."""
