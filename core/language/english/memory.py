"""The usual ways to have something remembered or forgotten, which need no model."""

import re

from core.language.english.requests import ASKING, has_second_request
from core.language.english.statements import home_in, zone_in
from core.language.ports import Previous

_LEAD = (
    rf"(?:(?:and|also|now|oh|actually|no|btw),? )*(?P<asking>{ASKING})?(?:please |i want you to )?"
)
_KEEP = r"(?:remember|memori[sz]e|(?:don['’]?t|do not|never) forget)"
_REMEMBER = re.compile(
    rf"{_LEAD}{_KEEP}"
    r"(?:(?: this| that)? ?[:,](?: that\b)? ?| that (?!time\b(?! ?zone))"
    r"| (?=(?:i|we)\b|(?:my|our) .+ (?:is|are|was|has|have) \S|my \S+['’]s \S+ \S+ \S))"
    r"(?P<fact>.+?)(?:,? please)?(?P<end>[.!?]*)",
    re.IGNORECASE,
)
_FORGET = re.compile(
    rf"{_LEAD}forget (?:(?P<that>that)|(?P<last>the last (?:fact|thing)(?: i (?:said|told you))?)"
    r"|(?P<it>it|this)|(?P<all>all (?:my )?facts)|(?:fact|memory|number) #?(?P<number>\d+)"
    r"|(?:that |what i (?:said|told you) about |(?:about )?(?=my |our )|(?=i |where i ))"
    r"(?P<words>[^.;?!]+?))(?:,? please)?(?P<end>[.!?]*)",
    re.IGNORECASE,
)


def _order(pattern: re.Pattern[str], line: str) -> re.Match[str] | None:
    match = pattern.fullmatch(line)
    if match is None or "?" in line[: match.start("end")]:
        return None
    return None if "?" in match["end"] and not match["asking"] else match


def read_fact(line: str, previous: Previous) -> dict[str, str] | None:
    if match := _order(_REMEMBER, line):
        return None if has_second_request(match["fact"], is_task=False) else {"fact": match["fact"]}
    said = line.rstrip(".!")
    if "?" in said:
        return None
    if zone_in(said):
        return {"fact": said}
    # A bare "I live in Paris" may well answer a question about the weather.
    is_news = re.search(r"\b(?:moved|relocated|home ?town)\b", said, re.IGNORECASE)
    return {"fact": said, "town": town} if is_news and (town := home_in(said)) else None


def read_forgetting(line: str, previous: Previous) -> dict[str, str] | None:
    if not (match := _order(_FORGET, line)) or has_second_request(
        match["words"] or "", is_task=False
    ):
        return None
    if match["last"]:
        return {"which": "last"}
    if match["that"] or match["it"]:
        # After something else was set, such as a reminder, "that" means that.
        is_about_a_fact = previous.tool == "remember_fact" or (
            match["that"] and "number" not in previous.result
        )
        return {"which": "that"} if is_about_a_fact else None
    return {"which": "all" if match["all"] else match["number"] or match["words"]}
