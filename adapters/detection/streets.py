"""How the street line of an address is written, country by country."""

from adapters.detection.alphabet import LETTER, UPPER, one_of, verbose, word_list
from adapters.detection.cues import MONTH

_GRAMMAR = one_of(word_list("grammar") - {"a", "via", "first", "one", "u", "back", "dr"})
_WORD = rf"{LETTER}{{1,30}}+ (?:['.-]{LETTER}{{1,30}}+){{0,3}}+"
_ORDINAL = r"\d{1,3}(?i:st|nd|rd|th)"
_ABBREVIATED = rf"(?:{UPPER}{LETTER}{{0,2}}\.)"
CAPITALISED = rf"(?={UPPER}) (?!(?i:{_GRAMMAR})\b(?!\.)) (?:{_ABBREVIATED}(?=[ ])|{_WORD})"
_ANY_CASE = rf"(?!(?i:{_GRAMMAR}|a)\b) {_WORD}"
JOINER = one_of(
    word_list("particles") | {"z", "u", "v", "na", "nad", "pod", "am", "im", "an", "e", "i", "sur"}
)
_JOINERS = rf"(?:{JOINER}[ ]){{0,2}}"
_NAME = rf"{CAPITALISED} (?:[ ]{_JOINERS} (?:[dl]')? {CAPITALISED}){{0,4}}"
_LOOSE_NAME = rf"{_JOINERS} {_ANY_CASE} \.?? (?:[ ]{_JOINERS}{_ANY_CASE}){{0,3}}"

_OF_TIME = rf"(?i:am|pm|{MONTH}|minutes?|hours?|days?|times)\b(?![ ](?:St|Road|Rd|Ave|Lane))"
_NOT_A_HOUSE = rf"(?! [^\W_] | [:.,/-]\d | % | [ ]?{_OF_TIME} )"
HOUSE = rf"\d{{1,6}}[A-Za-z]? (?:[/-]\d{{1,5}}[A-Za-z]?)? {_NOT_A_HOUSE}"
# A flat or building number may come before the house's own.
_BEFORE = rf"(?:{HOUSE},?[ ]){{1,3}}"
_AFTER = rf",?[ ](?:(?i:no|nr|nº|n°|д|дом)[.:]?[ ]?)?{HOUSE}"
_START = r"(?<![\w$€£:]) (?<!\w[.,/'-])"

KIND = one_of(word_list("street_kinds"))
_PLAIN_KIND = one_of(
    """street st str avenue ave road rd boulevard blvd lane ln terrace crescent parkway pkwy hwy
    plaza"""
)
_LOWER_CASE_KIND = one_of("drive dr court ct way place square circle close highway trail gardens")
_LEADING_KIND = one_of(
    """rue rua rúa avenue avenida avda av ave avinguda boulevard bd bulevar bulevardul calle c/
    carrer carretera camino el_camino paseo passeig praça praca plaça travessa estrada alameda
    rodovia largo viale vicolo piazza piazzale piazzetta corso strada chemin allée allee impasse
    quai ul ulica ulice aleja náměstí nám trg jalan jl ул улица проспект οδός λεωφόρος λ πλατεία"""
)
_LEADING_WORD = one_of("via place plaza route cours ronda calea al os pl str")
_TRAILING_KIND = one_of(
    """strasse straße str gasse weg platz allee ring damm ufer straat laan plein baan gata gatan
    väg vägen vei veien veg vegen vej gade allé alle gate terrasse katu tie tee tänav põik maantee
    mnt puiestee iela gatvė utca u út útja körút krt tér rkp rakpart kapu köz sor ulica cesta
    třída sokak sok sk caddesi cad cd bulvarı mahallesi"""
)
_FOREIGN_KIND = one_of(
    "strasse straße gasse straat baan gata utca út útja körút tér põik tänav iela caddesi sokak"
)
_ENDING = one_of(
    """strasse straße str gasse weg platz allee damm ufer graben markt steig pfad chaussee
    straat laan plein gracht kade dijk singel dreef steeg hove gatan gata vägen väg gränd stigen
    torget backen vollen stubben svingen veien vegen vei veg vej gade stræde strædet vænget torv
    bakken stien katu tie kuja polku väylä ranta braut vegur stræti stígur"""
)
UNIT = rf"""(?: (?i:apt|apartment|suite|ste|unit|flat|floor|fl|room|bldg|building|piso|кв)
               \b\.?[ ]?\#?[ ]? (?:[A-Za-z]?-?\d{{1,5}}[A-Za-z]?|[A-Z])
             | \#[ ]?(?:\d{{1,5}}[A-Za-z]?|[A-Z]|[A-Za-z]\d{{1,4}})
             | {_ORDINAL}[ ](?i:floor|fl) | \d\.?[ ](?:sal|th|tv|mf) ) \b"""
_DWELLING = r"(?i:apt|apartment|suite|ste|flat)\b\.?[ ]?\#?\d"
_COMPOUND = rf"(?:{LETTER}{{1,20}}-){{0,3}} {LETTER}{{2,30}}?(?i:{_ENDING})\b"

