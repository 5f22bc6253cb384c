"""Mines the word swaps that a model's training pairs make."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from plainly.corpus.pairs import Pair
from plainly.language.hunks import hunks
from plainly.rewrite.model.swaps import LONGEST_PHRASE

_FEWEST_SIGHTINGS = 2
_MOST_CHOICES = 3  # For one phrase.
_WORDS = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+)*")


def mine_swaps(pairs: Iterable[Pair], vetoed: set[tuple[str, str]]) -> list[tuple[str, str, int]]:
    """Each (old, new, times seen), the commonest choice for a phrase first."""
    seen = Counter(
        (" ".join(hunk.old), " ".join(hunk.new))
        for pair in pairs
        for target in pair.targets
        for hunk in hunks(pair.source, target)
        if len(hunk.old) <= LONGEST_PHRASE and len(hunk.new) <= LONGEST_PHRASE
    )
    choices: Counter[str] = Counter()
    swaps = []
    for (old, new), times in seen.most_common():
        is_words = _WORDS.fullmatch(old) and _WORDS.fullmatch(new)
        if times >= _FEWEST_SIGHTINGS and is_words and (old, new) not in vetoed:
            choices[old] += 1
            if choices[old] <= _MOST_CHOICES:
                swaps.append((old, new, times))
    return sorted(swaps, key=lambda swap: (swap[0], -swap[2], swap[1]))


def write_swaps(swaps: Iterable[tuple[str, str, int]], path: Path) -> None:
    rows = [("old", "new", "seen"), *swaps]
    path.write_text("".join(f"{old}\t{new}\t{seen}\n" for old, new, seen in rows), "utf-8")
