"""Questions about Sordino itself, answered from its own pages."""

from functools import cache

from adapters.toolkits.manual.index import Manual, page_files
from adapters.toolkits.sender import said
from core.identity import Audience, Role
from core.jsontypes import JsonObject
from core.language.english.terms import stems
from core.routing.retrieval_phrases import Phrases
from core.toolkit import Passage, Toolkit
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, tool

# Never the bare name: people also call the assistant by it.
_BEFORE = (
    "does is can will in with for to about of from configure install run start use update upgrade "
    "connect deploy stop"
)
_AFTER = (
    "s yaml up doctor docs ask mask keys privacy health init gateway worker audit approvals manual "
    "documentation setting config command support work store home port host api secret"
)
# Not every setting: they match as plain words, and "log level" or "database url" is anybody's.
_SETTINGS = (
    *("LLM_PROVIDER", "LLM_BASE_URL", "LLM_MODEL", "LLM_API_KEY", "LLM_CONTEXT_WINDOW"),
    *("LLM_TOOL_MODE", "LLM_MAX_CONCURRENCY", "PII_NAMES", "PII_STYLE", "HISTORY_TURNS"),
    *("TELEGRAM_BOT_TOKEN", "TELEGRAM_ALLOWED_USERS", "TELEGRAM_OPERATORS", "N8N_SERVICE_TOKEN"),
    *("MCP_WHITELIST_FILE", "WIDGET_ORIGINS", "WORKER_CONCURRENCY", "AGENT_MAX_ITERATIONS"),
    *("CALLBACK_ALLOWED_URLS", "ENABLE_LEGACY_EXTENSIONS", "SEARXNG_URL"),
)
_KEYWORDS = (
    *(f"{word} sordino" for word in _BEFORE.split()),
    *(f"sordino {word}" for word in _AFTER.split()),
    *("set up sordino", "your manual", "your documentation", "your docs", "your settings"),
    *_SETTINGS,
)
_PHRASES = Phrases((keyword, "manual") for keyword in _KEYWORDS)
_LONGEST_QUESTION = 1_000


@cache
def _manual() -> Manual:
    return Manual(page_files())


def _recall(context: ToolContext, request: str) -> list[Passage]:
    """Unasked, because a small model would sooner invent an answer than look it up."""
    request = request[:_LONGEST_QUESTION]
    if not context.audience.covers(Audience.MEMBERS) or not _PHRASES.owners_in(stems(request)):
        return []
    return [Passage(excerpt.text, excerpt.source) for excerpt in _manual().search(request)]


def _is_unanswered(context: ToolContext) -> bool:
    return not _recall(context, said(context))


@tool(
    tier=Tier.OPEN,
    reach=Reach.LOCAL,
    role=Role.MEMBER,
    group="docs",
    keywords=_KEYWORDS,
    when=_is_unanswered,
)
def search_manual(context: ToolContext, question: str) -> JsonObject:
    """Look it up in Sordino's manual."""
    # The user's words too: a small model often shortens the question to nothing.
    asked = said(context)
    found = _manual().search(f"{question[:_LONGEST_QUESTION]} {asked[:_LONGEST_QUESTION]}")
    for excerpt in found:
        context.cite(excerpt.source)
    return {"manual": [excerpt.text for excerpt in found] or "It says nothing about that."}


def build() -> Toolkit:
    """Its pages stay out of the library: they change with each release, and need no model."""
    return Toolkit(tools=(search_manual,), recalls=(_recall,))
