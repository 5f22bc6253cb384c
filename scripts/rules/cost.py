"""Gives the CPU time of each default rule as a share of the time that the parse takes."""

from pathlib import Path
from time import process_time

import click

from plainly.language.parser import parse
from plainly.rules.registry import active_rules
from plainly.rules.rule import Passage, Rule
from plainly.settings import Settings
from scripts.rules.corpus import folders_argument, parsed_pages, parses_option


def _run(rule: Rule, passage: Passage) -> None:
    if rule.check:
        list(rule.check(passage))
    if rule.document_check:
        rule.document_check.gather(passage)


@click.command(help=__doc__)
@folders_argument
@parses_option
def main(folders: tuple[Path, ...], parses: Path | None) -> None:
    settings = Settings()
    pages = [page for folder in folders for page in parsed_pages(folder, parses)]
    passages = [passage for page in pages for passage in page.passages(settings)]
    # The first calls load the parser and the tables.
    parse([passages[0].prose], settings.language)
    pages[0].findings(settings)
    began = process_time()
    parse([passage.prose for passage in passages], settings.language)
    parsing = process_time() - began
    spent = dict.fromkeys((rule.name for rule in active_rules(settings)), 0.0)
    for passage in passages:  # In the checker's order, since rules share what they work out.
        for rule in active_rules(settings):
            began = process_time()
            _run(rule, passage)
            spent[rule.name] += process_time() - began
    for name, seconds in [*spent.items(), ("all", sum(spent.values()))]:
        click.echo(f"{name:24} {seconds / parsing:6.1%}")


if __name__ == "__main__":
    main()
