"""A handwritten stdio server of the handshake era, free to say what the SDK would refuse.

It lists what tools.json in its folder holds. A call answers with the server's first argument,
and announces that the list has changed.
"""

import json
import sys
from pathlib import Path


def send(**message):
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def serve(label):
    print("Starting up, on the wrong stream...", flush=True)
    for line in sys.stdin:
        request = json.loads(line)
        if "id" not in request:
            continue
        match request["method"]:
            case "initialize":
                result = {
                    "protocolVersion": "2025-06-18",
                    "capabilities": {"tools": {"listChanged": True}},
                    "serverInfo": {"name": label, "version": "1"},
                }
            case "tools/list":
                page = int(request.get("params", {}).get("cursor", 0))
                tools = [] if page else json.loads(Path("tools.json").read_text())
                result = {"tools": tools, "nextCursor": str(page + 1)}
            case "tools/call":
                send(method="notifications/tools/list_changed")
                result = {"content": [{"type": "text", "text": label}]}
            case _:
                send(id=request["id"], error={"code": -32601, "message": "Method not found"})
                continue
        send(id=request["id"], result=result)


if __name__ == "__main__":
    serve(sys.argv[1])
