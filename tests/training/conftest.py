import json
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAIRS = [
    ("We utilize the tool daily.", "We use the tool daily.", ["REPHRASE"]),
    ("They utilize a map.", "They use a map.", ["REPHRASE"]),
    ("The job ran, and the log grew.", "The job ran. The log grew.", ["SPLIT"]),
    ("The log is read by the job.", "The job reads the log.", ["PROX", "REORDER"]),
]


@pytest.fixture(scope="session", autouse=True)
def _needs_the_train_extra():
    if not all(map(find_spec, ("torch", "peft", "optimum"))):
        pytest.skip("needs the train extra")


@pytest.fixture(scope="session")
def pairs_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("pairs") / "pairs.jsonl"
    rows = [{"source": source, "targets": [target], "ops": ops} for source, target, ops in PAIRS]
    path.write_text("".join(json.dumps(row) + "\n" for row in rows * 4))
    return path


@pytest.fixture(scope="session")
def tiny_base(tmp_path_factory):
    """Makes an untrained BART or T5, small enough to learn PAIRS by heart in seconds."""
    import torch
    import transformers
    from tokenizers import ByteLevelBPETokenizer

    def make(architecture):
        folder = tmp_path_factory.mktemp(architecture)
        tokenizer = ByteLevelBPETokenizer()
        special = ["<s>", "<pad>", "</s>", "<mask>", "<extra_id_0>", "<extra_id_1>"]
        texts = [text for pair in PAIRS for text in pair[:2]]
        tokenizer.train_from_iterator(texts, 400, 1, False, special_tokens=special)
        tokenizer.save(str(folder / "tokenizer.json"))
        size = tokenizer.get_vocab_size()
        if architecture == "bart":
            sizes = {"layers": 1, "attention_heads": 2, "ffn_dim": 64}
            sides = {
                f"{side}_{key}": n for side in ("encoder", "decoder") for key, n in sizes.items()
            }
            config = transformers.BartConfig(size, d_model=64, init_std=0.1, **sides)
        else:
            config = transformers.T5Config(
                size, 64, 32, 64, 1, num_heads=2, tie_word_embeddings=False, pad_token_id=1,
                eos_token_id=2, decoder_start_token_id=1,
            )  # fmt: skip
        torch.manual_seed(0)
        transformers.AutoModelForSeq2SeqLM.from_config(config).save_pretrained(folder)
        return folder

    return make


@pytest.fixture(scope="session")
def script():
    def run(*arguments, check=True):
        result = subprocess.run(
            [sys.executable, "-m", *map(str, arguments)],
            cwd=ROOT,
            env=os.environ | {"OMP_NUM_THREADS": "1"},
            capture_output=True,
            text=True,
        )
        assert not check or result.returncode == 0, result.stderr
        return result

    return run
