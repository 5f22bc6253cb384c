"""The token ids that a model reads and writes, shared by training and decoding."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from plainly.operations import Operation

Architecture = Literal["bart", "t5"]
REGISTERS = ("plain", "easy")
# These follow the base model's last embedding row, in this order.
NEW_TOKENS = (*(operation.token for operation in Operation), *(f"<{name}>" for name in REGISTERS))


@dataclass(frozen=True)
class Layout:
    """How one model's inputs and outputs are laid out."""

    architecture: Architecture
    first_new_id: int
    classifier: bool  # The paper's +Classifier setting: the output starts with operation tokens.
    registers: bool  # The input starts with a register token.


class Prompts:
    """Builds ids, never strings, so that "</s>" or "<SPLIT>" in a sentence stays text."""

    def __init__(self, tokenizer: Any, layout: Layout) -> None:
        self.layout = layout
        self._tokenizer = tokenizer
        self._tokenizer.encode_special_tokens = True
        self._new_ids = {token: layout.first_new_id + n for n, token in enumerate(NEW_TOKENS)}
        self.end = self._id("</s>")
        self.padding = self._id("<pad>")
        is_bart = layout.architecture == "bart"
        self.decoder_start = self.end if is_bart else self.padding
        self._opening = [self._id("<s>")] if is_bart else []
        self._mask = self._id("<mask>" if is_bart else "<extra_id_0>")
        self._before_operations = [] if is_bart else [self._mask]
        self._after_operations = [] if is_bart else [self._id("<extra_id_1>")]

    def _id(self, token: str) -> int:
        found: int = self._tokenizer.token_to_id(token)
        return found

    def encode(self, text: str) -> list[int]:
        ids: list[int] = self._tokenizer.encode(text, add_special_tokens=False).ids
        return ids

    def token_ends(self, text: str) -> list[int]:
        return [end for _, end in self._tokenizer.encode(text, add_special_tokens=False).offsets]

    def decode(self, ids: Sequence[int]) -> str:
        words = [token for token in ids if token < self.layout.first_new_id]
        text: str = self._tokenizer.decode(words, skip_special_tokens=True)
        return text.strip()

    def source(self, text: str, register: str) -> list[int]:
        marks = [self._new_ids[f"<{register}>"]] if self.layout.registers else []
        if self.layout.classifier:
            marks.append(self._mask)
        return [*self._opening, *marks, *self.encode(text), self.end]

    def prefix(self, operations: Collection[Operation] | None) -> list[int]:
        """What comes before the rewrite. With `None`, the model chooses the operations."""
        if not self.layout.classifier:
            return list(self._opening)
        start = [*self._opening, *self._before_operations]
        if operations is None:
            return start
        tokens = [self._new_ids[each.token] for each in Operation if each in operations]
        return [*start, *tokens, *self._after_operations]

    def target(self, text: str, operations: Collection[Operation]) -> list[int]:
        return [*self.prefix(operations), *self.encode(text), self.end]

    def operations_in(self, ids: Collection[int]) -> tuple[Operation, ...]:
        return tuple(each for each in Operation if self._new_ids[each.token] in ids)
