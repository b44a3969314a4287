from adapters.channels.telegram.importing import import_aiogram

import_aiogram()  # As a gateway does.
