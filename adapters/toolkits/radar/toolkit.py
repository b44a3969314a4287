"""The radar, a briefing of new feed entries. It is on once sordino.yaml lists a feed."""

from collections.abc import Iterable

from adapters.store.database import Database
from adapters.store.radar import changing_marks
from adapters.toolkits.radar.briefing import brief
from adapters.toolkits.radar.feeds import read_feeds
from adapters.toolkits.radar.options import RadarOptions
from core.checks import Check
from core.identity import Role
from core.language.phrases import Phrase
from core.routing.rules import Rule
from core.toolkit import BriefingPart, Toolkit
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, tool

_BRIEFINGS_KEPT = 5
_KEY_CHARS = 16
_TIMEOUT = 120.0

_NAMES = ("radar", "radar briefing", "feeds")
_VERBS = ("", "send ", "send me ", "show ", "show me ", "give me ", "get ", "check ", "run ")
_ASKING = ("what's new", "what is new", "whats new", "anything new", "what's", "what is")
_RULE = Rule(
    (
        *(f"{verb}my {name}" for verb in _VERBS for name in _NAMES),
        *(f"{verb}{a}radar" for verb in _VERBS for a in ("", "the ")),
        *(f"{ask} {where}" for ask in _ASKING for where in ("on my radar", "on the radar")),
        *(f"{ask} in my feeds" for ask in _ASKING),
        "my radar again",
    ),
    reply="{reply}",
)


def build(database: Database, options: RadarOptions) -> Toolkit:
    if not options.feeds:
        return Toolkit()

    def key_of(text: str) -> str:
        return database.keyring.digest("radar", text)[:_KEY_CHARS]

    def unread(context: ToolContext) -> str:
        feeds = read_feeds(options)
        with changing_marks(database, context.person) as marks:
            if context.run_id not in marks.briefings:
                text = brief(feeds, marks, key_of, options.max_entries, context.language)
                recent = [*marks.briefings.items(), (context.run_id, text)]
                marks.briefings = dict(recent[-_BRIEFINGS_KEPT:])
        return marks.briefings[context.run_id]

    @tool(
        tier=Tier.OPEN,
        reach=Reach.EXTERNAL,
        role=Role.MEMBER,
        group="radar",
        replies=True,
        rules=[_RULE],
        # An entry that it shows is never shown again.
        changes=True,
        timeout=_TIMEOUT,
        destination="the radar's feeds",
        question=Phrase("Fetch your unread feed entries?"),
    )
    def get_radar(context: ToolContext) -> dict[str, str]:
        """Get the radar briefing: unread feed entries."""
        return {"reply": unread(context)}

    part = BriefingPart("get_radar", Phrase("Radar"), 40, unread)
    return Toolkit(tools=(get_radar,), briefing=(part,))


def check(options: RadarOptions) -> Iterable[Check]:
    if not options.feeds:
        return [Check("Radar", "ok", "off; feeds under radar: in sordino.yaml switch it on")]
    feeds = read_feeds(options)
    mend = "Check its address under radar: in sordino.yaml."
    failed = [Check("Radar", "warn", f"{f.name}: {f.problem}", mend) for f in feeds if f.problem]
    return failed or [Check("Radar", "ok", f"every feed can be read ({len(feeds)})")]
