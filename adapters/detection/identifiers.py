"""Cards, IBANs, social security numbers, and the ID numbers and birth dates that a cue names."""

import re
from collections.abc import Iterator

from adapters.detection import presidio
from adapters.detection.alphabet import follows, one_of, verbose
from adapters.detection.cues import ANY_MONTH, counts_or_labels_a_thing, is_field_value
from core.privacy.spans import Span

_DIGIT = re.compile(r"\d")
_START = r"(?<![^\W_]) (?<![^\W_]-) (?<!\d\.)"
_END = r"(?![^\W_] | -[^\W_] | \.\d)"

_CARD = verbose(
    rf"""(?<![^\W_]) (?<![0-9a-f]{{4}}-) (?<!\d\.) (?<!\+)
    (?: \d{{12,19}}
      | \d{{4}} (?:[ .-]{{1,2}}\d{{4}}){{3}} (?:[ -]\d{{3}}(?![ ]?[/\w]))?
      | \d{{4}} ([ -]) (?: \d{{6}}\1\d{{4,5}} | \d{{4}}\1\d{{4,7}}(?:\1\d{{1,5}})? )
    ) {_END}"""
)
_CARD_WORD = one_of("card cards cc visa mastercard amex maestro discover credit debit")
_CARD_CUE = verbose(rf"(?<![a-z]) {_CARD_WORD} (?![a-z]) [^\d\n]* \Z", re.IGNORECASE)
_BARCODE_CUE = re.compile(r"\b(?:bar ?code|gtin|ean|upc|isbn)\b[^\d\n]*\Z", re.IGNORECASE)
_CODE_WORD = one_of(
    """cvv cvv2 cvc cvc2 cv2 cvn csc cid security_code card_code card_verification on_the_back
    prüfziffer prüfnummer kartenprüfnummer sicherheitscode cryptogramme código_de_seguridad
    código_de_segurança codice_di_sicurezza beveiligingscode"""
)
_CODE = r"(?P<value>\d{3,4}) (?![^\W_] | [./:-]\d | [ ]\d{4})"
_CUED_CODE = verbose(rf"\b {_CODE_WORD} \b [^\d\n.!?]{{0,25}}? \b {_CODE}", re.IGNORECASE)
# After a card number: perhaps an expiry date, then the code, with a few words at most between.
_CODE_AFTER_CARD = verbose(
    rf"""(?: [^\d\n]{{1,20}} \d\d?[ ]?[/.-][ ]?(?:20)?\d\d )?
    (?: [\s,;|/]{{1,3}} | [^\d]{{1,12}} (?:c[oó]d(?:e|igo|ice)|код) [^\d\n]{{1,6}} ) {_CODE}""",
    re.IGNORECASE,
)
_YEARS = re.compile(r"(?:(?:19|20)\d\d\W*)+")

_IBAN = verbose(
    r"""(?<![^\W_]) (?=( [a-z]{2}[ ]?\d\d
    (?: [a-z0-9]{9,31} | (?:[ -][a-z0-9]{1,12}){1,9} ) (?![^\W_]) ))""",
    re.IGNORECASE,
)
_GROUP = re.compile(r"[^\W_]+")
_IBAN_COUNTRIES = {
    15: "NO",
    16: "BE",
    18: "DK FI FK FO GL NL SD",
    19: "MK SI",
    20: "AT BA EE KZ LT LU MN XK",
    21: "CH HR LI LV",
    22: "BG BH CR DE GB GE IE ME RS VA",
    23: "AE GI IL IQ OM SO TL",
    24: "AD CZ ES MD PK RO SA SE SK TN VG",
    25: "LY PT ST",
    26: "IS TR",
    27: "BI DJ FR GR IT MC MR SM",
    28: "AL AZ BY CY DO GT HU LB NI PL SV",
    29: "BR EG PS QA UA",
    30: "JO KW MU YE",
    31: "MT SC",
    32: "LC",
    33: "RU",
}
_IBAN_LENGTH = {code: size for size, codes in _IBAN_COUNTRIES.items() for code in codes.split()}
_IBAN_SLIP = 2

