"""Sums a judge's verdicts by rule. Each line is {"id": "RULE/N", "correct": true or false}."""

import json
from collections import defaultdict
from typing import TextIO

import click

TARGET = 0.9


@click.command(help=__doc__)
@click.argument("verdicts", type=click.File(encoding="utf-8"))
def main(verdicts: TextIO) -> None:
    by_rule: dict[str, list[bool]] = defaultdict(list)
    for verdict in map(json.loads, filter(str.strip, verdicts)):
        by_rule[verdict["id"].partition("/")[0]].append(verdict["correct"] is True)
    for rule, marks in sorted(by_rule.items()):
        share = sum(marks) / len(marks)
        note = "" if share >= TARGET else "  below the target"
        click.echo(f"{rule:24} {sum(marks):3} of {len(marks):3}  {share:4.0%}{note}")


if __name__ == "__main__":
    main()
