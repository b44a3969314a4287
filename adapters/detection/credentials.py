"""Keys, tokens and passwords, by their format or by the words before them."""

import re
from collections.abc import Iterator

from adapters.detection.alphabet import follows, one_of, verbose, word_set
from core.privacy.spans import Span

# A block that was cut short ends where its lines stop looking like a key's.
_KEY_LINE = (
    r"(?: (?:Proc-Type|DEK-Info|Version|Comment):[^\n]* | [A-Za-z0-9+/=]++(?![ ]+[a-z]+[ ]) )"
)
_KEY_END = r"-----END[ ][A-Z0-9 ]{0,30}PRIVATE[ ]KEY(?:[ ]BLOCK)?-----"
_PRIVATE_KEY = verbose(
    rf"""-----BEGIN[ ][A-Z0-9 ]{{0,30}}PRIVATE[ ]KEY(?:[ ]BLOCK)?-----
    (?:[\s>]*+{_KEY_LINE})*+ (?:[\s>]*+{_KEY_END})?"""
)
_KEY_WITHOUT_START = verbose(r"(?<![A-Za-z0-9+/=]) (?:[A-Za-z0-9+/=]++\s++)++")
_KEY_END_ALONE = verbose(_KEY_END)

_ISSUED_TOKEN = verbose(
    r"""(?<![^\W_]) (?:
      (?:sk|pk|rk)[-_](?=[\w-]{0,40}[A-Z\d]) [\w-]{16,}   # OpenAI, Anthropic, Stripe
    | (?:gh[pousr]|github_pat|hf|npm|whsec|gsk|shpat|dop_v1)_ (?=\w{0,30}[A-Z\d]) \w{20,}
    | (?:glpat|xox[abeprs]|xapp|pypi|tskey)- (?=[\w-]{0,30}[A-Z\d]) [\w-]{16,}
    | (?:AKIA|ASIA) [A-Z0-9]{16}\b                        # AWS
    | (?:AIza|ya29\.|GOCSPX-) [\w-]{20,}                  # Google
    | SG\.[\w-]{16,40}\.[\w-]{16,}                        # SendGrid
    | (?<!-)eyJ[\w-]{8,}+ (?:\.[\w-]++){1,4}              # JSON Web Token
    | AGE-SECRET-KEY-\w{20,}
    | \$(?:2[aby]|argon2i?d?|[156y])\$ [\w./$=,+]{20,}    # password hashes
    )
    | (?<!\d) \d{8,10}:[\w-]{34,}                         # Telegram
    """,
    re.ASCII,
)
_OPTION = one_of("password passwd pass passphrase token api-key secret client-secret requirepass")
# Programs that take a password on their command line, and what comes right before it.
_PASSWORD_OPTIONS = {
    "curl": r"(?:-u|--user)[ ][\"']?[^\s:]{1,100}:",
    r"mysql\w*|mariadb[\w-]*": "-p",
    "redis-cli|valkey-cli": "-a[ ]",
    r"mongo\w*|login|mosquitto_\w+": "-[pP][ ]",
    "sqlcmd": "-P[ ]",
    "smbclient|rpcclient": r"-U[ ]?[^\s%]{1,100}%",
}
PASSWORD_OPTIONS = [
    r"\bsshpass[ ]-p[ ]?",
    *(rf"\b(?:{name})\b[^\n]{{0,200}}?[ ]{option}" for name, option in _PASSWORD_OPTIONS.items()),
]
_IN_PLACE = [
    verbose(r"://[^\s/:@]{0,100}: (?!\d+[/?]) (?P<value>[^\s\"/]{1,200}) @(?=[\w\[])"),
    verbose(r"hooks\.slack\.com/services/ (?P<value>[\w/]+)"),
    verbose(r"discord(?:app)?\.com/api/webhooks/ (?P<value>[\w/-]+)"),
    verbose(r"(?i:\b(?:bearer|basic))[ ] (?P<value>(?=\S{1,40}?[\dA-Z=])[\w.~+/=-]{8,})"),
    verbose(rf"--{_OPTION}[ ] (?P<q>[\"'])? (?P<value>(?(q)[^\"'\n]{{1,200}}|[^\s-]\S*))"),
    verbose(rf'"--{_OPTION}", \s* (?:"\w+":[ ])? "(?P<value>[^"\n-][^"\n]{{0,200}})"'),
    *(verbose(rf"{option} [\"']? (?P<value>[^\s\"']+)") for option in PASSWORD_OPTIONS),
]
_SECRET_WORD = one_of(
    """password passwd pwd pw passphrase passcode pin pin_code otp token secret api_key apikey
    access_key secret_key license_key private_key security_code verification_code recovery_code
    2fa_code door_code passwort contraseña mot_de_passe"""
)
_IN_PROSE = verbose(
    rf"""\b (?P<cue>{_SECRET_WORD})
    (?P<link> (?:[ ](?:for|of|on|to)(?:[ ][\w.@'-]{{1,40}}){{1,4}}?)?
              (?:[ ](?:is|was|to|ist|es|est)(?:[ ]now)?:?|:) )?
    [ ]+ (?= (?P<q>["'`“])? (?P<value> (?(q) [^"'`”\n]{{1,200}} | [^\s¦]{{1,200}} ) ) )""",
    re.IGNORECASE,
)
_SAID_OF_A_PASSWORD = word_set(
    """a an the my your his her our their this that it not no too very so still now also always
    wrong right correct incorrect invalid valid weak strong long short secure safe good bad same
    different old new empty blank missing lost gone expired required needed set reset changed
    stored saved hashed encrypted in on at for to something what being about broken ok fine due
    optional case used sent only just really never be get log login sign access and or"""
)
_REFERENCE = verbose(
    r"""\$\{?[A-Z_]+\}? | \$[a-z_]+ | \$\{.*\} | \{\{.* | <.*> | \[[A-Z_]+\d*\] | [*•x.]+
    | (?i:null|none|true|false|yes|no|undefined|redacted|str|string) [):]*
    | [a-z]+(?:[._][a-z]+)+ [\[(] .*                     # code that fetches one
    """
)
_RANDOM = verbose(r"(?<![\w+/=-]) [A-Za-z0-9+/_-]{28,128} ={0,2} (?![\w+/=-])", re.ASCII)
_CHANGE_OF_CLASS = re.compile(r"(?=[a-z][A-Z\d]|\d[A-Za-z]|[A-Z]\d)")
_PUBLIC_BLOB = re.compile(r"(?:sha\d+[-:]|base64,|ssh-\w+ |://\S*)\Z", re.IGNORECASE)


