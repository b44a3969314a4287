"""``ask``, ``chat`` and ``mcp``: through a running gateway, or one started for the occasion."""

import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated

import typer

from adapters.fields import reveal
from bot.cli.terminal import TerminalClient, is_gateway
from bot.config.fingerprint import RESTART, difference_in
from bot.config.home import Home
from bot.config.settings import Settings
from bot.config.textfiles import read_input
from bot.gateway.listening import local_url
from bot.wiring.configuration import fingerprint
from core.errors import SordinoError
from core.runs import Status

_User = Annotated[str | None, typer.Option(help="Speak as api:USER, not as api:operator.")]
_FAREWELLS = ("/quit", "/exit")


def ask(
    settings: Settings,
    text: Annotated[list[str], typer.Argument(help="The question, or - to read it from stdin.")],
    user: _User = None,
    session: Annotated[str | None, typer.Option(help="Keep history under this name.")] = None,
) -> bool:
    question = read_input(None) if text == ["-"] else " ".join(text)
    if not question.strip():
        raise SordinoError('The question is empty. Try: sordino ask "What day is it?"')
    with _connected(settings) as client:
        run = client.ask(question, user, session or uuid.uuid4().hex)
    return run.status == Status.DONE


def chat(
    settings: Settings,
    user: _User = None,
    session: Annotated[str, typer.Option(help="The conversation to go on with.")] = "terminal",
) -> None:
    with _connected(settings) as client, suppress(EOFError, KeyboardInterrupt):
        interactive = sys.stdin.isatty()
        if interactive:
            with suppress(ImportError):
                import readline  # noqa: F401  Importing it gives input() line editing.
            _tell("Type a message, /help for commands, or /quit.")
        while (text := input("> " if interactive else "")).strip() not in _FAREWELLS:
            try:
                if text.strip():
                    client.ask(text, user, session)
            except SordinoError as error:
                _tell(str(error))


def mcp(settings: Settings) -> None:
    from adapters.channels.mcp.stdio import serve_stdio

    if not settings.enable_legacy_extensions:
        raise SordinoError("MCP is switched off. Remove ENABLE_LEGACY_EXTENSIONS=false.")
    with _connected(settings, reveal(settings.sordino_mcp_key)) as client:
        serve_stdio(client.url, client.key)


@contextmanager
def _connected(settings: Settings, key: str | None = None) -> Iterator[TerminalClient]:
    home = Home(settings)
    if client := _running_gateway(settings, home, key or home.known_api_key()):
        if why := client.why_not_ready():
            _tell(f"The gateway is not ready. {why} See `sordino doctor`.")
        if names := client.differences(fingerprint(settings)):
            _tell(f"Warning: {difference_in(names)} The running one answers. {RESTART}")
        yield client
        return

    from bot.cli.stack import running
    from bot.wiring.configuration import load_config

    _tell("No Sordino is running; starting one for now.")
    # Unseen from outside, and taking no messages from Telegram that it would then abandon.
    local = {"sordino_host": "127.0.0.1", "sordino_port": 0}
    private = settings.without("TELEGRAM_BOT_TOKEN").model_copy(update=local)
    config = load_config(settings)
    with running(config, gateway=private, worker=settings) as stack:
        _tell(stack.banner[0])
        yield TerminalClient(stack.url, key or home.api_key())


def _running_gateway(settings: Settings, home: Home, key: str | None) -> TerminalClient | None:
    if key is None:
        return None
    urls = filter(None, [local_url(settings.sordino_host, settings.sordino_port), home.last_url()])
    clients = (TerminalClient(url, key) for url in dict.fromkeys(urls) if is_gateway(url))
    return next((client for client in clients if client.is_admitted()), None)


def _tell(line: str) -> None:
    sys.stderr.write(f"{line}\n")
