from adapters.store.belonging import Belonging

REMINDERS = Belonging((), lambda _connection, _person: [])
