import sys
from contextlib import nullcontext
from importlib import import_module

import click

from plainly.cli.options import Shared, file_options, shared_options
from plainly.cli.output.report import Report
from plainly.cli.terminal import StderrLog, wants_color, write_out
from plainly.project.cache import Cache
from plainly.project.pages import Inputs, find_targets, read_sources
from plainly.project.runner import Runner
from plainly.project.workers import Workers, tune_for_parsing
from plainly.settings import Severity


@click.command("check")
@file_options
@shared_options
@click.option("--format", type=click.Choice(["text", "concise", "json"]), default="text")
def command(inputs: Inputs, jobs: int | None, shared: Shared, format: str) -> None:
    """Find hard writing in files, folders or standard input (-)."""
    tune_for_parsing()
    log = StderrLog()
    targets = find_targets(inputs, shared.configs(), log)
    with Workers(jobs) as workers, Cache(True) if shared.cache else nullcontext() as cache:
        files = list(Runner(workers, cache, log).check(read_sources(targets, log)))
    files.sort(key=lambda file: file.source.target.name.split("/"))
    show = Severity.HINT if format == "json" else Severity.WARNING
    report = Report(files, log.errors, show, color=wants_color())
    write_out(import_module(f"plainly.cli.output.{format}").render(report))
    sys.exit(report.exit_code)
