"""What a training run does. It is saved with the run, so the run can resume and be exported."""

from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True)
class Recipe:
    base: str = "facebook/bart-base"
    classifier: bool = True
    registers: bool = True
    rank: int = 16  # LoRA rank; 0 trains every weight.
    optimizer: Literal["adamw", "adafactor"] = "adamw"
    learning_rate: float = 8e-4
    schedule: Literal["linear", "constant"] = "linear"
    dropout: float = 0.0
    epochs: int = 1
    batch_size: int = 8  # For each process.
    max_tokens: int = 128
    max_pairs: int = 0  # 0 takes them all.
    shortlist: int = 6000  # 0 takes the softmax over the whole vocabulary at every step.
    seed: int = 1

    @property
    def lora_scale(self) -> float:
        return 2.0


PRESETS = {
    "shipped": Recipe(),
    # Section 6.1 of Chamovitz and Abend (2022). The paper gives no batch size.
    "paper": replace(
        Recipe(),
        registers=False,
        rank=0,
        optimizer="adafactor",
        learning_rate=1e-4,
        schedule="constant",
        dropout=0.1,
        epochs=3,
        max_tokens=256,
        shortlist=0,
    ),
}
