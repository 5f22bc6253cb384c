import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from plainly.cli.html import is_generated
from plainly.cli.options import Shared, file_options, shared_options
from plainly.cli.scoring import as_html, as_json, as_text
from plainly.cli.terminal import StderrLog, progress_bar, wants_color, write_out
from plainly.errors import PlainlyError
from plainly.project.files import write_text
from plainly.project.pages import Inputs, Target, find_targets, read_pages
from plainly.project.scores import PageScore, score_pages
from plainly.project.workers import Workers, tune_for_parsing

_FORMAT_BY_SUFFIX = {".html": "html", ".htm": "html", ".json": "json"}


@click.command("score")
@file_options
@shared_options
@click.option(
    "--format",
    type=click.Choice(["text", "json", "html"], case_sensitive=False),
    help="The default is text, or what the name of --output implies.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    metavar="FILE",
    help="Write to this file.",
)
@click.option(
    "--sentences", is_flag=True, help="In text, list all sentences, not the five hardest."
)
def command(
    inputs: Inputs,
    jobs: int | None,
    shared: Shared,
    format: str | None,
    output: Path | None,
    sentences: bool,
) -> None:
    """Measure how easy files and their sentences are to read."""
    tune_for_parsing()
    format = format or _FORMAT_BY_SUFFIX.get(output.suffix.lower() if output else "", "text")
    log = StderrLog()
    targets = find_targets(inputs, shared.configs(), log)
    if output:
        targets = _without(output, targets)
    with Workers(jobs) as workers:
        scored = score_pages(read_pages(targets, log), workers, findings=format == "html")
        pages = _collected(scored, targets)
    if format == "text":
        pieces = as_text.render(pages, every_sentence=sentences)
        pieces = pieces if wants_color() and not output else map(click.unstyle, pieces)
    else:
        pieces = as_json.render(pages) if format == "json" else as_html.render(pages)
    if log.errors and not pages and (output or format != "json"):
        sys.exit(2)  # An empty report would only replace a good one, or hide the errors.
    if output:
        write_text(output, "".join(pieces))
    else:
        write_out(pieces)
    sys.exit(2 if log.errors else 0)


def _without(output: Path, targets: Sequence[Target]) -> list[Target]:
    """An earlier report is not scored, and a user's own page is never replaced."""
    if not output.parent.is_dir():
        raise PlainlyError(f"{output}: cannot write it: the folder does not exist")
    if not output.is_file():
        return list(targets)
    others = [each for each in targets if each.is_stdin or not output.samefile(each.name)]
    if len(others) < len(targets) and not is_generated(output):
        raise PlainlyError(f"{output}: it is one of the files to score. Name another --output.")
    return others


def _collected(scored: Iterable[PageScore], targets: Sequence[Target]) -> list[PageScore]:
    sizes = {target.name: target.size for target in targets}
    pages = []
    with progress_bar("Scoring", sum(sizes.values())) as advance:
        for page in scored:
            pages.append(page)
            advance(sizes[page.page.name])
    return pages
