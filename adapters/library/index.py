from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from adapters.library.embedding import Embedder
from adapters.store.database import Database


class Library:
    def __init__(self, database: Database, cache: Path) -> None:
        """Cheap: the embedding model is loaded on first use."""
        self._embedder = Embedder(cache)

    def embed(self, texts: list[str]) -> NDArray[np.float32]:
        """One row of unit length for each text. Raises SetupError if the model cannot be had."""
        return self._embedder.embed(texts)
