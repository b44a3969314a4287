"""REST services that the operator declares in YAML."""
