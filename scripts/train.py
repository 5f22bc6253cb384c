"""Trains a rewriting model on labelled pairs. Run the same command again to resume."""

import argparse
import json
import random
import sys
from dataclasses import asdict, fields, replace
from pathlib import Path

import torch
from accelerate import Accelerator
from safetensors.torch import load_file

from plainly.corpus.pairs import read_pairs
from plainly.errors import PlainlyError
from plainly.rewrite.model.folder import ADAPTER
from plainly.rewrite.model.prompt import REGISTERS, Prompts
from scripts.training.adapter import load_adapter
from scripts.training.batches import Example
from scripts.training.loop import WEIGHTS, Trainer
from scripts.training.recipe import PRESETS, Recipe
from scripts.training.student import Student


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m scripts.train", description=__doc__)
    parser.add_argument("run", type=Path, help="folder for the checkpoint, weights and log")
    for register in REGISTERS:
        parser.add_argument(
            f"--{register}", type=Path, nargs="+", default=[], help=f"pairs in the {register} style"
        )
    parser.add_argument("--valid", type=Path, help="plain pairs on which to report the loss")
    parser.add_argument("--start-from", type=Path, help="a run or a model folder to train further")
    parser.add_argument("--preset", choices=PRESETS, default="shipped")
    parser.add_argument("--device", choices=["auto", "cpu"], default="auto")
    parser.add_argument("--save-every", type=int, default=20, metavar="STEPS")
    overrides = parser.add_argument_group("changes to the preset (see scripts/training/recipe.py)")
    for field in fields(Recipe):
        flag = "--" + field.name.replace("_", "-")
        if isinstance(field.default, bool):
            overrides.add_argument(flag, action=argparse.BooleanOptionalAction)
        else:
            overrides.add_argument(flag, type=type(field.default))
    return parser.parse_args()


def _examples(path: Path, register: str, prompts: Prompts, recipe: Recipe) -> list[Example]:
    examples = []
    for pair in read_pairs(path):
        if recipe.classifier and pair.operations is None:
            raise PlainlyError(f"{path} has pairs with no operations; run scripts.label on it")
        source = prompts.source(pair.source, register)
        examples += [
            Example(source, prompts.target(target, pair.operations or ()))
            for target in pair.targets
        ]
    # A pair that is too long is left out: a cut one would teach the model to drop endings.
    return [
        each for each in examples if max(len(each.source), len(each.target)) <= recipe.max_tokens
    ]


def _start_from(folder: Path, student: Student, recipe: Recipe) -> None:
    if (folder / ADAPTER).exists():
        load_adapter(student, recipe, folder / ADAPTER)
        return
    weights = load_file(folder / WEIGHTS)
    shapes = {name: weight.shape for name, weight in student.trained_weights().items()}
    if shapes != {name: weight.shape for name, weight in weights.items()}:
        raise PlainlyError(f"{folder} was trained with another base or rank")
    student.load_state_dict(weights, strict=False)


def _claim_run(run: Path, plan: dict[str, object], write: bool) -> None:
    """Refuses to resume a run with another recipe, which would mix two experiments."""
    record = run / "run.json"
    if record.exists() and json.loads(record.read_text("utf-8")) != plan:
        raise PlainlyError(f"{run} holds a run with other settings; choose a new folder")
    if write:
        run.mkdir(parents=True, exist_ok=True)
        partial = run / "partial"
        partial.write_text(json.dumps(plan, indent=2) + "\n", "utf-8")
        partial.replace(record)


def main() -> None:
    arguments = _arguments()
    changes = {field.name: getattr(arguments, field.name) for field in fields(Recipe)}
    recipe = replace(
        PRESETS[arguments.preset],
        **{key: value for key, value in changes.items() if value is not None},
    )
    accelerator = Accelerator(
        cpu=arguments.device == "cpu" or not torch.cuda.is_available(),
    )
    torch.manual_seed(recipe.seed)
    student = Student(recipe)
    if arguments.start_from:
        _start_from(arguments.start_from, student, recipe)
    files = {register: getattr(arguments, register) for register in REGISTERS}
    examples = [
        example
        for register, paths in files.items()
        for path in paths
        for example in _examples(path, register, student.prompts, recipe)
    ]
    if not examples:
        raise PlainlyError("there are no pairs to train on; name some with --plain or --easy")
    if 0 < recipe.max_pairs < len(examples):
        examples = random.Random(recipe.seed).sample(examples, recipe.max_pairs)
    valid = _examples(arguments.valid, "plain", student.prompts, recipe) if arguments.valid else []
    plan = {
        "recipe": asdict(recipe),
        "data": {name: [str(path.resolve()) for path in paths] for name, paths in files.items()},
        "start_from": str(arguments.start_from.resolve()) if arguments.start_from else None,
        "processes": accelerator.num_processes,
    }
    _claim_run(arguments.run, plan, write=accelerator.is_main_process)
    accelerator.print(f"{len(examples)} pairs, {accelerator.num_processes} process(es)")
    Trainer(student, recipe, arguments.run, accelerator).train(
        examples, valid, arguments.save_every
    )
    accelerator.end_training()


if __name__ == "__main__":
    try:
        main()
    except (PlainlyError, OSError, ValueError) as error:
        sys.exit(f"error: {error}")
