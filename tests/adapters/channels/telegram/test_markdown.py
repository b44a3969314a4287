import pytest

from adapters.channels.telegram.markdown import render
from adapters.channels.telegram.styled import Styled


def styles(styled: Styled) -> list[tuple[str, str]]:
    return [(span.kind, styled.text[span.start : span.end]) for span in styled.spans]


@pytest.mark.parametrize(
    "text",
    [
        "List<String>",
        "<PERSON>",
        "<div>\nhello\n</div>",
        "[PER_1]",
        "[PER_1]: called",
        "[PER_1](the buyer)",
        "$5 and $6, or $a$",
        "a || b || c",
        "&amp; &copy",
        "__init__.py and _mara_@example.dk",
        "2*3*4 and 2**3**4",
        "src/*/lib/*.py and **/*.ts",
        r"\\server\share\_old\*.txt",
        "about ~5 to ~6",
        "7. seven\n3. three\n3. again",
        "- 5\n- 6",
        "| a | b |\n|---|---|\n| 1 | 2 | 3 |",
        "**unclosed and `this too",
        "[click](javascript:alert(1)) [a](/relative) [b](tg://user?id=1)",
        ">" * 40 + " deep",
        "```",
    ],
)
def test_what_is_not_clearly_markup_is_shown_as_written(text: str) -> None:
    styled = render(text)

    assert (styled.text, styles(styled)) == (text, [])


def test_markup_becomes_styles_around_untouched_text() -> None:
    styled = render("# Plan\n\n**Use** Map<K, V> & my_var, *not* ~~this~~ `x<y`\n\n> said")

    assert styled.text == "Plan\n\nUse Map<K, V> & my_var, not this x<y\n\nsaid"
    assert styles(styled) == [
        ("bold", "Plan"),
        ("bold", "Use"),
        ("italic", "not"),
        ("strikethrough", "this"),
        ("code", "x<y"),
        ("blockquote", "said"),
    ]


def test_lists_keep_their_shape() -> None:
    assert render("1. one\n   * inner\n2. two").text == "1. one\n   • inner\n2. two"


def test_a_code_block_keeps_its_content_and_language() -> None:
    styled = render("```python\nif a:\n    b = **c**\n```")

    assert styles(styled) == [("pre", "if a:\n    b = **c**")]
    assert styled.spans[0].language == "python"


def test_code_on_the_line_of_the_fence_is_kept() -> None:
    assert render("```print(1)\nprint(2)\n```").text == "print(1)\nprint(2)"


@pytest.mark.parametrize("url", ["https://example.dk/æ", "http://example.dk", "http://[::1]:80/"])
def test_web_links_are_links_and_survive_as_plain_text(url: str) -> None:
    styled = render(f"See [`this`]({url}).")

    assert [(span.kind, span.url) for span in styled.spans] == [("text_link", url)]
    assert styled.plain().text == f"See this ({url})."


def test_a_link_without_a_label_shows_its_address() -> None:
    assert render("[](https://example.dk)").text == "https://example.dk"


def test_endless_nesting_keeps_the_words() -> None:
    assert "word" in render("*" * 3000 + "word" + "*" * 3000).text


def test_half_a_surrogate_pair_is_replaced() -> None:
    assert render("a\ud83db").text == "a\ufffdb"
