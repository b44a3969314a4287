"""Whom a mail goes to. A name is looked up among the mailbox's correspondents, never guessed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from adapters.toolkits.mail import names
from adapters.toolkits.mail.finding import Finder, Search
from adapters.toolkits.mail.headers import Person
from adapters.toolkits.mail.letter import MAX_RECIPIENTS
from adapters.toolkits.mail.listing import MAX_LISTED, MAX_NEAR
from adapters.toolkits.mail.options import ADDRESS
from adapters.toolkits.mail.query import (
    Query,
    Term,
    is_missing,
    opening,
    read,
    today_for,
    tokens_of,
)
from adapters.toolkits.mail.relaxing import spelt
from adapters.toolkits.quoting import as_code
from adapters.toolkits.sender import said
from core.language.grammar import yes_or_no
from core.language.phrases import Phrase
from core.privacy.words import folded_words
from core.tools.context import ToolContext
from core.tools.declaration import ToolError

_CHOICE = re.compile(rf"^\d\. .*?({ADDRESS.pattern})>?`?$", re.MULTILINE)
_MOST_NAME_WORDS, _MOST_CHARS = 6, 4000


def picked_address(context: ToolContext) -> str:
    """The address that the message picks by its number, if the last answer asked which."""
    previous = context.previous()
    # In any other answer, such a line may be a stranger's subject.
    choices = (
        _CHOICE.findall(previous.answer) if previous.tool in ("send_mail", "draft_mail") else []
    )
    number = read(said(context), context.language, today_for(context)).number if choices else 0
    if len(choices) == 1 and yes_or_no(said(context))[0]:
        number = 1
    return str(choices[number - 1]) if 0 < number <= len(choices) else ""


def named_in(context: ToolContext, to: str) -> list[list[str]]:
    """Each recipient's words or address, without those that the model has made up."""
    previous = context.previous()
    spoken = " ".join([said(context), previous.request, previous.answer])
    heard = set(folded_words(spoken))

    def is_given(value: str) -> bool:
        if "@" in value:
            is_said = value.lower() in ADDRESS.findall(spoken.lower())
        else:
            is_said = heard.issuperset(folded_words(value))
        return is_said or context.was_masked(value) or not context.is_chat

    found = []
    # A name may hold a comma, as "Last, First" does.
    for piece in [] if is_missing(to) else [to] if context.was_masked(to) else _pieces(context, to):
        if addresses := ADDRESS.findall(piece):
            found += [[address] for address in addresses if is_given(address)]
        elif is_given(piece.strip()):
            tokens = tokens_of(piece, context.language)
            # A lone capital word is a name, though it be "Will".
            words = [t.text for t in tokens if t.is_term or (t.text.istitle() and not t.roles)]
            found += [words[:_MOST_NAME_WORDS]] if words else []
    return found[: MAX_RECIPIENTS + 1]


def _pieces(context: ToolContext, to: str) -> Iterator[str]:
    for piece in re.split(r"[;,&\n]", to[:_MOST_CHARS]):
        start = 0
        for token in tokens_of(piece, context.language):
            if "and" in token.roles:
                yield piece[start : token.end - len(token.text)]
                start = token.end
        yield piece[start:]


def named_by_user(finder: Finder, request: str) -> list[list[str]]:
    """For when the model names nobody: the addresses and names with which the request begins."""
    tokens = opening(request, finder.context.language)
    if addresses := [[token.text] for token in tokens if "@" in token.text]:
        return addresses
    for is_term, run in groupby(tokens, lambda token: token.is_term):
        if is_term:
            first, *rest = run
            words = [first.text, *(token.text for token in rest if token.is_name)]
            is_for_myself = any("myself" in token.roles for token in tokens)
            is_named = first.is_name or (
                not is_for_myself
                and (finder.called(words, "inbox", "sent") or finder.remembered(words)[1])
            )
            return [words] if is_named else []
    return []


def resolved(finder: Finder, words: Sequence[str], in_sight: Sequence[Person]) -> Person:
    """``in_sight`` are the people of the mail that is being answered, who come first."""
    context, name = finder.context, " ".join(words)
    if ADDRESS.fullmatch(name):
        return next((one for one in in_sight if names.fit(one, name)), Person("", name))
    near = {p.address.lower(): p for p in in_sight if names.best_fit([p], words)}
    people = list(near.values()) or finder.called(words, "sent", "inbox", "archive")
    people = [person for person in people if person.address]
    if not people and (holder := finder.remembered(words)[1]):
        return resolved(finder, holder, in_sight)
    choices = people or _perhaps(finder, words)
    picked = picked_address(context)
    if chosen := [person for person in choices if person.address == picked]:
        return chosen[0]
    # "Alex" may not be Alexandra. In other scripts, a name that only begins alike is declined.
    is_sure = near or not name.isascii() or names.best_fit(people, words) == names.EXACT
    if len(people) == 1 and is_sure:
        return people[0]
    for person in choices[:MAX_LISTED]:
        person.mark(context)
    lines = "\n".join(f"{n}. {as_code(str(one))}" for n, one in enumerate(choices[:MAX_LISTED], 1))
    if people:
        raise ToolError(Phrase("Whom do you mean by {name}?\n{choices}", name=name, choices=lines))
    nobody = Phrase("I found nobody called {name} in your mail. What is the address?", name=name)
    if choices:
        say = context.language.say
        offer = Phrase(
            "Or shall I send it to this address?",
            "Or shall I send it to one of these addresses?",
            n=len(choices),
        )
        raise ToolError(Phrase("{text}", text=f"{say(nobody)} {say(offer)}\n{lines}"))
    raise ToolError(nobody)


def _perhaps(finder: Finder, words: Sequence[str]) -> list[Person]:
    """Who has a part of the name, has one like it, or uses the words, as a landlord who signs."""
    search = finder.search_for(Query(tuple(Term(word, may_be_sender=True) for word in words)))
    mails = finder.run(replace(search, topics=()) if search.people else search).mails
    mails = mails or spelt(finder, words, finder.run(Search(search.query)).mails)
    senders = {mail.sender.address.lower(): mail.sender for mail in mails}
    return [one for one in senders.values() if one.address and not finder.is_own(one)][:MAX_NEAR]
