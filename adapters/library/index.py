from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from adapters.store.database import Database


class Library:
    def __init__(self, database: Database, cache: Path) -> None:
        """Cheap: the embedding model is loaded on first use."""

    def embed(self, texts: list[str]) -> NDArray[np.float32]:
        """One row of unit length for each text."""
        raise NotImplementedError
