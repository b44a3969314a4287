"""The words around a name that show it to be one."""

import re
from enum import IntEnum

from adapters.detection.alphabet import UPPER, follows, one_of, verbose, word_set


class Cue(IntEnum):
    NONE = 0
    PREPOSITION = 1
    """A person may follow, but so may a place or a thing: "to", "from"."""
    LIKELY = 2
    """Mostly a person: "tell", "lunch with", "my sister", "… said"."""
    CERTAIN = 3
    """Nothing but a person: "my name is", "Mrs"."""


_TITLE = one_of("mr mrs ms mx dr prof professor herr frau mme mlle señor señora sra")
_MILLISECONDS = r"(?<=\d[ ])(?-i:ms)\b"
_OWNER = one_of("my his her their your whose first last full given family middle maiden real")
_RELATION = one_of(
    """wife husband partner spouse son daughter kid child baby brother sister mother father mom mum
    dad aunt auntie uncle cousin niece nephew grandma grandpa friend girlfriend boyfriend buddy boss
    colleague coworker manager assistant neighbour neighbor roommate landlord doctor dentist
    therapist teacher lawyer client customer patient contact miss lady coach officer
    president senator judge captain"""
)
ADDRESSING = word_set(
    """tell ask call email mail text message ping invite remind meet thank thanks contact phone
    notify inform pay told asked called emailed met cc hi hello hey dear bye named says said"""
)
_MEETING = one_of(
    """meeting meet lunch dinner breakfast coffee drinks date appointment call chat talk talked
    speak spoke interview session game share shared sharing"""
)
_SENDING = one_of(
    """email emails mail mails message messages text reply respond write send sent forward talk
    speak letter note call calls money transfer assign assigned married belongs"""
)
_BEFORE = verbose(
    rf"""\b (?:
      (?P<CERTAIN> (?!{_MILLISECONDS}) {_TITLE}\.?
                 | (?:{_OWNER}[ ]name|surname|nickname) (?:[ ]is|[ ]was|'s|:)
                 | by[ ]the[ ]name[ ]of | mein[ ]name[ ]ist | ich[ ]hei(?:ß|ss)e | me[ ]llamo
                 | je[ ]m'appelle | mi[ ]chiamo )
    | (?P<LIKELY> {_RELATION} (?:,|[ ]is)? | {one_of(ADDRESSING)},?
                | calls?[ ]me | i[ ]am | i'm | this[ ]is
                | name(?:[ ]is|'s|\?) | (?:regards|sincerely|cheers|thanks|best|love),\s*
                | {_MEETING} (?:[ ]\w+)?[ ]with | {_SENDING} (?:[ ]\S+){{0,3}}[ ](?:to|from) )
    | (?P<PREPOSITION> with | to | from | for | by | of )
    ) \s \Z""",
    re.IGNORECASE,
)
_BELONGING = one_of(
    """birthday party email emails mail phone number address contact wedding house wife husband
    mom dad mother father son daughter order account calendar message office anniversary"""
)
_SPEAKING = one_of("said says wrote asked told replied lives called sent")
_AFTER = verbose(rf"'s?(?:[ ]\w+)?[ ]{_BELONGING}\b | [ ]{_SPEAKING}\b", re.IGNORECASE)

TECHNICAL = verbose(
    r"\b"
    + one_of(
        """restart deploy install upgrade scale cluster node nodes server build pipeline container
        database db logs version running down up query script code gem gems site ci healthy
        service pod port latency migrate keyspace language"""
    )
    + r"\b",
    re.IGNORECASE,
)
"""Beside these, Cassandra is a database."""
ALSO_SOFTWARE = word_set("ada cassandra hugo jenkins julia ruby travis pascal")

_OPERATING = one_of(
    "restart install uninstall reinstall deploy redeploy upgrade configure reboot compile debug"
)
NO_PERSON_BEFORE = verbose(rf"\b (?:{_OPERATING}(?:ed|ing)? | in|near|new|st\.?) [ ] \Z", re.I)
_OWNING = one_of("the my our your mein meine mi el mon ma mio mia mijn het meu minha мой моя")
_OF_MEDICINE = one_of("disease syndrome palsy lymphoma sarcoma neuroma cyst pills tablets")
OWNED = verbose(rf"\b {_OWNING} [ ] \Z", re.IGNORECASE)
MEDICAL_AFTER = verbose(rf"(?:-\w+){{0,2}} (?:'s)? [ ] {_OF_MEDICINE} \b", re.IGNORECASE)
HOME_FOLDER = re.compile(r"(?:/home/|[/\\]Users(?:/|\\{1,2}))\Z")
IN_PLACE_NAME = re.compile(r"\b(?:san|santa|los|las|fort|lake|mount|saint) \Z", re.IGNORECASE)
INITIALS_BEFORE = verbose(
    rf"(?<![\w.]) {UPPER}\.[ ] \Z | \b{UPPER}\.{UPPER}\.[ ] (?<!U\.[SK]\.[ ]) \Z"
)


def cue_for(text: str, start: int, end: int) -> Cue:
    before = _BEFORE.search(text, max(0, start - 45), start)
    cue = Cue[before.lastgroup] if before and before.lastgroup else Cue.NONE
    return max(cue, Cue.LIKELY) if _AFTER.match(text, end) else cue


def is_certain(text: str, start: int) -> bool:
    """Whether nothing but a person can stand here."""
    return follows(HOME_FOLDER, text, start) or cue_for(text, start, start) is Cue.CERTAIN
