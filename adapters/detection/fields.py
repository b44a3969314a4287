"""Values that their key gives away: in JSON, YAML, forms, query strings and ``.env`` files."""

import re
from collections.abc import Iterator

from adapters.detection.alphabet import LETTER, one_of, verbose, word_set
from adapters.detection.credentials import is_reference, is_remark
from adapters.detection.lexicon import Lexicon
from core.privacy.spans import Span

_KEY = verbose(
    r"""(?<![\w.-]) (?: (?P<q>\\?["']) (?P<quoted>[^\W\d][\w .-]{0,60}) (?P=q) [ ]* [:=]>?
                      | -{0,2} (?P<bare>[^\W\d][\w.-]{0,60}) (?: [ ]?=(?!=) | :(?!//|:) )
                      | <(?P<tag>\w{1,60})> ) [ \t]*"""
)
_WHOLE_LINE = re.compile(r'"((?:(?!": ).){0,4000})",?$', re.MULTILINE)
_QUOTED = verbose(r"""\[?\s{0,20} (\\?["']) ( (?:\\.|[^\\]){0,4000}? ) (?: \1(?!\w) | \Z )""")
_UNTIL_SPACE = re.compile(r"""(?:[^\s"']|["'](?=\w))++""")
_SCHEME = re.compile(r"(?:bearer|basic|token) ", re.IGNORECASE)
_IN_QUERY = re.compile(r"""[^\s"'&#]+""")
_UNTIL_SEPARATOR = re.compile(r"""(?:(?!,? [\w-]+[:=]|\. |, ")[^\n"&;|<>{}]){1,200}""")
_KEY_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_NAME_WORD = re.compile(rf"{LETTER}+")
_NAME = re.compile(rf"{LETTER}+(?:(?:[ '+-]|[.,] |\.){LETTER}+){{0,5}}")
_LOGIN = re.compile(rf"{LETTER}[\w.-]{{1,40}}(?<![.-])")
_CODE = re.compile(r"\+?[\w(]+(?:[./)-]+\w+|\)? \(?\w*\d\w*| [A-Z]{1,3}\b)*")
_NOTHING = re.compile(r"null|none|nil|n/?a|unknown|true|false|undefined|\[[A-Z_]+\d+\]", re.I)

# Each lists how a key may end, with its separators removed: billing_zipCode ends in "zipcode".
_ENDINGS = {
    "SECRET": """password passwd pwd passphrase pass passcode secret token apikey accesskey
        secretkey privatekey authkey signingkey encryptionkey licensekey masterkey appkey
        secretkeybase credential credentials authorization cookie sessionid pin otp cvv cvc""",
    "PHONE": """phone telephone mobile cell cellphone tel fax msisdn whatsapp phonenumber phoneno
        mobilenumber contactnumber faxnumber""",
    "DOB": "dob birthdate birthday dateofbirth born bornon",
    "SSN": "ssn socialsecurity socialsecuritynumber",
    "IBAN": "iban",
    "CARD": "cardnumber cardno creditcard ccnumber",
    "ID": """passport passportnumber passportno nationalid taxid taxnumber idnumber nino
        driverslicense driverlicense drivinglicence licensenumber licencenumber licenseplate
        insurancenumber policynumber accountnumber routingnumber sortcode mrn nhsnumber""",
    "POSTCODE": "zip zipcode postcode postalcode plz housenumber",
    "STREET": "street streetname streetaddress addressline",
    "ADDRESS": "address addr shipto",
    "NAME": """firstname lastname surname givenname familyname middlename maidenname fullname
        forename nickname fname lname cardholder""",
    "LOGIN": "user username login handle",
    "PERSON": """name customer client contact author owner assignee reporter recipient sender
        patient employee manager guest attendee attendees buyer payee holder person member
        spouse createdby updatedby assignedto from to cc""",
}
_MEANING = {ending: kind for kind, endings in _ENDINGS.items() for ending in endings.split()}
# Keys of lists. Other plurals, such as "tokens", are mostly counts.
_PLURALS = {"addresses": "ADDRESS"} | {
    f"{ending}s": _MEANING[ending]
    for ending in word_set(
        """phone phonenumber mobile password secret apikey name firstname lastname customer client
        contact author owner assignee recipient patient employee guest member user username"""
    )
}
_OF_A_THING = one_of(
    """file host service container image product company org organization project repo branch
    table column db database bucket app tool job task event queue node pod cluster domain server
    device item city country region store shop brand plan package class function"""
)
_NOT_PERSONAL = verbose(
    rf""".*{_OF_A_THING}(?:full)?names? | .*(?:page|next|continuation|max|eos|bos|pad)token
    | .*(?:sort|primary|foreign|public|partition|cache|project|routing)key
    | .*(?:ip|mac|email|remote|bind|listen|server|web)addr(?:ess|esses)?"""
)


