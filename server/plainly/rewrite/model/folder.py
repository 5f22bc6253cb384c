"""A model folder, as the export script writes it: what was trained, and no base weights."""

import hashlib
import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec

from plainly.errors import PlainlyError
from plainly.rewrite.model.prompt import Layout
from plainly.storage.downloads import Download, fetch, sha256_of
from plainly.storage.folders import cache_folder

FORMAT_VERSION = 1
_BUILD_VERSION = 2  # Raise it when a change to build.py makes cached builds wrong.
MANIFEST = "model.json"
ADAPTER = "adapter.safetensors"
SWAPS = "swaps.tsv"
GRAPHS = ("encoder_model.onnx", "decoder_model.onnx", "decoder_with_past_model.onnx")
BASE_WEIGHTS = "model.safetensors"
BASE_TOKENIZER = "tokenizer.json"


@dataclass(frozen=True)
class Base:
    name: str  # On the Hugging Face hub, or a folder.
    revision: str | None  # None for a folder.
    sha256: dict[str, str]  # By file name.


@dataclass(frozen=True)
class Manifest:
    version: int
    language: str
    base: Base
    layout: Layout
    max_tokens: int  # The longest source that it was trained on.


@dataclass(frozen=True)
class _Versioned:
    version: int


@dataclass(frozen=True)
class ModelFolder:
    path: Path
    manifest: Manifest

    @staticmethod
    def open(path: Path) -> "ModelFolder":
        for name in (MANIFEST, ADAPTER, SWAPS, *GRAPHS):
            if not (path / name).is_file():
                raise PlainlyError(f"{path} is not a model folder: it has no {name}")
        try:
            text = (path / MANIFEST).read_text("utf-8-sig")
            if (version := msgspec.json.decode(text, type=_Versioned).version) > FORMAT_VERSION:
                raise PlainlyError(
                    f"{path} is in model format {version}; upgrade plainly to use it"
                )
            return ModelFolder(path, msgspec.json.decode(text, type=Manifest))
        except (OSError, ValueError, msgspec.MsgspecError) as error:
            raise PlainlyError(f"{path / MANIFEST}: {error}") from error

    def built(self, precision: str) -> Path:
        """Where the runnable form of this model is cached."""
        return cache_folder() / "models" / f"{self._digest[:16]}-{precision}-{_BUILD_VERSION}"

    @cached_property
    def _digest(self) -> str:
        digests = [sha256_of(self.path / name) for name in (ADAPTER, *GRAPHS)]
        digests += self.manifest.base.sha256.values()
        return hashlib.sha256("".join(digests).encode()).hexdigest()

    def base_file(self, name: str, supplied: Path | None = None) -> Path:
        base = self.manifest.base
        if base.revision is None:
            path = Path(base.name, name)
            if not path.is_file() or sha256_of(path) != base.sha256[name]:
                raise PlainlyError(f"{path} is missing, or is not what {self.path} was trained on")
            return path
        hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
        url = f"{hub}/{base.name}/resolve/{base.revision}/{name}"
        return fetch(Download(f"{name} of {base.name}", url, base.sha256[name]), supplied)
