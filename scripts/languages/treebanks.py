"""Reads Universal Dependencies gold trees as Sentences."""

import gzip
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from plainly.language.sentence import Sentence, Token


class Tree(NamedTuple):
    text: str  # As it was written. The sentence has one space between any two words.
    sentence: Sentence


def read_trees(path: Path, language: str) -> Iterator[Tree]:
    for block in gzip.decompress(path.read_bytes()).decode().strip().split("\n\n"):
        yield tree_of(block, language)


def tree_of(conllu: str, language: str) -> Tree:
    lines = conllu.splitlines()
    text = next(line for line in lines if line.startswith("# text = ")).partition("= ")[2]
    rows = [row for line in lines if (row := line.split("\t"))[0].isdigit()]
    tokens, start = [], 0
    for i, (_, form, lemma, pos, tag, morph, head, dep, *_) in enumerate(rows):
        words = (form, start, start + len(form), form.lower(), lemma.lower())
        link = ("ROOT", i) if head == "0" else (dep, int(head) - 1)
        tokens.append(Token(i, *words, pos, tag, *link, morph.strip("_")))
        start += len(form) + 1
    return Tree(text, Sentence(" ".join(row[1] for row in rows), tuple(tokens), language))
