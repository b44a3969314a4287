"""The generator of the OpenAPI file that the gateway serves."""
