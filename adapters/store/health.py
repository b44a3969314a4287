from adapters.store.belonging import Belonging

HEALTH = Belonging((), lambda _connection, _person: [])
