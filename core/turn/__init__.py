"""The state, steps and jobs of one turn."""
