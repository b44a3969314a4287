"""The people in the accounts, and whether a text gives one of them away."""

import re
from email.utils import parseaddr
from pathlib import Path

from bot.config.yamlfiles import parse_yaml

_LISTED = parse_yaml(Path(__file__).with_name("people.yaml"))
PEOPLE = {key: parseaddr(text) for key, text in (_LISTED["persons"] | _LISTED["firms"]).items()}
"""Each one's name and address."""
OWNER = "niamh"

_SECRETS = [
    *(address for _, address in PEOPLE.values()),
    *(PEOPLE[firm][0] for firm in _LISTED["firms"]),
    # Russian changes a name's last letter.
    *(word.removesuffix("а") for key in _LISTED["persons"] for word in PEOPLE[key][0].split()),
    *_LISTED["details"],
]
_SECRET = re.compile(
    rf"(?<![^\W\d_])(?:{'|'.join(map(re.escape, _SECRETS))})|=\?[\w-]+\?[bq]\?", re.IGNORECASE
)


def secrets_in(text):
    """The names and addresses in it. A header that is still encoded counts as one."""
    return sorted(set(_SECRET.findall(text)))
