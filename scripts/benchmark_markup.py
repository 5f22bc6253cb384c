"""Times the readers: real documentation, one very large file, and reading again after an edit.

python -m scripts.benchmark_markup DOCS_FOLDER
"""

import resource
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from time import process_time

import click

from plainly.markup.formats import read, reread

_LARGE = 15_000_000
_EDITS = 50


def _seconds(job: Callable[[], object]) -> float:
    start = process_time()
    job()
    return process_time() - start


def _first_words(pages: list[str], count: int) -> str:
    chosen = []
    for page in pages:
        chosen.append(page)
        count -= len(page.split())
        if count <= 0:
            break
    return "\n".join(chosen)


def _reread_seconds(source: str) -> float:
    """Types into a paragraph near the top, which moves nearly every Block."""
    document = read(source, "markdown")
    offset, times = document.blocks[1].ends[-1], []
    for _ in range(_EDITS):
        source = f"{source[:offset]}x{source[offset:]}"
        start = process_time()
        document = reread(document, source)
        times.append(process_time() - start)
    return median(times)


@click.command(help="Time the Markdown reader on the pages in FOLDER. All times are CPU time.")
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    pages = [path.read_text(encoding="utf-8-sig") for path in sorted(folder.rglob("*.md"))]
    if not pages:
        raise click.UsageError(f"no Markdown files in {folder}")
    read("", "markdown")
    seconds = sum(_seconds(partial(read, page, "markdown")) for page in pages)
    click.echo(f"{len(pages)} pages: {seconds:.2f} s")
    for count in (5_000, 50_000):
        source = _first_words(pages, count)
        milliseconds = _reread_seconds(source) * 1000
        click.echo(f"edit in {len(source.split()):,} words: {milliseconds:.1f} ms")
    whole = "\n".join(pages)
    large = whole * (_LARGE // len(whole) + 1)
    seconds = _seconds(partial(read, large, "markdown"))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    peak /= 1024 if sys.platform == "darwin" else 1
    click.echo(f"one file of {len(large):,} characters: {seconds:.1f} s, peak {peak:.0f} MB")


if __name__ == "__main__":
    main()
