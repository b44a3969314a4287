"""The radar: what is new in the operator's RSS, Atom and JSON feeds."""
