"""The tools that the agent can use."""
