"""A shop with an FAQ, behind the real library, understanding and turn."""

from adapters.library import readers
from adapters.library.index import Library
from adapters.models.options import ModelOptions
from adapters.models.providers import open_model
from adapters.store.documents.records import Details, Place
from adapters.toolkits.documents import toolkit as documents
from core.identity import Role
from core.turn.scope import Models
from tests.understanding import CACHE, UNDERSTANDING


def as_markdown(entries):
    return "\n\n".join(f"## {question}\n\n{answer}" for question, answer in entries)


class FaqShop:
    def __init__(self, house, entries, size="small"):
        self.house, self.library = house, Library(house.database, CACHE)
        self.add("faq.md", as_markdown(entries))
        self.open(size=size)

    def open(self, *toolkits, size="small"):
        options = ModelOptions(cache=CACHE, base_url=f"{self.house.model.url}/v1", size=size)
        self.house.models = Models(open_model(options).model)
        self.house.use(documents.build(self.library, ()), *toolkits, understanding=UNDERSTANDING)

    def add(self, name, text, shelf="guests"):
        reading = readers.read("markdown", text.encode())
        return self.library.add(Place(name, shelf=shelf), Details(name), reading)

    def say(self, text, role=Role.GUEST, **fields):
        return self.house.say(text, role=role, **fields)
