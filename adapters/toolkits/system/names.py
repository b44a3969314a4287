"""The built-in tools' names, for checks that should not load the tools."""

BUILT_IN = ("get_current_datetime", "run_self_diagnostic")
