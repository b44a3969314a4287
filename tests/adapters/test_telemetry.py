import os
import subprocess
import sys


def test_onnxruntime_keeps_no_device_id_and_no_events(tmp_path):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("ORT_")}
    folders = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    script = "import adapters.detection.model.classifier"

    subprocess.run([sys.executable, "-c", script], env=inherited | folders, check=True)

    assert list(tmp_path.rglob(".onnxruntime")) == []
