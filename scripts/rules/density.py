"""Counts warnings and errors per 1,000 words of prose, with the default settings."""

from collections import Counter
from pathlib import Path

import click

from plainly.settings import Settings, Severity
from scripts.rules.corpus import folders_argument, parsed_pages, parses_option


@click.command(help=__doc__)
@folders_argument
@parses_option
def main(folders: tuple[Path, ...], parses: Path | None) -> None:
    for folder in folders:
        pages = parsed_pages(folder, parses)
        thousands = sum(page.words for page in pages) / 1000
        if not thousands:
            raise click.ClickException(f"{folder} has no prose")
        findings = [found for page in pages for found in page.findings(Settings())]
        loud = Counter(each.rule for each in findings if each.severity.at_least(Severity.WARNING))
        by_rule = ", ".join(f"{rule} {n / thousands:.2f}" for rule, n in loud.most_common())
        click.echo(
            f"{folder.name}: {loud.total() / thousands:.2f} in {thousands * 1000:,.0f} words "
            f"({by_rule}); milder findings {(len(findings) - loud.total()) / thousands:.2f}"
        )


if __name__ == "__main__":
    main()
