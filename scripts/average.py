"""Averages adapters that were trained further from one start. The mean often beats each."""

import argparse
import shutil
from pathlib import Path

import numpy as np

from plainly.errors import PlainlyError
from plainly.rewrite.model.adapter import read_adapter
from plainly.rewrite.model.folder import ADAPTER
from scripts.errors import brief_errors
from scripts.training.adapter import write_adapter


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.average", description=__doc__)
    parser.add_argument("out", type=Path, help="a new run, for scripts.export")
    parser.add_argument("run", type=Path, help="a finished run, whose recipe the new one takes")
    parser.add_argument("others", type=Path, nargs="+", help="more runs or model folders")
    arguments = parser.parse_args(argv)
    first = read_adapter(arguments.run / ADAPTER)
    adapters = [first]
    for folder in arguments.others:
        adapters.append(other := read_adapter(folder / ADAPTER))
        if {k: v.shape for k, v in other.items()} != {k: v.shape for k, v in first.items()}:
            raise PlainlyError(f"{folder} was trained with another base or rank")
    mean = {key: np.mean([each[key] for each in adapters], axis=0, dtype="f4") for key in first}
    arguments.out.mkdir(parents=True)
    shutil.copyfile(arguments.run / "run.json", arguments.out / "run.json")
    write_adapter(mean, arguments.out / ADAPTER)


if __name__ == "__main__":
    with brief_errors():
        main()
