from typing import Any

import pytest
from structlog.testing import capture_logs

from adapters.channels.ports import RetryLater, Sender
from adapters.channels.telegram.channel import TelegramChannel
from adapters.store.inbox import Accepted
from adapters.store.limits import SenderLimits
from core.approvals import AlreadySettled, Approval, Decider, NeedsOperator, NoSuchApproval, Verdict
from core.identity import Identity, Role
from core.runs import Attachment, Run, Status
from tests.adapters.channels.telegram.rig import (
    GROUP,
    MEMBER,
    OPERATORS,
    STRANGER,
    WatchedInbox,
    until,
)
from tests.fakes.telegram import Answer, FakeTelegram, Sent, units

ID = "0123456789abcdef" * 2
LINK = "https://example.invalid/?q=ana@example.com"


class Decisions:
    def __init__(self) -> None:
        self.asked: list[tuple[str, Decider, Verdict]] = []
        self.error: Exception | None = None

    def decide(self, approval_id: str, decider: Decider, verdict: Verdict) -> Accepted:
        self.asked.append((approval_id, decider, verdict))
        if self.error:
            raise self.error
        return Accepted(Run(run_id="r", status=Status.QUEUED), "c")


@pytest.fixture
def decisions() -> Decisions:
    return Decisions()


@pytest.fixture
async def channel(telegram, rig, decisions):
    rig.approvals = decisions
    async with rig.gateway() as channel:
        await until(lambda: telegram.calls_to("getUpdates"))
        yield channel


@pytest.fixture
async def card(telegram: FakeTelegram, channel: TelegramChannel) -> Sent:
    await deliver(channel.sender, waiting(decider="user"), GROUP)
    return telegram.sent[-1]


def waiting(**changes: Any) -> Run:
    fields = {
        "id": ID,
        "action": "open_page",
        "arguments": {"url": LINK},
        "summary": "Open a page?",
        "expires_at": "2030-01-01T00:00:00Z",
        "decider": "operator",
        "requested_by": f"telegram:{MEMBER}",
    }
    approval = Approval.model_validate(fields | changes)
    card = approval.as_markdown()
    return Run(run_id="r", status=Status.AWAITING_APPROVAL, response=card, approval=approval)


async def deliver(sender: Sender[Any], run: Run, chat: int = MEMBER) -> None:
    for part in sender.split(run):
        await sender.send({"chat": chat}, part)


def styled_as(kind: str, sent: Sent) -> list[str]:
    text = sent.text.encode("utf-16-le")
    return [
        text[2 * entity["offset"] :][: 2 * entity["length"]].decode("utf-16-le")
        for entity in sent.entities
        if entity["type"] == kind
    ]


async def test_only_the_last_text_of_a_long_card_has_buttons(
    telegram: FakeTelegram, channel: TelegramChannel
) -> None:
    attachment = Attachment(name="a.txt", media_type="text/plain", data="YQ==")
    run = waiting(arguments={"body": "word " * 1000})
    await deliver(channel.sender, run.model_copy(update={"attachments": [attachment]}))

    assert [list(sent.buttons) for sent in telegram.sent] == [[], ["Approve", "Deny"], []]
    assert telegram.sent[-1].file == b"a"


async def test_plain_text_keeps_the_buttons_last_and_previews_off(
    telegram: FakeTelegram, channel: TelegramChannel
) -> None:
    telegram.fail("sendMessage", 400, "Bad Request: can't parse entities")
    # Written out, the link makes the card too long for one message.
    await deliver(channel.sender, waiting(summary=f"[Open]({LINK}{'a' * 4000})"))

    assert [list(sent.buttons) for sent in telegram.sent] == [[], ["Approve", "Deny"]]
    assert not any(sent.link_preview or sent.entities for sent in telegram.sent)
    assert LINK in telegram.sent[-1].text


@pytest.mark.parametrize(
    ("user", "role", "label", "verdict"),
    [
        (OPERATORS[0], Role.OPERATOR, "Approve", Verdict.APPROVED),
        (MEMBER, Role.MEMBER, "Deny", Verdict.DENIED),
        (MEMBER, Role.MEMBER, "Allow for this conversation", Verdict.ALLOWED),
    ],
)
async def test_a_tap_decides_and_takes_the_buttons_away(
    telegram: FakeTelegram,
    decisions: Decisions,
    card: Sent,
    user: int,
    role: Role,
    label: str,
    verdict: Verdict,
) -> None:
    telegram.tap(user, card, label)
    await until(lambda: telegram.answers and not telegram.buttons_on(card))

    assert decisions.asked == [
        (ID, Decider(Identity("telegram", str(user)), role, "telegram"), verdict)
    ]
    assert telegram.answers[0].text.lower().startswith(verdict)


@pytest.mark.parametrize("refusal", [NoSuchApproval, NeedsOperator])
async def test_a_bystander_is_told_why_and_the_buttons_stay(
    telegram: FakeTelegram, decisions: Decisions, card: Sent, refusal: type[Exception]
) -> None:
    decisions.error = refusal("Not you.")
    telegram.tap(MEMBER, card, "Approve")
    await until(lambda: telegram.answers and telegram.acknowledged)

    assert telegram.answers == [Answer(MEMBER, "Not you.", alert=True)]
    assert telegram.buttons_on(card) == card.buttons


