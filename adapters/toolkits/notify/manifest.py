from adapters.toolkits.manifest import Manifest
from core.routing.specialists import Specialist

MANIFEST = Manifest((), Specialist("notify", "notify", groups=("notify",)))
