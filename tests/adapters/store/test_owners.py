"""A call that only its sender may approve, and the accounts that are theirs."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from pydantic import TypeAdapter, ValidationError
from sqlalchemy import update

from adapters.channels.credentials import OPERATOR, WORKFLOW
from adapters.channels.telegram.parts import Question, parts_of
from adapters.store.aftermath import fates
from adapters.store.approvals import Approvals
from adapters.store.persons import identity_key, person_for
from adapters.store.tables import approvals, identities
from adapters.toolkits.accounts import Accounts, Owner
from core.approvals import Decider, NoSuchApproval, Verdict
from core.identity import Identity, Role
from core.language.phrases import Phrase
from core.toolkit import Toolkit
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, ToolError, hold_to_confirmed, tool
from tests.fakes.model_server import Reply

ANA = Decider(Identity("api", "ana"), Role.MEMBER, "socket")
HER_PHONE = Decider(Identity("telegram", "7"), Role.MEMBER, "telegram")
OTHERS = [
    Decider(Identity("telegram", "1"), Role.OPERATOR, "telegram"),
    Decider(Identity("api", "operator"), Role.OPERATOR, "socket"),
    Decider(Identity("api", "bo"), Role.MEMBER, "socket"),
    WORKFLOW.decider("http"),
    replace(OPERATOR.decider("console"), only_oversees=True),
]


@pytest.fixture
def post(house):
    post = SimpleNamespace(to="bo@example.com", sent=[])

    def letter(_context, arguments):
        if arguments["text"] == "?":
            raise ToolError(Phrase("The service refused."))
        return f"To: {post.to}\n\n{arguments['text']}"

    @tool(
        tier=Tier.OPEN,
        reach=Reach.LOCAL,
        role=Role.MEMBER,
        changes=True,
        confirm=letter,
        replies=True,
    )
    def post_letter(context: ToolContext, text: str) -> dict[str, str]:
        """Posts a letter."""
        hold_to_confirmed(context, letter(context, {"text": text}))
        post.sent.append(text)
        return {"reply": "Posted."}

    def ask(text="Hello", **request):
        house.model.script(Reply(calls=[("post_letter", {"text": text})]), Reply("It is posted."))
        return house.say("post_letter", **request)

    house.use(Toolkit(tools=(post_letter,)))
    post.ask = ask
    return post


def link(house, identity):
    person, key = house.person(), identity_key(house.database, identity)
    with house.database.write() as connection:
        person_for(house.database, connection, identity)
        connection.execute(update(identities).filter_by(identity_key=key).values(person_id=person))
    return person


def decide(house, run, decider, verdict=Verdict.APPROVED):
    Approvals(house.database).decide(run.approval.id, decider, verdict)
    house.work()
    return house.inbox.run(run.run_id)


def test_nobody_else_sees_or_decides_it(house, post):
    run = post.ask(attended=False, scheduled=True)

    for other in OTHERS:
        assert Approvals(house.database).pending(other) == []
        with pytest.raises(NoSuchApproval):
            decide(house, run, other)
    assert fates(house.database, [run.approval.id]) == {}
    assert ([channel for channel, *_ in house.outbox()], post.sent) == (["push"], [])


@pytest.mark.parametrize("decider", [ANA, HER_PHONE, OPERATOR.decider("http")])
def test_she_approves_it_from_any_identity_and_only_this_once(house, post, decider):
    link(house, HER_PHONE.identity)
    run = post.ask()
    assert [w.run_id for w in Approvals(house.database).pending(decider)] == [run.run_id]

    decide(house, run, decider, Verdict.ALLOWED)

    assert post.ask("Again").approval.preview == "To: bo@example.com\n\nAgain"
    assert post.sent == ["Hello"]
    assert "bo@example.com" not in house.sent


def test_what_has_changed_since_the_card_is_not_done(house, post):
    run, post.to = post.ask(), "cy@example.com"

    assert "Something has changed" in decide(house, run, ANA).response
    assert post.sent == []


def test_denied_and_expired_are_told_whatever_the_model_says(house, post):
    denied = decide(house, post.ask(), ANA, Verdict.DENIED)
    run = post.ask()
    with house.database.write() as connection:
        connection.execute(update(approvals).values(expires_at=0))
    Approvals(house.database).expire_overdue()
    house.work()
    expired = house.inbox.run(run.run_id)

    assert denied.response == "Your request was not approved, so nothing was done."
    assert expired.response == "Nobody approved your request in time, so nothing was done."


def test_a_call_that_cannot_be_planned_is_told_as_a_failure(post):
    run = post.ask("?")

    assert (run.approval, run.response) == (None, "The service refused.")


def test_an_mcp_caller_is_refused_and_no_operator_asked(house, post):
    wanted = {"name": "post_letter", "arguments": {"text": "Hello"}}

    assert house.say(job="call_tool", data=wanted).output["is_error"]
    assert post.sent == []


def test_telegram_shows_a_long_text_whole_and_once_before_its_buttons(post):
    lines = [f"*line* [{n}](x) ```" for n in range(600)]

    *first, last = parts_of(post.ask("\n".join(lines)))

    assert first and isinstance(last, Question) and not last.buttons.offers_allowing
    shown = "\n".join(part.text for part in (*first, last.styled))
    assert [line for line in shown.splitlines() if "*line*" in line] == lines


def test_an_account_is_its_persons_in_private_only(house):
    hers, his = SimpleNamespace(user="telegram:7"), SimpleNamespace(user="api:bo")
    accounts = Accounts(house.database, [hers, his])
    context = ToolContext("run", Role.MEMBER, person=house.person())
    assert accounts.of(context) == []

    link(house, HER_PHONE.identity)

    assert accounts.of(context) == [hers]
    for elsewhere in ({"in_group": True}, {"is_customer": True}, {"role": Role.GUEST}):
        assert not accounts.exist_for(replace(context, **elsewhere))


@pytest.mark.parametrize("user", ["ann", "telegram:@ann", "guest:1", "site:1", "api:"])
def test_an_owner_who_could_never_ask_is_refused(user):
    with pytest.raises(ValidationError, match="write it like telegram:NUMBER"):
        TypeAdapter(Owner).validate_python(user)
