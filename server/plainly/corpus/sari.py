"""SARI and BLEU as the EASSE toolkit works them out, so that scores compare with published ones.

For SARI that means lower case, 13a tokens, counts summed over the corpus, and F1 for all three
parts. The papers print precision for deletion, but their tables use F1.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

from plainly.corpus.extra import require
from plainly.corpus.statistics import f1

_ORDERS = (1, 2, 3, 4)
_Ngrams = Counter[tuple[str, ...]]
# Right, found and wanted n-grams: for adding, keeping and deleting, at each order in turn.
Tally = tuple[int, ...]


class Sari(NamedTuple):
    add: float
    keep: float
    delete: float

    @property
    def score(self) -> float:
        return fmean(self)


def tally(source: str, output: str, references: Sequence[str]) -> Tally:
    source_words, output_words, *reference_words = (
        _tokenizer()(text.lower()).split() for text in (source, output, *references)
    )
    counts: list[int] = []
    for order in _ORDERS:
        # The references vote, so the source and the output count once for each of them.
        before = _ngrams([source_words] * len(references), order)
        found = _ngrams([output_words] * len(references), order)
        wanted = _ngrams(reference_words, order)
        for ours, theirs in (
            (Counter(found.keys() - before.keys()), Counter(wanted.keys() - before.keys())),
            (before & found, before & wanted),
            (before - found, before - wanted),
        ):
            counts += (ours & theirs).total(), ours.total(), theirs.total()
    return tuple(counts)


def sari(tallies: Iterable[Tally]) -> Sari:
    """Of one sentence or more."""
    counts = [sum(column) for column in zip(*tallies, strict=True)]
    scores = [100 * f1(*counts[i : i + 3]) for i in range(0, len(counts), 3)]
    return Sari(*(fmean(scores[part::3]) for part in range(3)))


def bleu(outputs: Sequence[str], references: Sequence[Sequence[str]]) -> float:
    """Sentences may have different numbers of references."""
    require("sacrebleu", "BLEU")
    from sacrebleu.metrics import BLEU

    streams = [
        [each[i] if i < len(each) else None for each in references]
        for i in range(max(map(len, references)))
    ]
    return float(BLEU(force=True).corpus_score(outputs, streams).score)


def _ngrams(texts: Sequence[list[str]], order: int) -> _Ngrams:
    return Counter(
        tuple(words[i : i + order]) for words in texts for i in range(len(words) - order + 1)
    )


@cache
def _tokenizer() -> Callable[[str], str]:
    require("sacrebleu", "SARI")
    from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a

    tokenize: Callable[[str], str] = Tokenizer13a()
    return tokenize