async def test_a_settled_request_loses_its_buttons_and_a_long_reason_is_cut(
    telegram: FakeTelegram, decisions: Decisions, card: Sent
) -> None:
    decisions.error = AlreadySettled("Expired. " + "😀" * 200)
    telegram.tap(MEMBER, card, "Approve")
    await until(lambda: telegram.answers and not telegram.buttons_on(card))

    assert telegram.answers[0].text.startswith("Expired.")
    assert units(telegram.answers[0].text) == 199


async def test_strangers_and_made_up_data_never_reach_the_store(
    telegram: FakeTelegram, decisions: Decisions, card: Sent
) -> None:
    made_up = [None, 7, "", "approved:", f"expired:{ID}", f"approved:{ID}\n", "approved:\ud83d"]
    telegram.tap(MEMBER, card, "Approve", **{"from": "unreadable"})
    telegram.tap(STRANGER, card, "Approve")
    for data in made_up:
        telegram.tap(MEMBER, card, "Approve", data=data)
    await until(lambda: len(telegram.answers) == 8 and len(telegram.acknowledged) == 9)

    assert decisions.asked == []
    assert all(answer.alert for answer in telegram.answers)
    assert telegram.buttons_on(card) == card.buttons


async def test_a_tap_is_acknowledged_only_once_it_is_stored(
    telegram: FakeTelegram, decisions: Decisions, card: Sent
) -> None:
    decisions.error = OSError("the disk is full")
    update = telegram.tap(MEMBER, card, "Approve")
    await until(lambda: len(decisions.asked) >= 3)
    assert (telegram.acknowledged, telegram.answers) == ([], [])

    decisions.error = None
    await until(lambda: telegram.acknowledged and telegram.answers)
    assert telegram.acknowledged == [update["update_id"]]


async def test_a_tap_too_old_to_answer_or_without_its_message_still_counts(
    telegram: FakeTelegram, decisions: Decisions, card: Sent
) -> None:
    telegram.fail("answerCallbackQuery", 400, "Bad Request: query is too old", times=2)
    telegram.tap(MEMBER, card, "Deny", message=None)
    telegram.tap(MEMBER, card, "Approve")
    await until(lambda: len(telegram.acknowledged) == 2 and not telegram.buttons_on(card))

    assert [verdict for *_, verdict in decisions.asked] == [Verdict.DENIED, Verdict.APPROVED]


async def test_operators_get_the_card_with_an_inert_name(
    telegram: FakeTelegram, channel: TelegramChannel
) -> None:
    run = waiting(decider="user", requested_by="api:😀`\n[x](http://a.invalid)\u202e")
    await deliver(channel.operator_sender, run.model_copy(update={"response": "{}"}))

    assert [sent.chat_id for sent in telegram.sent] == OPERATORS
    for sent in telegram.sent:
        name = r"api:😀`\n[x](http://a.invalid)\u202e"
        assert sent.text.startswith(f"Request from {name}\n\nOpen a page?")
        assert styled_as("code", sent) == [name]
        assert styled_as("pre", sent) == [f'{{\n  "url": "{LINK}"\n}}']
        assert list(sent.buttons) == ["Approve", "Deny"]


async def test_operators_who_cannot_be_reached_do_not_stop_the_rest(
    telegram: FakeTelegram, channel: TelegramChannel
) -> None:
    telegram.fail("sendMessage", 400, "Bad Request: chat not found", times=2)
    telegram.blocked_by.add(OPERATORS[1])
    with capture_logs() as logs:
        await deliver(channel.operator_sender, waiting())

    assert [sent.chat_id for sent in telegram.sent] == OPERATORS[2:]
    assert [entry["event"] for entry in logs].count("telegram_operator_unreachable") == 2
    assert not any(str(operator) in str(logs) for operator in OPERATORS)


async def test_an_outage_is_not_taken_for_an_unreachable_operator(
    telegram: FakeTelegram, channel: TelegramChannel
) -> None:
    telegram.fail("sendMessage", 502)
    with pytest.raises(RetryLater):
        await deliver(channel.operator_sender, waiting())


async def test_operators_get_a_run_that_needs_no_decision(
    telegram: FakeTelegram, channel: TelegramChannel
) -> None:
    run = Run(run_id="r", status=Status.DONE, response="A visitor wants **a person**.")
    await deliver(channel.operator_sender, run)

    told = [(sent.chat_id, sent.text, sent.buttons) for sent in telegram.sent]
    assert told == [(operator, "A visitor wants a person.", {}) for operator in OPERATORS]


async def test_a_flood_is_acknowledged_and_its_sender_told_once(telegram, rig):
    rig.inbox = WatchedInbox(rig.house.database, SenderLimits(backlog=2))
    rig.clock.speed = 0.1
    for _ in range(30):
        telegram.send(MEMBER, "again")
    telegram.send_file(MEMBER, "a.txt", b"a")
    telegram.send(OPERATORS[0], "me too")
    async with rig.gateway():
        await until(lambda: len(telegram.acknowledged) == 32 and telegram.sent)

    (line,) = telegram.texts(MEMBER)
    assert "2 of your messages" in line
    assert sorted(rig.inbox.texts) == ["again", "again", "me too"]
    assert telegram.downloads == []
