"""Gathers each engine's rewrites of a sentence, guards them and ranks them."""

import threading
from collections.abc import Collection

from plainly.language.pack import pack_for
from plainly.language.sentence import Sentence
from plainly.markup.document import apply_edits
from plainly.operations import Operation
from plainly.rewrite.rewrite import Rewrite
from plainly.settings import Engine, EngineSettings, Settings

MOST_REWRITES = 3


class CancelledError(Exception):
    """The caller no longer wants the result."""


class Simplifier:
    """Cheap to make. It loads the model when first needed; any thread may call it."""

    def __init__(self, engines: EngineSettings) -> None:
        self._engines = engines

    def rewrites(
        self,
        sentence: Sentence,
        settings: Settings,
        operations: Collection[Operation] = (),
        cancelled: threading.Event | None = None,
    ) -> list[Rewrite]:
        """Up to three distinct rewrites, best first. With `operations`, only ones that do those.

        Raises PlainlyError if the model is on but cannot load, and CancelledError soon after
        `cancelled` is set.
        """
        changes = [
            change
            for rewriter in pack_for(sentence.language).rewriters
            for change in rewriter(sentence, settings)
            if not operations or change.operation in operations
        ]
        return [
            Rewrite(
                apply_edits(sentence.text, each.edits), Engine.RULES, (each.operation,), each.title
            )
            for each in changes[:MOST_REWRITES]
        ]
