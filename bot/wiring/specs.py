"""Every toolkit that comes with Sordino, by what it may bring."""

from importlib import import_module

from adapters.toolkits.manifest import Manifest

_TOOLKITS = (
    *("system", "documents", "obsidian", "manual", "memory", "health", "research", "weather"),
    *("radar", "notify", "reminders", "infrastructure"),
)
MANIFESTS: dict[str, Manifest] = {
    name: import_module(f"adapters.toolkits.{name}.manifest").MANIFEST for name in _TOOLKITS
}
BUILT_IN = frozenset(name for manifest in MANIFESTS.values() for name in manifest.tools)
SPECIALISTS = tuple(manifest.specialist for manifest in MANIFESTS.values())
