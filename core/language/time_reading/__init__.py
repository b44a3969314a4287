"""One reader of times and periods for every language: a grammar, and a table of words each."""
