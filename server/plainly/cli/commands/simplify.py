"""`plainly simplify`"""

import json
import sys
from collections.abc import Iterator

import click

from plainly.cli.engine_options import llm_options, model_options
from plainly.cli.options import Shared, shared_options
from plainly.cli.terminal import StderrLog, printable
from plainly.errors import PlainlyError
from plainly.operations import Operation
from plainly.project.files import BOM, MOST_BYTES
from plainly.project.options import RewriteOptions
from plainly.rewrite.llm.endpoint import own_endpoint
from plainly.rewrite.llm.engine import Llm
from plainly.rewrite.llm.prompt import ADDING
from plainly.rewrite.simplifier import Simplifier
from plainly.rewrite.text import Simplification, simplify_text
from plainly.settings import Device, Engine


@click.command()
@click.argument("text", required=False)
@click.option(
    "--op",
    "operations",
    type=click.Choice(Operation, case_sensitive=False),
    multiple=True,
    help="Offer only rewrites that do this. Give it again for more than one.",
)
@click.option(
    "--engine",
    "engines",
    type=click.Choice(Engine, case_sensitive=False),
    multiple=True,
    help="Use this engine. Give it again for more than one. The default is all that are on; "
    "llm is on only if you name it here.",
)
@click.option(
    "--unguarded", is_flag=True, help="Give the model's free output. It may change the meaning."
)
@click.option(
    "--format", "output", type=click.Choice(["text", "json"], case_sensitive=False), default="text"
)
@model_options
@llm_options
@shared_options
def command(
    shared: Shared,
    text: str | None,
    operations: tuple[Operation, ...],
    engines: tuple[Engine, ...],
    unguarded: bool,
    output: str,
    model: str | None,
    device: Device | None,
    llm_url: str | None,
    llm_model: str | None,
    llm_timeout: str | None,
) -> None:
    """Rewrite TEXT, or each line of standard input."""
    resolved = shared.resolve(rewrite=RewriteOptions(engines or None, model, device))
    simplifier = Simplifier(resolved.engines)
    uses_model = Engine.MODEL in resolved.engines.engines
    if unguarded and resolved.engines.engines == (Engine.RULES,):
        raise click.UsageError(
            "--unguarded gives a model's output, so it needs --engine model or llm"
        )
    llm = Llm(own_endpoint(llm_url, llm_model, llm_timeout)) if Engine.LLM in engines else None
    if not llm and (llm_url or llm_model or llm_timeout):
        raise click.UsageError("the --llm options need --engine llm")
    if uses_model and (device or resolved.engines.device is Device.CUDA):
        provider = simplifier.model.advisor().generator.network.provider
        click.echo(f"The model runs on {provider}.", err=True)
    log = StderrLog()
    if not (llm or unguarded) and set(operations) & (ADDING | {Operation.EXPLICIT}):
        log.note("only --engine llm can add content or name what a pronoun means")
    # With another engine at work, the job is done even if the LLM fails.
    report_failure = log.error if set(engines) == {Engine.LLM} else log.note
    for line in _input_lines(log) if text in (None, "-") else [text]:
        result = simplify_text(line, resolved.settings, simplifier, operations, unguarded, llm)
        for failure in result.failures:
            report_failure(failure)
        for note in result.notes:
            log.note(note)
        click.echo(_as_json(result) if output == "json" else _as_text(result))
    sys.exit(2 if log.errors else 0)


def _input_lines(log: StderrLog) -> Iterator[str]:
    """A bad line comes back empty, so that the output stays in step with the input."""
    lines = iter(lambda: sys.stdin.buffer.readline(MOST_BYTES + 1), b"")
    for number, line in enumerate(lines, 1):
        if len(line) > MOST_BYTES:
            raise PlainlyError(f"line {number} is longer than the limit of {MOST_BYTES >> 20} MB")
        try:
            yield line.decode().removeprefix(BOM).rstrip("\r\n")
        except UnicodeDecodeError:
            log.error(f"line {number} of standard input is not UTF-8")
            yield ""


def _as_json(result: Simplification) -> str:
    return json.dumps(
        {
            "source": result.source,
            "operations": {name: round(chance, 3) for name, chance in result.operations.items()},
            "rewrites": [
                {
                    "text": rewrite.text,
                    "engine": rewrite.engine,
                    "operations": rewrite.operations,
                    "title": rewrite.title,
                }
                for rewrite in result.rewrites
            ],
            **({"notes": notes} if (notes := result.failures + result.notes) else {}),
        }
    )


def _as_text(result: Simplification) -> str:
    if not result.source.strip():
        return ""
    lines = [_one_line(result.source)]
    for number, rewrite in enumerate(result.rewrites, 1):
        lines += [
            f"  {number}. {rewrite.title} ({rewrite.engine}):",
            f"     {_one_line(rewrite.text)}",
        ]
    return "\n".join(lines if result.rewrites else [*lines, "  No rewrite that we can trust."])


def _one_line(text: str) -> str:
    return printable(" ".join(text.split()))
