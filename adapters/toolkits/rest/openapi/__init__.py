"""Makes REST tools of the operations in an OpenAPI description."""
