"""The small models that Sordino fetches from their publisher, and converts if it must."""

import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from adapters import hub
from adapters.progress import Progress, announce
from core.errors import SetupError

_DESCRIPTION = ("config.json", "tokenizer.json", "tokenizer_config.json")
_GB = 10**9

# SmolLM3's own template adds today's date and a persona, which cost seconds and spoil the cache,
# and obeys a "/think" in the text. This is what it renders under "/system_override".
_SMOLLM3_TEMPLATE = (
    "{% set skip = '' if enable_thinking else '<think>\\n\\n</think>\\n' %}"
    "{% for message in messages %}"
    "{{ '<|im_start|>' + ('user' if message.role == 'tool' else message.role) + '\\n' }}"
    "{{ (skip if message.role == 'assistant' else '') + message.content + '<|im_end|>\\n' }}"
    "{% endfor %}"
    "{% if add_generation_prompt %}{{ '<|im_start|>assistant\\n' + skip }}{% endif %}"
)


@dataclass(frozen=True, slots=True)
class Starter:
    repo: str
    revision: str
    download_gb: float
    converted_gb: float
    quantisation: str = "Q8_0"
    shards: tuple[str, ...] = ("model.safetensors",)
    ready: tuple[str, str] | None = None
    """The repository and name of a GGUF file that spares the conversion."""
    template: str = ""
    """Replaces the chat template in the file."""

    @property
    def name(self) -> str:
        return self.repo.partition("/")[2]

    def on_disk(self, cache: Path) -> Path | None:
        ready = [hub.local_path(*self.ready, cache=cache)] if self.ready else []
        return next((path for path in (*ready, self._converted(cache)) if path.is_file()), None)

    def fetch(self, cache: Path) -> Path:
        if path := self.on_disk(cache):
            return path
        if self.ready:
            self._require_space(cache, self.converted_gb * _GB)
            try:
                return hub.download(*self.ready, cache=cache)
            except SetupError:
                announce(f"{self.ready[0]} cannot be had. Trying the weights in {self.repo}.")
        folder = hub.local_path(self.repo, "any", cache=cache, revision=self.revision).parent
        target = self._converted(cache)
        with _progress_of(target, self.converted_gb * _GB):
            return hub.convert_once(
                target,
                f"{__package__}.conversion",
                lambda: self._download(cache, folder),
                mend=f"Check free memory and disk space, or delete {folder} to fetch it again.",
            )

    def _download(self, cache: Path, folder: Path) -> list[Path]:
        there = sum(path.stat().st_size for path in folder.glob("*.safetensors") if path.is_file())
        self._require_space(cache, (self.download_gb + self.converted_gb) * _GB - there)
        return [
            hub.download(self.repo, name, cache=cache, revision=self.revision)
            for name in (*_DESCRIPTION, *self.shards)
        ]

    def _require_space(self, cache: Path, needed: float) -> None:
        """Before the first byte, so that nobody waits for gigabytes that cannot be used."""
        existing = next(path for path in (cache, *cache.absolute().parents) if path.exists())
        if (free := shutil.disk_usage(existing).free) < needed:
            raise SetupError(
                f"{self.name} needs {needed / _GB:.1f} GB of free space in {cache}, which has "
                f"{free / _GB:.1f} GB. Free some space, or set SORDINO_CACHE to a larger disk."
            )

    def _converted(self, cache: Path) -> Path:
        return cache / "gguf" / f"{self.name}-{self.revision[:8]}-{self.quantisation}.gguf"


DEFAULT_STARTER = Starter(
    "HuggingFaceTB/SmolLM3-3B",
    "fcdab600285a1a9288ed2b08a38e2499bb9cca79",
    download_gb=6.17,
    converted_gb=1.92,
    quantisation="Q4_0",
    shards=("model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"),
    ready=("ggml-org/SmolLM3-3B-GGUF", "SmolLM3-Q4_K_M.gguf"),
    template=_SMOLLM3_TEMPLATE,
)
FORMER_DEFAULT = Starter(
    "HuggingFaceTB/SmolLM2-1.7B-Instruct", "31b70e2e869a7173562077fd711b654946d38674", 3.43, 1.83
)
STARTERS = (
    DEFAULT_STARTER,
    FORMER_DEFAULT,
    Starter(
        "HuggingFaceTB/SmolLM2-360M-Instruct",
        "a10cc1512eabd3dde888204e902eca88bddb4951",
        0.73,
        0.39,
    ),
    Starter(
        "HuggingFaceTB/SmolLM2-135M-Instruct",
        "12fd25f77366fa6b3b4b768ec3050bf629380bac",
        0.28,
        0.15,
    ),
)


def fetch_default(cache: Path) -> Starter:
    """The default starter. An upgraded installation that cannot fetch it keeps the one it has."""
    try:
        DEFAULT_STARTER.fetch(cache)
    except SetupError as error:
        if not FORMER_DEFAULT.on_disk(cache):
            raise
        announce(f"{error} Until then {FORMER_DEFAULT.name} runs, which answers less well.")
        return FORMER_DEFAULT
    return DEFAULT_STARTER


@contextmanager
def _progress_of(target: Path, size: float) -> Iterator[None]:
    """Shows how far the converter's draft of ``target`` has grown."""
    progress, over = Progress(f"Converting to {target.name}", int(size)), threading.Event()

    def watch() -> None:
        shown = False
        while not over.wait(2):
            with suppress(OSError):  # The draft is renamed when it is complete.
                for draft in target.parent.glob(f"*.part/{target.name}"):
                    progress.show(draft.stat().st_size)
                    shown = True
        if shown and target.is_file():
            progress.show(int(size))

    watcher = threading.Thread(target=watch, name="conversion-progress", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        over.set()
        watcher.join()
