"""Tells a writer how hard a sentence is, why, and what to do about it."""

from collections.abc import Iterator
from dataclasses import dataclass

from plainly.language.pack import pack_for
from plainly.language.sentence import Sentence
from plainly.measures.counts import counts_of, spelled_words
from plainly.measures.features import sentence_features
from plainly.measures.indices import grade
from plainly.measures.operations import predict
from plainly.measures.plainness import Plainness, plainness
from plainly.operations import Operation

ADVICE = {
    Operation.SPLIT: "Split this sentence",
    Operation.REPHRASE: "Use simpler words",
    Operation.PROX: "Say who does what",
    Operation.REORDER: "Put the main point first",
    Operation.DEL: "Cut words that add nothing",
    Operation.EXPLICIT: "Name what you refer to",
    Operation.EXPLAIN: "Explain the hard terms",
    Operation.EXAMPLE: "Give an example",
    Operation.ADD: "Add what the reader lacks",
}
_LIKELY = 0.5
_MOST_WORDS_SHOWN = 4
# A feature is given as a reason from this value up.
_REASONS = (
    ("n_words", 25, "{} words"),
    ("n_subordinate_clauses", 3, "{} subordinate clauses"),
    ("depth", 10, "deeply nested phrases"),
    ("n_asides", 3, "several asides"),
    ("subject_distance", 12, "a subject far from its verb"),
    ("n_passives", 2, "{} passive verbs"),
    ("n_nominalizations", 4, "{} abstract nouns"),
)


@dataclass(frozen=True)
class Difficulty:
    grade: float
    operations: dict[Operation, float]
    advice: tuple[str, ...]  # The likely operations, in a writer's words.
    reasons: tuple[str, ...]  # Such as "38 words".
    plainness: Plainness | None


def assess(sentence: Sentence) -> Difficulty | None:
    """None for a sentence without words."""
    level = grade(counts_of(sentence), sentence.language)
    if level is None:
        return None
    chances = predict(sentence)
    advice = tuple(ADVICE[operation] for operation in likely(chances))
    return Difficulty(level, chances, advice, tuple(_reasons(sentence)), plainness(sentence))


def likely(chances: dict[Operation, float]) -> list[Operation]:
    """In the order in which a writer would apply them."""
    return [operation for operation in ADVICE if chances.get(operation, 0) >= _LIKELY]


def hard_words(sentence: Sentence) -> list[str]:
    """Words that are both long and uncommon, in text order. Names are left out."""
    lexicon = pack_for(sentence.language).lexicon
    easy = {
        token.lower
        for token in sentence.tokens
        if token.pos == "PROPN" or lexicon.is_basic(token.lemma)
    }
    return list(
        dict.fromkeys(
            word.lower
            for word in spelled_words(sentence)
            if word.longest_part >= 3 and not word.is_basic and word.lower not in easy
        )
    )


def _reasons(sentence: Sentence) -> Iterator[str]:
    features = sentence_features(sentence)
    for name, least, wording in _REASONS:
        if features[name] >= least:
            yield wording.format(round(features[name]))
    if len(words := hard_words(sentence)) >= 2:
        yield f"long, uncommon words ({', '.join(words[:_MOST_WORDS_SHOWN])})"
