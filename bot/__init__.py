"""Settings, wiring, the gateway, the command line and the web pages."""
