"""The models on offer, and their files in the cache."""

import sys
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from tools.local_model import CACHE

FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "chat_template.jinja", "model*.safetensors"]


@dataclass(frozen=True, slots=True)
class Model:
    name: str
    repository: str
    quantisation: str
    embeds: bool = False

    @property
    def path(self) -> Path:
        return CACHE / f"{self.name}-{self.quantisation}.gguf"

    def prepare(self) -> None:
        """Download and convert it, unless that has been done."""
        with FileLock(self.path.with_suffix(".lock")):
            if self.path.exists():
                return
            # These need the local-model group, which a model that is ready does not.
            from huggingface_hub import snapshot_download

            from tools.local_model.convert import convert

            print(f"Downloading and converting {self.repository}...", file=sys.stderr, flush=True)
            folder = Path(snapshot_download(self.repository, allow_patterns=FILES))
            unfinished = self.path.with_suffix(".part")
            convert(folder, unfinished, self.quantisation)
            unfinished.replace(self.path)


MODELS = {
    "135m": Model("smollm2-135m", "HuggingFaceTB/SmolLM2-135M-Instruct", "Q8_0"),
    "1.7b": Model("smollm2-1.7b", "HuggingFaceTB/SmolLM2-1.7B-Instruct", "Q4_0"),
    "3b": Model("smollm3-3b", "HuggingFaceTB/SmolLM3-3B", "Q4_0"),
    "embed": Model(
        "multilingual-minilm",
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        "Q8_0",
        embeds=True,
    ),
}
