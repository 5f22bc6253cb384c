"""A student's trained weights under the base file's names, as a model folder has them."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors import safe_open
from safetensors.numpy import save_file
from torch import Tensor

from plainly.errors import PlainlyError
from plainly.rewrite.model.adapter import SCALES, read_adapter
from plainly.rewrite.model.folder import BASE_WEIGHTS
from scripts.training.critic import Critic
from scripts.training.recipe import Recipe
from scripts.training.student import Student, base_file


def base_weight_names(base: str) -> set[str]:
    with safe_open(base_file(base, BASE_WEIGHTS), "numpy") as file:
        return set(file.keys())


def stored_names(model: Any, stored: Collection[str]) -> dict[str, str]:
    """Each parameter's name in the base file, which has no prefix and one copy of tied weights."""
    aliases: dict[int, list[str]] = {}
    for name, weight in model.named_parameters(remove_duplicate=False):
        aliases.setdefault(id(weight), []).append(name.replace(".base_layer", ""))
    names: dict[str, str] = {}
    for group in aliases.values():
        guesses = [*group, *(name.removeprefix(f"{model.base_model_prefix}.") for name in group)]
        if found := next((guess for guess in guesses if guess in stored), None):
            names |= dict.fromkeys(group, found)
    return names


def _trained(student: Student | Critic, recipe: Recipe) -> dict[str, tuple[Tensor, float]]:
    """Each weight, and the factor that the adapter file folds into it."""
    names = stored_names(student.model, base_weight_names(recipe.base))
    found = {}
    for name, weight in student.model.named_parameters():
        layer, _, part = name.partition(".lora_")
        if part:
            scale = recipe.lora_scale if part[0] == "B" else 1.0
            found[f"{names[layer + '.weight']}.lora_{part[0]}"] = (weight, scale)
        elif weight.requires_grad:
            found[names[name]] = (weight, 1.0)
    if isinstance(student, Critic):
        return found | {
            f"head.{name}": (weight, 1.0)
            for name, weight in student.named_parameters()
            if not name.startswith("model.")
        }
    shared = next(name for name in names if name.endswith("shared.weight"))
    found[f"{names['lm_head.weight']}.new_rows"] = (student.new_outputs, 1.0)
    found[f"{names[shared]}.new_rows"] = (student.new_inputs, 1.0)
    return found


@torch.no_grad()
def save_adapter(student: Student | Critic, recipe: Recipe, path: Path) -> None:
    trained = _trained(student, recipe).items()
    write_adapter({key: (weight * factor).cpu().numpy() for key, (weight, factor) in trained}, path)


def write_adapter(weights: Mapping[str, Any], path: Path) -> None:
    """LoRA's matrices are in int8, which halves what we ship."""
    saved: dict[str, Any] = {}
    for key, values in weights.items():
        if ".lora_" in key:
            scales = np.abs(values).max(int(key.endswith("A")), keepdims=True) / 127 + 1e-12
            saved |= {key: np.rint(values / scales).astype(np.int8), key + SCALES: scales}
        else:
            saved[key] = values.astype(np.float16)
    save_file(saved, path)
    path.chmod(0o644)  # safetensors leaves it private.


@torch.no_grad()
def load_adapter(student: Student | Critic, recipe: Recipe, path: Path) -> None:
    saved, trained = read_adapter(path), _trained(student, recipe)
    shapes = {key: tuple(weight.shape) for key, (weight, _) in trained.items()}
    if shapes != {key: weight.shape for key, weight in saved.items()}:
        raise PlainlyError(f"{path} was trained with another base or rank")
    for key, (weight, factor) in trained.items():
        weight.copy_(torch.from_numpy(saved[key] / factor))
