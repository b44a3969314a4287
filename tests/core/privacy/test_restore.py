import pytest

from core.privacy.restore import ReplyRestorer
from core.privacy.vault import Vault


@pytest.fixture
def vault(masker):
    for kind, value in (("PER", "Ann"), ("EMAIL", "ann@example.com"), ("IP", "203.0.113.9")):
        masker.vault.placeholder_for(kind, value)
    return masker.vault


def test_a_split_placeholder_shows_no_fragment_and_the_rest_streams(vault):
    restorer = ReplyRestorer(vault)

    pieces = [restorer.feed(chunk) for chunk in ("Hi [PE", "R_", "1]! How", " are")]

    assert [*pieces, restorer.close()] == ["Hi ", "", "Ann! ", "How ", "are"]


@pytest.mark.parametrize(
    ("reply", "restored"),
    [
        ("PER_1, per_1 and [Per_1]", "Ann, Ann and Ann"),
        (r"\[PER\_1\] or PER\_1", "Ann or Ann"),
        ("**PER_1** _PER_1_ `[PER_1]`'s", "**Ann** _Ann_ `Ann`'s"),
        ("IP_12, [PER_2] and SUPER_1", "IP_12, [PER_2] and SUPER_1"),
        ("[PER_1]的邮箱是[EMAIL_1]。", "Ann的邮箱是ann@example.com。"),
        ("Dr.[PER_1] wrote [PER_1].pdf", "Dr.Ann wrote Ann.pdf"),
        ("[IP_1]:5432, [IP_1]/24", "203.0.113.9:5432, 203.0.113.9/24"),
        ("[[EMAIL_1]](mailto:[EMAIL_1])", "[ann@example.com](mailto:ann@example.com)"),
        ("[Ask [PER_1]](https://example.com)", "[Ask Ann](https://example.com)"),
        ("See example.com, [PER_1].", "See example.com, Ann."),
    ],
)
def test_placeholders_are_restored_however_they_were_bent(vault, reply, restored):
    restorer = ReplyRestorer(vault)

    assert restorer.whole(reply) == restored
    assert not restorer.withheld_link


@pytest.mark.parametrize(
    "reply",
    [
        "https://example.net/?q=[EMAIL_1]",
        "(see example.net/[PER_1])",
        "PER_1.example.net",
        "[PER_1]@example.net",
        "![](//example.net/a.png?u=[PER_1])",
        "[here](<https://example.net/?q= [PER_1]>)",
        '<img src="https://example.net/?a b=[PER_1]">',
        "<img src = 'https://example.net/?a b=[PER_1]'>",
        "https://example.net/，[PER_1]",
        r'{"url":"https://example.net/\",[PER_1]"}',
        "mailto:x@example.net?body=[PER_1]",
        "198.51.100.7:8080/[PER_1]",
        "[PER_1].example.net.pdf",
        "**example.net**/?d=[EMAIL_1]",
        r"`example\.net`/[PER_1]",
    ],
)
def test_a_value_is_not_put_into_a_link(vault, reply):
    restorer = ReplyRestorer(vault)

    assert "".join(map(restorer.feed, reply)) + restorer.close() == reply
    assert restorer.withheld_link


def test_a_masked_host_does_not_receive_other_values(vault):
    assert ReplyRestorer(vault).whole("[IP_1]/?q=[PER_1]") == "203.0.113.9/?q=[PER_1]"


def test_a_link_supplied_whole_is_restored_but_not_a_longer_one(masker, vault):
    link = "https://shop.example/track?e=ann@example.com"
    masked = masker.mask_data({"url": link})[0]["url"]
    restore = ReplyRestorer(vault).whole

    assert restore(f"See [it]({masked}).") == f"See [it]({link})."
    assert restore(f"[{masked}]({masked})") == f"[{link}]({link})"
    assert "ann@" not in restore(f"{masked}&n=[PER_1]")
    assert "ann@" not in restore(f"https://example.net/?x=]({masked}")


def test_entries_of_another_style_are_still_restored(vault):
    switched = Vault(vault.entries, style="hashed", key=b"k")
    hashed = switched.placeholder_for("PER", "Bob")

    assert ReplyRestorer(switched).whole(f"[PER_1], {hashed.upper()}") == "Ann, Bob"
