"""The masking proxy: it stands between another program's agent and its model provider."""
