"""Reading the settings and the YAML files."""
