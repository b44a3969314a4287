"""Context that several recognisers of numbers read alike."""

import re

from adapters.detection.alphabet import follows, one_of, verbose, word_list

_THING = one_of(
    """order invoice ticket tracking parcel shipment reference ref serial sku isbn ean upc item
    transaction txn job build run commit issue pid id uid gid port inode size bytes length count
    total sum amount offset epoch timestamp time ts seq version line row case confirmation booking
    receipt part model batch barcode gtin bestell bestellung rechnung pedido factura commande
    facture ordine fattura bestelling factuur encomenda fatura заказ заказа"""
)
_THING_BEFORE = verbose(
    rf"""(?: (?<![a-z]) {_THING} s? (?:[ _-]?(?:number|no|nr|id|code|nummer|n[uú]m[eé]ro|номер))?
           (?:[ ](?:is|was|of|ist|es|est|è|é))? [\s"'.:=\#]{{0,5}}
         | [$€£¥\#] [ ]? ) \Z""",
    re.IGNORECASE,
)
_UNIT = one_of(
    """bytes byte bits b kb mb gb kib mib ms ns seconds rows lines items files packets times tokens
    requests records people km miles kg usd eur gbp dollars euros pounds kr"""
)
_UNIT_AFTER = verbose(rf"[ ]? (?: {_UNIT}\b | [%€] )", re.IGNORECASE)
_BARE_FIELD = re.compile(r"""["']\w+["']: ?["']?\Z|\w=\Z""")

MONTH = one_of(
    """january february march april may june july august september october november december
    jan feb mar apr jun jul aug sep sept oct nov dec"""
)
ANY_MONTH = f"""(?: {MONTH} | {one_of(word_list("months"))} )"""
"""A month in any of the eight languages."""


def counts_or_labels_a_thing(text: str, start: int, end: int) -> bool:
    """Whether the number here is an order number, a size, a price or the like."""
    return follows(_THING_BEFORE, text, start, reach=30) or bool(_UNIT_AFTER.match(text, end))


def is_field_value(text: str, start: int) -> bool:
    """A key says what its value is, so the words of other fields are no cue for it."""
    return follows(_BARE_FIELD, text, start)
