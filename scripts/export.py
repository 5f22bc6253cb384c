"""Turns a training run into a model folder that `plainly simplify --model` takes."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

import msgspec
from safetensors.torch import load_file

from plainly.corpus.pairs import read_pairs
from plainly.errors import PlainlyError
from plainly.rewrite.model import folder as files
from plainly.rewrite.model.folder import Base, Manifest
from plainly.rewrite.model.swaps import Swap, read_swaps
from plainly.storage.downloads import sha256_of
from scripts.training.adapter import save_adapter
from scripts.training.graphs import export_graphs
from scripts.training.loop import WEIGHTS
from scripts.training.recipe import Recipe
from scripts.training.student import Student, base_file
from scripts.training.swaps import mine_swaps, write_swaps


def _base(name: str) -> Base:
    paths = [base_file(name, file) for file in (files.BASE_WEIGHTS, files.BASE_TOKENIZER)]
    digests = {path.name: sha256_of(path) for path in paths}
    if Path(name).is_dir():
        return Base(str(Path(name).resolve()), None, digests)
    return Base(name, paths[0].parent.name, digests)  # The hub's cache names folders by commit.


def _swaps(plan: dict[str, Any], language: str) -> list[Swap]:
    """Those that the run's pairs repeat, and those of the model folder that it started from."""
    paths = [Path(path) for paths in plan["data"].values() for path in paths]
    mined = mine_swaps((pair for path in paths for pair in read_pairs(path)), language)
    earlier = Path(plan["start_from"], files.SWAPS) if plan.get("start_from") else None
    inherited = read_swaps(earlier) if earlier and earlier.exists() else []
    return sorted({(swap.old, swap.new): swap for swap in (*mined, *inherited)}.values())


def export(run: Path, folder: Path, language: str = "en", swaps: Path | None = None) -> None:
    plan = json.loads((run / "run.json").read_text("utf-8"))
    recipe = Recipe(**plan["recipe"])
    table = sorted(read_swaps(swaps)) if swaps else _swaps(plan, language)
    student = Student(recipe)
    student.load_state_dict(load_file(run / WEIGHTS), strict=False)
    folder.mkdir(parents=True, exist_ok=True)
    save_adapter(student, recipe, folder / files.ADAPTER)
    export_graphs(recipe.base, folder)
    write_swaps(table, folder / files.SWAPS)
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
        "--swaps", type=Path, metavar="FILE", help="a vetted table to use, in place of mining one"
    )
    arguments = parser.parse_args()
    try:
        export(arguments.run, arguments.folder, arguments.language, arguments.swaps)
    except (PlainlyError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
