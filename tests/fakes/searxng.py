"""SearXNG on loopback."""

from tests.fakes.site import FakeSite, query_of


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
        return [query_of(request)["q"] for request in self.received]

    def _search(self, request):
        query = query_of(request)
        if query.get("format", "html") not in self.formats:
            return 403, b"<h1>Forbidden</h1>"
        return 200, {"query": query["q"], **self.reply}