_SSN = verbose(rf"{_START} \d{{3}} ([ .-]) \d\d \1 \d{{4}} {_END} (?![ ]\d)")
_NATIONAL_ID = verbose(
    rf"""{_START}
    (?: [XYZ]?\d{{7,8}}-?[A-Z]                                  # Spain
      | \d{{6}}[-+A]\d{{3}}[0-9A-Y]                             # Finland
      | [A-Z]{{6}}\d\d[A-Z]\d\d[A-Z]\d{{3}}[A-Z]                # Italy
      | [A-Z]{{3}}[ABCFGHJLPT][A-Z]\d{{4}}[A-Z]                 # India
      | [A-Z]{{2}}[ ]?\d\d[ ]?\d\d[ ]?\d\d[ ]?[A-D]             # United Kingdom
    ) {_END}"""
)

_NUMBER_WORD = r"(?:number|num|no|nr|id|code)"
_SSN_WORD = one_of("ssn ss# social_security my_social")
_ID_WORD = one_of(
    """passport driver's_license driver's_licence drivers_license drivers_licence driver_license
    driving_licence driving_license national_id national_insurance social_insurance id_card
    identity_card my_id his_id her_id tax_id nino itin tin ein nhs medicare medicaid mrn aadhaar
    aadhar cpf cpr bsn pesel dni nie nif curp nric personnummer codice_fiscale steuer-id pan_card
    license_plate licence_plate number_plate sort_code bank_account imei vin"""
)
_ID_OWNER = one_of(
    """id identity identification license licence tax taxpayer insurance policy member membership
    patient employee student customer account acct routing record personal voter permit pan"""
)
_LINK = one_of("is was it it's its reads of on for the my his her here number no nr new")
_BETWEEN = rf"""(?: [\s:=\#.,?"'()*-]{{1,6}} {_LINK}\b ){{0,5}} [\s:=\#.,?"'()*-]{{0,8}}"""
_ID_GROUP = r"[a-z]{0,8}\d[a-z0-9]{0,24}"
_CUED_ID = verbose(
    rf"""\b (?: (?P<ssn>{_SSN_WORD}) | {_ID_WORD} | {_ID_OWNER}[ ]{_NUMBER_WORD} ) (?![a-z])
    {_BETWEEN}
    (?P<value> (?-i:[A-Z]{{1,5}}[ -])? {_ID_GROUP}
               (?: [./-][a-z0-9]{{1,12}} | [ ]\d[a-z0-9]{{1,9}}
                 | [ ](?-i:[A-HJ-Z]{{1,3}})\b ){{0,6}} )
    """,
    re.IGNORECASE,
)
_YEAR = re.compile(r"(?:[A-Z]+ )?(?:19|20)\d\d|\d\d?(?:st|nd|rd|th)?")

_DAY = r"\d\d?(?:st|nd|rd|th|er|º|°|-?го|\.)?"
_DATE = rf"""(?: \d{{1,4}} [./ -] \d\d? [./ -] \d{{1,4}} | \d{{8}}
               | {_DAY} (?:[ ](?:of|de))? [ /-]? {ANY_MONTH}
                 (?: (?:\.?,?[ /-]? | [ ]del?[ ]) \d{{4}} | [/-]\d\d )?
               | {ANY_MONTH} \.? [ ] (?:the[ ])? {_DAY} (?:,?[ ]\d{{4}})?
               | \d\d?/\d\d? ) (?![^\W_])"""
_BIRTH_WORD = one_of(
    """born birth birthday birthdate bday dob d.o.b geboren geburtsdatum geburtstag geb. nacimiento
    nacido nacida nací naci nació cumpleaños naissance né_le née_le né_à née_à
    nascita nato_il nata_il nato_a nata_a
    compleanno geboortedatum verjaardag jarig nascimento nascido nascida nasci nasceu aniversário
    родился родилась рождения рождён рождена д.р."""
)
_BIRTH_DATE = verbose(
    rf"""\b {_BIRTH_WORD} (?!\w) (?: [^\d\n.!?]{{0,30}}? | (?:[ ]date)? {_BETWEEN} )
    \b (?P<value>{_DATE})""",
    re.IGNORECASE,
)
_DATE_THEN_BIRTH = verbose(
    rf"""\b (?P<value>{_DATE}) (?:[ ](?:in|te)(?:[ ][^\W\d]+){{1,3}})?
    [ ] (?: geboren | geburtstag | jarig | года[ ]рождения | г\.[ ]?р\b )""",
    re.IGNORECASE,
)


