"""``init``: a few questions, each checked as ``doctor`` would check it, and then ``.env``."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import TypeAlias
from zoneinfo import ZoneInfo

from adapters.channels.n8n.spec import N8nOptions
from adapters.channels.websocket.options import WidgetSettings
from adapters.toolkits.weather.spec import SPEC as WEATHER
from bot.cli.init_dialog import NOTHING, Dialog
from bot.cli.init_file import Draft
from bot.cli.init_model import ask_model
from bot.cli.init_telegram import ask_telegram
from bot.config.home import new_secret
from bot.gateway.listening import local_url
from bot.wiring.agent import agent_options
from bot.wiring.configuration import load_settings
from core.checks import Check
from core.errors import SetupError

_OPEN_METEO = "https://api.open-meteo.com"

Step: TypeAlias = Callable[[Dialog, Draft], Check | None]
"""Asks, and checks. None if the part is off. Raises SetupError for an answer that is not valid."""


def ask_for_settings() -> bool:
    return init(Path(".env"))


def init(path: Path) -> bool:
    """Returns whether the file was written."""
    dialog, draft = Dialog(), Draft(path)
    steps: dict[str, Step] = {
        "Model": ask_model,
        "Telegram": ask_telegram,
        "Widget": _ask_widget,
        "n8n": _ask_n8n,
        "Time zone": _ask_zone,
        "Weather": _ask_weather,
    }
    dialog.say(f"This {'changes' if path.exists() else 'writes'} {path.absolute()}.", "bold")
    dialog.say(f"Enter takes what is in brackets, {NOTHING} clears it, and Ctrl-C writes nothing.")
    try:
        failed = []
        for number, (title, step) in enumerate(steps.items(), 1):
            dialog.heading(f"{number}/{len(steps)}  {title}")
            if not _settle(step, dialog, draft):
                failed.append(title)
    except (KeyboardInterrupt, EOFError):
        dialog.say("\nStopped. Nothing was written.")
        return False
    draft.save()
    _conclude(dialog, draft, failed)
    return True


def _settle(step: Step, dialog: Dialog, draft: Draft) -> bool:
    """False if the user goes on although the check fails."""
    fault = ""
    while True:
        try:
            check = step(dialog, draft)
        except SetupError as error:
            # No going on with it: Sordino would refuse to start.
            mend = f"If that is not asked here, press Ctrl-C and correct it in {draft.path}."
            dialog.report(Check("settings", "fail", str(error), mend * (str(error) == fault)))
            fault = str(error)
            continue
        if check:
            dialog.report(check)
        if check is None or check.verdict != "fail":
            return True
        if not dialog.confirm("Try again? With n, these answers are kept", default=True):
            return False


def _ask_widget(dialog: Dialog, draft: Draft) -> Check | None:
    known = draft["WIDGET_ORIGINS"]
    if not dialog.confirm("Put a chat bubble on a website?", default=bool(known)):
        draft["WIDGET_ORIGINS"] = ""
        return None
    dialog.hint("Such as shop.example.com or http://localhost:3000. Put commas between several.")
    if (typed := dialog.ask("The site", known)) != known:
        hosts = typed.replace(",", " ").split()
        draft["WIDGET_ORIGINS"] = ",".join(h if "://" in h else f"https://{h}" for h in hosts)
    if not (sites := draft.settings("WIDGET_ORIGINS").options(WidgetSettings).origins):
        raise SetupError("No site was given.")
    return Check("widget", "ok", f"The widget is on for {', '.join(sites)}.")


def _ask_n8n(dialog: Dialog, draft: Draft) -> Check | None:
    has_token = draft.has("N8N_SERVICE_TOKEN")
    if not dialog.confirm("Let n8n workflows call Sordino?", default=has_token):
        draft["N8N_SERVICE_TOKEN"] = ""
        return None
    if not has_token:
        draft["N8N_SERVICE_TOKEN"] = new_secret()
    dialog.hint("Replies to long runs are posted back to n8n, such as at http://127.0.0.1:5678.")
    known = draft["CALLBACK_ALLOWED_URLS"]
    draft["CALLBACK_ALLOWED_URLS"] = dialog.ask("Its address, if you want that", known)
    origins = (
        draft.settings("N8N_SERVICE_TOKEN", "CALLBACK_").options(N8nOptions).callback_allowed_urls
    )
    callbacks = f"callbacks may go to {', '.join(origins)}" if origins else "no callbacks"
    return Check("n8n", "ok", f"The webhook is on, with a token of its own; {callbacks}.")


def _ask_zone(dialog: Dialog, draft: Draft) -> Check:
    dialog.hint("For reminders and dates. A zone or its city, such as Europe/Lisbon or Tokyo.")
    usual = draft["SORDINO_TIMEZONE"] or agent_options(draft.settings()).time_zone
    draft["SORDINO_TIMEZONE"] = dialog.ask("Time zone", usual)
    zone = agent_options(draft.settings("SORDINO_TIMEZONE")).time_zone
    if draft["SORDINO_TIMEZONE"]:
        draft["SORDINO_TIMEZONE"] = zone
    return Check("time", "ok", f"It is {datetime.now(ZoneInfo(zone)):%H:%M} in {zone}.")


def _ask_weather(dialog: Dialog, draft: Draft) -> Check | None:
    known = draft["OPEN_METEO_URL"]
    dialog.hint("Places are sent to Open-Meteo. Its public service is for non-commercial use.")
    if not dialog.confirm("Give weather forecasts?", default=bool(known)):
        draft["OPEN_METEO_URL"] = ""
        return None
    draft["OPEN_METEO_URL"] = dialog.ask("Address", known or _OPEN_METEO)
    (check,) = WEATHER.check(draft.settings("OPEN_METEO_").options(WEATHER.options))
    # To the doctor it is a warning, as the rest works without it. Here it is worth another try.
    return check if check.verdict == "ok" else Check(check.name, "fail", check.finding, check.mend)


def _conclude(dialog: Dialog, draft: Draft, failed: list[str]) -> None:
    dialog.heading(f"Wrote {draft.path}, which only you can read")
    if failed:
        dialog.report(Check("init", "warn", f"Still to mend: {', '.join(failed)}."))
    if names := ", ".join(draft.overridden()):
        finding = f"Your shell sets {names}, and the shell wins over {draft.path}."
        dialog.report(Check("init", "warn", finding, "Unset it there."))
    try:
        settings = load_settings(draft.path)
    except SetupError as error:
        dialog.report(Check("settings", "fail", str(error), "Correct that before you start."))
    else:
        url = local_url(settings.sordino_host, settings.sordino_port)
        if settings.options(WidgetSettings).origins:
            dialog.say("  On your site, with the address at which visitors reach Sordino:")
            dialog.say(f'    <script src="{url}/widget.js" async></script>')
        if settings.options(N8nOptions).n8n_service_token:
            dialog.say(f"  In n8n, post to {url}/v1/integrations/n8n/webhook")
            dialog.say(f"    with the bearer token N8N_SERVICE_TOKEN from {draft.path}.")
    dialog.heading("Next, in this folder")
    dialog.say("  sordino up      starts it, and prints the links to the chat and the console")
    dialog.say("  sordino doctor  checks everything again")
