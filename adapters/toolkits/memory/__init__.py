"""Facts that a person asks to be remembered."""
