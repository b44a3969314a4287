"""What the tests of the check let a model read and say."""

import math

from core.runs import Source
from core.toolkit import Passage, Toolkit
from tests.fakes.model_server import Reply

SHOP = (
    "We take Visa and PayPal. We do not offer Klarna. We are closed on Mondays. Postage is 4.90 "
    "EUR, and 9.90 EUR to Austria. Unused items can be sent back within 30 days for a refund."
)


def reading(chat, text=SHOP):
    passage = Passage(text, Source(title="shop.md"))
    chat.toolkit = Toolkit(recalls=(lambda _context, _query: [passage],))


def always(chat, text):
    chat.model.respond = lambda _body: Reply(text)


def without_quotations(chat):
    chat.options["judges"] = chat.options["judges"]._replace(fit=lambda *_: -math.inf)
