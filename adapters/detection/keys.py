"""What a key, a label or a column's heading says about its value."""

import re
from typing import NamedTuple

from adapters.detection.alphabet import one_of, verbose, word_set

_KEY_PART = re.compile(r"[A-ZА-Я]?[a-zà-ÿа-я]+|[A-ZА-Я]+(?![a-zà-ÿа-я])")

# Each lists how a key may end, with its separators removed: billing_zipCode ends in "zipcode".
_ENDINGS = {
    "SECRET": """password passwd pwd passphrase pass passcode secret token apikey accesskey
        secretkey privatekey authkey signingkey encryptionkey licensekey masterkey appkey
        secretkeybase credential credentials authorization cookie sessionid pin otp cvv cvc
        pw salt xauth requirepass""",
    "PHONE": """phone telephone mobile cell cellphone tel fax msisdn whatsapp phonenumber phoneno
        mobilenumber contactnumber faxnumber landline telefon telefono tlf teléfono téléphone
        telefone telefoon telefonnummer telefoonnummer handynummer móvil celular cellulare telemóvel
        телефон""",
    "DOB": """dob birthdate birthday dateofbirth born bornon geburtsdatum geboortedatum
        fechadenacimiento fechanacimiento datadenascimento datanascimento
        datedenaissance datenaissance datadinascita datanascita датарождения""",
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
    "LOGIN": "user username login handle screenname",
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
        contact author owner assignee recipient patient employee guest member user username
        telephone ssn iban passport birthday birthdate cardnumber accountnumber givenname"""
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
# "phone_home" is a phone, but "user_home" is no user.
_QUALIFIERS = word_set("home work office private primary secondary main alt value number no nr")
_QUALIFIED = word_set("SECRET PHONE DOB SSN IBAN ID")

# How keys end that describe the value above them and hold no part of it.
_DESCRIPTIVE = word_set(
    """type kind status state label title description format pattern id ids uuid ref arn version
    at on created updated modified expires expiry expiration issued in until since time timestamp
    ttl count length size min max minimum maximum mode scope scopes source provider algorithm alg
    method enabled required verified file path url uri host port region country namespace driver
    policy error errors message use system period rank score age place city metadata labels
    amount currency total"""
)
_OF_A_NAME = word_set("first last given family middle maiden nick preferred")
_OF_A_STREET = word_set("line lines road house building flat apartment unit number")
_OF_A_DATE = word_set("year month day date yyyy mm dd y m d iso")
_THE_WHOLE = word_set("value values text full formatted display raw")


class Cued(NamedTuple):
    """A value's place in the text, and what something near it says that it is."""

    start: int
    end: int
    delimited: bool
    """Whether quotes, tags or a cell show where it ends."""
    meaning: str
    key: str


def key_words(key: str) -> list[str]:
    return [part.lower() for part in _KEY_PART.findall(key)]


def meaning_of(key: str) -> str | None:
    words = key_words(key.removesuffix("__c"))  # Salesforce ends custom fields so.
    joined = "".join(words)
    if _NOT_PERSONAL.fullmatch(joined):
        return None
    if meaning := _by_ending(words):
        return meaning
    # PGPASSWORD has no separator, and a variable such as STRIPE_KEY no other hint.
    if joined.endswith("password") or (key.isupper() and key.endswith("_KEY")):
        return "SECRET"
    if words and words[-1] in _QUALIFIERS and (meaning := _by_ending(words[:-1])) in _QUALIFIED:
        return meaning
    return None


def _by_ending(words: list[str]) -> str | None:
    endings = ("".join(words[first:]) for first in range(len(words)))
    return next(filter(None, (_MEANING.get(end) or _PLURALS.get(end) for end in endings)), None)


def meaning_below(outer: str, key: str) -> str | None:
    """For a key that says nothing itself, inside a value that means ``outer``."""
    last = "".join(key_words(key)[-1:])
    if last in _THE_WHOLE:
        return outer
    if outer in ("NAME", "PERSON", "LOGIN"):
        return "NAME" if key.lower() in _OF_A_NAME else None
    if outer in ("ADDRESS", "STREET"):
        return "STREET" if last in _OF_A_STREET else None
    if outer == "DOB":
        return "DATE_PART" if last in _OF_A_DATE else None
    return None if last in _DESCRIPTIVE or last in ("date", "name") else outer
