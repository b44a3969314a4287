"""The colours of a check's verdict."""

VERDICT_STYLES = {"ok": "green", "warn": "yellow", "fail": "bold red"}
