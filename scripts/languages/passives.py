"""Scores the Italian passive finder, sentence by sentence, against gold trees."""

from pathlib import Path

import click

from plainly.language.it.passives import passives
from plainly.language.parser import parse_texts
from plainly.language.sentence import Sentence
from scripts.languages.treebanks import read_trees
from scripts.rules.passives import score_line


def _is_labelled(sentence: Sentence) -> bool:
    return any(token.dep == "aux:pass" for token in sentence.tokens)


@click.command(help=__doc__)
@click.argument("treebanks", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
def main(treebanks: tuple[Path, ...]) -> None:
    ours: list[tuple[bool, bool]] = []
    bare: list[tuple[bool, bool]] = []
    for path in treebanks:
        trees, first = list(read_trees(path, "it")), len(ours)
        for tree, parsed in zip(trees, parse_texts([t.text for t in trees], "it"), strict=True):
            ours.append((_is_labelled(tree.sentence), any(map(passives, parsed))))
            bare.append((_is_labelled(tree.sentence), any(map(_is_labelled, parsed))))
        click.echo(score_line(path.name, ours[first:]))
    click.echo(score_line("all", ours))
    click.echo(score_line("all, by the parser's own label", bare))


if __name__ == "__main__":
    main()
