"""SearXNG on loopback."""

import re

from tests.fakes.site import FakeSite, query_of

_COMMAND = re.compile(r"<\d+|[!:].+")


def result(title, url, content=""):
    return {"title": title, "url": url, "content": content, "engine": "example", "score": 1.0}


class FakeSearxng(FakeSite):
    def __init__(self):
        super().__init__()
        self.formats = ["html", "json"]
        self.reply = {"results": [], "answers": [], "infoboxes": [], "unresponsive_engines": []}
        self.pages["/search"] = self._search

    @property
    def queries(self):
        """As the engines get them, without the words that SearXNG takes for commands."""
        asked = (query_of(request)["q"].split() for request in self.received)
        return [" ".join(w for w in words if not _COMMAND.fullmatch(w)) for words in asked]

    def _search(self, request):
        query = query_of(request)
        if query.get("format", "html") not in self.formats:
            return 403, b"<h1>Forbidden</h1>"
        return 200, {"query": query["q"], **self.reply}
