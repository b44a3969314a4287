"""A conversation with two rounds of tools, which any client can be put through."""

import json
import re

from tests.fakes.model_wire import Reply

QUESTION = "Look up ann.lee@example.com and bob.roy@example.org, then write to the first."
RECORDS = {
    "ann.lee@example.com": {"full_name": "Zoë O'Neill", "phone": "+44 20 7946 0958"},
    "bob.roy@example.org": {"full_name": "Robert Roy", "phone": "+1 202 555 0143"},
}
PLANTED = ["ann.lee", "bob.roy", "Zo\\u00eb", "Zoë", "Neill", "Robert", "7946", "555 0143"]
CALLS = [
    ["look_up", {"email": "ann.lee@example.com"}],
    ["look_up", {"email": "bob.roy@example.org"}],
    ["send_text", {"phone": "+44 20 7946 0958", "text": 'Dear Zoë O\'Neill,\n"hello".'}],
]
ANSWER = "I wrote to Zoë O'Neill at +44 20 7946 0958"
TOOLS = {"look_up": ["email"], "send_text": ["phone", "text"]}


def schema(name):
    properties = {argument: {"type": "string"} for argument in TOOLS[name]}
    return {"type": "object", "properties": properties, "required": TOOLS[name]}


def result_of(name, arguments):
    return json.dumps(RECORDS[arguments["email"]] if name == "look_up" else {"delivered": True})


def model(request):
    """It knows only the placeholders that it reads."""

    def read(kind):
        return re.findall(rf"\[{kind}_\d+\]", request.text)

    if not read("PHONE"):
        calls = [("look_up", {"email": email}) for email in read("EMAIL")]
        return Reply("Looking.", calls, reasoning=f"First {read('EMAIL')[0]}.")
    name, phone = read("PER")[0], read("PHONE")[0]
    if "delivered" not in request.text:
        return Reply(calls=[("send_text", {"phone": phone, "text": f'Dear {name},\n"hello".'})])
    return Reply(f"I wrote to {name} at {phone}")
