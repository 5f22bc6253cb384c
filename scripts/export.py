"""Turns a training run into a model folder that `plainly simplify --model` takes."""

import argparse
import json
import sys
from pathlib import Path

import msgspec
import numpy as np
import torch
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import save_file
from safetensors.torch import load_file

from plainly.corpus.pairs import read_pairs
from plainly.errors import PlainlyError
from plainly.rewrite.model import folder as files
from plainly.rewrite.model.folder import Base, Manifest
from plainly.rewrite.model.swaps import read_swaps
from plainly.storage.downloads import sha256_of
from scripts.training.graphs import export_graphs, stored_names
from scripts.training.loop import WEIGHTS
from scripts.training.recipe import Recipe
from scripts.training.student import Student, base_file
from scripts.training.swaps import mine_swaps, write_swaps


def _adapter(student: Student, recipe: Recipe, stored: set[str]) -> dict[str, NDArray[np.float16]]:
    """What was trained, under the names that the base file uses."""
    model = student.model
    names = stored_names(model, stored)
    tensors = {}
    for name, weight in model.named_parameters():
        layer, _, part = name.partition(".lora_")
        if part:
            scale = recipe.lora_scale if part[0] == "B" else 1.0
            tensors[f"{names[layer + '.weight']}.lora_{part[0]}"] = weight * scale
        elif weight.requires_grad:
            tensors[names[name]] = weight
    tensors[f"{names['lm_head.weight']}.new_rows"] = student.new_outputs
    shared = next(name for name in names if name.endswith("shared.weight"))
    tensors[f"{names[shared]}.new_rows"] = student.new_inputs
    return {name: tensor.detach().to(torch.float16).numpy() for name, tensor in tensors.items()}


def _base(name: str) -> Base:
    paths = [base_file(name, file) for file in (files.BASE_WEIGHTS, files.BASE_TOKENIZER)]
    digests = {path.name: sha256_of(path) for path in paths}
    if Path(name).is_dir():
        return Base(str(Path(name).resolve()), None, digests)
    return Base(name, paths[0].parent.name, digests)  # The hub's cache names folders by commit.


def export(run: Path, folder: Path, language: str = "en", vetted: Path | None = None) -> None:
    plan = json.loads((run / "run.json").read_text("utf-8"))
    pairs = [
        pair for paths in plan["data"].values() for path in paths for pair in read_pairs(Path(path))
    ]
    swaps = mine_swaps(pairs, language, read_swaps(vetted) if vetted else None)
    recipe = Recipe(**plan["recipe"])
    student = Student(recipe)
    student.load_state_dict(load_file(run / WEIGHTS), strict=False)
    with safe_open(base_file(recipe.base, files.BASE_WEIGHTS), "numpy") as base:
        stored = set(base.keys())
    folder.mkdir(parents=True, exist_ok=True)
    save_file(_adapter(student, recipe, stored), folder / files.ADAPTER)
    (folder / files.ADAPTER).chmod(0o644)
    export_graphs(recipe.base, stored, folder)
    write_swaps(swaps, folder / files.SWAPS)
    manifest = Manifest(
        files.FORMAT_VERSION,
        language,
        _base(recipe.base),
        student.prompts.layout,
        recipe.max_tokens,
    )
    (folder / files.MANIFEST).write_bytes(
        msgspec.json.format(msgspec.json.encode(manifest)) + b"\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.export", description=__doc__)
    parser.add_argument("run", type=Path, help="a folder from scripts.train")
    parser.add_argument("folder", type=Path, help="the model folder to write")
    parser.add_argument("--language", default="en", help="the language of the training pairs")
    parser.add_argument(
        "--swaps", type=Path, metavar="FILE", help="allow only the word swaps that this table lists"
    )
    arguments = parser.parse_args()
    try:
        export(arguments.run, arguments.folder, arguments.language, arguments.swaps)
    except (PlainlyError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