def find(text: str) -> Iterator[Span]:
    if not _DIGIT.search(text):
        return
    yield from _cards(text)
    yield from _ibans(text)
    for match in _SSN.finditer(text):
        if not counts_or_labels_a_thing(text, *match.span()):
            yield Span(*match.span(), "SSN")
    for match in _NATIONAL_ID.finditer(text):
        labelled = counts_or_labels_a_thing(text, *match.span())
        if not labelled and presidio.confirms("national_id", match[0]):
            yield Span(*match.span(), "ID")
    for match in _CUED_ID.finditer(text):
        if not _YEAR.fullmatch(match["value"]):
            yield Span(*match.span("value"), "SSN" if match["ssn"] else "ID")
    for pattern, kind in ((_CUED_CODE, "ID"), (_BIRTH_DATE, "DOB"), (_DATE_THEN_BIRTH, "DOB")):
        yield from (Span(*match.span("value"), kind) for match in pattern.finditer(text))


def _cards(text: str) -> Iterator[Span]:
    for match in _CARD.finditer(text):
        if _is_card(text, *match.span()):
            yield Span(*match.span(), "CARD")
            if code := _CODE_AFTER_CARD.match(text, match.end()):
                yield Span(*code.span("value"), "ID")


def _is_card(text: str, start: int, end: int) -> bool:
    """A mistyped card is still private, so the check digit only decides doubtful cases."""
    number = text[start:end]
    digits = "".join(_DIGIT.findall(number))
    in_field = is_field_value(text, start)
    if not in_field and follows(_CARD_CUE, text, start):
        return True
    if number != digits and len(digits) == 16:
        return not _YEARS.fullmatch(number)
    if counts_or_labels_a_thing(text, start, end) or _is_barcode(text, start, digits):
        return False
    if number != digits:
        return not _YEARS.fullmatch(number)
    # Epoch times begin with 1; of cards only the old 15-digit JCB did.
    if digits[0] in "01789" and len(digits) != 15:
        return False
    return (
        len(digits) in (15, 16)
        or (len(digits) > 12 and not in_field)
        or (presidio.passes_luhn(digits))
    )


def _is_barcode(text: str, start: int, digits: str) -> bool:
    weighted = sum(int(digit) * (1, 3)[place % 2] for place, digit in enumerate(digits[::-1]))
    only_barcode_fits = weighted % 10 == 0 and not presidio.passes_luhn(digits)
    return len(digits) < 15 and (only_barcode_fits or follows(_BARCODE_CUE, text, start))


def _ibans(text: str) -> Iterator[Span]:
    for match in _IBAN.finditer(text):
        if len(_DIGIT.findall(match[1])) >= 8 and (length := _iban_length(match[1])):
            yield Span(match.start(), match.start() + length, "IBAN")


def _iban_length(candidate: str) -> int:
    """How much of the candidate is an IBAN: a valid one, or else one of about the right size."""
    expected = _IBAN_LENGTH.get(candidate[:2].upper())
    if expected is None:
        return 0
    compact, near_miss = "", 0
    for group in _GROUP.finditer(candidate):
        compact += group[0].upper()
        if len(compact) == expected and presidio.confirms("iban", compact):
            return group.end()
        is_word = group[0].isalpha() and not group[0].isupper()
        if abs(len(compact) - expected) <= _IBAN_SLIP and not is_word:
            near_miss = group.end()
    # In lower case the same shape is as likely a hash, or "at 10" before other numbers.
    is_lower_case_iban = candidate[2] != " " and (" " in candidate or compact[2:].isdigit())
    return near_miss if candidate[:2].isupper() or is_lower_case_iban else 0
