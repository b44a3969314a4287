"""PrivAiTe's gateway, from an environment of its own, with its cache of detections on."""

import asyncio
import json
import subprocess
import tempfile
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import httpx2
import psutil

from tests.servers import free_port


@asynccontextmanager
async def privaite(python, preset, upstream_url):
    """Gives the address of its route for Anthropic's messages, and a clock of its CPU time."""
    port = free_port()
    config = {
        "server": {"host": "127.0.0.1", "port": port, "log_level": "error"},
        "logging": {"level": "error"},
        "auth": {"enabled": False},
        "pii": {
            "preset": preset,
            "detectors": {"presidio": {"languages": ["en"]}},
            "detection_cache": {"enabled": True},
        },
        "gateway": {
            "enabled": True,
            "anthropic": {"base_url": f"{upstream_url}/v1"},
            "openai_responses": {"base_url": f"{upstream_url}/v1"},
        },
    }
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "privaite.yaml")).write_text(json.dumps(config), encoding="utf-8")
        process = subprocess.Popen([python, "-I", "-m", "privaite", "--config", file], cwd=folder)
        watched = psutil.Process(process.pid)
        try:
            async with httpx2.AsyncClient(trust_env=False) as http:
                while process.poll() is None:
                    with suppress(httpx2.TransportError):
                        if (await http.get(f"http://127.0.0.1:{port}/ready")).is_success:
                            break
                    await asyncio.sleep(0.5)
            yield f"http://127.0.0.1:{port}/v1/messages", lambda: sum(watched.cpu_times()[:2])
        finally:
            process.kill()
            process.wait()
