from adapters.store.belonging import Belonging

DOCUMENTS = Belonging((), lambda _connection, _person: [])
