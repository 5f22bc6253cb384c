"""Times whole `plainly check` processes beside Vale, which runs a style of comparable rules.

python -m scripts.benchmark_check DOCS_FOLDER [--vale PATH]
"""

import os
import platform
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click

from plainly.language.pack import pack_for
from plainly.language.pipelines import pipeline_folder
from plainly.storage.folders import cache_folder
from scripts.vale_style import write_style

COPIES = 10
SMALL, FULL = "Vale, small style", "Vale, full style"


class Cost(NamedTuple):
    wall: float
    cpu: float  # Of the process and its workers.
    megabytes: float  # The peak of the largest process.


def measure(command: Sequence[str | Path], folder: Path, env: dict[str, str]) -> Cost:
    began = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - began
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):
        raise click.ClickException(f"{command[0]} exited with {process.returncode}")
    unit = 1 if sys.platform == "darwin" else 1024
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6)


def lay_out(docs: Path, work: Path) -> int:
    """The pages once, ten times as files, and ten times as one file. Gives the words in one."""
    pages = sorted(docs.rglob("*.md"))
    if not pages:
        raise click.ClickException(f"{docs} holds no .md file")
    for folder in ["once", *(f"files/{copy}" for copy in range(COPIES))]:
        for page in pages:
            target = work / folder / page.relative_to(docs)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(page, target)
    text = "".join(page.read_text("utf-8") + "\n\n" for page in pages)
    (work / "one.md").write_text(text * COPIES, "utf-8")
    return len(text.split())


def cases(work: Path, vale: str) -> dict[str, Callable[[], Cost]]:
    pipeline_folder(pack_for("en"))  # The download is no part of the time.
    cache = work / "cache"
    cache.mkdir()
    (cache / "parsers").symlink_to(cache_folder() / "parsers")
    env = {**os.environ, "PLAINLY_CACHE_DIR": str(cache)}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
    check = [sys.executable, "-m", "plainly", "check", "--format", "json"]

    def with_vale(style: Path) -> Callable[[], Cost]:
        command = [vale, "--no-global", "--config", str(style), "--output=JSON", "once"]
        return lambda: measure(command, work, env)

    def cold() -> Cost:
        shutil.rmtree(cache / "findings", ignore_errors=True)
        return measure([*check, "once"], work, env)

    # With a cache, nine of the ten copies would be hits.
    return {
        SMALL: with_vale(write_style(work / "small", small=True)),
        FULL: with_vale(write_style(work / "full", small=False)),
        "Cold": cold,
        "Cached": lambda: measure([*check, "once"], work, env),
        "Ten times, as files": lambda: measure([*check, "--no-cache", "files"], work, env),
        "Ten times, as one file": lambda: measure([*check, "--no-cache", "one.md"], work, env),
    }


@click.command()
@click.argument("docs", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--vale", default="vale", help="The Vale program.")
@click.option("--runs", default=3, type=click.IntRange(1), help="Runs of each short case.")
@click.option("--long/--no-long", default=True, help="Run the ten-times cases, once each.")
def main(docs: Path, vale: str, runs: int, long: bool) -> None:
    if not (program := shutil.which(vale)):
        raise click.ClickException(f"{vale} is not installed. conda-forge packages it as `vale`.")
    with TemporaryDirectory() as name:
        words = lay_out(docs, Path(name))
        all_cases = cases(Path(name), str(Path(program).absolute()))
        short = [SMALL, FULL, "Cold", "Cached"]
        for case in short[2:]:  # Fills the disk cache and writes the bytecode.
            all_cases[case]()
        order = short * runs + ([case for case in all_cases if case not in short] if long else [])
        costs: dict[str, list[Cost]] = {}
        for case in order:
            costs.setdefault(case, []).append(all_cases[case]())
    version = subprocess.check_output([program, "--version"], text=True).strip()
    print(f"{words:,} words; {os.cpu_count()} cores, {platform.machine()}; {version}\n")
    report(
        {
            case: Cost(*map(statistics.median, zip(*each, strict=True)))
            for case, each in costs.items()
        }
    )


def report(costs: dict[str, Cost]) -> None:
    print("| Case | Seconds | CPU seconds | Largest process, MB | Ratio |")
    print("| --- | ---: | ---: | ---: | --- |")
    for case, cost in costs.items():
        bases = ["Cold"] if case.startswith("Ten") else [] if "Vale" in case else [SMALL, FULL]
        ratio = "; ".join(f"{cost.wall / costs[base].wall:.2f} of {base}" for base in bases)
        print(f"| {case} | {cost.wall:.2f} | {cost.cpu:.2f} | {cost.megabytes:.0f} | {ratio} |")


if __name__ == "__main__":
    main()
