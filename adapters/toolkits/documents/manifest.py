from adapters.toolkits.manifest import Manifest
from core.routing.specialists import Specialist

MANIFEST = Manifest((), Specialist("documents", "documents", groups=("documents",)))