def find(text: str) -> Iterator[Span]:
    if "PRIVATE KEY" in text:
        yield from _private_keys(text)
    for match in _ISSUED_TOKEN.finditer(text):
        yield Span(*match.span(), "SECRET")
    for pattern in _IN_PLACE:
        for match in pattern.finditer(text):
            if not is_reference(match["value"]):
                yield Span(*match.span("value"), "SECRET")
    for match in _IN_PROSE.finditer(text):
        value = match["value"] if match["q"] else match["value"].rstrip(".,;?)\"'")
        if _is_told_secret(value, match):
            yield Span(match.start("value"), match.start("value") + len(value), "SECRET")
    for match in _RANDOM.finditer(text):
        if _looks_random(match[0]) and not follows(_PUBLIC_BLOB, text, match.start()):
            yield Span(*match.span(), "SECRET")


def is_reference(value: str) -> bool:
    """Whether this only stands for a secret, as ``${DB_PASSWORD}`` or ``****`` do."""
    return _REFERENCE.fullmatch(value) is not None


def is_remark(value: str) -> bool:
    """Whether this says something about a secret ("wrong") and is not one."""
    return value.lower().rstrip("!") in _SAID_OF_A_PASSWORD


def _private_keys(text: str) -> Iterator[Span]:
    for match in _PRIVATE_KEY.finditer(text):
        yield Span(*match.span(), "SECRET")
    for match in _KEY_WITHOUT_START.finditer(text):
        if end := _KEY_END_ALONE.match(text, match.end()):
            yield Span(match.start(), end.end(), "SECRET")


def _is_told_secret(value: str, match: re.Match[str]) -> bool:
    if len(value) < 3 or is_reference(value) or value.startswith(("/", "~/", "http")):
        return False
    if match["q"] or (any(map(str.isdigit, value)) and (match["link"] or len(value) > 3)):
        return True
    if not match["link"] or is_remark(value):
        return False
    if match["cue"].lower().startswith(("pass", "pw")):
        return not value.endswith(("ing", "ed", "n't"))
    return len(value) >= 8 and not value[1:].islower()


def _looks_random(token: str) -> bool:
    """Hashes and UUIDs have one letter case, and identifiers seldom change it."""
    mixed = not token.islower() and not token.isupper() and any(map(str.isdigit, token))
    return mixed and len(_CHANGE_OF_CLASS.findall(token)) > 0.28 * len(token)
