"""The agent and the ports it needs. Nothing here does I/O."""
