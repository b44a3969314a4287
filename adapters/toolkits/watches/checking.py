"""One check of one watch, with its owner's present rights."""

from collections.abc import Iterator

import structlog

from adapters.store.database import StoreUnavailable
from adapters.store.inbox import Accepted
from adapters.store.watches import Checked, Watch, Watches
from adapters.toolkits.spec import ActFor
from adapters.toolkits.watches.news import FAILURES_BEFORE_TELLING, after_failure, after_reading
from adapters.toolkits.watches.notices import notice
from adapters.toolkits.watches.schedule import LEAST_SECONDS, next_check
from adapters.toolkits.watches.wording import quoted, worded
from core.errors import AccessRevoked, Stopped, TurnError
from core.language.phrases import Phrase
from core.tools.declaration import ToolError
from core.tools.lookups import Lookups

_CRASHED = Phrase("Something went wrong on my side.")

log = structlog.get_logger()


def check(store: Watches, act_for: ActFor, watch: Watch) -> Accepted | None:
    """Checks a leased watch. Returns its notice, if it has queued one."""
    try:
        with act_for(watch.plan.message, watch.person) as lookups:
            checked = _checked(store, watch, lookups)
    except AccessRevoked:
        checked = Checked(watch.state, None)
    return store.finish(watch, checked)


def check_all(store: Watches, act_for: ActFor) -> Iterator[Accepted]:
    """Checks every watch once, due or not, in this thread. For `sordino eval`."""
    store.make_all_due()
    for tool_key in store.due_tools():
        while watch := store.lease(tool_key):
            if notice := check(store, act_for, watch):
                yield notice


def _checked(store: Watches, watch: Watch, lookups: Lookups) -> Checked:
    plan, context, subject = watch.plan, lookups.context, watch.plan.subject
    language = context.language
    if plan.lookup.allowed_in and store.was_cleared(*plan.lookup.allowed_in):
        ended = Phrase(
            "It has ended. You had allowed sending personal data to {host} only until that "
            "chat was cleared.",
            host=plan.lookup.destination or Phrase("an outside service"),
        )
        return Checked(watch.state, None, notice(watch, subject, [ended], context))
    try:
        seen = lookups.repeat(plan.lookup, watch.state.memo)
        if seen.is_over:
            return Checked(watch.state, None)
        state, sentences = after_reading(plan, watch.state, seen, lookups)
        subject = worded(seen.subject, seen, language)
    except (Stopped, StoreUnavailable):
        raise
    except (ToolError, TurnError) as error:
        state, sentences = after_failure(plan, watch.state, quoted(error.message, language))
    except Exception:
        log.exception("watch_crashed")
        state, sentences = after_failure(plan, watch.state, _CRASHED)
    # A single failure is tried again soon, before anybody is told.
    is_in_doubt = 0 < state.failures < FAILURES_BEFORE_TELLING
    now = store.now()
    next_at = now + LEAST_SECONDS if is_in_doubt else next_check(plan, now)
    return Checked(
        state, next_at, notice(watch, subject, sentences, context) if sentences else None
    )
