"""One package for each kind of outside thing."""

import os

# onnxruntime starts reporting to its makers as it is imported, before any call could stop it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