class Fields:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def find(self, text: str) -> Iterator[Span]:
        masked_until = 0
        for key in _KEY.finditer(text):
            meaning = _meaning(key["quoted"] or key["bare"] or key["tag"])
            if meaning is None or key.end() < masked_until:
                continue
            start, end, quoted = _value(text, key, meaning)
            value = text[start:end]
            if value and not _NOTHING.fullmatch(value):
                length, kind = self._private_part(value, meaning, quoted, key[0])
                if length:
                    masked_until = start + length
                    yield Span(start, start + length, kind)

    def _private_part(self, value: str, meaning: str, quoted: bool, key: str) -> tuple[int, str]:
        """How much of the value to mask, and as what."""
        digits = sum(map(str.isdigit, value))
        if meaning == "SECRET":
            return len(value) * _is_secret(value, key, quoted or "=" in key), meaning
        if meaning in ("NAME", "PERSON"):
            return self._name_length(value, quoted, certain=meaning == "NAME"), "PER"
        if meaning == "LOGIN":
            login = _LOGIN.match(value)
            if login and not value.startswith((" ", "@"), login.end()):
                return login.end() * (not self._is_plain(login[0])), "PER"
            return self._name_length(value, quoted, certain=False), "PER"
        if meaning == "STREET":
            return len(value) * (quoted or value[0].isupper() or digits > 0), "ADDR"
        if meaning == "ADDRESS":
            is_postal = (" " in value or "+" in value) and (quoted or value[0].isdigit())
            return len(value) * (is_postal and any(map(str.isalpha, value))), "ADDR"
        code = _CODE.match(value)
        if not code or digits < (5 if meaning == "PHONE" else 1):
            return 0, meaning
        length = len(value) if quoted else code.end() * any(map(str.isdigit, code[0]))
        return length, "ADDR" if meaning == "POSTCODE" else meaning

    def _name_length(self, value: str, quoted: bool, *, certain: bool) -> int:
        name = _NAME.match(value)
        if certain and quoted:
            return len(value)
        if not name or value[name.end() : name.end() + 1] not in ("", " ", ",", "."):
            return 0
        words = list(_NAME_WORD.finditer(name[0]))
        if not quoted or name.end() < len(value) - 1:
            # Prose may go on after the name.
            stops = (i for i, word in enumerate(words) if i and self._is_plain(word[0]))
            words = words[: next(stops, None)]
        if certain:
            return words[-1].end()
        first = words[0][0]
        if any(word[0].lower() in self._lexicon.software for word in words[:1]) and len(words) < 2:
            return 0
        if first.islower():
            named = first in self._lexicon.common_given and not self._is_plain(first)
        else:
            named = first.lower() in self._lexicon.common_given or not any(
                self._is_plain(word[0]) and not self._lexicon.is_name(word[0].lower())
                for word in words
                if len(word[0]) > 1
            )
            named = named and not (len(words) == 1 and self._lexicon.is_thing(first.lower()))
        return words[-1].end() * named

    def _is_plain(self, word: str) -> bool:
        lower = word.lower()
        if word.istitle() and lower in self._lexicon.common_names:
            return False
        return all(map(self._lexicon.is_everyday, _NAME_WORD.findall(lower)))


def _meaning(key: str) -> str | None:
    parts = [part.lower() for part in _KEY_PART.findall(key)]
    joined = "".join(parts)
    if _NOT_PERSONAL.fullmatch(joined):
        return None
    for first in range(len(parts)):
        ending = "".join(parts[first:])
        if meaning := _MEANING.get(ending) or _PLURALS.get(ending):
            return meaning
    # PGPASSWORD has no separator, and a variable such as STRIPE_KEY no other hint.
    if joined.endswith("password") or (key.isupper() and key.endswith("_KEY")):
        return "SECRET"
    return None


def _value(text: str, key: re.Match[str], meaning: str) -> tuple[int, int, bool]:
    """Where the key's value lies, and whether quotes or tags delimit it."""
    start = key.end()
    if key["quoted"] and (line := _WHOLE_LINE.match(text, start)) and '", "' not in line[1]:
        return *line.span(1), True
    if quoted := _QUOTED.match(text, start):
        return *quoted.span(2), True
    in_query = text[key.start() - 1 : key.start()] in ("?", "&")
    if meaning == "SECRET" and not key["tag"]:
        if scheme := _SCHEME.match(text, start):
            start = scheme.end()
        bare = (_IN_QUERY if in_query else _UNTIL_SPACE).match(text, start)
    else:
        bare = _UNTIL_SEPARATOR.match(text, start)
    # Outside JSON, a full stop or a brace may be a password's last character.
    closers = ",;" if meaning == "SECRET" and not key["quoted"] else " \r,;.}"
    value = bare[0].rstrip(closers) if bare else ""
    return start, start + len(value), bool(key["tag"])


def _is_secret(value: str, key: str, assigned: bool) -> bool:
    if is_reference(value) or value in ("{", "[") or re.match(r"~?/[a-z]+(?:/|$)", value):
        return False
    if "pass" in key.lower() and not re.search(r"(?i)\bpass\b", key):
        return assigned or not is_remark(value)
    return len(value) > 2 and (assigned or not value.rstrip(".").isalpha() or len(value) > 15)
