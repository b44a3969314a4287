"""What each command of the command line does."""

from bot.config.settings import Settings, load_settings
from bot.wiring.logs import configure_logging

VERDICT_STYLES = {"ok": "green", "warn": "yellow", "fail": "bold red"}


def prepare(*, quiet: bool = False) -> Settings:
    """What every command starts with. A quiet one logs only warnings, unless told otherwise."""
    settings = load_settings()
    level = "warning" if quiet and settings.log_level == "info" else settings.log_level
    configure_logging(level, as_json=settings.log_format == "json")
    return settings
