"""`plainly corpus`"""

from dataclasses import replace
from pathlib import Path

import click

from plainly.cli.studies import report as page
from plainly.cli.studies.options import (
    Contest,
    Files,
    contest_options,
    files_options,
    format_option,
    read_corpus,
    retag_option,
    top_option,
)
from plainly.cli.studies.output import check_output, pairs_option, save_pairs, show
from plainly.cli.terminal import printable
from plainly.corpus.inputs import Corpus, Reading, as_documents, holds_documents, paths_in
from plainly.corpus.parsing import Parses
from plainly.corpus.studies import alignment, comparison, distances, profile, profile_tables, tags
from plainly.corpus.verdicts import Verdict
from plainly.errors import PlainlyError
from plainly.project.files import write_text

_PAIRS_SHOWN = 20


@click.group("corpus")
def command() -> None:
    """Study before-and-after text: is it simpler, and how?

    \b
    FILE... is one of:
      pairs.jsonl          rows like {"source": "...", "targets": ["..."]}
      pairs.tsv            a source and its targets on each line; also .csv
      old.txt new.txt      the same sentence on the same line of each file
      old.md new.md        versions of a document, hardest first
      old/ new/            folders of such documents, with the same names
    """


@command.command()
@files_options
@click.option("--keep-unchanged", is_flag=True, help="Also give the sentences that did not change.")
@pairs_option
@format_option
def align(files: Files, keep_unchanged: bool, output: Path | None, format: str) -> None:
    """Turn versions of a document, hardest first, into sentence pairs."""
    if output:
        check_output(output, files.paths)
    corpus = read_corpus(files.paths, replace(files.reading, documents=True))
    result = alignment.align_corpus(as_documents(corpus), Parses(files.language), keep_unchanged)
    show(result, [alignment.pair_table(result, _PAIRS_SHOWN), *alignment.tables(result)], format)
    if output and not result.pairs:
        raise PlainlyError(f"no sentence was rewritten, so {output} was not written")
    if output:
        save_pairs(output, result.pairs)


@command.command()
@files_options
@click.option(
    "--only",
    multiple=True,
    type=click.Choice([verdict.value for verdict in Verdict], case_sensitive=False),
    help="List and save only the pairs with this verdict. You can repeat it.",
)
@click.option("--all", "every", is_flag=True, help=f"List all pairs, not the first {_PAIRS_SHOWN}.")
@pairs_option
@format_option
def tag(files: Files, only: tuple[str, ...], every: bool, output: Path | None, format: str) -> None:
    """Give each pair its operations, and say whether it is simpler."""
    if output:
        check_output(output, files.paths)
    result = tags.tag_corpus(files.corpus(), Parses(files.language))
    summary = tags.tables(result)
    if only:
        result = replace(result, pairs=[pair for pair in result.pairs if pair.verdict in only])
    show(result, [tags.pair_table(result, None if every else _PAIRS_SHOWN), *summary], format)
    if output:
        save_pairs(output, result.pairs)


@command.command("profile")
@files_options
@top_option
@format_option
def profile_command(files: Files, top: int, format: str) -> None:
    """Describe each side or level: lengths, words, syntax and connectives."""
    result = profile.profile(files.corpus(), Parses(files.language), top)
    show(result, profile_tables.tables(result), format)


@command.command("distances")
@files_options
@retag_option
@format_option
def distances_command(files: Files, retag: bool, format: str) -> None:
    """Measure how differently corpora use the operations.

    Each FILE is one corpus. Join the files of one corpus with a comma: old.txt,new.txt.
    """
    if len(files.arguments) < 2:
        raise click.UsageError("name two or more corpora")
    corpora = [_one_of_several(argument, files.reading) for argument in files.arguments]
    result = distances.distances(corpora, Parses(files.language), retag)
    show(result, distances.tables(result), format)


@command.command()
@files_options
@contest_options
@format_option
def compare(files: Files, contest: Contest, format: str) -> None:
    """Set several rewriters of one source side by side, with significance tests."""
    corpus = read_corpus(files.paths, replace(files.reading, lone_source=bool(contest.outputs)))
    result = contest.run(corpus, Parses(files.language))
    show(result, comparison.tables(result), format)


@command.command()
@files_options
@click.option(
    "--versus", multiple=True, metavar="FILE", help="Another corpus to measure the distance to."
)
@retag_option
@top_option
@contest_options
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    default="corpus-report.html",
    show_default=True,
    metavar="FILE.html",
)
@format_option
def report(
    files: Files,
    versus: tuple[str, ...],
    retag: bool,
    top: int,
    contest: Contest,
    output: Path,
    format: str,
) -> None:
    """Write all the studies as one HTML page with plots, and print a summary."""
    others = [path for argument in versus for path in paths_in(argument)]
    check_output(output, [*files.paths, *others, *contest.outputs], (".html", ".htm"))
    corpus, parses = files.corpus(), Parses(files.language, remember=True)
    whole = replace(files.reading, sample=None)
    corpora = [corpus, *(_one_of_several(argument, whole) for argument in versus)]
    result = page.Report(
        corpus.name,
        corpus.notes,
        comparison=contest.run(corpus, parses),
        alignment=alignment.align_corpus(corpus, parses) if corpus.documents else None,
        tags=tags.tag_corpus(corpus, parses),
        profile=profile.profile(corpus, parses, top),
        distances=distances.distances(corpora, parses, retag) if versus else None,
    )
    write_text(output, "".join(page.render(result)))
    show(result, [page.summary(result)], format)
    click.echo(printable(f"Saved the report in {output}"), err=True)


def _one_of_several(argument: str, reading: Reading) -> Corpus:
    """Among several corpora, --levels is only for those that hold documents."""
    paths = paths_in(argument)
    if not any(map(holds_documents, paths)):
        reading = replace(reading, levels=(), where={})
    return read_corpus(paths, reading)
