from adapters.store.belonging import Belonging

HANDOFFS = Belonging((), lambda _connection, _person: [])