STREET = verbose(
    rf"""{_START} (?:{UNIT},?[ ])? (?:
      # 221B Baker Street, 350 5th Ave
      {_BEFORE} (?:(?:{CAPITALISED}|{_ORDINAL}|{JOINER})[ ]){{1,5}}
          (?: (?={UPPER})(?i:{KIND}) | {_PLAIN_KIND} | {_LOWER_CASE_KIND} ) \b
    | {_BEFORE} (?i:broadway|(?:highway|hwy)[ ]\d{{1,3}}) \b
      # 12 rue de la Paix, Calle Mayor 5, ul. Długa 7
    | (?:{_BEFORE})? (?i:{_LEADING_KIND}) \.?[ ] (?:\d\d?[ ])? {_LOOSE_NAME} {_AFTER}
    | {_BEFORE} (?i:{_LEADING_KIND}) \.?[ ] (?:\d\d?[ ])? {_LOOSE_NAME}
    | (?:{_BEFORE})? (?={UPPER})(?i:{_LEADING_WORD}) \.?[ ] {_JOINERS} {_NAME} {_AFTER}
    | {_BEFORE} (?i:{_LEADING_WORD}) \.?[ ] {_JOINERS} {_NAME}
      # Berliner Straße 12, Váci utca 3, Baker Street 5
    | (?:{_BEFORE})? {_NAME} [ ] (?i:{_TRAILING_KIND}|{_PLAIN_KIND}) \.? {_AFTER}
    | (?:{_BEFORE})? (?:{CAPITALISED}[ ])? {_ANY_CASE} [ ] {_FOREIGN_KIND} {_AFTER}
      # One Market Plaza; 2-8-1 Nishi-Shinjuku, Shinjuku-ku
    | One[ ] (?:{CAPITALISED}[ ]){{1,3}} (?:Way|Plaza|Place|Square|Street|Avenue) \b
    | \d\d?-\d\d?-\d\d? [ ] {CAPITALISED} (?=,[ ]\w+-(?:ku|shi)\b)
      # PO Box 12, and the addresses of the US forces
    | (?i: p\.?[ ]?o\.?[ ]box | postbox | postfach | postbus | postboks | apartado ) [ ]\d{{1,6}}\b
    | (?i: (?: (?:psc|cmr|unit)[ ]\d{{1,5}},?[ ]box[ ]\d{{1,5}}
             | us(?:s|ns|nv|cgc)(?:[ ]{_WORD}){{1,3}} )
           [\s,>]{{1,6}} [adf]po,?[ ]a[aep][ ]\d{{5}} )
    )"""
)
"""Shapes that are an address whatever the words are."""

LOWER_CASE_STREET = verbose(
    rf"""{_START} (?:{UNIT},?[ ])? {_BEFORE} (?P<name> (?:(?:{_ANY_CASE}|{_ORDINAL})[ ]){{1,3}} )
    (?i: (?P<plain>{_PLAIN_KIND}) | (?P<usual>{_LOWER_CASE_KIND}) | {KIND} ) \b"""
)
LOWER_CASE_NUMBERED_NAME = verbose(
    rf"""{_START} (?P<before>{_BEFORE})? (?P<name>{_ANY_CASE}(?:[ ]{_ANY_CASE}){{0,2}})
    (?P<after>{_AFTER})?"""
)
COMPOUND_STREET = verbose(
    rf"{_START} (?:{_BEFORE})? (?:{CAPITALISED}[ ]){{0,2}} (?P<name>{_COMPOUND}) \.? {_AFTER}"
)
NUMBERED_NAME = verbose(
    rf"""{_START} (?= (?P<before>{_BEFORE})? (?P<name>{_NAME}) (?P<after>{_AFTER})? )
    (?(before)|(?(after)|(?!))) \w+"""
)
"""A name with a number on one side or both. Only its surroundings can make it a street."""

BEFORE_DWELLING = verbose(
    rf"""{_START} (?: {HOUSE} | {CAPITALISED} | {_ANY_CASE}(?=[ ]\d) )
    (?: \.?,?[ ] (?:{HOUSE}|{JOINER}\b|{CAPITALISED}|{_ANY_CASE}) ){{1,8}}?
    (?= \.? [,>\s]{{1,8}} {_DWELLING} )"""
)
DWELLING = verbose(rf"\b{_DWELLING}")
_STREET_NAME = rf"(?:(?:{CAPITALISED}|{_ORDINAL})[ ]){{1,3}} (?i:{KIND})\b"
NAMED_STREET = verbose(_STREET_NAME)
PLAINLY_NAMED_STREET = verbose(
    rf"\b (?P<name>(?:{CAPITALISED}[ ]){{1,3}}) (?:Street|Avenue|Road|Boulevard)\b"
)
_SIDE = (
    rf"(?:{_BEFORE})? (?:(?:ul\.|{_ORDINAL}|{JOINER})[ ])? (?:{_NAME}|{_ORDINAL}) (?:{_AFTER}\.?)?"
)
CORNER = verbose(
    rf"""\b (?i:(?:the[ ])?(?:corner|intersection|junction)[ ]of[ ])
    (?: (?=[^\n]{{0,30}}\d) [^\n,;"]{{3,50}}? | {_SIDE} ) [ ](?:and|&)[ ]
    (?: {_SIDE} | (?:{_ANY_CASE}[ ]){{1,2}}{KIND}\b )"""
)
CROSSING_BEFORE = verbose(rf"(?<!\S) {CAPITALISED} (?:[ ]{CAPITALISED})? [ ](?:and|&)[ ]\Z")
CROSSING_AFTER = verbose(rf"\.?[ ](?:and|&)[ ]{_STREET_NAME}")
