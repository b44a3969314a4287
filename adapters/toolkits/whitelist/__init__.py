"""Other servers' tools, fixed commands and files, as far as the whitelist allows."""
