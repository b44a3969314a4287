import pytest

from adapters.embedding.model import Embedder
from adapters.library.index import Library
from adapters.library.sites import Site
from adapters.models.options import ModelOptions
from adapters.models.providers import open_model
from adapters.toolkits.documents import toolkit as documents
from adapters.toolkits.manual import toolkit as manual
from adapters.toolkits.obsidian import toolkit as obsidian
from bot.config.settings import settings_from
from core.errors import SetupError
from core.turn.scope import Models
from tests.configured import folders_of

CACHE = settings_from({}).sordino_cache


class Worker:
    """The three toolkits, as a worker that has just started holds them."""

    def __init__(self, house, cache, folders, sites=()):
        self.library, folders = Library(house.database, cache), folders_of(**folders)
        self.documents = documents.build(
            self.library, folders.documents, list(map(Site.model_validate, sites))
        )
        notes = obsidian.build(self.library, folders.obsidian)
        house.use(self.documents, notes, manual.build())
        self.do_chores()

    def do_chores(self):
        for chore in self.documents.chores:
            chore.run()

    @property
    def titles(self):
        return sorted(document.details.title for document in self.library.records.all())


@pytest.fixture(scope="session")
def embedder():
    return Embedder(CACHE)


@pytest.fixture
def start(embedder, monkeypatch):
    # The real model, loaded once for all tests.
    monkeypatch.setattr(
        "adapters.library.index.Embedder",
        lambda cache: embedder if cache == CACHE else Embedder(cache),
    )
    return lambda house, cache=CACHE, sites=(), **folders: Worker(house, cache, folders, sites)


@pytest.fixture
def search_by_words_alone(monkeypatch):
    def embed(_library, _texts, **_options):
        raise SetupError("no model")

    monkeypatch.setattr(Library, "embed", embed)


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path.resolve() / "papers").mkdir()
    return folder


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def use_model(house, size):
    """Before ``start``."""
    options = ModelOptions(cache=CACHE, base_url=f"{house.model.url}/v1", size=size)
    house.models = Models(open_model(options).model)


def prompt_for(house, text, **sender):
    """All that the model is sent for a message that opens a conversation."""
    house.model.requests.clear()
    house.opened = getattr(house, "opened", 0) + 1
    assert house.say(text, session=f"fresh {house.opened}", **sender).status == "done"
    return house.sent
