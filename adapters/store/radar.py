from adapters.store.belonging import Belonging

RADAR = Belonging((), lambda _connection, _person: [])
