"""Reads off two texts which operations a rewrite does, and how much easier it is."""

from collections.abc import Iterable, Sequence

from plainly.language.hunks import hunks, words_of
from plainly.language.pack import pack_for
from plainly.language.sentence import Sentence
from plainly.operations import Operation

_COMMON = 5.0  # Zipf frequency. No word is easier than a common one.
_SHORT_SENTENCE = 15  # Words. Cutting a sentence shorter gains nothing.
_WORDS_IN_A_MOVE = 3


def operations_done(source: Sentence, rewrite: Sequence[Sentence]) -> tuple[Operation, ...]:
    pack, text = pack_for(source.language), " ".join(each.text for each in rewrite)
    old, new = words_of(source.text), words_of(text)
    passives = [sum(len(pack.patterns.passives(s)) for s in side) for side in ([source], rewrite)]

    def lost(words: Iterable[str]) -> bool:
        return any(w.isalpha() and w not in new and w not in _JOINTS for w in words)

    changes = list(hunks(source.text, text))
    is_active = passives[1] < passives[0]
    is_moved = any(len([w for w in each.old if w in new]) >= _WORDS_IN_A_MOVE for each in changes)
    done = {
        Operation.PROX: is_active or ("you" in new and "you" not in old),
        Operation.REPHRASE: any(lost(each.old) and each.new for each in changes),
        Operation.DEL: any(lost(each.old) and not each.new for each in changes),
        Operation.REORDER: is_moved and not is_active,
        Operation.SPLIT: len(rewrite) > 1,
    }
    return tuple(each for each in Operation if done.get(each)) or (Operation.REPHRASE,)


# What a split or an active verb takes out is no change of words.
_JOINTS = frozenset("and which who that but although while by is are be been was were".split())


def word_effort(text: str, language: str) -> float:
    """About one for each word that the reader has to work at."""
    lexicon = pack_for(language).lexicon
    return sum(
        lexicon.syllables(word) / 2 + max(0.0, _COMMON - lexicon.frequency(word)) / 2
        for word in words_of(text)
        if word.isalpha()
    )


def gain(source: Sentence, rewrite: Sequence[Sentence]) -> float:
    """The effort saved in words and in the length of sentences."""

    def effort(sentences: Sequence[Sentence]) -> float:
        return sum(
            word_effort(each.text, each.language) + max(0, len(each.words) - _SHORT_SENTENCE) / 2
            for each in sentences
        )

    return effort([source]) - effort(rewrite)
