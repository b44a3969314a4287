"""What a gateway lends its channels, over a test's store."""

from adapters.channels.credentials import Credentials
from adapters.channels.exchange import Exchange
from adapters.channels.spec import GatewayParts
from adapters.queue.broker import Broker
from adapters.store.approvals import Approvals
from adapters.store.uploads import Uploads
from tests.e2e.deployment import API_KEY


def gateway_parts(house, bus):
    database = house.database
    exchange = Exchange(house.inbox, Approvals(database), Uploads(database), bus, lambda _: None)
    credentials = Credentials(API_KEY, database)
    return GatewayParts(exchange, database, credentials, Broker(None, "test"), "", "")
