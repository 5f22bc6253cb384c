"""Text in, text out: greedy decoding under several operation prefixes at once, and scoring."""

import threading
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from plainly.operations import Operation
from plainly.rewrite.model.folder import BASE_TOKENIZER, Manifest
from plainly.rewrite.model.network import Logits, Network
from plainly.rewrite.model.prompt import Prompts
from plainly.rewrite.rewrite import CancelledError

Plan = Collection[Operation] | None  # The operations to force; None lets the model choose.


@dataclass(frozen=True)
class Output:
    text: str
    operations: tuple[Operation, ...]


class Generator:
    def __init__(self, built: Path, manifest: Manifest, provider: str) -> None:
        self.prompts = Prompts(Tokenizer.from_file(str(built / BASE_TOKENIZER)), manifest.layout)
        self.built = built
        self.network = Network(built, provider)
        self._max_tokens = manifest.max_tokens
        self._encode = lru_cache(maxsize=8)(self._encode_now)

    def can_read(self, text: str) -> bool:
        """False for text that is too long, or that the tokenizer would not give back whole."""
        ids = self.prompts.source(text, "plain")
        return len(ids) <= self._max_tokens and self.prompts.decode(ids) == text

    def _encode_now(self, text: str, register: str) -> NDArray[Any]:
        return self.network.encode(self.prompts.source(text, register))

    def generate(
        self,
        text: str,
        register: str,
        plans: Sequence[Plan],
        cancelled: threading.Event | None = None,
    ) -> list[Output | None]:
        """One output a plan; None where the model ran on without ending, never a cut-off text."""
        search = _Greedy(self.prompts, plans, 2 * len(self.prompts.encode(text)) + 24, cancelled)
        self.network.decode(self._encode(text, register), search.rows, search.choose)
        return [
            Output(self.prompts.decode(row), self.prompts.operations_in(row)) if ended else None
            for row, ended in zip(search.rows, search.ended, strict=True)
        ]

    def surprise(
        self, text: str, register: str, outputs: Sequence[Output]
    ) -> list[NDArray[np.float32]]:
        """For each output, the negative log-probability of each token of its text."""
        prompts = self.prompts
        targets = [prompts.target(output.text, output.operations) for output in outputs]
        width = max(map(len, targets))
        rows = [
            [prompts.decoder_start, *target[:-1]] + [prompts.padding] * (width - len(target))
            for target in targets
        ]
        found = []
        all_logits = self.network.logits(self._encode(text, register), rows)
        for logits, target, output in zip(all_logits, targets, outputs, strict=True):
            skipped = len(prompts.prefix(output.operations))
            words = logits[skipped : len(target), : prompts.layout.first_new_id]
            words -= words.max(axis=1, keepdims=True)
            chosen = words[np.arange(len(words)), target[skipped:]]
            found.append(np.log(np.exp(words, out=words).sum(axis=1)) - chosen)
        return found


class _Greedy:
    def __init__(
        self, prompts: Prompts, plans: Sequence[Plan], most: int, cancelled: threading.Event | None
    ) -> None:
        self._prompts, self._plans, self._most, self._cancelled = prompts, plans, most, cancelled
        self._forced = [[prompts.decoder_start, *prompts.prefix(plan)] for plan in plans]
        shared = min(map(len, self._forced))
        self.rows = [forced[:shared] for forced in self._forced]
        self.ended = [False] * len(plans)

    def choose(self, logits: Logits) -> list[int] | None:
        if self._cancelled and self._cancelled.is_set():
            raise CancelledError
        for number, row in enumerate(self.rows):
            if not self.ended[number]:
                row.append(self._next_token(number, logits[number]))
                self.ended[number] = row[-1] == self._prompts.end
        if all(self.ended) or max(map(len, self.rows)) >= self._most:
            return None
        return [row[-1] for row in self.rows]

    def _next_token(self, number: int, logits: Logits) -> int:
        row, forced = self.rows[number], self._forced[number]
        if len(row) < len(forced):
            return forced[len(row)]
        if self._plans[number] is not None:
            logits = logits[: self._prompts.layout.first_new_id]
        return int(logits.argmax())
