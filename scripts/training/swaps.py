"""Mines the word swaps that a model's training pairs make."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from plainly.corpus.pairs import Pair
from plainly.language.hunks import hunks
from plainly.language.pack import pack_for
from plainly.rewrite.model.swaps import LONGEST_PHRASE, Swap

_FEWEST_SIGHTINGS = 2
_FUNCTION_WORD = 5.9  # Zipf frequency. Swapping only such words is a side effect of other edits.
_WORDS = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+)*")


def mine_swaps(pairs: Iterable[Pair], language: str) -> list[Swap]:
    seen = Counter(
        (" ".join(hunk.old), " ".join(hunk.new))
        for pair in pairs
        for target in pair.targets
        for hunk in hunks(pair.source, target)
        if len(hunk.old) <= LONGEST_PHRASE and len(hunk.new) <= LONGEST_PHRASE
    )
    frequency = pack_for(language).lexicon.frequency
    return sorted(
        Swap(old, new, sure=False)
        for (old, new), times in seen.items()
        if times >= _FEWEST_SIGHTINGS
        and all(
            _WORDS.fullmatch(side) and min(map(frequency, side.split())) < _FUNCTION_WORD + slack
            for side, slack in ((old, 0), (new, 0.5))
        )
    )


def write_swaps(swaps: Iterable[Swap], path: Path) -> None:
    rows = (f"{swap.old}\t{swap.new}\t{'yes' if swap.sure else 'no'}\n" for swap in swaps)
    path.write_text("".join(["old\tnew\tsure\n", *rows]), "utf-8")
