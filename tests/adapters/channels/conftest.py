from tests.adapters.channels.telegram.rig import _rig, _telegram  # noqa: F401
