"""Holds off the download, the build and the imports of the model until a sentence needs it."""

import threading
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from plainly.errors import PlainlyError
from plainly.rewrite.model.folder import ModelFolder
from plainly.settings import EngineSettings
from plainly.storage.folders import shipped_model

if TYPE_CHECKING:
    from plainly.rewrite.model.advisor import Advisor


class LazyModel:
    def __init__(self, engines: EngineSettings) -> None:
        self._engines = engines
        self._advisor: Advisor | None = None
        self._lock = threading.Lock()

    @cached_property
    def folder(self) -> ModelFolder:
        return ModelFolder.open(self._engines.model or shipped_model("rewriter"))

    def is_built(self) -> bool:
        try:
            return self._advisor is not None or any(
                self.folder.built(precision).is_dir() for precision in ("int8", "fp16", "fp32")
            )
        except PlainlyError:
            return False

    def advisor(self, supplied: Path | None = None) -> "Advisor":
        from plainly.rewrite.model.advisor import Advisor
        from plainly.rewrite.model.loading import load

        with self._lock:
            if self._advisor is None:
                self._advisor = Advisor(
                    self.folder, load(self.folder, self._engines.device, supplied)
                )
            return self._advisor
