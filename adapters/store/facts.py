from adapters.store.belonging import Belonging

FACTS = Belonging((), lambda _connection, _person: [])
