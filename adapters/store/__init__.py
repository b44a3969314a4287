"""The SQL database: every table, and the queries on it."""
