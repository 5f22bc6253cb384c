"""Fine-tunes a pretrained encoder to tell plain sentences from the others."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

import torch
from transformers import (
    AutoModelForSequenceClassification,
    AutoTokenizer,
    get_linear_schedule_with_warmup,
)

from plainly import progress
from plainly.corpus.documents import with_code_names
from scripts.registers.sentences import Case

_BATCH = 16
_MOST_TOKENS = 256
_WARM_UP = 0.1  # Of the steps.


@dataclass(frozen=True)
class FineTuning:
    base: str
    epochs: int
    learning_rate: float
    seed: int

    def chances(self, train: Sequence[Case], test: Sequence[Case]) -> list[float]:
        """Trains from the base each time, and gives each test sentence's chance of being plain."""
        torch.manual_seed(self.seed)
        device = "cuda" if torch.cuda.is_available() else "cpu"
        tokenizer = AutoTokenizer.from_pretrained(self.base)
        model = AutoModelForSequenceClassification.from_pretrained(self.base, num_labels=2)
        model.to(device)

        def logits(cases: Sequence[Case]) -> Any:
            texts = [with_code_names(case.text, "")[0] for case in cases]
            inputs = tokenizer(
                texts, padding=True, truncation=True, max_length=_MOST_TOKENS, return_tensors="pt"
            )
            return model(**inputs.to(device)).logits

        steps = self.epochs * ceil(len(train) / _BATCH)
        optimizer = torch.optim.AdamW(model.parameters(), lr=self.learning_rate)
        schedule = get_linear_schedule_with_warmup(optimizer, int(_WARM_UP * steps), steps)
        shuffler = random.Random(self.seed)
        model.train()
        with progress.task(f"Training on {len(train):,} sentences", steps) as advance:
            for _ in range(self.epochs):
                for batch in _batches(shuffler.sample(train, len(train))):
                    labels = torch.tensor([int(case.is_plain) for case in batch], device=device)
                    torch.nn.functional.cross_entropy(logits(batch), labels).backward()
                    torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
                    optimizer.step()
                    schedule.step()
                    optimizer.zero_grad()
                    advance(1)
        model.eval()
        with torch.no_grad():
            return [p for batch in _batches(test) for p in logits(batch).softmax(-1)[:, 1].tolist()]


def _batches(cases: Sequence[Case]) -> list[Sequence[Case]]:
    return [cases[start : start + _BATCH] for start in range(0, len(cases), _BATCH)]
